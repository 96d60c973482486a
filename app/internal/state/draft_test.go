package state

import (
	"os"
	"strings"
	"testing"
	"time"

	"divvy/app/internal/job"
	"divvy/app/link"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
	"divvy/solver/war"
)

func TestDraftsAndLinks(t *testing.T) {
	s := open(t, "", "", "")
	s.Type(typed)
	at := last[Navigate](s).To
	s.Type("[1, 2, 5, oops")
	newer := s.draft() // the address bar has not caught up

	for name, c := range map[string]struct {
		at              Address
		tab, last, want string
	}{
		"a reload":              {at, newer, newer, "[1, 2, 5, oops"},
		"a new visit":           {Address{}, "", newer, "[1, 2, 5, oops"},
		"a link":                {Address{Fragment: at.Fragment}, "", newer, "3\n1 2 5\n"},
		"that link, in the tab": {Address{Fragment: at.Fragment}, newer, newer, "3\n1 2 5\n"},
		"a link in the tab":     {Address{Fragment: "#p=cokolade&a=7"}, newer, newer, "1\n7\n"},
		"a bad link":            {Address{Fragment: at.Fragment[:len(at.Fragment)-1]}, newer, newer, ""},
		"a damaged draft":       {Address{}, "{", `{"problem":"x"}`, "5\n11 10 9 6 4\n"},
	} {
		t.Run(name, func(t *testing.T) { openAt(t, c.at, c.tab, c.last).wantText(c.want) })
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
	a.Code().Type("print(1)")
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
	s.Code().Type("print(1)")
	s.Code().ChooseLanguage("python")
	if s.finish(); s.Link() != before {
		t.Errorf("the link became %s", s.Link())
	}
	s.Switch(war.Problem)
	s.Code().Type("int main() {}")
	s.Code().LoadSupplied("a solution", "")
	s.Code().Type(strings.Repeat("x", MaxCode+1))
	if s.Code().Source().Text != "a solution" || !strings.Contains(s.Code().Alert(), "256 KB") {
		t.Errorf("a long program gives %.20q and %q", s.Code().Source().Text, s.Code().Alert())
	}

	again := open(t, "", s.draft(), "")
	if earlier := again.RestorableCode(); len(earlier) != 1 || earlier[0].Text != "int main() {}" {
		t.Errorf("the earlier programs are %v", earlier)
	}
	if again.Switch(cokolade.Problem); again.Code().Source() != newSource("print(1)", "python", Own) {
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
	s.Code().Type("print(1)")
	s.Switch(cokolade.Problem)
	if offered := s.RestorableCode(); len(offered) != 1 || offered[0].From != war.Problem.Title {
		t.Errorf("%+v", offered)
	}
}

// The files are what releases stored. Never edit one: add another.
func TestFrozenDraftsWithPrograms(t *testing.T) {
	read := func(name string) *session {
		draft, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return open(t, "", "", string(draft))
	}
	s := read("draft1-programs.json")
	earlier := s.RestorableCode()
	if s.Code().Source() != newSource("print(1)", "python", Supplied) || len(earlier) != 1 || earlier[0] != newSource("int main() {}", "", Own) || s.Tab() != link.Program {
		t.Errorf("%+v, earlier %+v", s.Code().Source(), earlier)
	}
	s.restoreText("2\n7 8")

	s = read("draft1-any.json")
	a := s.Any()
	want := Setup{Options: Options{"1e-6", true}, pinned: "3\n", sources: [...]Source{
		newSource("print(0)", "python", Own), newSource("int main() {}", "cpp", Linked), newSource("", "", Supplied),
		newSource("exit(0)", "", Edited), newSource("n = 1..9", "", Supplied), newSource("7\xff\r\n", "", Opened),
	}}
	if a == nil || a.setup() != want || s.tester.Limit() != 10*time.Second || s.tester.Test().Pinned != "3\n" {
		t.Fatalf("%+v", a)
	}
	if a.Restorable()[0].Source(FormatBox).Text != "m = 1..5" || a.Box(ProgramBox).Restorable()[0].Text != "print(1)" {
		t.Errorf("earlier: %+v", a)
	}
	if again := s.reloaded(); again.Any().setup() != want || again.tester.Limit() != 10*time.Second || again.tester.Test().Pinned != "3\n" {
		t.Errorf("after a reload: %+v", again.Any())
	}
}
