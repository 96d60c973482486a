//go:build browser

package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	twoNumbers = "a = 1..100, b = 1..100"
	sumPython  = "a, b = map(int, input().split())\nprint(a + b)\n"
	sumCPP     = "#include <cstdio>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }\n"
)

// runTo presses a button once the last verdict is out of date, and waits for the next.
func (t *tab) runTo(button, verdict string) {
	t.Helper()
	t.want(`"verdict" in $("#run-verdict").dataset`, false)
	t.click(button)
	t.wantVerdict(verdict)
}

func TestFromTheFirstScreenToAMendedProgram(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(375, 740))
	b.open(newHost(t).url).click("Watch it find a bug")
	b.wantVerdict("wrong-answer")
	b.want(`[$("#counterexample").textContent, text("#run-verdict mark")]`, "1\n-1\n,0 -1")
	b.want(`$("#counterexample").getBoundingClientRect().bottom < innerHeight`, true)

	b.fill("#test", "2\n\n3 4")
	b.wantText(".problem", "It obeys the format")
	b.runTo("Run on my test", "accepted")
	b.wantText("#run-verdict", "has not passed yet")
	b.want(`$("#counterexample").textContent`, "1\n-1\n")

	wrong := b.eval(`$("#code").value`)
	b.fill("#code", wrong+"import sys; print('here is', here, file=sys.stderr)")
	b.runTo("Run it again", "wrong-answer")
	b.wantText("#run-verdict", "here is -1")
	b.fill("#code", strings.Replace(wrong, "best = here = 0", "best = here = -10**9", 1))
	b.runTo("Run it again", "accepted")
	b.want(`$("#counterexample")`, "null")

	b.fill("#reference", "n = int(input())\nprint(1 // (n - 1))")
	b.runTo("Run on my test", "wrong-answer")
	b.fill("#test", "1\n5")
	b.runTo("Find my bug", "reference-failed")
	b.wantText("#run-verdict", "The reference crashed: ZeroDivisionError")
	b.click("Line 2")
	b.want(`document.activeElement.id`, "reference")

	b.click("Tolerance, letter case")
	b.fill("#checker", "import sys\nsys.exit('it was given ' + open(sys.argv[1]).read())")
	b.fill("#reference", "print(0)")
	b.runTo("Run on my test", "checker-failed")
	b.wantText("#run-verdict", "it was given 1 5")
	b.want(`text(".compared h2")`, "This input")
	b.fill("#checker", "import sys\ngot = open(sys.argv[2]).read()\nassert got == '0\\n', 'it printed ' + got")
	b.runTo("Run on my test", "wrong-answer")
	b.wantText(".reasons pre", `"checker.py", line 3`)
	b.wantText(".reasons pre", "AssertionError: it printed 5")

	b.choose("#examples", "generator")
	b.runTo("Find my bug", "wrong-answer")
	b.fill("#generator", "import random\nprint(random.nothing)")
	b.runTo("Find my bug", "generator-failed")
	b.wantText(".finding", "In the generator:Line 2")
}

func TestTheFormatAnswersAsItIsTyped(t *testing.T) {
	b := newTab(t).open(newHost(t).url + "#p=any")
	b.fill("#format", "n = 3..3\na[m] = 5..5")
	b.wantText("#preview [role=alert]", "Line 2, column 3: m ")
	b.fill("#format", "repeat 2:")
	b.wantText(".problem .pce-line", "repeat 2:")
	b.press(kb.Enter + "7")
	b.want(`text("#preview pre")`, "7 7")
	b.fill("#format", "n = 3..3\na[n] = 5..5")
	b.want(`text("#preview pre")`, "3 5 5 5")
	if got := string(b.downloaded("Download the largest", "largest.in")); got != "3\n5 5 5\n" {
		t.Errorf("the largest is %q", got)
	}
	b.upload("#test-file", "1.in", []byte("3\r\n5 6 5\r\n"))
	b.wantText(".problem [role=alert]", "At line 2, column 3, it breaks line 2 of the format")
}

func TestWorkOnAnyProblemIsKeptAndShared(t *testing.T) {
	h := newHost(t)
	b := newTab(t).open(h.url + "#p=any")
	b.fill("#format", twoNumbers)
	b.fill("#code", sumPython)
	b.choose("#time-limit", "10s")
	b.choose("#examples", "tree")
	b.want(`$("#format").value.includes("tree")`, true)
	b.reload()
	b.click("Restore your work")
	b.want(`[$("#format").value, $("#code").value, $("#time-limit").value]`, twoNumbers+","+sumPython+",10s")

	other := newTab(t).open(b.copied("Copy link"))
	other.want(`[$("#format").value, $("#code").value]`, twoNumbers+",")
	other.fill("#code", "print('mine')")
	other.copied("Copy link") // which brings its history entry up to date at once
	other.eval(script(`location.href = %s`, b.copied("Copy link with code")))
	other.want(`[$("#code").value, $("#run-verdict progress")]`, sumPython+",")
	other.wantText("[data-box=code]", "This code came with a link")
	other.eval(`history.back()`)
	other.want(`$("#code").value`, "print('mine')")
}

func TestDamagedCodeIsNamedAndMended(t *testing.T) {
	b := newTab(t).open(newHost(t).url + runTab)
	b.fill("#code", "if input():\n\u00a0\u00a0print(“a”)\n")
	b.wantText(".damage", "Line 2")
	b.eval(`$("#mend").click()`)
	b.want(`[$("#code").value, $("#mend")]`, "if input():\n  print(\"a\")\n,")
}

func TestALinkFollowedAgainOpensItsOwnData(t *testing.T) {
	link := newHost(t).url + "#v=1&c=71a3790e&p=war&row=2&a=6,2,14,14"
	b := newTab(t).open(link)
	b.eval(`($("#input").focus(), $("#input").setSelectionRange(11, 11))`)
	b.press("0")
	b.wantAnswers("2 2 6 162")
	b.open(link).wantAnswers("2 2 6 36")
	b.click("Restore")
	b.wantAnswers("2 2 6 162")
}

// BenchmarkCompareInPage counts the small inputs that two right C++ programs get through, once they are built.
func BenchmarkCompareInPage(b *testing.B) {
	t := newTab(b).open(newHost(b).url + "#p=any")
	t.fill("#format", "a = 1..10^9, b = 1..10^9")
	t.fill("#code", sumCPP)
	t.fill("#reference", sumCPP+"// the reference")
	t.runTo("Find my bug", "accepted")
	var rates []float64
	for b.Loop() {
		t.fill("#format", fmt.Sprint("a = 1..10^9, b = 1..10^9 # ", len(rates)))
		began := time.Now()
		t.runTo("Find my bug", "accepted")
		count := regexp.MustCompile(`([\d,]+) inputs`).FindStringSubmatch(t.eval(`text(".outcome")`))[1]
		inputs, err := strconv.Atoi(strings.ReplaceAll(count, ",", ""))
		t.must(err)
		rates = append(rates, float64(inputs)/time.Since(began).Seconds())
	}
	b.ReportMetric(median(rates), "inputs/s")
}
