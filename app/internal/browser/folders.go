package browser

import (
	"slices"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"
)

// pathInFolder is the property that ListFolders adds to each File.
const pathInFolder = "divvyPath"

// ListFolders reports whether a drop holds a folder. If so, it passes every file
// in the drop to done, as a list for [ReadFiles]. Hidden files are left out.
func ListFolders(dataTransfer ui.Value, done func(list ui.Value)) bool {
	var entries []ui.Value // these can be had only during the event
	for i, items := 0, dataTransfer.Get("items"); i < items.Length(); i++ {
		if entry := items.Index(i).Call("webkitGetAsEntry"); entry.Truthy() {
			entries = append(entries, entry)
		}
	}
	if !slices.ContainsFunc(entries, func(entry ui.Value) bool { return entry.Get("isDirectory").Bool() }) {
		return false
	}
	go func() {
		list := ui.Window().Get("Array").New()
		for _, entry := range entries {
			collect(entry, list)
		}
		done(list)
	}()
	return true
}

func collect(entry, list ui.Value) {
	if strings.HasPrefix(entry.Get("name").String(), ".") {
		return
	}
	if entry.Get("isFile").Bool() {
		file := wait(entry, "file")
		if !file.Truthy() {
			file = ui.Window().Get("File").New(ui.Window().Get("Array").New(), "") // so that its test is reported, not lost
		}
		file.Set(pathInFolder, strings.TrimPrefix(entry.Get("fullPath").String(), "/"))
		list.Call("push", file)
		return
	}
	// Each call gives some more of the folder, and then none.
	reader := entry.Call("createReader")
	for some := wait(reader, "readEntries"); some.Truthy() && some.Length() > 0; some = wait(reader, "readEntries") {
		for i := range some.Length() {
			collect(some.Index(i), list)
		}
	}
}

// wait calls a method that takes two callbacks, and returns what the first gets, or null.
func wait(object ui.Value, method string) ui.Value {
	result := make(chan ui.Value, 1)
	bound := object.Get(method).Call("bind", object)
	await(ui.Window().Get("Promise").New(bound), func(value ui.Value, err error) {
		if err != nil {
			value = ui.Null()
		}
		result <- value
	})
	return <-result
}
