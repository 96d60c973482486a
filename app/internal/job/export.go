package job

import (
	"encoding/csv"
	"iter"
	"slices"
	"strings"

	"divvy/solver/problem"
)

func init() {
	register[ExportInput]()
	register[ExportAnswers]()
}

// ExportInput asks for the input as it was given.
type ExportInput struct{}

func (ExportInput) do(e *Engine, _ *problem.Meter) (File, error) {
	return File{e.problem.ID + ".in", e.text}, nil
}

// A Format is a way to write the answers, named by its files' extension.
type Format string

// The judge's output, and two forms of the whole table.
const (
	JudgeOutput Format = "out"
	CSV         Format = "csv"
	Markdown    Format = "md"
)

// ExportAnswers asks for all the answers as a file.
type ExportAnswers struct {
	Algorithm string
	Format    Format
}

func (r ExportAnswers) do(e *Engine, m *problem.Meter) (File, error) {
	if err := e.solve(r.Algorithm, m); err != nil {
		return File{}, err
	}
	f := File{Name: e.problem.ID + "." + string(r.Format)}
	switch r.Format {
	case CSV:
		f.Data = asCSV(e.table(m))
	case Markdown:
		f.Data = asMarkdown(e.table(m))
	default:
		f.Data = e.problem.FormatOutput(e.answers)
	}
	return f, nil
}

// table yields the header and every row. Cells hold only numbers and fixed words.
func (e *Engine) table(m *problem.Meter) iter.Seq[[]string] {
	const itemsInCell = 1000 // all of them would make the file quadratic
	return func(yield func([]string) bool) {
		more := yield(e.view.Head().Columns)
		for i := 0; more && i < len(e.answers) && m.Spend(100); i++ {
			m.SetDone(float64(i) / float64(len(e.answers)))
			more = yield(e.view.Row(i, itemsInCell))
		}
	}
}

func asCSV(table iter.Seq[[]string]) string {
	var text strings.Builder
	w := csv.NewWriter(&text)
	for cells := range table {
		_ = w.Write(cells) // a Builder cannot fail
	}
	w.Flush()
	return text.String()
}

func asMarkdown(table iter.Seq[[]string]) string {
	var text strings.Builder
	write := func(cells []string) { text.WriteString("| " + strings.Join(cells, " | ") + " |\n") }
	for cells := range table {
		isHeader := text.Len() == 0
		write(cells)
		if isHeader {
			write(slices.Repeat([]string{"---"}, len(cells)))
		}
	}
	return text.String()
}
