package state

import (
	"os"
	"strings"
	"testing"

	"divvy/app/internal/job"
	"divvy/app/link"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
	"divvy/solver/war"
)

func TestDraftsAndLinks(t *testing.T) {
	s := open(t, "", "", "")
	s.Type(typed)
	s.finish()
	address := s.Link()
	s.Type("[1, 2, 5, oops")
	newer, _ := s.Draft(address, "#p=war") // the address bar has not caught up

	for name, c := range map[string]struct{ fragment, tab, last, want string }{
		"a reload":                    {address, newer, newer, "[1, 2, 5, oops"},
		"a reload that began earlier": {"#p=war", newer, newer, "[1, 2, 5, oops"},
		"a new visit":                 {"", "", newer, "[1, 2, 5, oops"},
		"a link":                      {address, "", newer, "3\n1 2 5\n"},
		"a link in the tab":           {"#p=cokolade&a=7", newer, newer, "1\n7\n"},
		"a bad link":                  {address[:len(address)-1], newer, newer, ""},
		"a damaged draft":             {"", "{", `{"problem":"x"}`, "5\n11 10 9 6 4\n"},
	} {
		t.Run(name, func(t *testing.T) { open(t, c.fragment, c.tab, c.last).wantText(c.want) })
	}
}

func TestTooLargeToKeep(t *testing.T) {
	s := open(t, "#p=war", "", "")
	s.OpenFile(largeFile(200_000, 0))
	if s.finish(); !s.TooLargeToKeep() || s.Link() != "" || len(s.Answers().Table.Rows) != job.PageSize {
		t.Fatalf("link %.20q", s.Link())
	}
	if again := open(t, "", s.draft(), ""); !strings.Contains(again.Alert(), "too large") || again.Answers() != nil {
		t.Errorf("after a reload: %q", again.Alert())
	}
}

func TestOneTabNeverErasesAnother(t *testing.T) {
	a, b := open(t, "", "", ""), open(t, "", "", "")
	a.Type(typed)
	a.TypeCode("print(1)")
	b.LoadSample(1)
	b.Absorb(a.draft())

	next := open(t, "", "", b.draft())
	next.restoreText(typed)
	if code := next.RestorableCode(); len(code) != 1 || code[0].Text != "print(1)" {
		t.Errorf("the earlier programs are %v", code)
	}
}

func TestCodeIsSavedForEachProblemAndInNoLink(t *testing.T) {
	s := open(t, "#p=cokolade&tab=program", "", "")
	before := s.Link()
	s.TypeCode("print(1)")
	s.ChooseLanguage("python")
	if s.finish(); s.Link() != before {
		t.Errorf("the link became %s", s.Link())
	}
	s.Switch(war.Problem)
	s.TypeCode("int main() {}")
	s.LoadCode(Source{Text: "a solution", Supplied: true})
	s.TypeCode(strings.Repeat("x", MaxCode+1))
	if s.Code().Text != "a solution" || !strings.Contains(s.CodeAlert(), "256 KB") {
		t.Errorf("a long program gives %.20q and %q", s.Code().Text, s.CodeAlert())
	}

	again := open(t, "", s.draft(), "")
	if earlier := again.RestorableCode(); len(earlier) != 1 || earlier[0].Text != "int main() {}" {
		t.Errorf("the earlier programs are %v", earlier)
	}
	if again.Switch(cokolade.Problem); again.Code() != (Source{Text: "print(1)", Language: "python"}) {
		t.Errorf("the program is %+v", again.Code())
	}
}

// The file is what a release stored. Never edit it: add another.
func TestFrozenDraft(t *testing.T) {
	draft, err := os.ReadFile("testdata/draft1.json")
	if err != nil {
		t.Fatal(err)
	}
	s := open(t, "", "", string(draft))
	s.wantAnswers("2 2 6 36")
	in, want := s.Input(), link.View{Tab: link.Check, Row: 3, At: 12, Algorithm: "direct"}
	if in.Text != "[6, 2, 14, 14]" || in.Name != "army.txt" || in.Output != "2 2 12 36" || s.work.view != want || s.Restorable()[0].Text != "3\n1 two" {
		t.Errorf("%+v, earlier %v", s.work, s.Restorable())
	}
	if s.Switch(cokolade.Problem); *s.Input().Recipe != (problem.Recipe{Shape: "top", N: 10_000, Max: 1e18, Seed: 1<<64 - 1}) {
		t.Errorf("recipe %+v", s.Input().Recipe)
	}
}

func TestAnotherProblemsProgramIsOfferedAsSuch(t *testing.T) {
	s := open(t, "#p=war", "", "")
	s.TypeCode("print(1)")
	s.Switch(cokolade.Problem)
	if offered := s.RestorableCode(); len(offered) != 1 || offered[0].From != war.Problem.Title {
		t.Errorf("%+v", offered)
	}
}
