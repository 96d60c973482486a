package problem

// Clues are what can be said of a failing program when no mistake fits it.
type Clues struct {
	Traits   []Trait
	Symptoms []Symptom // the most specific first

	// The idea that a slow program lacks: if its time is in proportion to the
	// values, and otherwise.
	LinearHint, SlowHint string
}

// A Trait is a property of an input that a bug may depend on.
type Trait struct {
	When string // completes "Wrong only when …"
	Of   func(values, right []int64) bool
}

// A Symptom is a way in which one number can be wrong.
type Symptom struct {
	// Says completes "In every wrong output, …". It has {got} and {want} where
	// the numbers of an example go.
	Says string
	Of   func(values []int64, row int, got, want int64) bool

	// Missed is set if a picture of the right answer explains more than one of got.
	Missed bool
}
