package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"divvy/solver/problem"
)

// An Audit says how good a test suite is.
type Audit struct {
	Tests    []TestReport // those with a fault first
	Bounds   []Coverage   // of the contest's limits
	Mistakes []Coverage   // of the problem's known mistakes
	Ignored  []string     // files that are no part of a test
}

// A TestReport says what is wrong with one test. An empty fault is none.
type TestReport struct {
	Name        string
	N           int
	InputFault  string
	OutputFault string
}

// faults is 1 for a test with anything wrong, and otherwise 0.
func (t TestReport) faults() int { return min(1, len(t.InputFault)+len(t.OutputFault)) }

// Coverage names the test that reaches a bound or catches a mistake, if one does.
type Coverage struct{ What, By string }

// Sound reports whether every test is valid and right, and no mistake survives.
func (a *Audit) Sound() bool {
	return a.Faulty() == 0 && a.Survivors() == 0
}

// Faulty counts the tests with a fault.
func (a *Audit) Faulty() (n int) {
	for _, t := range a.Tests {
		n += t.faults()
	}
	return n
}

// Survivors counts the mistakes that pass every test.
func (a *Audit) Survivors() int { return uncovered(a.Mistakes) }

func uncovered(list []Coverage) (n int) {
	for _, c := range list {
		if c.By == "" {
			n++
		}
	}
	return n
}

// Summary gives the audit in a sentence.
func (a *Audit) Summary() string {
	return fmt.Sprintf("%s, %d with a fault. Bounds reached: %d of %d. Known mistakes caught: %d of %d.",
		problem.Count(len(a.Tests), "test"), a.Faulty(), len(a.Bounds)-uncovered(a.Bounds), len(a.Bounds),
		len(a.Mistakes)-a.Survivors(), len(a.Mistakes))
}

// AuditSuite examines files. Only inputs within the contest's limits count
// towards the bounds and the mistakes, as no others can be used.
func AuditSuite(p *problem.Problem, files []File, m *problem.Meter) (*Audit, error) {
	tests, ignored := pair(files)
	a := &Audit{Ignored: ignored}
	bounds := boundsOf(p.Contest)
	for _, b := range bounds {
		a.Bounds = append(a.Bounds, Coverage{What: b.name})
	}
	for _, mistake := range p.Mistakes {
		a.Mistakes = append(a.Mistakes, Coverage{What: mistake.Name})
	}

	// Small tests go first: they catch most mistakes, which then need no more running.
	slices.SortStableFunc(tests, func(a, b pairing) int { return len(a.in.Data) - len(b.in.Data) })
	for i, test := range tests {
		inner := m.Part(i, len(tests))
		report, values, right := examine(p, test, inner)
		a.Tests = append(a.Tests, report)
		if right != nil {
			for j, b := range bounds {
				if a.Bounds[j].By == "" && b.reached(values) {
					a.Bounds[j].By = test.name
				}
			}
			for j, mistake := range p.Mistakes {
				if a.Mistakes[j].By == "" && catches(mistake, values, right, inner) {
					a.Mistakes[j].By = test.name
				}
			}
		}
		m.SetDone(float64(i+1) / float64(len(tests)))
		if !m.Spend(int64(len(test.in.Data)) + 1000) {
			return nil, m.Err()
		}
	}
	slices.SortFunc(a.Tests, func(a, b TestReport) int {
		return cmp.Or(cmp.Compare(b.faults(), a.faults()), cmp.Compare(a.Name, b.Name))
	})
	return a, nil
}

func catches(mistake problem.Mistake, values, right []int64, m *problem.Meter) bool {
	wrong := mistake.Run(values, right, m)
	return wrong != nil && !slices.Equal(wrong, right)
}

// examine checks one test. It returns the input and its answers if they can be used.
func examine(p *problem.Problem, test pairing, m *problem.Meter) (report TestReport, values, right []int64) {
	report = TestReport{Name: test.name, InputFault: "missing", OutputFault: "not checked"}
	if test.in.Name == "" {
		return report, nil, nil
	}
	in, err := p.Read(test.in.Data)
	if err == nil {
		right, err = p.Solve(in.Values, "", m)
	}
	if err != nil {
		report.InputFault = "invalid: " + err.Error()
		return report, nil, nil
	}
	report.N, report.InputFault, report.OutputFault = len(in.Values), "", outputFault(p, test.out, right)
	if err := p.Contest.Check(in.Values); err != nil {
		report.InputFault = "invalid, outside the contest's limits: " + err.Error()
		return report, nil, nil
	}
	if err := problem.CheckFormat(test.in.Data, in.Values); err != nil {
		report.InputFault = "not in the strict format: " + err.Error()
	}
	return report, in.Values, right
}

func outputFault(p *problem.Problem, out File, right []int64) string {
	if out.Name == "" {
		return "missing"
	}
	got, err := Tokens(out.Data)
	if err != nil {
		return "wrong: " + err.Error()
	}
	if len(got) != len(right) {
		return fmt.Sprintf("wrong: %s, not %d", problem.Count(len(got), "number"), len(right))
	}
	for i := range right {
		if got[i] != right[i] {
			return fmt.Sprintf("wrong: %d for %s = %d, where %d is right", got[i], p.RowName, p.RowNumber(i), right[i])
		}
	}
	return ""
}

// Additions returns a small test for each mistake that survives the audit.
func (a *Audit) Additions(p *problem.Problem) []File {
	var files []File
	inputs := suiteInputs(p)
	for i, mistake := range p.Mistakes {
		if a.Mistakes[i].By != "" {
			continue
		}
		fails := func(values []int64) bool { return catches(mistake, values, solve(p, values), nil) }
		found := slices.IndexFunc(inputs, func(t namedInput) bool { return fails(t.values) })
		name := "catches-" + slug(mistake.Name)
		for slices.ContainsFunc(a.Tests, func(t TestReport) bool { return t.Name == name }) {
			name += "-again"
		}
		files = append(files, testFiles(p, name, inputs[found].values)...)
	}
	return files
}

func slug(name string) string {
	notPlain := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), notPlain), "-")
}

type bound struct {
	name    string
	reached func(values []int64) bool
}

func boundsOf(l problem.Limits) []bound {
	what := "a value"
	if l.OfSum {
		what = "a total"
	}
	below := problem.Limits{N: l.N, Max: l.Max - 1, OfSum: l.OfSum}
	atMax := func(values []int64) bool { return below.Check(values) != nil }
	return []bound{
		{"N = 1", func(values []int64) bool { return len(values) == 1 }},
		{fmt.Sprint("N = ", l.N), func(values []int64) bool { return len(values) == l.N }},
		{"a value of 1", func(values []int64) bool { return slices.Contains(values, 1) }},
		{fmt.Sprint(what, " of ", l.Max), atMax},
		{"both maximums in one test", func(values []int64) bool { return len(values) == l.N && atMax(values) }},
	}
}
