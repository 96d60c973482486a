package browser

import (
	"fmt"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Document returns the document, which a worker does not have.
func Document() ui.Value { return ui.Window().Get("document") }

// Find returns the first element that matches a selector, if there is one.
func Find(selector string) (ui.Value, bool) {
	element := Document().Call("querySelector", selector)
	return element, element.Truthy()
}

// Within returns the nearest match of a selector around an event's target, if there is one.
func Within(e ui.Event, selector string) (ui.Value, bool) {
	element := ui.Null()
	if target := e.Get("target"); target.Get("closest").Truthy() {
		element = target.Call("closest", selector)
	}
	return element, element.Truthy()
}

// PlainKey returns the key of an event, unless a modifier makes it the browser's.
func PlainKey(e ui.Event) string {
	for _, modifier := range []string{"altKey", "ctrlKey", "metaKey", "shiftKey"} {
		if e.Get(modifier).Truthy() {
			return ""
		}
	}
	return e.Get("key").String()
}

// Focus moves the keyboard to the element that a selector names, if there is one.
func Focus(selector string) {
	if element, ok := Find(selector); ok {
		element.Call("focus")
	}
}

// FocusInPlace moves the keyboard to an element, and scrolls nothing.
func FocusInPlace(element ui.Value) { element.Call("focus", map[string]any{"preventScroll": true}) }

// ScrollNear scrolls as little as shows an element.
func ScrollNear(element ui.Value) { element.Call("scrollIntoView", map[string]any{"block": "nearest"}) }

// Overflows reports whether an element can be scrolled sideways.
func Overflows(element ui.Value) bool {
	return element.Get("scrollWidth").Int() > element.Get("clientWidth").Int()
}

// SelectText selects a part of a textarea and scrolls to it. Browsers do not
// say where a selection is, so a copy that holds the text up to it is measured.
func SelectText(area ui.Value, start, end int) {
	ruler := area.Call("cloneNode")
	ruler.Set("value", Boxed(area.Get("value")).Call("slice", 0, end))
	ruler.Get("style").Set("cssText", fmt.Sprintf("position:absolute;border:0;overflow:hidden;height:0;min-height:0;width:%dpx", area.Get("clientWidth").Int()))
	area.Call("after", ruler)
	bottom := ruler.Get("scrollHeight").Int()
	ruler.Call("remove")

	FocusInPlace(area)
	area.Call("setSelectionRange", start, end)
	area.Set("scrollTop", bottom-area.Get("clientHeight").Int()*2/3)
	ScrollNear(area)
}

// Boxed makes a JS string an object, which is what Go can call methods on.
func Boxed(text ui.Value) ui.Value { return ui.Window().Call("Object", text) }
