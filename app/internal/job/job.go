// Package job does all the page's heavy work, as requests and replies that can
// cross to a Web Worker. Replies hold only what is on screen, so the page's
// cost does not grow with the input.
package job

import (
	"time"

	"divvy/app/internal/view"
	"divvy/app/link"
	"divvy/solver/judge"
	"divvy/solver/problem"
)

// A Kind is what a request asks for. Its comment names the field of Reply that answers it.
type Kind int

// The kinds of request.
const (
	Read           Kind = iota // Reading
	Show                       // Answers
	Step                       // At: where stepping leads, forward if Arg is 1
	Rewrite                    // Text: alternative Arg, or the input itself for -1, in the strict format
	PastedOutput               // Text: the output block that came with the input
	ExportInput                // Files, as for every export: the input as it was given
	ExportOutput               // the judge's output
	ExportCSV                  // the whole table
	ExportMarkdown             // the whole table
	ExportPicture              // the scene, or the overview if Arg is 1
	Time                       // Lap: of algorithm Arg
	Audit                      // Audit: of Files, or of the ready suite if there are none
	Mend                       // Files: a test for each mistake that survives the audit
	ExportSuite                // Files: a zip of what Audit examines
)

// A Request is one piece of work on an input.
type Request struct {
	Number int // replies carry it back
	Kind   Kind
	Arg    int

	Problem  string
	Revision int    // changes whenever the input does
	Text     string `json:"-"` // may be left out if the engine has this revision
	Recipe   *problem.Recipe
	Output   string `json:"-"`
	Files    []File

	Screen
}

// A Screen is what the page is showing of the answers.
type Screen struct {
	link.View
	Page      int // of the answers, from 1; 0 follows the selected row
	FaultPage int // of the verdict, from 1
	Width     int // of the pictures, in pixels
}

// A File is a file to read or to save.
type File struct {
	Name string
	Data string `json:"-"`
}

// A Reply answers a request, or reports its progress.
type Reply struct {
	Number   int
	Working  bool // only Progress is set, and another reply will follow
	Progress float64

	Error   string
	Reading *Reading
	Answers *Answers
	At      int64
	Text    string `json:"-"`
	Files   []File
	Lap     *Lap
	Audit   *judge.Audit
}

// A Reading is what the reader made of the input.
type Reading struct {
	Error        string
	Place        *problem.Error // where the error is, if it has a place
	Notes        []string
	Alternatives []string

	N         int
	Outside   string // why it is outside the contest's limits, if it is
	NotStrict string // why it is not in the judge's format, if it is not
	HasOutput bool
	Preview   string // how the input starts
	Link      string // the fragment, without a view; empty if the input is too large for one
}

// Answers is a solved input, as far as one screen shows it.
type Answers struct {
	Table       view.Table
	Paging      Paging
	Row         int    // the selected one, from 1
	Output      string // the start of the judge's output
	OutputRows  int    // how many answers that holds
	Explanation view.Explanation
	Verdict     *Verdict // for the Check tab, if there is an output
}

// Paging says which items of a long list are on screen: [From, To) of Total.
type Paging struct{ Page, From, To, Total int }

// PageSize holds every row of a contest-size Čokolade.
const PageSize = 100

// Paginate returns a page, from 1, of total items, or the nearest page that exists.
func Paginate(page, total int) Paging {
	page = max(1, min(page, (total+PageSize-1)/PageSize))
	return Paging{page, (page - 1) * PageSize, min(total, page*PageSize), total}
}

// A Verdict is the judgement of the user's output.
type Verdict struct {
	Error string // why the output could not be read
	Notes []string

	OK        bool
	Summary   string
	Faults    []Fault
	Paging    Paging
	Diagnosis string
	Suspects  []Suspect
	Probe     []int64 // see judge.Verdict
	ProbeWant string
}

// A Fault is one wrong, missing or extra number.
type Fault struct {
	Row             int   // from 1
	At              int64 // the user's number, if it can be drawn
	Got, Right, Why string
}

// A Suspect is a known mistake that gives the user's output.
type Suspect struct{ Name, Hint, OnProbe string }

// A Lap is one algorithm's run on the input.
type Lap struct {
	Refusal string // why it was not run
	Tried   int64
	Time    time.Duration
	Digest  [32]byte // of its answers
}
