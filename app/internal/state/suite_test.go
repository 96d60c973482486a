package state

import (
	"testing"

	"divvy/app/internal/job"
)

var weakTest = job.Files{{Name: "1.in", Data: "1\n1\n"}, {Name: "1.out", Data: "1\n"}}

func TestAddingTheMissingTestsMakesASuiteSound(t *testing.T) {
	s := open(t, "#p=war&tab=tests", "", "")
	if s.finish(); !s.Suite().Audit.Sound() {
		t.Fatal(s.Suite().Audit.Summary())
	}
	s.AddTests(weakTest)
	if s.finish(); s.Suite().Audit.Sound() {
		t.Fatal(s.Suite().Audit.Summary())
	}
	s.AddMissingTests()
	if s.finish(); !s.Suite().Audit.Sound() {
		t.Fatal(s.Suite().Audit.Summary())
	}
}

func TestAReloadSaysThatTheTestsAreGone(t *testing.T) {
	s := open(t, "#p=war", "", "")
	s.AddTests(weakTest)
	if again := open(t, "", s.draft(), ""); again.Suite().Lost != 2 {
		t.Errorf("%+v", again.Suite())
	}
}
