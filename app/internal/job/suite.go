package job

import (
	"divvy/solver/judge"
	"divvy/solver/problem"
)

func doSuite(p *problem.Problem, r Request, m *problem.Meter) (Reply, error) {
	files, err := suiteFiles(p, r.Files)
	if err != nil {
		return Reply{}, err
	}
	if r.Kind == ExportSuite {
		archive, err := judge.Zip(files)
		return Reply{Files: []File{{p.ID + "-tests.zip", string(archive)}}}, err
	}
	audit, err := judge.AuditSuite(p, files, m)
	if err != nil || r.Kind == Audit {
		return Reply{Audit: audit}, err
	}
	var reply Reply
	for _, f := range audit.Additions(p) {
		reply.Files = append(reply.Files, File(f))
	}
	return reply, nil
}

// suiteFiles returns the user's files unpacked, or the ready suite if there are none.
func suiteFiles(p *problem.Problem, own []File) ([]judge.File, error) {
	if len(own) == 0 {
		return judge.Suite(p), nil
	}
	files := make([]judge.File, len(own))
	for i, f := range own {
		files[i] = judge.File(f)
	}
	return judge.Unpack(files)
}
