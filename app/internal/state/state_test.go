package state

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"divvy/app/internal/job"
	"divvy/app/link"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
	"divvy/solver/war"
)

// A fakeWorker holds each request until the test lets it finish, and sends everything over the wire.
type fakeWorker struct {
	engine  job.Engine
	waiting []job.Request
	stops   int
}

func (w *fakeWorker) Post(r job.Request) { w.waiting = append(w.waiting, r) }
func (w *fakeWorker) Stop()              { w.stops++ }

type session struct {
	*State
	t          *testing.T
	main, side fakeWorker
}

func open(t *testing.T, fragment, tabDraft, lastDraft string) *session {
	s := &session{t: t}
	s.State = New(&s.main, &s.side)
	s.Start(fragment, tabDraft, lastDraft)
	s.Settle()
	return s
}

// finish lets the workers answer everything, stopped or not, until nothing is left to do.
func (s *session) finish() {
	for s.Settle(); len(s.main.waiting)+len(s.side.waiting) > 0; s.Settle() {
		w, lane := &s.main, &s.Main
		if len(w.waiting) == 0 {
			w, lane = &s.side, &s.Side
		}
		var request job.Request
		var reply job.Reply
		if err := job.Unmarshal(string(job.Marshal(&w.waiting[0])), &request); err != nil {
			s.t.Fatal(err)
		}
		w.waiting = w.waiting[1:]
		sent := w.engine.Do(request, new(problem.Meter))
		if err := job.Unmarshal(string(job.Marshal(&sent)), &reply); err != nil {
			s.t.Fatal(err)
		}
		lane.Receive(reply)
	}
}

func (s *session) wantAnswers(want string) {
	s.t.Helper()
	s.finish()
	got := ""
	if s.Answers != nil {
		got = strings.Join(strings.Fields(s.Answers.Output), " ")
	}
	if got != want || s.Stale {
		s.t.Fatalf("answers %.60q, stale %v; want %q", got, s.Stale, want)
	}
}

func (s *session) draft() string {
	address, _ := s.Address()
	draft, _ := s.Draft(address)
	return draft
}

func TestSmallInputsNeedNoWorker(t *testing.T) {
	s := open(t, "", "", "")
	for _, p := range []*problem.Problem{cokolade.Problem, war.Problem} {
		s.Switch(p)
		for _, shape := range p.Shapes {
			s.Generate(shape.Name, fmt.Sprint(p.Contest.N), fmt.Sprint(p.Contest.Max), "1")
			if s.Settle(); s.Main.Busy() || s.Answers == nil {
				t.Errorf("%s %s was not answered on the spot", p.ID, shape.Name)
			}
		}
	}
}

func TestAnErrorClearsTheAnswersAndKeepsTheText(t *testing.T) {
	s := open(t, "", "", "")
	s.wantAnswers("1 2 3 6 12")
	s.Type("3\n1 two 5")
	s.wantAnswers("")
	if again := open(t, s.Link(), "", ""); again.Text != s.Text || again.Reading.Place.Text != "two" {
		t.Errorf("the link gives %q, %+v", again.Text, again.Reading)
	}
}

func TestTypedTextCanBeHadBack(t *testing.T) {
	for name, replace := range map[string]func(*session){
		"sample":   func(s *session) { s.Load(s.Problem.Samples[1]); s.Load(s.Problem.Samples[2]) },
		"switch":   func(s *session) { s.Switch(war.Problem) },
		"clear":    func(s *session) { s.Clear() },
		"file":     func(s *session) { s.OpenFile(job.File{Name: "a.in", Data: "1\n1"}) },
		"generate": func(s *session) { s.Generate("log", "5", "100", "1") },
		"tidy":     func(s *session) { s.Tidy() },
		"link":     func(s *session) { s.Open("#p=cokolade&a=7") },
		"bad link": func(s *session) { s.Open("#v=1&c=") },
		"paste":    func(s *session) { s.Type(strings.Repeat("1 ", MaxEditable)) },
	} {
		s := open(t, "", "", "")
		s.Type("[1, 2, 5]")
		s.finish()
		replace(s)
		s.finish()
		if s.Restore(0); s.Text != "[1, 2, 5]" {
			t.Errorf("after %s, restoring gives %.20q", name, s.Text)
		}
	}
}

func TestAnOutputStaysWithItsInput(t *testing.T) {
	s := open(t, "", "", "")
	s.TypeOutput("1 2 3")
	if s.Load(s.Problem.Samples[1]); s.Output != "" {
		t.Error("the output is now judged against another sample")
	}
	if s.Restore(0); s.Output != "1 2 3" || !strings.HasPrefix(s.Text, "5") {
		t.Errorf("restored %+v", s.Input)
	}
}

func TestPastingTheSameOutputAgainKeepsTheLink(t *testing.T) {
	s := open(t, "#p=war&out=1", "", "")
	want := s.Link()
	s.TypeOutput("1")
	if s.finish(); s.Link() != want || want == "" {
		t.Errorf("the link is %q, want %q", s.Link(), want)
	}
}

func TestLateRepliesAreDropped(t *testing.T) {
	s := open(t, "", "", "")
	s.Type("2\n1 1e18")
	s.Settle()
	if !s.Main.Busy() || !s.Stale {
		t.Fatal("an input past the contest's limits did not go to the worker")
	}
	s.Type("2\n1 1e17")
	s.wantAnswers("1 100000000000000001")
	if s.main.stops != 1 {
		t.Errorf("the worker was stopped %d times", s.main.stops)
	}
}

func TestCancelAndDeath(t *testing.T) {
	s := open(t, "", "", "")
	for _, halt := range []func(){s.Main.Cancel, s.Main.Fail} {
		s.Type("2\n1 1e18")
		s.Settle()
		halt()
		if s.finish(); s.Answers != nil || s.Main.Halted == "" || s.Link() == "" {
			t.Fatalf("answers %v, halted %q", s.Answers, s.Main.Halted)
		}
		s.Main.Resume()
		s.wantAnswers("1 1000000000000000001")
	}
}

func TestRefusalAndAlgorithms(t *testing.T) {
	s := open(t, "#p=cokolade&a=1,1e12&algorithm=brute&tab=algorithms", "", "")
	if s.wantAnswers(""); !strings.Contains(s.Refusal, "brute") {
		t.Errorf("refusal %q", s.Refusal)
	}
	s.Choose("windows")
	s.wantAnswers("1 1000000000001")
	if len(s.Laps) != 4 || s.Laps[0].Digest != s.Laps[2].Digest || s.Laps[1].Tried == 0 || s.Laps[3].Refusal == "" {
		t.Errorf("laps %+v", s.Laps)
	}
}

func TestLinksCarryTheView(t *testing.T) {
	s := open(t, "#p=war&a=6,2,14,14&row=2", "", "")
	s.Step(true)
	s.ShowTab(link.Check)
	s.TypeOutput("2 2 12 36")
	s.finish()
	again := open(t, s.Link(), "", "")
	if a := again.Answers; a.Row != 3 || a.Explanation.At != 9 || a.Verdict.Faults[0].At != 12 {
		t.Errorf("%s gives %+v", s.Link(), a)
	}
}

func TestDraftsAndLinks(t *testing.T) {
	s := open(t, "", "", "")
	s.Type("[1, 2, 5]")
	s.finish()
	address := s.Link()
	s.Type("[1, 2, 5, oops")
	newer, _ := s.Draft(address) // the address bar has not caught up

	for name, c := range map[string]struct{ fragment, tab, last, want string }{
		"a reload":          {address, newer, newer, "[1, 2, 5, oops"},
		"a new visit":       {"", "", newer, "[1, 2, 5, oops"},
		"a link":            {address, "", newer, "3\n1 2 5\n"},
		"a link in the tab": {"#p=cokolade&a=7", newer, newer, "1\n7\n"},
		"a bad link":        {address[:len(address)-1], newer, newer, ""},
		"a damaged draft":   {"", "{", `{"problem":"x"}`, "5\n11 10 9 6 4\n"},
	} {
		if got := open(t, c.fragment, c.tab, c.last); got.Text != c.want {
			t.Errorf("%s opens %q, want %q", name, got.Text, c.want)
		}
	}
}

func TestTooLargeToKeep(t *testing.T) {
	values, _ := war.Problem.Generate(problem.Recipe{N: 200_000, Max: 1e18})
	s := open(t, "#p=war", "", "")
	s.OpenFile(job.File{Name: "big.in", Data: problem.FormatInput(values)})
	if s.finish(); !s.TooLargeToKeep() || s.Link() != "" || len(s.Answers.Table.Rows) != job.PageSize {
		t.Fatalf("link %.20q", s.Link())
	}
	if again := open(t, "", s.draft(), ""); !strings.Contains(again.Alert, "too large") || again.Answers != nil {
		t.Errorf("after a reload: %q", again.Alert)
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
	want := link.View{Tab: link.Check, Row: 3, At: 12, Algorithm: "direct"}
	if s.Text != "[6, 2, 14, 14]" || s.Name != "army.txt" || s.Output != "2 2 12 36" || s.View != want || s.Earlier[0].Text != "3\n1 two" {
		t.Errorf("%+v, earlier %v", s.Work, s.Earlier)
	}
	if s.Switch(cokolade.Problem); *s.Recipe != (problem.Recipe{Shape: "top", N: 10_000, Max: 1e18, Seed: 1<<64 - 1}) {
		t.Errorf("recipe %+v", s.Recipe)
	}
}

func TestAuditAndMend(t *testing.T) {
	s := open(t, "#p=war&tab=tests", "", "")
	if s.finish(); !s.Audit.Sound() {
		t.Fatal(s.Audit.Summary())
	}
	s.AddTests([]job.File{{Name: "bad.zip", Data: "?"}})
	if s.finish(); s.AuditError == "" {
		t.Fatal("audited a damaged zip")
	}
	s.AddTests([]job.File{{Name: "1.in", Data: "1\n1\n"}, {Name: "1.out", Data: "1\n"}})
	if s.finish(); s.Audit.Sound() {
		t.Fatal(s.Audit.Summary())
	}
	s.MendTests()
	if s.finish(); !s.Audit.Sound() {
		t.Fatal(s.Audit.Summary())
	}
}

func TestExports(t *testing.T) {
	s := open(t, "#p=cokolade&a=5,5,9", "", "")
	for kind, want := range map[job.Kind]string{
		job.ExportInput:    "3\n5 5 9\n",
		job.ExportOutput:   "1\n1\n5\n",
		job.ExportCSV:      "s,first day,share,tables\n1,1,9,#3\n2,1,5,#1 #2\n",
		job.ExportMarkdown: "| s | first day | share | tables |\n| --- | --- | --- | --- |\n| 1 | 1 | 9 | #3 |\n",
		job.ExportPicture:  `<svg xmlns="http://www.w3.org/2000/svg"`,
		job.ExportSuite:    "PK",
	} {
		var got job.File
		s.Export(kind, 0, func(f job.File) { got = f })
		if s.finish(); !strings.HasPrefix(got.Data, want) {
			t.Errorf("%s: %.80q, want %q", got.Name, got.Data, want)
		}
	}
}
