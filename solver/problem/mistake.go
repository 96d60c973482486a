package problem

// A Mistake is a wrong solution that people really write.
type Mistake struct {
	Name string // completes "a solution that …"
	Hint string

	// Run returns what the wrong solution prints, given the right answers, or
	// nil if the input is too large to find out. It changes neither argument.
	Run func(values, right []int64, m *Meter) []int64

	// Variant, if set, reports whether got is the same mistake made with other
	// constants than those of Run, which printed wrong. All have one length.
	Variant func(right, wrong, got []int64) bool

	ID string // names it in reports and files

	// Forms, if set, replaces Run and Variant in a diagnosis. It returns the
	// ways in which the mistake is written, with the constants that the trials
	// suggest. With no trials, those are the usual ones, and Run's form is first.
	Forms func(seen []Trial) []Form
}

// A Form is one way to write a mistake.
type Form struct {
	Detail string // a sentence that tells it from the other forms, or nothing

	// Run is as in Mistake. Where the mistake leaves a choice open, such as
	// which harmless extra days to try, it follows the trial's Got. It may
	// stop with an unfinished output as soon as that differs from Got.
	Run func(t Trial, m *Meter) []int64

	// Tests are inputs that a proof of this form must include, because a
	// different bug could pass for it on all the others.
	Tests [][]int64
}

// A Trial is an input, its right answers, and what a program printed for it.
// Got is nil if no program has run.
type Trial struct{ Values, Right, Got []int64 }
