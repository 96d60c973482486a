package format

import (
	"context"
	"hash/crc32"
	"os"
	"strings"
	"testing"
)

func mustParse(t testing.TB, text string) *Format {
	t.Helper()
	f, err := Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return f
}

// formatsIn returns the formats of a file in which each stands under "== name".
func formatsIn(t testing.TB, path string) map[string]string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	formats := map[string]string{}
	for _, section := range strings.Split(string(data), "\n== ")[1:] {
		name, text, _ := strings.Cut(section, "\n")
		formats[name] = text
	}
	return formats
}

func TestWhatIsGeneratedOrShrunkIsValid(t *testing.T) {
	for name, text := range formatsIn(t, "testdata/atcoder.txt") {
		t.Run(name, func(t *testing.T) {
			f := mustParse(t, text)
			for seed := range 60 {
				input, err := f.Generate(uint64(seed), 1+seed/3, []int64{7, 1000})
				if err != nil {
					t.Fatal(err)
				}
				if err := f.Validate(input); err != nil {
					t.Fatalf("seed %d: %v in\n%s", seed, err, input)
				}
				if seed%20 != 19 {
					continue
				}
				tried := map[string]bool{input: true}
				f.Shrink(context.Background(), input, func(candidate string) bool {
					if err := f.Validate(candidate); err != nil || tried[candidate] {
						t.Fatalf("seed %d: error %v, tried before %v:\n%s", seed, err, tried[candidate], candidate)
					}
					tried[candidate] = true
					return crc32.ChecksumIEEE([]byte(candidate))%4 == 0
				})
			}
		})
	}
}
