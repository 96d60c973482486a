package damage

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// straight returns the ASCII quote that r is or stands for, or 0.
func straight(r rune) rune {
	switch r {
	case '"', '“', '”', '„', '″', '＂':
		return '"'
	case '\'', '‘', '’', '‚', '′', '＇':
		return '\''
	}
	return 0
}

// quotes copies the next n characters, which are quotes, as straight ones.
func (s *scanner) quotes(n int) {
	for range n {
		if r, _ := utf8.DecodeRuneInString(s.rest); r == straight(r) {
			s.keep(1)
		} else {
			s.mend(curlyQuote, string(straight(r)))
		}
	}
}

// A delimiter is what ends a string.
type delimiter struct {
	quote rune
	count int  // 1, or 3 for a string that may span lines
	curly bool // whether curly quotes count too
}

func (d delimiter) starts(text string) bool {
	for range d.count {
		r, size := utf8.DecodeRuneInString(text)
		if r != d.quote && !(d.curly && straight(r) == d.quote) {
			return false
		}
		text = text[size:]
	}
	return true
}

// cutsShort reports whether a string that is still open cannot go on into text.
func (d delimiter) cutsShort(text string) bool {
	return text == "" || d.count == 1 && startsWithAny(text, "\r\n")
}

// find returns where the string whose contents start text ends, and whether d ends it.
func (d delimiter) find(text string) (end int, closed bool) {
	for ; !d.cutsShort(text[end:]); end += escapeLength(text[end:]) {
		if d.starts(text[end:]) {
			return end, true
		}
	}
	return end, false
}

// escapeLength returns the length of the character that starts text, and if it is a
// backslash, of the quote, backslash or line end that it escapes.
func escapeLength(text string) int {
	r, size := utf8.DecodeRuneInString(text)
	if r != '\\' {
		return size
	}
	switch next, size := utf8.DecodeRuneInString(text[1:]); {
	case strings.HasPrefix(text, "\\\r\n"):
		return 3
	case straight(next) != 0, startsWithAny(text[1:], "\\\r\n"):
		return 1 + size
	}
	return 1
}

// literal copies a string or a character, which follows the word prefix.
func (s *scanner) literal(prefix string) {
	r, size := utf8.DecodeRuneInString(s.rest)
	d := delimiter{quote: straight(r), count: 1, curly: r != straight(r)}
	if !s.python && d.quote == '"' && slices.Contains([]string{"R", "LR", "uR", "UR", "u8R"}, prefix) {
		s.rawString(d)
		return
	}
	if s.python && (delimiter{d.quote, 3, d.curly}).starts(s.rest) {
		d.count = 3
	} else if _, closed := d.find(s.rest[size:]); d.curly && !closed {
		s.found.add(unpairedQuote, s.line)
		s.skip(size)
		return
	}
	s.quotes(d.count)

	const deepest = 20 // bounds the recursion
	formatted := s.python && s.nesting < deepest && slices.Contains([]string{"f", "fr", "rf", "t", "tr", "rt"}, strings.ToLower(prefix))
	if !formatted && !d.curly {
		_, closed := d.find(s.rest)
		d.curly = !closed // only its closing quote may have been curled
	}
	s.contents(d, formatted)
	if d.starts(s.rest) {
		s.quotes(d.count)
	}
}

// contents copies a string up to its end. What curled the quotes around a string
// curled those in it too, so they are mended with them.
func (s *scanner) contents(d delimiter, formatted bool) {
	for !d.cutsShort(s.rest) && !d.starts(s.rest) {
		n := escapeLength(s.rest)
		switch last, size := utf8.DecodeLastRuneInString(s.rest[:n]); {
		case d.curly && straight(last) != 0:
			s.skip(n - size)
			s.quotes(1)
		case formatted && strings.HasPrefix(s.rest, "{{"):
			s.skip(2)
		case formatted && last == '{':
			s.keep(1)
			s.expression()
		default:
			s.skip(n)
		}
	}
}

// expression copies the code in an f-string's braces, and the brace or colon that ends it.
func (s *scanner) expression() {
	s.nesting++
	for depth := 0; s.rest != "" && (depth > 0 || !startsWithAny(s.rest, ":}")); s.token() {
		switch s.rest[0] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
	}
	s.nesting--
	if s.rest != "" {
		s.keep(1)
	}
}

// rawString copies the "tag(…)tag" of a raw string in C++.
func (s *scanner) rawString(d delimiter) {
	const longestTag = 16
	s.quotes(1)
	tag, _, ok := strings.Cut(s.rest[:min(len(s.rest), longestTag+1)], "(")
	for ok && s.rest != "" {
		_, after, _ := strings.Cut(s.rest, ")"+tag)
		s.skip(len(s.rest) - len(after))
		if d.starts(s.rest) {
			s.quotes(1)
			return
		}
	}
}
