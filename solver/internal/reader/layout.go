package reader

import (
	"fmt"
	"slices"

	"divvy/solver/internal/phrase"
)

// gather takes the lines of the input, and returns where it ends.
func (r *reading) gather() int {
	inputLabelsLeft := true
	for pos := 0; pos < len(r.text) && r.err == nil; {
		l := readLine(r.text, pos, r.context())
		if c := l.census; !l.hasData() && c.words > 0 && c.numbers > c.words+c.slips && !c.named && !mentionsBlock(l.label) {
			r.crowded = token{kind: word, span: l.census.stray}
		}
		if len(r.numbers) > 0 && r.endsInput(l) {
			return pos
		}
		if len(r.numbers) == 0 && inputLabelsLeft && isOutputLabel(l.label) {
			// An output block may come first, if a label shows where the input starts.
			if start, found := findLabel(r.text, l.next, isInputLabel); found {
				r.skip(r.text[pos:start])
				pos = start
				continue
			}
			inputLabelsLeft = false
		}
		if !l.hasData() && l.census.stray.end > 0 && !isFence(l.label) {
			r.suspect = token{kind: word, span: l.census.stray}
		}
		if len(r.numbers) == 0 && l.hasData() {
			r.suspect = token{}
		}
		r.take(l)
		pos = l.next
	}
	return len(r.text)
}

// endsInput reports whether l is the first line after the input.
func (r *reading) endsInput(l line) bool {
	complete := r.isN() && r.counted()
	switch {
	case l.label == "" && !l.hasData():
		// After a blank line right below the values, exactly N more numbers are the output.
		adjacent := l.start-r.last.end <= len(" \r\n")
		return complete && adjacent && len(r.rowStarts) == 2 && len(answerRules{src: r.source, start: l.next, firstOnly: true}.read().answers) == len(r.numbers)-1
	case l.label == "":
		return false
	case complete || isOutputLabel(l.label):
		return true
	case r.context() == afterN: // the values may have a label of their own
		return false
	case r.isN():
		return mentionsBlock(l.label)
	}
	return !isComment(l.label)
}

// findLabel returns the start of the first line from pos on whose label matches.
func findLabel(text string, pos int, matches func(label string) bool) (int, bool) {
	for pos < len(text) {
		l := readLine(text, pos, amongValues)
		if matches(l.label) {
			return pos, true
		}
		pos = l.next
	}
	return 0, false
}

// chooseValues decides whether the first number is N.
func (r *reading) chooseValues(limits Limits) {
	all := r.numbers
	treatAll := fmt.Sprintf("Treat all %d numbers as values", len(all))
	switch {
	case len(all) == 0 && r.suspect.kind == word:
		r.fail(r.suspect, "is not a number, and no line holds only numbers")
	case len(all) == 0 && r.skipCount > 0:
		r.err = &fault{reason: "every line looks like a label: give N, and then N values, without names"}
	case len(all) == 0:
		r.err = &fault{reason: "there are no numbers: give N, and then N values"}

	case r.isN() && r.counted():
		r.Values, r.hasN = all[1:], true
		if len(r.rowStarts) == len(all) && len(all) > 2 {
			r.note("Took the first number of the column as N = %d.", all[0])
			r.offer(treatAll, all)
		}
	case r.isN() && r.suspect.kind == word && all[0] >= int64(len(all)):
		r.fail(r.suspect, "is not a number, which leaves %s where N is %d", phrase.Count(len(all)-1, "value"), all[0])
	case r.isN():
		r.miscounted(limits)
		if len(all) == 1 {
			treatAll = "Treat it as the only value"
		}
		r.offer(treatAll, all)

	case r.depth > 0:
		r.fail(r.unclosed, "is never closed: the list may have been cut short")
	case r.counted() && r.between == 0 && !r.bracketed && r.onOneLine():
		r.Values, r.hasN = all[1:], true
		r.note("Took the first number as N = %d, because that many values follow it.", all[0])
		r.offer(treatAll, all)
	case r.hasRowNumbers():
		r.fail(r.first, "starts a column that counts the lines, which may not be values")
		r.offer("Leave out the first column", r.withoutRowNumbers())
		r.offer(treatAll, all)
	default:
		r.Values = all
		r.note("No line gives N, so this is read as a list of %s.", phrase.Count(len(all), "value"))
		if r.counted() {
			r.offer(fmt.Sprintf("Treat the first number as N = %d", all[0]), all[1:])
		}
	}
}

// miscounted reports an N that is not the number of values.
func (r *reading) miscounted(limits Limits) {
	n, values := r.numbers[0], r.numbers[1:]
	if n > int64(limits.N) {
		r.fail(r.first, "stands alone, so it is N, and the limit is N = %s", phrase.Bound(int64(limits.N)))
	} else {
		r.fail(r.first, "stands alone, so it is N, but it is followed by %s", phrase.Count(len(values), "value"))
	}
	if len(r.rowStarts) < len(r.numbers) {
		r.offer(fmt.Sprintf("Make it N = %d", len(values)), values)
	}
	if n < int64(len(values)) {
		r.offer("Keep only the first "+phrase.Count(n, "value"), values[:n])
	}
}

func (r *reading) onOneLine() bool {
	end, _ := lineEnd(r.text, r.first.start)
	return r.last.end <= end && len(r.rowStarts) == 1
}

// hasRowNumbers reports whether the rows start 0, 1, 2, … or 1, 2, 3, …
func (r *reading) hasRowNumbers() bool {
	for row, start := range r.rowStarts {
		if r.numbers[start] != r.numbers[0]+int64(row) {
			return false
		}
	}
	return len(r.rowStarts) > 1 && r.numbers[0] == 1 && r.rowStarts[len(r.rowStarts)-1] < len(r.numbers)-1
}

func (r *reading) withoutRowNumbers() []int64 {
	var values []int64
	for i, n := range r.numbers {
		if _, isRowNumber := slices.BinarySearch(r.rowStarts, i); !isRowNumber {
			values = append(values, n)
		}
	}
	// An editor's line numbers leave N in front of a longer row.
	if len(r.rowStarts) == 2 && len(values) > 2 && values[0] == int64(len(values)-1) {
		return values[1:]
	}
	return values
}

// readRest accounts for the text after the input: an output block, other
// samples, or closing words.
func (r *reading) readRest(start int) {
	if start == len(r.text) {
		return
	}
	rest, l := answerRules{src: r.source, start: start, firstOnly: true}.read(), readLine(r.text, start, amongValues)
	heading := r.text[start:max(start, rest.extent.start)]
	number, _ := locate(r.text, start)
	_, labelled := findLabel(r.text[:start+len(heading)], start, isOutputLabel)
	_, another := findLabel(r.text[:start+len(heading)], start, isInputLabel)
	switch found := len(rest.answers); {
	case found == 0 && rest.fault == nil:
		r.skip(r.text[start:])
	case found > 0 && (labelled || !another && found == len(r.Values)):
		r.Output = r.text[rest.extent.start:rest.extent.end] + "\n"
		r.note("The text from line %d on is not input: it starts with an output block.", number)
	case r.hasN || labelled || another || isFence(l.label) || l.census.stray.end == 0:
		r.note("Skipped the text from line %d on, which comes after the input.", number)
	default:
		r.fail(token{span: l.census.stray}, "is not a number, and more numbers follow it")
	}
}
