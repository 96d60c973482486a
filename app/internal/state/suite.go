package state

import (
	"slices"

	"divvy/app/internal/job"
	"divvy/solver/judge"
)

// A Suite is what the Tests tab shows.
type Suite struct {
	Files      []job.File // the user's own; with none, the ready suite is shown
	Audit      *judge.Audit
	AuditError string
	TestPage   int
}

// AddTests audits more files, which replace any of the same name. A set that
// could not be audited is dropped first, so that one bad file blocks nothing.
func (s *State) AddTests(files []job.File) {
	var kept []job.File
	if s.AuditError == "" {
		kept = slices.DeleteFunc(slices.Clone(s.Files), func(old job.File) bool {
			return slices.ContainsFunc(files, func(f job.File) bool { return f.Name == old.Name })
		})
	}
	s.ClearTests()
	s.Files = append(kept, files...)
}

// ClearTests goes back to the ready suite.
func (s *State) ClearTests() {
	s.Suite, s.Alert = Suite{}, ""
	s.Side.reset()
}

// MendTests adds a test for each mistake that survives the audit.
func (s *State) MendTests() {
	s.ask(s.request(job.Mend, 0), func(reply job.Reply) { s.AddTests(reply.Files) })
}
