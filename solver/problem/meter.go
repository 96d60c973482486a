package problem

// A Meter counts the work of a computation, reports its progress and stops it.
// The zero Meter only counts, and a nil one does nothing.
//
// It polls where a context would be waited on, because in WebAssembly nothing
// else runs, timers included, until the computation returns.
type Meter struct {
	// Poll, if set, is called about every millisecond of work with Done.
	// Returning an error stops the computation.
	Poll func(done float64) error

	Done  float64 // roughly how much is finished, from 0 to 1
	Tried int64   // days or divisors examined

	steps int64 // since the last poll
	err   error
}

const stepsPerPoll = 1 << 16

// Spend records steps of about one division each, and reports whether to go on.
func (m *Meter) Spend(steps int64) bool {
	if m == nil {
		return true
	}
	m.steps += steps
	return m.steps < stepsPerPoll || m.poll()
}

// SetDone records how much is finished, from 0 to 1.
func (m *Meter) SetDone(done float64) {
	if m != nil {
		m.Done = done
	}
}

// AddTried records that n more days or divisors were examined.
func (m *Meter) AddTried(n int64) {
	if m != nil {
		m.Tried += n
	}
}

// poll calls Poll, and reports whether to go on. A stopped meter stays due for
// a poll, which keeps Spend small enough to inline.
func (m *Meter) poll() bool {
	if m.Poll != nil && m.err == nil {
		m.err = m.Poll(m.Done)
	}
	if m.err != nil {
		m.steps = stepsPerPoll
		return false
	}
	m.steps = 0
	return true
}

// Part returns a meter for part i, from 0, of n equal parts of m's work.
func (m *Meter) Part(i, n int) *Meter {
	if m == nil {
		return nil
	}
	return &Meter{Poll: func(done float64) error {
		m.Done = (float64(i) + done) / float64(n)
		m.poll()
		return m.err
	}}
}

// Err returns the error that stopped the computation, or nil.
func (m *Meter) Err() error {
	if m == nil {
		return nil
	}
	return m.err
}
