//go:build browser

package main

import (
	"strings"
	"testing"
)

// translator stands in for a browser's: it swaps each text node that may be
// translated for a <font> element, and shouts.
const translator = `addEventListener("DOMContentLoaded", () => {
	const translate = () => {
		const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
		while (walker.nextNode()) nodes.push(walker.currentNode);
		for (const node of nodes) {
			if (!node.data.trim() || node.parentElement.closest("font, textarea, option, [translate=no]")) continue;
			node.replaceWith(Object.assign(document.createElement("font"), {textContent: node.data, className: "translated"}));
		}
	};
	new MutationObserver(translate).observe(document.body, {subtree: true, childList: true, characterData: true});
	translate();
})`

func TestTranslatedTextStaysCurrent(t *testing.T) {
	h := newHost(t)
	plain, translated := newTab(t), newTab(t)
	translated.inject(translator)
	plain.open(h.url)
	translated.open(h.url)
	for _, step := range []struct {
		act   func(*tab)
		shown string
	}{
		{func(b *tab) { b.click("Check my output"); b.fill("#output", sampleAnswers) }, "Accepted"},
		{func(b *tab) { b.fill("#output", "1 2 3 6 -1") }, "Wrong answer"},
		{func(b *tab) { b.click("Answers"); b.click("Generate"); b.click("Preparing for War") }, "Why k = 2"},
		{func(b *tab) { b.fill("#input", "3\n1 two") }, "the input has an error"},
		{func(b *tab) { b.fill("#input", "[6, 2, 14, 14]") }, "Why k = 2 is width 6"},
	} {
		step.act(plain)
		step.act(translated)
		plain.wantText(".page", step.shown)
		eventually(t, func() error { return translated.check(`text(".page")`, plain.eval(`text(".page")`)) })
	}
	translated.want(`text("#explain h2 .translated")`, "Why k = 2 is width 6")
	translated.want(`text(":is(#answer, #results td, svg) .translated")`, "")
}

func TestOtherSitesAndExtensionsAreLeftAlone(t *testing.T) {
	const expired = `{"value":1,"expiresAt":"2001-01-01T00:00:00Z"}`
	b := newTab(t)
	b.inject(script(`if (location.host) localStorage.setItem("theirs", %s);
		addEventListener("DOMContentLoaded", () => document.body.prepend(Object.assign(document.createElement("div"), {id: "extension"})))`, expired))
	b.open(newHost(t).url).fill("#input", thirdSample)
	b.wantAnswers(thirdAnswers)
	b.want(`[document.querySelectorAll(".page").length, $("#extension").id, localStorage.getItem("theirs")].join(" ")`, "1 extension "+expired)
}

func TestALinkChangedInTransitOpens(t *testing.T) {
	h := newHost(t)
	link := newTab(t).open(h.url + "#p=war&a=6,2,14,14").copied("Copy link")
	newTab(t).open(strings.ReplaceAll(link, "&", "&amp;") + ").").wantAnswers("2 2 6 36")
}
