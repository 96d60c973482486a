// Turns the plain textarea of a widget.Code into an editor. The build bundles this with
// prism-code-editor, which lays a real textarea over highlighted lines. boot.js loads it on first use.
import { createEditor } from "prism-code-editor";
import { defaultKeymap, editHistory } from "prism-code-editor/commands";
import layout from "prism-code-editor/layout.css";
import { languages, tokenize, withoutTokenizer } from "prism-code-editor/prism";
import "prism-code-editor/prism/languages/cpp";
import "prism-code-editor/prism/languages/python";
import { getDocumentPosition, getLineBefore, insertText } from "prism-code-editor/utils";

/** @typedef {import("prism-code-editor").PrismEditor} Editor */

// The Content-Security-Policy forbids a style element.
const sheet = new CSSStyleSheet();
sheet.replaceSync(layout);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

// Every key highlights all of the text again, so a very long one stays plain.
const maxHighlighted = 30_000;
for (const grammar of [languages.cpp, languages.python]) {
  grammar[tokenize] = (text) => text.length > maxHighlighted ? [text] : withoutTokenizer(text, grammar);
}

/** @type {WeakMap<Element, (settings: EditorSettings) => void>} */
const updaters = new WeakMap();

/**
 * Makes a box an editor, if it is none yet, and applies the settings.
 * @param {Element} box
 * @param {EditorSettings} settings
 */
export function update(box, settings) {
  if (!box.isConnected) return;
  if (!updaters.has(box)) updaters.set(box, takeOver(/** @type {HTMLTextAreaElement} */ (box.querySelector("textarea"))));
  updaters.get(box)?.(settings);
}

/**
 * Puts an editor in the place of a textarea, with its text, selection and focus.
 * go-app goes on updating the old one's attributes, so they are copied from there.
 * @param {HTMLTextAreaElement} plain
 */
function takeOver(plain) {
  const editor = createEditor(null, { value: plain.value, tabSize: 4 });
  const { container, textarea } = editor;
  container.translate = false;
  plain.after(container);
  textarea.setSelectionRange(plain.selectionStart, plain.selectionEnd, plain.selectionDirection);
  if (document.activeElement === plain) textarea.focus({ preventScroll: true });
  container.scrollTo(plain.scrollLeft, plain.scrollTop);
  plain.remove();
  editor.addExtensions(indentKeys, followCaret, undoHistory);

  /** @type {number[]} */
  let marked = [];
  const mark = () => {
    for (const line of container.querySelectorAll(".marked")) line.classList.remove("marked");
    for (const number of marked) if (number > 0) editor.lines[number]?.classList.add("marked");
  };
  editor.on("update", mark);

  return (/** @type {EditorSettings} */ settings) => {
    if (textarea.id !== plain.id) textarea.dispatchEvent(new Event("divvy-written")); // go-app has reused the box
    for (const { name, value } of plain.attributes) textarea.setAttribute(name, value);
    textarea.setAttribute("aria-describedby", `${plain.id}-keys`);
    editor.setOptions({ language: settings.language });
    marked = settings.marked;
    mark();
  };
}

// Whether Tab is down, so that a box can tell when the keyboard is only passing through.
let tabbing = false;
addEventListener("keydown", (event) => tabbing = event.key === "Tab", true);
addEventListener("keyup", () => tabbing = false, true);

/**
 * Tab and Shift+Tab indent, unless they follow Escape or the Tab that led into the box. Enter keeps the indent exactly, where the library's would round it.
 * @param {Editor} editor
 */
function indentKeys(editor) {
  let escaped = false;
  delete editor.keyCommandMap.Escape;
  editor.textarea.addEventListener("focus", () => escaped = tabbing);
  editor.textarea.addEventListener("pointerdown", () => escaped = false);
  editor.textarea.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    if (event.key === "Tab" && !escaped) {
      event.preventDefault();
      const key = event.shiftKey ? "8+Tab" : "Tab";
      editor.setOptions({ insertSpaces: !/^\t/m.test(editor.value) });
      defaultKeymap[key](editor, event, key);
    }
    escaped = event.key === "Escape";
  });
  // A phone's keyboard names no key.
  editor.textarea.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    const line = getLineBefore(editor.value, editor.textarea.selectionStart);
    const opensBlock = /^\s*(repeat .+|one of):\s*$/.test(line); // of a format
    const indent = line.slice(0, line.search(/[^ \t]|$/)) + (opensBlock ? "    " : "");
    if (!indent) return;
    event.preventDefault();
    insertText(editor, `\n${indent}`);
    editor.extensions.cursor?.scrollIntoView();
  });
}

/**
 * Lets commands scroll to the caret. The library's own extension needs a style attribute, which the policy forbids.
 * @param {Editor} editor
 */
function followCaret(editor) {
  const caret = Object.assign(document.createElement("span"), { className: "caret" });
  const scrollIntoView = () => {
    const [line, column] = getDocumentPosition(editor);
    caret.style.setProperty("--column", String(column));
    editor.lines[line].append(caret);
    caret.scrollIntoView({ block: "nearest", inline: "nearest" });
    caret.remove();
  };
  Object.assign(editor.extensions, { cursor: { scrollIntoView } });
}

/**
 * The library's history fires no input event, which is all that Go listens for. It starts anew when Go writes another text.
 * @param {Editor} editor
 */
function undoHistory(editor) {
  const history = editHistory();
  editor.addExtensions(history);
  let known = editor.value; // to Go
  editor.container.addEventListener("input", () => known = editor.textarea.value, true);
  editor.textarea.addEventListener("divvy-written", () => {
    known = editor.textarea.value;
    editor.update();
    history.clear();
  });
  editor.on("update", (value) => {
    if (value !== known) editor.container.dispatchEvent(new InputEvent("input", { inputType: "historyUndo" }));
  });
}
