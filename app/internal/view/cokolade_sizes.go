package view

import "divvy/solver/problem"

// mostRows is how many rows the picture of all days has. Past that, sizes share rows.
const mostRows = 100

// A sizesByDay says which group sizes exist in each column of an axis of days.
type sizesByDay struct {
	axis    axis
	columns []span
	found   [][mostRows]presence // by column and row
	sampled int64                // the first day of a column that was only sampled, or 0
}

// A presence says on how many of a column's days a row has a group.
type presence byte

const (
	onNoDay presence = iota
	onSomeDay
	onEveryDay
)

func (v *cokoladeView) rows() int          { return min(len(v.Values), mostRows) }
func (v *cokoladeView) rowOf(size int) int { return (size - 1) * v.rows() / len(v.Values) }

// findSizes examines every day of each column that differs from the day
// before, or evenly spaced days where those are too many.
func (v *cokoladeView) findSizes(days axis, m *problem.Meter) sizesByDay {
	const budget = 100_000 // divisions in all, so that it keeps up with typing
	mergedWidth := 4.0
	if len(v.Values) > mostRows {
		mergedWidth = 8
	}
	c := sizesByDay{axis: days, columns: days.columns(mergedWidth)}
	c.found = make([][mostRows]presence, len(c.columns))
	allowed := int64(max(1, budget/len(c.columns)/len(v.Values)))
	for i, column := range c.columns {
		stride := int64(1)
		if v.changesMoreThan(allowed, column) {
			stride = (column.last-column.first)/allowed + 1
		}
		if stride > 1 && c.sampled == 0 {
			c.sampled = column.first
		}
		c.found[i] = v.examine(column, stride, m)
	}
	return c
}

// changesMoreThan reports whether the shares drop more than limit times, in all, during a span.
func (v *cokoladeView) changesMoreThan(limit int64, s span) bool {
	for i := len(v.Values) - 1; i >= 0 && limit >= 0; i-- {
		limit -= v.Values[i]/s.first - v.Values[i]/s.last
	}
	return limit < 0
}

// examine finds the rows that have a group during a span, on days at least stride apart.
func (v *cokoladeView) examine(s span, stride int64, m *problem.Meter) (found [mostRows]presence) {
	var days [mostRows]int // on how many of the examined days
	examined := 0
	for day := s.first; day <= s.last && m.Spend(int64(len(v.Values))); examined++ {
		var today [mostRows]bool
		change := s.last + 1
		for g := range v.Groups(day) {
			if row := v.rowOf(g.Size); !today[row] {
				today[row] = true
				days[row]++
			}
			if g.Share > 0 { // a group's smallest table is the first to leave it
				change = min(change, v.Values[g.Start]/g.Share+1)
			}
		}
		day = max(change, day+stride)
	}
	for row, count := range days {
		if count == examined && stride == 1 {
			found[row] = onEveryDay
		} else if count > 0 {
			found[row] = onSomeDay
		}
	}
	return found
}
