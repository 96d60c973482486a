package app

import (
	"path"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/job"
	"divvy/app/link"
)

// filePicker is a file input that looks like a button.
func (p *page) filePicker(id, label string, multiple bool, open func([]job.File)) ui.UI {
	input := ui.Input().ID(id).Type("file").Class("unseen").OnChange(func(ctx ui.Context, _ ui.Event) {
		p.read(ctx.JSSrc().Get("files"), open)
		ctx.JSSrc().Set("value", "") // so that the same file can be chosen again
	}, id)
	if multiple {
		input = input.Multiple(true)
	}
	return ui.Label().Class("button").Body(input, ui.Span().Text(label))
}

func (p *page) read(list ui.Value, open func([]job.File)) {
	browser.ReadFiles(list, func(files []job.File, err error) {
		p.later(func() {
			switch {
			case err == nil:
				open(files)
			case len(files) == 1:
				p.state.Reject("“"+files[0].Name+"”", err)
			default:
				p.state.Reject("The selection", err)
			}
		})
	})
}

func (p *page) openInput(files []job.File) { p.state.OpenFile(files[0]) }

func (p *page) openOutput(files []job.File) { p.state.OpenOutput(files[0]) }

func (p *page) openTests(files []job.File) {
	p.state.ShowTab(link.Tests)
	p.state.AddTests(files)
}

// acceptDrops takes files anywhere on the page, where the browser would leave it for them.
func (p *page) acceptDrops() {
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
		onResults := within(e, "#panels").Truthy()
		p.read(e.Get("dataTransfer").Get("files"), func(files []job.File) {
			switch tab := when(onResults, p.state.Tab); {
			case tab == link.Tests || len(files) > 1 || path.Ext(files[0].Name) == ".zip":
				p.openTests(files)
			case tab == link.Check:
				p.openOutput(files)
			default:
				p.openInput(files)
			}
		})
	})
}

// download returns a button that saves an export.
func (p *page) download(label string, kind job.Kind, arg int) ui.HTMLButton {
	return p.button(label, func() { p.state.Export(kind, arg, browser.Download) }, int(kind), arg)
}

// within returns the nearest match of a selector around an event's target, or null.
func within(e ui.Event, selector string) ui.Value {
	if target := e.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return ui.Null()
}
