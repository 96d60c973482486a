package app

import (
	"path"
	"slices"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/program"
	"divvy/app/internal/state"
	"divvy/app/link"
)

// acceptDrops takes files anywhere on the page, where the browser would leave it for them.
func acceptDrops(s store) {
	claim := func(e ui.Event) bool {
		hasFiles := e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
		if hasFiles {
			e.PreventDefault()
		}
		return hasFiles
	}
	browser.Listen(ui.Window(), "dragover", func(e ui.Event) { claim(e) })
	browser.Listen(ui.Window(), "drop", func(e ui.Event) {
		if !claim(e) {
			return
		}
		if s.Any() != nil {
			list := e.Get("dataTransfer").Get("files")
			box := s.Any().Box(boxFor(e, list))
			s.withFile(box.Open, box.Reject)(list)
		} else if !browser.ListFolders(e.Get("dataTransfer"), s.withFiles(s.AddTests, s.RejectTests)) {
			list := e.Get("dataTransfer").Get("files")
			_, onTab := browser.Within(e, "#panels")
			opener(s, list, onTab)(list)
		}
	})
}

// opener chooses what dropped files are, by their names or else by where they fell.
func opener(s store, list ui.Value, onTab bool) func(list ui.Value) {
	archives := []string{".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"}
	var name string
	if list.Length() == 1 {
		name = strings.ToLower(list.Index(0).Get("name").String())
	}
	switch {
	case list.Length() != 1 || slices.Contains(archives, path.Ext(name)) || onTab && s.Tab() == link.Tests:
		return s.withFiles(s.AddTests, s.RejectTests)
	case program.OfFile(name) != "" || onTab && s.Tab() == link.Program:
		s.later(func() { s.ShowTab(link.Program) })
		return s.withFile(s.Code().Open, s.Code().Reject)
	case onTab && s.Tab() == link.Check:
		return s.withFile(s.OpenOutput, s.RejectOutput)
	}
	return s.withFile(s.OpenFile, s.RejectInput)
}

// boxFor chooses the box of any problem that a dropped file is for, by where it fell or else by its name.
func boxFor(e ui.Event, list ui.Value) state.BoxID {
	if region, ok := browser.Within(e, "[data-box]"); ok {
		return state.BoxID(region.Get("dataset").Get("box").String())
	}
	if list.Length() > 0 && program.OfFile(list.Index(0).Get("name").String()) != "" {
		return state.ProgramBox
	}
	return state.TestBox
}
