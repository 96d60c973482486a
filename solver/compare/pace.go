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
)

// A pace knows which inputs are not worth a run: those already tried, and those
// like one on which the reference was too slow. It is safe for concurrent use.
type pace struct {
	mu       sync.Mutex
	hash     maphash.Seed
	seen     map[uint64]bool
	slow     []extent
	limit    time.Duration // of the reference
	quickest time.Duration // of its runs, which is about how long it takes to start
}

// reset gives the reference another time limit, and another chance.
func (p *pace) reset(limit time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.limit, p.slow = limit, nil
}

// patience returns how long the reference may take.
func (p *pace) patience() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return max(p.limit, 4*p.quickest)
}

func (p *pace) learn(t *trial) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if t.compared() && (p.quickest > t.reference.CPU || len(p.seen) == 0) {
		p.quickest = t.reference.CPU
	}
	p.seen[maphash.String(p.hash, t.text)] = true
	if !t.referenceIsSlow() {
		return
	}
	// An endless loop on a tiny input says nothing of larger ones.
	if e := extentOf(t.text); e.tokens > 8 || e.bits > 3 {
		p.slow = append(p.slow, e)
	}
}

func (p *pace) isNew(text string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return !p.seen[maphash.String(p.hash, text)]
}

// isSlow reports whether an input is about as large, in both its length and its
// values, as one on which the reference was too slow. Either may be the cause.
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

// constantsIn returns the decimal numbers in some code, such as 1000, 2e5 and 1'000'000LL.
func constantsIn(sources []string) (constants []int64) {
	apart := func(r rune) bool {
		return !strings.ContainsRune("._'", r) && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	}
	separators := strings.NewReplacer("_", "", "'", "")
	for _, source := range sources {
		for word := range strings.FieldsFuncSeq(source, apart) {
			word = separators.Replace(strings.TrimRight(word, "uUlL"))
			n, err := strconv.ParseInt(word, 10, 64)
			if x, floatErr := strconv.ParseFloat(word, 64); err != nil && floatErr == nil && x < math.MaxInt64 {
				n, err = int64(x), nil
			}
			if err == nil {
				constants = append(constants, n)
			}
		}
	}
	slices.Sort(constants)
	return slices.Compact(constants)
}
