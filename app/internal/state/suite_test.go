package state

import (
	"strings"
	"testing"

	"divvy/app/internal/job"
)

var weakTest = job.Files{{Name: "1.in", Data: "1\n1\n"}, {Name: "1.out", Data: "1\n"}}

func TestAddingTheMissingTestsMakesASuiteComplete(t *testing.T) {
	s := open(t, "#p=war&tab=tests", "", "")
	if s.finish(); !s.Suite().Audit.Complete() {
		t.Fatal(s.Suite().Audit.Summary())
	}
	s.AddTests(weakTest)
	if s.finish(); s.Suite().Audit.Complete() {
		t.Fatal(s.Suite().Audit.Summary())
	}
	s.AddOfferedTests()
	if s.finish(); !s.Suite().Audit.Complete() {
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

func TestABadArchiveCostsNoOtherTests(t *testing.T) {
	s := open(t, "#p=war", "", "")
	s.AddTests(weakTest)
	s.AddTests(job.Files{{Name: "bad.zip", Data: "?"}})
	if s.finish(); !strings.Contains(s.Suite().Alert, "bad.zip") || len(s.Suite().Audit.Tests) != 1 {
		t.Fatalf("%+v", s.Suite())
	}
	s.AddTests(job.Files{{Name: "2.in", Data: "1\n2\n"}, {Name: "2.out", Data: "2\n"}})
	if s.finish(); s.Suite().Alert != "" || len(s.Suite().Audit.Tests) != 2 {
		t.Errorf("%+v", s.Suite())
	}
}
