package view

import "strings"

// logTicks calls mark for round numbers up to last, the roundest first.
func logTicks(last int64, mark func(n int64, label string)) {
	leads := []int64{1}
	if last < 1000 {
		leads = []int64{1, 5, 2}
	}
	stride := 1 + len(decimal(last))/10
	for _, lead := range leads {
		for exponent, n := 0, lead; n <= last && exponent <= 18; exponent, n = exponent+1, n*10 {
			if exponent%stride == 0 {
				mark(n, brief(n))
			}
		}
	}
}

// brief writes a round number exactly, and a large one with a power of ten: 10⁷ or 15×10⁶.
func brief(n int64) string {
	lead := strings.TrimRight(decimal(n), "0")
	power := "10" + superscript(len(decimal(n))-len(lead))
	switch {
	case n < 10_000:
		return decimal(n)
	case lead == "1":
		return power
	}
	return lead + "×" + power
}

func superscript(n int) (text string) {
	for _, digit := range decimal(n) {
		text += string([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'])
	}
	return text
}

// evenTicks calls mark for the ends of first … last, and then for round numbers between.
func evenTicks(first, last int, mark func(n int)) {
	mark(first)
	mark(last)
	step := int(roundStep(int64(last - first)))
	for n := step; n < last; n += step {
		mark(n)
	}
}

// roundStep returns the first of 1, 2, 5, 10, … that fits into length at most ten times.
func roundStep(length int64) int64 {
	step := int64(1)
	for i := 0; length/step > 10; i++ {
		step = step * [...]int64{4, 5, 4}[i%3] / 2
	}
	return step
}
