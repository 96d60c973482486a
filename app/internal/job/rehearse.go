package job

import "divvy/solver/problem"

// Rehearse answers a full-size input and discards the result. Browsers compile
// wasm as it first runs, which would otherwise slow the user's first paste.
func Rehearse(p *problem.Problem) {
	values, err := p.Generate(problem.Recipe{N: p.Contest.N, Max: p.Contest.Max})
	if err != nil {
		return
	}
	e, in := new(Engine), Subject{Problem: p.ID, Revision: 1, Text: problem.FormatInput(values)}
	_, _ = Do(e, in, Read{}, nil)
	_, _ = Do(e, in, Show{Screen{Width: 720}}, nil)
}
