package job

import (
	"encoding/csv"
	"fmt"
	"iter"
	"slices"
	"strings"

	"divvy/solver/problem"
)

func (e *Engine) file(extension, data string) Reply {
	return Reply{Files: []File{{e.problem.ID + "." + extension, data}}}
}

func (e *Engine) export(r Request, m *problem.Meter) Reply {
	var text strings.Builder
	switch r.Kind {
	case ExportCSV:
		w := csv.NewWriter(&text)
		for cells := range e.table(m) {
			_ = w.Write(cells) // a Builder cannot fail
		}
		w.Flush()
		return e.file("csv", text.String())

	case ExportMarkdown:
		for cells := range e.table(m) {
			header := text.Len() == 0
			text.WriteString("| " + strings.Join(cells, " | ") + " |\n")
			if header {
				text.WriteString("| " + strings.Join(slices.Repeat([]string{"---"}, len(cells)), " | ") + " |\n")
			}
		}
		return e.file("md", text.String())

	case ExportPicture:
		const width = 720 // whatever the screen's is
		row := e.selected(r.Screen)
		x := e.view.Explain(row, r.At, width, m)
		figure, suffix := x.Scene, fmt.Sprint(e.problem.AnswerName, x.At)
		if r.Arg == 1 {
			figure, suffix = x.Overview, "overview"
		}
		name := fmt.Sprintf("%s-%s%d-%s.svg", e.problem.ID, e.problem.RowName, row+e.problem.FirstRow, suffix)
		return Reply{Files: []File{{name, figure.File(figure.Title + ". " + x.Assessment + " " + figure.Caption)}}}
	}
	return e.file("out", e.problem.FormatOutput(e.answers))
}

// table yields the header and every row. Cells hold only numbers and fixed words.
func (e *Engine) table(m *problem.Meter) iter.Seq[[]string] {
	const listed = 1000 // items in a cell; all of them would make the file quadratic
	return func(yield func([]string) bool) {
		more := yield(e.view.Head().Columns)
		for i := 0; more && i < len(e.answers) && m.Spend(100); i++ {
			m.SetDone(float64(i) / float64(len(e.answers)))
			more = yield(e.view.Row(i, listed))
		}
	}
}
