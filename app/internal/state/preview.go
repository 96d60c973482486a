package state

import "divvy/app/internal/job"

// A previewing names one preview of a format.
type previewing struct {
	format, test stamp
	seed         uint64
	pinned       string
}

func (a *AnyProblem) previewing() previewing {
	return previewing{a.Box(FormatBox).source.stamp, a.Box(TestBox).source.stamp, a.seed, a.tests.pinned}
}

// Preview returns what the format makes, or nil, and whether that is of an earlier format or test.
func (a *AnyProblem) Preview() (p *job.Preview, stale bool) {
	if a.Box(FormatBox).Blank() {
		return nil, false
	}
	now := a.previewing()
	now.pinned = a.previewOf.pinned
	return a.preview, a.previewOf != now
}

// MoreInputs previews other inputs.
func (a *AnyProblem) MoreInputs() { a.seed++ }

// nextPreview returns the preview, if the screen lacks it. An edit does not stop
// one that is under way, as a new worker for each key would cost more.
func (s *State) nextPreview() *task {
	a, asked := &s.any, s.any.previewing()
	if a.Box(FormatBox).Blank() || a.previewOf == asked {
		return nil
	}
	request := job.PreviewFormat{Format: a.Box(FormatBox).source.Text, Test: a.test(), Pinned: asked.pinned, Seed: a.seed}
	t := newTask("Reading the format", s.jobProblem(), request, func(p *job.Preview, _ error) { // a fault is part of the preview
		a.preview, a.previewOf = p, asked
	})
	t.purpose, t.obsolete = asked, func() bool { return !s.showsAny }
	return t
}

// DownloadLargest saves one of the largest inputs that the format allows.
func (s *State) DownloadLargest() {
	request := job.ExportLargest{Format: s.any.Box(FormatBox).source.Text, Seed: s.any.seed}
	s.askAction(newTask("Making the largest input", s.jobProblem(), request, orSay(s, s.Download)))
}
