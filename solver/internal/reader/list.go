package reader

// A list is a stretch of numbers that no name or bracket interrupts, or a series
// of lone numbers that share a name or a bracket, as in [[11], [10]].
type list struct {
	name   string // the last word of what introduces it, in lower case
	opener span   // the bracket that it directly follows, if any
	depth  int    // of brackets around it

	numbers     []int64
	first, last span
	rowStarts   []int      // the index of each line's first number, outside brackets
	gaps        []int      // the index of each number that follows a blank line
	between     separators // found between numbers of one row
	isSeries    bool

	// A fault in a named list counts only if that list is needed: the -1 in
	// expected = [-1, 1] is no fault.
	fault *fault
}

func (l *list) isLone() bool { return len(l.numbers) == 1 }

func (l *list) isBracketed() bool { return l.opener.end > 0 }

// row returns the numbers of a line.
func (l *list) row(i int) []int64 {
	if i+1 < len(l.rowStarts) {
		return l.numbers[l.rowStarts[i]:l.rowStarts[i+1]]
	}
	return l.numbers[l.rowStarts[i]:]
}

// continues reports whether l is the next in a series that starts with earlier.
func (l *list) continues(earlier *list) bool {
	if !l.isLone() || !earlier.isLone() && !earlier.isSeries || l.depth != earlier.depth {
		return false
	}
	if l.name == "" {
		return l.depth > 1 && l.isBracketed() && earlier.isBracketed()
	}
	return l.name == earlier.name && !isCountName(l.name)
}
