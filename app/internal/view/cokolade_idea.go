package view

import (
	"fmt"
	"math"

	"divvy/solver/cokolade"
	"divvy/solver/problem"
)

// cokoladeIdea explores the blocks of days in which a table's share stays the
// same. Its rows are the tables.
type cokoladeIdea struct {
	values   []int64 // as in the input
	tables   *cokolade.Explainer
	dayCount dayCount // kept once it is known
}

// A staircase is the share ⌊v/d⌋ of a table with v candies, as the day d grows.
type staircase int64

func (v staircase) share(day int64) int64 { return int64(v) / day }

// block returns the days that have the same share as day. Share 0 never ends,
// and its first day stands for it.
func (v staircase) block(day int64) span {
	share := v.share(day)
	first := int64(v)/(share+1) + 1
	if share == 0 {
		return span{first, first}
	}
	return span{first, int64(v) / share}
}

// root returns ⌊√v⌋.
func (v staircase) root() int64 {
	root := int64(math.Sqrt(float64(v))) + 1 // a guess that is not too low
	for root*root > int64(v) {
		root--
	}
	return root
}

// blocks counts the blocks. Each day up to √v is one, since the share drops by
// v/(d·(d+1)), which is then over 1. After that it drops by at most 1 a day, and
// so takes every value down to 0.
func (v staircase) blocks() int64 { return v.root() + v.share(v.root()+1) + 1 }

// number returns which block, from 1, holds a day.
func (v staircase) number(day int64) int64 {
	if day <= v.root() {
		return day
	}
	return v.blocks() - v.share(day)
}

// start returns the first day of the block with a number.
func (v staircase) start(number int64) int64 {
	if number <= v.root() {
		return number
	}
	return int64(v)/(v.blocks()-number+1) + 1
}

func (x *cokoladeIdea) Step(table int, day int64, forward bool, _ *problem.Meter) int64 {
	v := staircase(x.values[table])
	switch {
	case forward && v.share(day) > 0:
		return v.block(day).last + 1
	case !forward && day > 1:
		return v.block(day - 1).first
	}
	return 0
}

func (x *cokoladeIdea) Explain(table int, day int64, width float64, m *problem.Meter) Explanation {
	v := staircase(x.values[table])
	if day == 0 {
		day = int64(v)/3 + 1 // share 2 starts a long block, with others on both sides
	}
	return Explanation{
		Title: fmt.Sprintf("The blocks of table #%d, with V = %d", table+1, v),
		Reason: fmt.Sprintf("The share falls from %d on day 1 to 0 on day %d, yet it takes only %d different values. "+
			"So those days fall into %[3]d blocks.", v, v+1, v.blocks()),
		RowPrefix:   "table #",
		At:          day,
		AtAnswer:    true,
		Assessment:  v.describe(day),
		Steps:       "block",
		HasPrevious: day > 1,
		HasNext:     v.share(day) > 0,
		Scene:       v.draw(day, width),
		Working:     v.blockTable(day),
		Overview:    x.drawMerged(table, day, width, m),
	}
}

// describe does the jump from a day to the next block.
func (v staircase) describe(day int64) string {
	share := v.share(day)
	today := fmt.Sprintf("On day %d the share is ⌊%d / %[1]d⌋ = %[3]d", day, v, share)
	if share == 0 {
		return today + ", and it stays 0 for ever. This is the last block."
	}
	last := v.block(day).last
	return fmt.Sprintf("%s. That lasts up to day ⌊%d / %d⌋ = %d, so the next block starts on day %d.", today, v, share, last, last+1)
}

// blockTable lists the blocks around a day.
func (v staircase) blockTable(day int64) Table {
	const most = 40
	t := Table{Title: "The blocks, one by one", Columns: []string{"first day", "share", "last day", "days"}, Numeric: true}
	first, end := around(int(v.number(day)-1), most, int(v.blocks()))
	if v.blocks() > most {
		t.Note = fmt.Sprintf("These are blocks %d to %d, of %d.", first+1, end, v.blocks())
	}
	for number := int64(first) + 1; number <= int64(end); number++ {
		b := v.block(v.start(number))
		cells := []string{decimal(b.first), decimal(v.share(b.first)), decimal(b.last), decimal(b.last - b.first + 1)}
		if number == v.blocks() {
			cells[2], cells[3] = "none", "∞"
		}
		t.Rows = append(t.Rows, Row{Cells: cells, At: b.first, Marked: number == v.number(day)})
	}
	return t
}
