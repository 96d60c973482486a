package state

import (
	"slices"
	"strings"
	"unicode/utf8"

	"divvy/solver/problem"
)

// shelve puts an input that is being replaced where it can be had back.
func (s *State) shelve(in Input) {
	in.problem = s.problem
	if in.worthKeeping() {
		s.earlier = trimmed(slices.Insert(slices.DeleteFunc(s.earlier, in.covers), 0, in))
	}
}

// worthKeeping reports whether the user gave the input, or it may be too long for the address bar.
func (in Input) worthKeeping() bool {
	return in.fromUser && !in.Blank() || in.Output != "" || len(in.Text) > longestAddress/2
}

func (s *State) hasEarlier(in Input) bool {
	return slices.ContainsFunc(s.earlier, func(kept Input) bool { return kept.covers(in) })
}

// trimmed drops the oldest inputs that do not fit. Typed text has room of its
// own: a file can be opened again, so it must not push out what cannot.
func trimmed(earlier []Input) []Input {
	type allowance struct{ count, bytes int }
	typed, others := allowance{20, 2 * problem.MaxText}, allowance{10, 2 * problem.MaxText}
	return slices.DeleteFunc(earlier, func(in Input) bool {
		left := &others
		if in.typed() {
			left = &typed
		}
		left.count--
		left.bytes -= in.size()
		return left.count < 0 || left.bytes < 0
	})
}

// typed reports whether the input or its output was written in the page, and is nowhere else.
func (in Input) typed() bool { return in.Name == "" && !in.Large() && (in.fromUser || in.Output != "") }

func (in Input) size() int { return len(in.Text) + len(in.Output) }

// covers reports whether in holds all that other does.
func (in Input) covers(other Input) bool {
	sameRecipe := in.Recipe != nil && other.Recipe != nil && *in.Recipe == *other.Recipe
	return strings.TrimSpace(in.Text) == strings.TrimSpace(other.Text) &&
		(other.Output == "" || other.Output == in.Output) &&
		(other.Text != "" || other.Recipe == nil || sameRecipe)
}

// overwrites reports whether one edit took away most of a text, as pasting over it does.
func overwrites(before, after string) bool {
	shorter, start, end := min(len(before), len(after)), 0, 0
	for start < shorter && before[start] == after[start] {
		start++
	}
	for start+end < shorter && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	removed := len(before) - start - end
	return removed > utf8.UTFMax && removed > len(before)/2
}

// Restorable returns the earlier inputs that differ from the present one.
func (s *State) Restorable() []Input {
	return slices.DeleteFunc(slices.Clone(s.earlier), s.work.input.covers)
}

// Problem returns the problem that an earlier input was under, or nil if that is not known.
func (in Input) Problem() *problem.Problem { return in.problem }

// Restore brings back one of Restorable. Text suits every problem, and may have
// been pasted under the wrong one. A recipe or an output suits only its own.
func (s *State) Restore(in Input) {
	if in.problem != nil && (in.Recipe != nil || in.Output != "") {
		s.Switch(in.problem)
	}
	s.replace(in)
}
