package format

import (
	"cmp"
	"slices"
	"strings"
)

// refuseSample finds an input that was pasted in place of a format.
func refuseSample(lines []line) {
	for _, l := range lines {
		for k, t := range l.tokens {
			if t.kind == classToken || t.kind == quotedToken || t.text == ".." && k > 0 && l.tokens[k-1].kind == numberToken ||
				slices.Contains([]string{"=", "<", "<=", ":", "tree", "graph"}, respell(t)) {
				return
			}
		}
	}
	lines[0].tokens[0].refuse("this looks like an input or its names, and not like a format. Give the bounds of each value, as in n = 1..100 and a[n] = 1..10^9")
}

// refuseHabits finds what statements and programming languages write in
// another way than a format does, and says what to write instead.
func refuseHabits(tokens []token) {
	refuseInequality(tokens)
	for k, t := range tokens[:len(tokens)-1] {
		next := tokens[k+1]
		if instead := respell(t); instead == ".." && t.text != ".." {
			t.refuse("a range has two dots, as in 1..100")
		} else if instead != t.text {
			t.refuse("write %s in place of %s", instead, t.text)
		}
		if t.text == "//" {
			t.refuse("write # to start a comment, or / to divide")
		}
		if t.kind != numberToken || next.spaced || next.kind == endToken {
			continue
		}
		digits := tokens[k+2].kind == numberToken && !tokens[k+2].spaced
		switch {
		case next.kind == nameToken || next.text == "(":
			next.refuse("put * between %s and %s", t.text, next.text)
		case digits && next.text == "," && len(t.text) <= 3 && len(tokens[k+2].text) == 3:
			next.refuse("write a number without commas, as in 1000. If this comma parts two items, put a space after it")
		case digits && next.text == "-" && k > 0 && tokens[k-1].text == "=" && !slices.ContainsFunc(tokens[k:], func(t token) bool { return t.text == ".." }):
			next.refuse("a range has two dots, as in 1..100")
		case digits && next.text == ".":
			next.refuse(`numbers are integers, and a range has two dots, as in 1..100. A decimal is a word, such as [0-9]"."[0-9]{2}`)
		}
	}
}

// respell returns a token as a format writes it.
func respell(t token) string {
	if t.kind != symbolToken {
		return t.text
	}
	for _, group := range []string{
		"<= ≤ ⩽ ≦", ">= ≥ ⩾ ≧", "!= ≠", "* · ⋅ × ∗", "- − – —", ".. ... … ~", `" ' “ ” ‘ ’`, "^ **", "*2^ <<",
		"and &&", "or ||", ", ;", "sum ∑", "^2 ²", "^3 ³", "^4 ⁴", "^5 ⁵", "^6 ⁶", "^7 ⁷", "^8 ⁸", "^9 ⁹", "^1 ¹",
	} {
		if symbols := strings.Fields(group); slices.Contains(symbols, t.text) {
			return symbols[0]
		}
	}
	return t.text
}

// refuseInequality turns 1 <= n, m <= 100 into n = 1..100, m = 1..100.
func refuseInequality(tokens []token) {
	if tokens[0].text == "where" {
		return
	}
	sides := [][]token{nil}
	var strict []bool
	for _, t := range tokens {
		t.text = respell(t)
		switch last := len(sides) - 1; t.text {
		case "=", "..":
			return
		case "<", "<=":
			sides, strict = append(sides, nil), append(strict, t.text == "<")
		default:
			sides[last] = append(sides[last], t)
		}
	}
	if len(sides) == 1 {
		return
	}
	var ranges []string
	if len(sides) == 3 && !strings.ContainsAny(spell(sides[0]), " (") { // and so it is not a sentence
		lo, hi := spell(sides[0]), spell(sides[2])
		if strict[0] {
			lo += "+1"
		}
		if strict[1] {
			hi += "-1"
		}
		for name := range strings.SplitSeq(spell(sides[1]), ",") {
			name = strings.TrimSpace(name)
			if list, ok := strings.CutSuffix(name, "_i"); ok {
				name = list + "[n]"
			}
			if strings.HasPrefix(name, "|") {
				ranges = append(ranges, strings.Trim(name, "|")+" = [a-z]{"+lo+".."+hi+"}")
			} else {
				ranges = append(ranges, name+" = "+lo+".."+hi)
			}
		}
	}
	tokens[0].refuse("bounds are written as a range. Write %s", cmp.Or(strings.Join(ranges, ", "), "one such as n = 1..100, or start a condition with where"))
}
