package judge

import (
	"strings"
	"testing"

	"divvy/solver/problem"
)

func TestPairing(t *testing.T) {
	for in, out := range map[string]string{
		"1.in": "1.out", "a.IN": "a.ans", "task.in.1a": "task.out.1a", "tests/06": "tests/06.a",
		"input4.txt": "output4.txt", "input/input00.txt": "output/output00.txt",
	} {
		if tests, _ := pair([]File{{Name: out}, {Name: in}}); len(tests) != 1 || tests[0].in.Name != in || tests[0].out.Name != out {
			t.Errorf("%s and %s give %+v", in, out, tests)
		}
	}
}

func TestUnpackLimitsTheContents(t *testing.T) {
	half := strings.Repeat("1", problem.MaxText/2+1)
	archive, _ := Zip([]File{{"a.in", half}, {"b.in", half}})
	if _, err := Unpack([]File{{"big.zip", string(archive)}}); err == nil || !strings.Contains(err.Error(), "32 MB") {
		t.Errorf("got %v", err)
	}
	if _, err := Unpack([]File{{"cut.zip", string(archive[:100])}}); err == nil {
		t.Error("unpacked a damaged archive")
	}
}
