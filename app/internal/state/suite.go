package state

import (
	"slices"

	"divvy/app/internal/job"
	"divvy/app/link"
	"divvy/solver/judge"
)

// A Suite is what the Tests tab shows.
type Suite struct {
	Files job.Files // the user's own; with none, the ready suite is shown
	Lost  int       // files that the user had before a reload
	Audit *judge.Audit
	Alert string
	Page  int // of the tests, from 1

	revision int
	audited  bool
}

// Suite returns the tests on screen.
func (s *State) Suite() Suite { return s.work.suite }

// AddTests audits more files together with those there are.
func (s *State) AddTests(files job.Files) {
	s.ShowTab(link.Tests)
	s.work.addTests(files)
}

func (w *work) addTests(files job.Files) {
	kept := slices.DeleteFunc(slices.Clone(w.suite.Files), func(old job.File) bool {
		return slices.ContainsFunc(files, func(f job.File) bool { return f.Name == old.Name })
	})
	w.suite = Suite{Files: append(kept, files...), revision: w.suite.revision + 1}
}

// RejectTests reports that files could not be taken in.
func (s *State) RejectTests(what string, err error) {
	s.ShowTab(link.Tests)
	s.work.suite.Alert = rejection(what, err)
}

// ClearTests goes back to the ready suite.
func (s *State) ClearTests() { s.work.suite = Suite{revision: s.work.suite.revision + 1} }

// TurnTests shows a page of the tests, from 1.
func (s *State) TurnTests(page int) { s.work.suite.Page = page }

// AddMissingTests adds tests that close the gaps which the audit found.
func (s *State) AddMissingTests() {
	w, revision := s.work, s.work.suite.revision
	s.askErrand(newTask("Making tests", s.jobProblem(), job.MissingTests{Files: w.suite.Files}, orSay(s, func(files job.Files) {
		if w.suite.revision == revision { // or they are another suite's gaps
			w.addTests(files)
		}
	})))
}

// DownloadSuite saves the tests on screen as a zip.
func (s *State) DownloadSuite() {
	s.askErrand(newTask("Preparing the download", s.jobProblem(), job.ExportSuite{Files: s.work.suite.Files}, orSay(s, s.download)))
}

// An auditing names one set of tests.
type auditing struct {
	work     *work
	revision int
}

func (s *State) auditing() auditing { return auditing{s.work, s.work.suite.revision} }

// nextAudit returns the audit, if the Tests tab lacks it.
func (s *State) nextAudit() *task {
	if s.Tab() != link.Tests || s.work.suite.audited {
		return nil
	}
	asked, suite := s.auditing(), &s.work.suite
	t := newTask("Auditing", s.jobProblem(), job.Audit{Files: suite.Files}, func(audit *judge.Audit, err error) {
		suite.Audit, suite.audited = audit, true
		if err != nil {
			suite.Alert = err.Error()
		}
	})
	t.purpose = asked
	t.obsolete = func() bool { return asked != s.auditing() || s.Tab() != link.Tests }
	return t
}
