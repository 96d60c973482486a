package compare

import (
	"cmp"
	"hash/maphash"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"divvy/solver/internal/runner"
	"divvy/solver/judge"
)

// A pace knows which inputs are not worth a run: those already tried, and those
// like one that took too long. It is safe for concurrent use.
type pace struct {
	mu       sync.Mutex
	hash     maphash.Seed
	seen     map[uint64]bool
	slow     []extent
	managed  extent        // the largest values on which the reference kept up
	limit    time.Duration // of the reference
	quickest time.Duration // of its runs, which is about how long it takes to start
	cheapest time.Duration // of the trials, in the time of both programs
	spent    time.Duration // on costly trials, since the last reset
}

// reset gives the reference another time limit, and another chance.
func (p *pace) reset(limit time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.limit, p.slow, p.spent = limit, nil, 0
}

// patience returns how long the reference may take.
func (p *pace) patience() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return max(p.limit, 4*p.quickest)
}

// learn takes in a trial. Each timeout is costly, so one at 10^18 must not be
// followed by others at 10^16 and 10^14: the values to skip start halfway down,
// in bits, to the largest that were managed.
func (p *pace) learn(t *trial) {
	const tinyTokens, tinyBits = 8, 3 // an endless loop on such an input says nothing of larger ones
	e := extentOf(t.text)
	p.mu.Lock()
	defer p.mu.Unlock()
	if t.compared() {
		if t.reference.CPU < p.quickest || len(p.seen) == 0 {
			p.quickest = t.reference.CPU
		}
		p.managed.top = max(p.managed.top, e.top)
	}
	slow := p.overspends(t) || t.referenceIsSlow() || t.Outcome == judge.TimeLimit
	if !slow && t.compared() {
		p.managed.bits = max(p.managed.bits, e.bits)
	} else if slow && (e.tokens > tinyTokens || e.bits > tinyBits) {
		e.bits = min(e.bits, max(tinyBits, (e.bits+p.managed.bits)/2))
		if t.Outcome == judge.TimeLimit && e.tokens < 100 {
			e.tokens = 0 // so few are not what slows a contest solution
		}
		p.slow = append(p.slow, e)
	}
	p.seen[maphash.String(p.hash, t.text)] = true
}

// overspends reports whether a trial was costly, once those have had their share
// of the time. Inputs just within the limits must not crowd out the cheap ones.
func (p *pace) overspends(t *trial) bool {
	cost := t.CPU
	if t.compared() {
		cost += t.reference.CPU
	}
	if cost < p.cheapest || len(p.seen) == 0 {
		p.cheapest = cost
	}
	if cost <= max(p.limit/10, 4*p.cheapest) {
		return false
	}
	p.spent += cost
	return p.spent > 8*p.limit
}

func (p *pace) isNew(text string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return !p.seen[maphash.String(p.hash, text)]
}

// isSlow reports whether an input is about as large, in both its length and its
// values, as one that took too long. Either may be the cause.
func (p *pace) isSlow(text string) bool {
	p.mu.Lock()
	slow := p.slow
	p.mu.Unlock()
	if slow == nil {
		return false
	}
	e := extentOf(text)
	return slices.ContainsFunc(slow, func(s extent) bool { return 5*e.tokens >= 4*s.tokens && e.bits >= 0.95*s.bits })
}

// An extent is how large a text is.
type extent struct {
	tokens int
	top    uint64  // the greatest absolute value of an integer
	bits   float64 // of the largest token, taking a word as a number of that length
}

func extentOf(text string) (e extent) {
	longest := 0
	for token := range strings.FieldsFuncSeq(text, runner.IsSpace) {
		e.tokens++
		n, err := strconv.ParseUint(strings.TrimPrefix(token, "-"), 10, 64)
		if err != nil {
			longest = max(longest, len(token))
		} else {
			e.top = max(e.top, n)
		}
	}
	e.bits = max(math.Log2(float64(e.top)+1), float64(longest)*math.Log2(10))
	return e
}

// bySize orders inputs by their tokens, and then by their length.
func bySize(a, b string) int { return cmp.Or(extentOf(a).tokens-extentOf(b).tokens, len(a)-len(b)) }
