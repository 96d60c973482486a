package job

import (
	"divvy/solver/judge"
	"divvy/solver/problem"
)

func init() {
	register[Audit]()
	register[MissingTests]()
	register[ExportSuite]()
}

// Audit asks how good some tests are. With no files, they are the ready suite.
type Audit struct{ Files }

func (r Audit) do(e *Engine, m *problem.Meter) (*judge.Audit, error) {
	files, err := e.suite(r.Files)
	if err != nil {
		return nil, err
	}
	return judge.AuditSuite(e.problem, files, m)
}

// MissingTests asks for tests that close the gaps which an audit finds.
type MissingTests struct{ Files }

func (r MissingTests) do(e *Engine, m *problem.Meter) (missing Files, err error) {
	audit, err := Audit(r).do(e, m)
	if err != nil {
		return nil, err
	}
	for _, f := range audit.Additions(e.problem) {
		missing = append(missing, File(f))
	}
	return missing, nil
}

// ExportSuite asks for a zip of the tests that Audit examines.
type ExportSuite struct{ Files }

func (r ExportSuite) do(e *Engine, _ *problem.Meter) (File, error) {
	files, err := e.suite(r.Files)
	if err != nil {
		return File{}, err
	}
	archive, err := judge.Zip(files)
	return File{e.problem.ID + "-tests.zip", string(archive)}, err
}

// suite returns the user's files unpacked, or the ready suite if there are none.
func (e *Engine) suite(given Files) ([]judge.File, error) {
	if len(given) == 0 {
		return judge.Suite(e.problem), nil
	}
	files := make([]judge.File, len(given))
	for i, f := range given {
		files[i] = judge.File(f)
	}
	return judge.Unpack(files)
}
