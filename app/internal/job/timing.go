package job

import (
	"crypto/sha256"
	"time"

	"divvy/solver/problem"
)

// timeAlgorithm repeats a quick algorithm in batches and keeps the fastest,
// because browsers coarsen their clocks and optimise code only once it is hot.
func timeAlgorithm(p *problem.Problem, values []int64, name string, m *problem.Meter) *Lap {
	const enough, batch = 150 * time.Millisecond, 15 * time.Millisecond
	lap := &Lap{Time: time.Duration(1<<63 - 1)}
	var answers []int64
	for began := time.Now(); time.Since(began) < enough; {
		start, runs := time.Now(), 0
		for size := 1; time.Since(start) < batch; size *= 2 {
			for range size {
				var err error
				m.Tried = 0
				if answers, err = p.Solve(values, name, m); err != nil {
					return &Lap{Refusal: err.Error()}
				}
			}
			runs += size
		}
		lap.Time = min(lap.Time, time.Since(start)/time.Duration(runs))
	}
	lap.Tried, lap.Digest = m.Tried, sha256.Sum256([]byte(problem.Join(answers, " ")))
	return lap
}
