package state

import (
	"slices"
	"strings"
	"testing"
	"time"

	"divvy/app/internal/job"
	"divvy/app/internal/program"
	"divvy/app/link"
	"divvy/solver/cokolade"
	"divvy/solver/judge"
	"divvy/solver/war"
)

func openWithCode(t *testing.T) *session {
	s := open(t, "#p=war&a=6,2,14,14&tab=program", "", "")
	s.SetRuntimes(program.Runtimes{program.CPP: {{Size: 27_300_000}}, program.Python: {{Size: 7_000_000}}})
	s.TypeCode("print(input())")
	return s
}

func wrongOn(values ...int64) *program.Result {
	return &program.Result{Report: judge.Report{Verdict: judge.WrongAnswer, Row: 2, At: 5, MaxCPUMs: 1500, Facts: judge.Facts{Values: values}}}
}

// conclude ends the test that was ordered last.
func (s *session) conclude(r *program.Result) {
	s.ReceiveUpdate(program.Update{Number: last[Order](s).Number, Result: r})
}

func (s *session) wantChanged(want string) {
	s.t.Helper()
	if t := s.Trial(); t.Result == nil || t.Changed != want {
		s.t.Fatalf("the result is %v, and %q has changed; want %q", t.Result, t.Changed, want)
	}
}

func TestAVerdictIsCurrentOnlyForWhatWasTested(t *testing.T) {
	s := openWithCode(t)
	s.FindBug()
	s.TypeCode("print(input() )") // while it runs
	s.conclude(wrongOn(2, 3))
	s.wantChanged("program")
	s.TypeCode("print(input())")
	s.Type("1\n7")
	s.wantChanged("")
	s.ChooseLanguage("cpp")
	s.wantChanged("program")

	s.RunOnInput()
	s.conclude(wrongOn())
	s.SetLimit(2 * time.Second)
	s.wantChanged("")
	s.SetLimit(time.Second) // its slowest run took longer
	s.wantChanged("time limit")
	s.Type("1\n8")
	s.wantChanged("input")
}

func TestEachProblemKeepsItsOwnTrial(t *testing.T) {
	s := openWithCode(t)
	s.FindBug()
	s.Switch(cokolade.Problem)
	s.conclude(wrongOn(2, 3))
	if trial := s.Trial(); trial.Running || trial.Result != nil {
		t.Errorf("Čokolade shows %+v", trial)
	}
	if offered := s.RestorableCode(); len(offered) != 1 || offered[0].Text != "print(input())" {
		t.Errorf("Čokolade's empty editor is offered %v", offered)
	}
	s.TypeCode("print(1)")
	s.FindBug()
	if first := last[Order](s).Request.First; first != nil {
		t.Errorf("Čokolade is given War's failures: %v", first)
	}
	s.Switch(war.Problem)
	s.wantChanged("")

	s.FindBug()
	s.Switch(cokolade.Problem)
	if trial := s.Trial(); trial.Running || trial.Halted == "" {
		t.Errorf("a test that gave way to another shows as %+v", trial)
	}
}

func TestEarlierFailuresGoFirst(t *testing.T) {
	s := openWithCode(t)
	for _, values := range [][]int64{{2, 3}, {7}, nil, {2, 3}} {
		s.FindBug()
		s.conclude(wrongOn(values...))
	}
	s.TypeCode("print(2)")
	s.FindBug()
	if got, want := last[Order](s).Request.First, [][]int64{{2, 3}, {7}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCancelAndFailureCanBeRetried(t *testing.T) {
	s := openWithCode(t)
	s.RunOnInput()
	cancelled := last[Order](s).Number
	s.CancelTrial()
	if last[Order](s).Request != nil || s.Trial().Halted == "" || s.Trial().Broken {
		t.Fatalf("after Cancel: %+v", s.Trial())
	}
	s.RetryTrial()
	s.ReceiveUpdate(program.Update{Number: cancelled, Result: wrongOn()})
	if !s.Trial().Running || last[Order](s).Request.Only == nil {
		t.Fatalf("after Try again and a late update: %+v", s.Trial())
	}
	s.ReceiveUpdate(program.Update{Number: last[Order](s).Number, Error: "no connection"})
	if !s.Trial().Broken || s.ToDownload() != 7 {
		t.Fatalf("after a failed download: %+v, with %d MB to go", s.Trial(), s.ToDownload())
	}

	s.FindBug()
	s.ReceiveUpdate(program.Update{Number: last[Order](s).Number, Status: program.Status{Found: wrongOn(2)}})
	s.TesterDied()
	if trial := s.Trial(); trial.Running || trial.Halted != "" || trial.Result == nil || s.ToDownload() != 0 {
		t.Errorf("a failure that was found is lost: %+v", trial)
	}
}

func TestShowFailureKeepsTheUsersInput(t *testing.T) {
	s := openWithCode(t)
	s.Type("2\n30 12")
	s.FindBug()
	s.conclude(wrongOn(4, 6))
	s.ShowFailure()
	s.wantAnswers("2 10")
	if view := s.work.view; view.Tab != link.Answers || view.Row != 2 || view.At != 5 || last[Reveal](s).Part == "" {
		t.Errorf("it shows %+v", view)
	}
	s.wantChanged("")
	s.restoreText("2\n30 12")
}

func TestWhatCannotRunIsNotOrdered(t *testing.T) {
	for want, spoil := range map[string]func(*session){
		"a program first":   func(s *session) { s.TypeCode(" \n") },
		"cannot run Java":   func(s *session) { s.OpenCode(job.File{Name: "Main.java", Data: "class Main {}"}) },
		"cannot run Py":     func(s *session) { s.SetRuntimes(nil) },
		"no input":          func(s *session) { s.Clear() },
		"Correct the input": func(s *session) { s.Type("3\n1 two") },
	} {
		s := openWithCode(t)
		spoil(s)
		s.finish()
		s.RunOnInput()
		if last[Order](s).Request != nil || !strings.Contains(s.CodeAlert(), want) {
			t.Errorf("the alert is %q, want %q", s.CodeAlert(), want)
		}
	}
}
