// Lets the prerendered page be used while the program loads. The build puts this before boot.js.
"use strict";
/* exported recordEarlyActions */

/**
 * Records what the user does, to do it again on the live page, in order.
 * That page has new elements, so each is found by its place.
 * @param {boolean} hasInput whether a link or a draft will replace the sample
 * @param {Promise<unknown>} parsed resolves once the page is there
 */
function recordEarlyActions(hasInput, parsed) {
  /** @typedef {HTMLInputElement} Control any element, with the fields that some have */
  const root = document.documentElement;
  /** @type {(() => unknown)[]} */
  const actions = [];
  const loading = new AbortController();

  // The prerendered answers are the sample's, so they hide once the input is another.
  let typed = false;
  function hideSample() {
    root.classList.add("pending");
    const input = document.querySelector("textarea#input");
    if (input instanceof HTMLTextAreaElement && !typed) input.value = "";
  }
  if (hasInput) {
    root.classList.add("foreign");
    hideSample();
    parsed.then(hideSample);
  }

  /** @type {(node: Element) => () => Element | null | undefined} */
  function finder(node) {
    if (node.id) return () => document.getElementById(node.id);
    if (node.matches(".page") || !node.parentElement) return () => document.querySelector(".page");
    const parent = finder(node.parentElement);
    const index = [...node.parentElement.children].indexOf(node);
    return () => parent()?.children[index];
  }

  /** @type {(node: Element, act: (live: Control) => unknown) => void} */
  function replayLater(node, act) {
    const find = finder(node);
    actions.push(() => find() && act(/** @type {Control} */ (find())));
  }

  /** @type {<K extends keyof WindowEventMap>(type: K, handle: (event: WindowEventMap[K] & {target: Control}) => unknown) => void} */
  const whileLoading = (type, handle) => addEventListener(type, /** @type {any} */ (handle), { signal: loading.signal });

  /** @param {FileList} files which are gone once their event is over */
  function copyOf(files) {
    const copy = new DataTransfer();
    for (const file of files) copy.items.add(file);
    return copy;
  }

  whileLoading("hashchange", hideSample);
  whileLoading("click", ({ target }) => {
    const control = target.closest(".page :is(button, tbody tr, [data-at])");
    const group = control?.parentElement;
    if (!group) return;
    replayLater(control, (live) => live.dispatchEvent(new MouseEvent("click", { bubbles: true })));
    const current = group.querySelector(".chosen") ?? (hasInput ? null : group.querySelector("[aria-pressed=true]"));
    const switches = control.matches(".switch *") && control !== current;
    if (switches || control.matches(".samples *") || control.textContent === "Clear") {
      typed = false;
      hideSample();
    }
    if (switches) root.classList.add("foreign");
    if (control.matches("[aria-pressed], [role=tab]")) {
      for (const other of group.children) other.classList.toggle("chosen", other === control);
    }
  });
  whileLoading("beforeinput", ({ target, data }) => {
    const inSample = target.id === "input" && !typed && target.selectionStart === target.selectionEnd;
    if (inSample && /\d\D+\d|[[{]/.test(data ?? "")) target.select(); // a whole input replaces it
  });
  whileLoading("input", (event) => {
    const { target } = event;
    if (!target.closest(".page")) return;
    const { value, selectionStart, selectionEnd } = target;
    const files = target.files && copyOf(target.files).files;
    // Only the first edit can replace a saved input. The type marks the rest as typing.
    const inputType = typed ? /** @type {Partial<InputEvent>} */ (event).inputType : "";
    replayLater(target, (live) => {
      Object.assign(live, files ? { files } : { value, selectionStart, selectionEnd });
      live.dispatchEvent(new InputEvent(files ? "change" : "input", { bubbles: true, inputType }));
    });
    typed ||= target.id === "input";
    if (target.matches("#input, #file")) hideSample();
  });
  whileLoading("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  whileLoading("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const dataTransfer = copyOf(event.dataTransfer.files);
    actions.push(() => dispatchEvent(new DragEvent("drop", { dataTransfer })));
    hideSample();
  });

  return {
    any: () => actions.length > 0,

    rememberFocus() {
      const focused = /** @type {Control | null} */ (document.activeElement);
      if (!focused?.closest(".page")) return;
      const { selectionStart, selectionEnd } = focused;
      replayLater(focused, (live) => {
        live.focus({ preventScroll: true });
        if (live.matches("textarea")) live.setSelectionRange(selectionStart, selectionEnd);
      });
    },

    replay() {
      loading.abort();
      for (const act of actions.splice(0)) act();
    },
  };
}
