package problem

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line is one line of text, split into a label and data. Either may be empty.
type line struct {
	start, end, next int

	label   string // a title, a sample label, a fence, or a name in front of the data
	data    int    // where the data starts
	dataEnd int    // where it ends, before any comment
	stray   token  // the first word that is not a number
	crowded bool   // it is a label, though it holds more numbers than words
}

func (l line) hasData() bool { return l.data < l.dataEnd }

// context is what the reader has seen before a line.
type context uint8

const (
	beforeData context = iota
	afterN
	amongValues
)

// readLine splits the line that begins at start.
//
// A line is a label if it holds words and does not look like data with a slip
// in it. So no digit of "Sample 1" is read, and "1 two 5" is an error.
func readLine(text string, start int, seen context) line {
	l := line{start: start, data: start}
	l.end, l.next = lineEnd(text, start)
	l.dataEnd = l.end
	body := text[start:l.end]
	if plain, blank := isPlainLine(body); plain {
		if blank {
			l.dataEnd = l.data
		}
		return l
	}
	l.data, l.dataEnd = stripMarkup(text, start, l.end)

	c := takeCensus(text, l.data, l.dataEnd)
	l.stray = c.stray
	prefix := text[start:c.data]
	var isData bool
	switch {
	case c.numbers == 0 && c.words == 0:
		isData = c.brackets || c.ellipsis || c.slips > 0 && !c.named
	case c.named && c.numbers == 1 && c.words == 0 && c.slips == 0:
		isData = seen != beforeData || c.list || namesN(prefix) || isInputLabel(prefix) && severalFollow(text, l.next)
	case c.words == 0 && (c.slips < c.numbers || !c.named), c.startsWithDigit && seen != beforeData:
		isData = true
	case c.startsWithDigit:
		isData = c.numbers+c.slips > c.words
	default:
		isData = c.numbers > 2*(c.words+c.slips)
	}
	switch {
	case isData && c.named:
		l.label, l.data = prefix, c.data
	case !isData:
		l.data, l.crowded = l.dataEnd, c.words > 0 && c.numbers > c.words+c.slips && !c.named
		if strings.ContainsFunc(body, isLabelChar) {
			l.label = body
		}
	}
	return l
}

// isPlainLine reports whether a line holds only digits and the commonest
// separators, as most do, and whether it holds no digit.
func isPlainLine(text string) (plain, blank bool) {
	blank = true
	for i := range len(text) {
		switch b := text[i]; {
		case isDigit(b):
			blank = false
		case b != ' ' && b != '\t' && b != ',' && b != ';' && b != '"':
			return false, false
		}
	}
	return true, blank
}

// isLabelChar reports whether r is more than blank space and empty cells.
func isLabelChar(r rune) bool {
	return r == '`' || !strings.ContainsRune(" \t,;\"'\u202f\u200b", fold(r))
}

// stripMarkup narrows a line to its content, without Markdown's bullet,
// quotation or bold marks, or a comment.
func stripMarkup(text string, start, end int) (int, int) {
	body := strings.TrimLeft(text[start:end], " \t>•\ufeff")
	for _, bullet := range []string{"- ", "* "} {
		body = strings.TrimPrefix(body, bullet)
	}
	if bold := strings.TrimRight(body, " \t"); len(bold) > 4 && strings.HasPrefix(bold, "**") && strings.HasSuffix(bold, "**") {
		end -= len(body) - len(bold) + len("**")
		body = bold[2 : len(bold)-2]
	}
	start = end - len(body)
	if isComment(body) {
		return start, start
	}
	for _, opener := range []string{" //", " # ", "\t//", "\t# "} {
		body, _, _ = strings.Cut(body, opener)
	}
	return start, start + len(body)
}

func isComment(text string) bool {
	text = strings.TrimSpace(text)
	rest, hashed := strings.CutPrefix(text, "#")
	isCellError := rest != "" && 'A' <= rest[0] && rest[0] <= 'Z' // such as #N/A
	return hashed && !isCellError || strings.HasPrefix(text, "//")
}

// A census counts what a line holds after any names in front.
type census struct {
	data                  int // where the names end
	numbers, words, slips int // a slip starts as a number does, but is none
	stray                 token
	named, list           bool // list: the names end in "= [" or the like
	brackets, ellipsis    bool
	startsWithDigit       bool
}

func takeCensus(text string, start, end int) census {
	const enough = 64 // numbers that no title holds
	c := census{data: start}
	s := scanner{text: text[:end], pos: start}
	assigned := false
	for t := s.next(); t.kind != endOfLine && c.numbers+c.words+c.slips < enough; t = s.next() {
		switch {
		case t.kind == name && c.numbers == 0,
			t.kind == assign && !assigned && (c.named || c.words > 0) && (!c.startsWithDigit || c.words > 0):
			c = census{data: t.end, named: true}
			assigned = assigned || t.kind == assign
		case t.kind == assign && t.start > 0 && isDigit(text[t.start-1]) && t.end < end && isDigit(text[t.end]): // a time of day
			c.slips++
		case t.kind == opening || t.kind == closing:
			c.brackets, c.list = true, assigned
		case t.kind == word:
			c.count(t)
		}
	}
	return c
}

func (c *census) count(t token) {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(t.text, "+-."))
	if c.numbers+c.words+c.slips == 0 {
		c.startsWithDigit = isDigit(first) && !c.named
	}
	switch _, err := parseNumber(t.text); {
	case err != errNotNumber:
		c.numbers++
		return
	case isDigit(first):
		c.slips++
	case strings.Trim(t.text, ".…") == "" && hasEllipsis(t.text):
		c.ellipsis = true
	case strings.ContainsFunc(t.text, func(r rune) bool { return r == '?' || unicode.IsLetter(r) || isDigit(r) }):
		c.words++
	}
	if c.stray.kind == endOfLine {
		c.stray = t
	}
}

func hasEllipsis(text string) bool {
	return strings.Contains(text, "...") || strings.Contains(text, "…")
}

// severalFollow reports whether the next line that is not blank holds several
// numbers. Then "Input: 5" gives N, and is not the label of sample 5.
func severalFollow(text string, start int) bool {
	start = len(text) - len(strings.TrimLeft(text[start:], " \t\r\n"))
	end, _ := lineEnd(text, start)
	c := takeCensus(text, start, end)
	return c.numbers > 1 && c.words == 0
}
