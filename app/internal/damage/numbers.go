package damage

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// dropLineNumbers removes the numbers of a listing, whether they stand before
// their lines, between them, or in a block above them.
func dropLineNumbers(lines []line, found *counts) []line {
	gutters, count := numbering(lines)
	if count < 2 {
		return lines
	}
	var code, alone, withCode int // lines: of code without a number, of only a number, of both
	for i, l := range lines {
		switch rest := l.text[gutters[i]:]; {
		case gutters[i] == 0 && !l.blank():
			code++
		case gutters[i] > 0 && strings.TrimSpace(rest) == "":
			alone++
		case strings.ContainsFunc(rest, unicode.IsLetter):
			withCode++
		}
	}
	separate := alone == count && code > 0
	if !separate && withCode <= code {
		return lines
	}
	if !separate {
		addSeparators(lines, gutters)
	}
	kept := lines[:0]
	for i, l := range lines {
		if gutters[i] > 0 {
			found.add(lineNumbers, l.number)
		}
		if gutters[i] == 0 || !separate {
			kept = append(kept, l.cut(0, gutters[i]))
		}
	}
	return kept
}

// numbering returns the length of each line's gutter, such as " 12." or "12 |", and how many have one.
// The numbers start where no program has one: at the top, or after one whole
// line, whose own number a selection often misses. Each goes on from the last.
func numbering(lines []line) (gutters []int, count int) {
	start := nextText(lines, 0)
	if start == len(lines) {
		return nil, 0
	}
	first, end := leadingNumber(lines[start].bare)
	if end == 0 {
		head := lines[start].bare
		start = nextText(lines, start+1)
		if start == len(lines) || goesOn(head) {
			return nil, 0
		}
		first, end = leadingNumber(lines[start].bare)
		if first < 2 || first > start+1 {
			return nil, 0
		}
	}
	mark := ""
	for _, m := range []string{".", ":", ")", "|", "│"} {
		if markLength(lines[start].text[end:], m) > 0 {
			mark = m
		}
	}
	gutters = make([]int, len(lines))
	next, blanks := first, 0 // a listing may count its blank lines or not
	for i := start; i < len(lines); i++ {
		value, end := leadingNumber(lines[i].text)
		if end > 0 && next <= value && value <= next+blanks {
			gutters[i] = end + markLength(lines[i].text[end:], mark)
			next, blanks = value+1, 0
			count++
		} else if lines[i].blank() {
			blanks++
		}
	}
	return gutters, count
}

// goesOn reports whether a line of code, the first of its program, needs the next to finish it.
func goesOn(bare string) bool {
	depth := 0
	for _, pair := range []string{"()", "[]", "{}"} {
		depth += strings.Count(bare, pair[:1]) - strings.Count(bare, pair[1:])
	}
	code := strings.TrimSpace(bare)
	return depth > 0 || strings.TrimRight(code, `\=+-*/,`) != code
}

// addSeparators extends the gutters over the blanks between a number and its code.
// The code starts either a fixed way after each number or in a fixed column. The
// wrong one of these shifts the lines from 10 on, and so makes more kinds of indent,
// or puts some line to the left of the first.
func addSeparators(lines []line, gutters []int) {
	blanks := make([][]rune, len(lines))
	gaps, columns := map[int]bool{}, map[int]bool{}
	for i, g := range gutters {
		rest := strings.TrimRight(lines[i].text[g:], "\r\n")
		code := strings.TrimLeftFunc(rest, unicode.IsSpace)
		blanks[i] = []rune(rest[:len(rest)-len(code)])
		if g > 0 && code != "" {
			gaps[len(blanks[i])], columns[g+len(blanks[i])] = true, true
		}
	}
	gap, column := slices.Min(slices.Collect(maps.Keys(gaps))), slices.Min(slices.Collect(maps.Keys(columns)))
	first := slices.IndexFunc(gutters, func(g int) bool { return g > 0 })
	inColumn := len(columns) < len(gaps) || len(blanks[first]) > gap && gutters[first]+len(blanks[first]) == column
	for i, g := range gutters {
		separator := gap
		if inColumn {
			separator = max(0, column-g)
		}
		if g > 0 {
			gutters[i] += len(string(blanks[i][:min(separator, len(blanks[i]))]))
		}
	}
}

// leadingNumber returns the number that starts a line, and where it ends, or 0 for none.
func leadingNumber(text string) (value, end int) {
	number := strings.TrimLeftFunc(text, unicode.IsSpace)
	rest := strings.TrimLeft(number, digits)
	value, err := strconv.Atoi(number[:len(number)-len(rest)])
	if err != nil {
		return 0, 0
	}
	return value, len(text) - len(rest)
}

// markLength returns the length of the mark that starts text, after any blanks, or 0.
func markLength(text, mark string) int {
	if rest, ok := strings.CutPrefix(trimBlanks(text), mark); ok && mark != "" {
		return len(text) - len(rest)
	}
	return 0
}
