package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"divvy/solver/compare"
	"divvy/solver/format"
	"divvy/solver/judge"
)

// A Comparison asks for a test against the user's own reference, for any problem.
// A program without code is left out. The fields are those of [compare.Options].
type Comparison struct {
	Format                        string
	Reference, Generator, Checker Source
	Tolerance                     float64
	IgnoreCase                    bool

	Input []byte // which JSON leaves as it is, unlike a string
	First []string
	Once  bool
}

func (t *test) compare(ctx context.Context) (*Result, error) {
	o, err := t.compareOptions(ctx)
	if err != nil {
		return nil, err
	}
	return t.conclude(ctx, func(first string) (*Result, error) {
		o.Input = cmp.Or(first, o.Input)
		report, err := compare.Search(ctx, o)
		if fault, ok := errors.AsType[*compare.Fault](err); ok {
			return faultResult(fault), nil
		}
		if err != nil {
			return nil, err
		}
		return comparedResult(report), nil
	})
}

// compareOptions builds the programs, once the format and the test are known to be sound.
func (t *test) compareOptions(ctx context.Context) (o compare.Options, err error) {
	c := t.Comparison
	o = compare.Options{
		Sources: []string{t.Code, c.Reference.Code}, Input: string(c.Input), First: c.First, Once: c.Once,
		Tolerance: c.Tolerance, IgnoreCase: c.IgnoreCase, Seed: 1, Budget: searchTime, Timeout: t.Limit, Workers: 1, Watch: t.watch,
	}
	generator := c.Generator
	if c.Once {
		generator = Source{}
	} else if strings.TrimSpace(o.Input) == "" {
		o.Input = ""
	}
	if generator.Language == Python {
		generator.Code = compare.RecordDraws(generator.Code)
	}
	if c.Generator.Code == "" {
		if err := c.readFormat(&o); err != nil && !c.Once {
			return o, err
		}
	}

	build := func(role Role, source Source, use func(*built)) {
		if err == nil && source.Code != "" {
			var b *built
			b, err = t.build(ctx, role, source)
			use(b)
		}
	}
	build(Tested, Source{t.Language, t.Code}, func(b *built) { o.Program = b })
	build(Reference, c.Reference, func(b *built) { o.Reference = b })
	build(Generator, generator, func(b *built) { o.Generator = b })
	build(Checker, c.Checker, func(b *built) { o.Checker = b })
	return o, err
}

// readFormat sets the format, and rewrites a test that obeys it as a judge would give it.
func (c *Comparison) readFormat(o *compare.Options) (err error) {
	if o.Format, err = format.Parse(c.Format); err != nil {
		return fmt.Errorf("the format has a mistake: %w", err)
	}
	if o.Input == "" {
		return nil
	}
	facts, err := o.Format.Inspect(o.Input)
	if err != nil {
		return fmt.Errorf("your test does not obey the format, so correct one of them, or clear the test: %w", err)
	}
	o.Input = facts.Text
	return nil
}

// faultResult reports that the generator or the checker failed, so that nothing is known of the program.
func faultResult(f *compare.Fault) *Result {
	r := &Result{Role: Role(f.Role), Report: judge.Report{Verdict: judge.Outcome(f.Role + "-failed"), Summary: f.Error(), Stderr: f.Run.Stderr}}
	if f.Role == compare.Checker {
		r.Input = f.Input
	}
	return r
}

func comparedResult(report *compare.Report) *Result {
	r := &Result{Report: *report.Report}
	if report.Fault != nil {
		r.Role = Role(report.Fault.Role)
	}
	const options = "under “Tolerance, letter case, checker, generator”"
	switch report.Hint {
	case compare.HintIgnoreCase:
		r.Reasons = append(r.Reasons, "If the judge takes any letter case, choose to ignore it "+options+".")
	case compare.HintTolerance:
		r.Reasons = append(r.Reasons, fmt.Sprintf("If the judge allows an error, set the tolerance %s. One of %g would accept this.", options, report.Tolerance))
	case compare.HintChecker:
		r.note("If the problem has several right answers, add a checker " + options + ".")
	}
	return r
}

// Command returns the lines that make the comparison on the command line, for a program in a language.
func (c *Comparison) Command(tested Language) string {
	var builds []string
	argument := func(l Language, name string) string {
		d := l.dialect()
		extension := strings.Fields(d.extensions)[0]
		if l == "java" && name == "main" {
			name = "Main"
		}
		if strings.Contains(".cpp .py .java .go .rs ", extension+" ") { // the command builds these itself
			return name + extension
		}
		builds = append(builds, strings.ReplaceAll(d.build, "main", name))
		return `"` + strings.ReplaceAll(d.run, "main", name) + `"`
	}
	words := []string{"divvy compare", argument(tested, "main")}
	if c.Reference.Code != "" {
		words = append(words, argument(c.Reference.Language, "reference"))
	}
	if c.Generator.Code != "" {
		words = append(words, "--generator", argument(c.Generator.Language, "generator"))
	} else {
		words = append(words, "--format format.txt")
	}
	if c.Checker.Code != "" {
		words = append(words, "--checker", argument(c.Checker.Language, "checker"))
	}
	if c.Tolerance > 0 {
		words = append(words, fmt.Sprint("--tolerance ", c.Tolerance))
	}
	if c.IgnoreCase {
		words = append(words, "--ignore-case")
	}
	return strings.TrimSpace(strings.Join(builds, "\n") + "\n" + strings.Join(words, " "))
}
