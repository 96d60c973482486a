package damage

import (
	"slices"
	"strings"
)

// A line is one line of a program, with its line end.
type line struct {
	number int // in the program as it was given
	text   string
	bare   string // text, with a space for each byte in a string or a comment
}

func (l line) blank() bool { return strings.TrimSpace(l.text) == "" }

// cut returns the line without the bytes from i up to j.
func (l line) cut(i, j int) line {
	return line{l.number, l.text[:i] + l.text[j:], l.bare[:i] + l.bare[j:]}
}

// nextText returns the index of the first line from i on that is not blank, or len(lines).
func nextText(lines []line, i int) int {
	for i < len(lines) && lines[i].blank() {
		i++
	}
	return i
}

// dropFence removes the marks of a Markdown code block.
func dropFence(lines []line, found *counts) []line {
	mark := "```"
	if i := nextText(lines, 0); i < len(lines) && strings.HasPrefix(lines[i].bare, "~~~") {
		mark = "~~~" // which is an operator anywhere else
	}
	kept := lines[:0]
	for _, l := range lines {
		code := strings.TrimSpace(l.bare)
		if strings.HasPrefix(code, mark) && !strings.ContainsAny(strings.TrimSpace(l.text), " (;") {
			found.add(fence, l.number)
			continue
		}
		for range 2 { // a chat lets the code share a line with either mark
			if i := strings.Index(l.bare, "```"); i >= 0 {
				found.add(fence, l.number)
				l = l.cut(i, len(l.bare)-len(withoutLanguage(strings.TrimLeft(l.bare[i:], "`"))))
			}
		}
		kept = append(kept, l)
	}
	return kept
}

// withoutLanguage returns what follows a fence's mark, less any name of a language.
func withoutLanguage(text string) string {
	for _, name := range []string{"cpp", "c++", "python3", "python", "py"} {
		if rest, ok := strings.CutPrefix(trimBlanks(text), name); ok && leadingWord(rest) == "" {
			return trimBlanks(rest)
		}
	}
	return text
}

// findLostLineEnds reports lines that have run together, and parts them where that is sure.
func findLostLineEnds(lines []line, python bool, found *counts) {
	first := nextText(lines, 0)
	for i, l := range lines {
		only := i == first && nextText(lines, i+1) == len(lines) && !strings.Contains(strings.TrimSpace(l.text), "\r")
		if python {
			// A comment swallows all that follows it. One statement in a comment is shorter.
			swallowed := only && strings.TrimSpace(l.bare) == "" && len(l.text) > 120 && strings.Contains(l.text, "print(")
			if n := joinedStatements(l.bare); n > 1 || only && n > 0 || swallowed {
				found.add(lostLineEnds, l.number)
			}
			continue
		}
		includes, rest := joinedIncludesOf(l)
		switch {
		case includes != "" && !strings.Contains(rest.bare, "#") && !strings.Contains(rest.text, "//"):
			found.add(joinedIncludes, l.number)
			lines[i].text = includes + rest.text
		case includes != "", only && strings.Contains(l.text, "#include") && strings.Contains(l.text, "main("):
			found.add(lostLineEnds, l.number) // nothing tells where a macro or a comment ended
		}
	}
}

// joinedIncludesOf returns the #include lines that have run into the code after
// them, with their line ends put back, and the rest of l.
func joinedIncludesOf(l line) (includes string, rest line) {
	var parted strings.Builder
	for {
		if name, _ := parseDirective(l.bare); name != "include" {
			break
		}
		open := strings.IndexAny(l.bare, `<"`) + 1
		end := open + strings.IndexAny(l.bare[open:], `>"`) + 1
		after := trimBlanks(l.bare[end:])
		if open == 0 || end == open || leadingWord(after) == "" && !strings.HasPrefix(after, "#") {
			break
		}
		parted.WriteString(l.text[:end] + "\n")
		l = l.cut(0, len(l.text)-len(trimBlanks(l.text[end:])))
	}
	if name, _ := parseDirective(l.bare); name == "include" { // the last of a line of them
		l.bare = strings.Replace(l.bare, "#", " ", 1)
	}
	return parted.String(), l
}

// joinedStatements counts the places in a line of Python where a name follows a
// closing bracket, as it does only if a statement ended there.
func joinedStatements(bare string) (count int) {
	operators := []string{"", "and", "as", "async", "else", "for", "from", "if", "in", "is", "not", "or"}
	for i := range len(bare) {
		if (bare[i] == ')' || bare[i] == ']') && !slices.Contains(operators, leadingWord(trimBlanks(bare[i+1:]))) {
			count++
		}
	}
	return count
}
