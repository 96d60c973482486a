package cokolade

import "divvy/solver/problem"

// NextChange returns the first day after day on which the tables are grouped
// differently, or 0 if they never are.
func (e *Explainer) NextChange(day int64, m *problem.Meter) int64 {
	l, end := newLine(e.Values, m), e.lastDay()+1
	for from, stride := min(day, end)+1, int64(1); from < end && m.Err() == nil; stride *= 2 {
		horizon := min(from+stride, end)
		if unlike := l.firstUnlike(day, from, horizon); unlike < horizon {
			return unlike
		}
		from = horizon
	}
	return 0
}

// PreviousChange returns the last day before day on which the tables were
// grouped anew, counting day 1, or 0 if day is 1.
func (e *Explainer) PreviousChange(day int64, m *problem.Meter) int64 {
	l, eve := newLine(e.Values, m), min(day-1, e.lastDay())
	// Invariant: the days start … eve all have the same groups. Go back in
	// strides that double until one meets other groups, and then halve.
	start, growing := eve, true
	for stride := int64(1); stride > 0 && start > 1 && m.Err() == nil; {
		if from := max(1, start-stride); l.firstUnlike(eve, from, start) == start {
			start = from
		} else {
			growing = false
		}
		if growing {
			stride *= 2
		} else {
			stride /= 2
		}
	}
	return start
}

// firstUnlike returns the first day in [from, to) whose groups differ from
// those of day, or to. Groups differ when two neighbours meet or part, and
// either is a window: the pair in one band, or the upper one without the lower.
func (l *line) firstUnlike(day, from, to int64) int64 {
	outside := &l.gaps.below[0]
	for i := 2; i <= l.n && from < to; i++ {
		switch a, b := l.v[i-1], l.v[i]; {
		case div(a, day) != div(b, day):
			to = l.search(window{-1, a, b, beyond}, outside, from, to)
		case a != b:
			to = l.search(window{a, b, b, beyond}, &l.gaps.below[i], from, to)
		}
	}
	return to
}
