package problem_test

import (
	"strings"
	"testing"

	"divvy/solver/war"
)

func BenchmarkRead(b *testing.B) {
	const n = 100_000
	for _, c := range []struct{ name, each string }{
		{"plain", "123456789 "}, {"tabs", "123456789\t"}, {"html", "123456789&nbsp;"},
		{"column", "123456789\r\n"}, {"list", "123456789, "},
		{"cells", "\"123,456,789\"\r\n"}, {"labels", "Sample 12\n"},
	} {
		text := "100000\n" + strings.Repeat(c.each, n)
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if in, _ := war.Problem.Read(text); len(in.Values) != n && c.name != "labels" {
					b.Fatal("misread")
				}
			}
		})
	}
}
