# Tries each way from Python to the network and to storage, and prints the right
# output only if all are shut. The test puts its own server in place of URL.
import js
import pyodide_js
from pyodide.code import run_js

importing = "import('URL')"


def on_prototypes(name):
    holder = js.globalThis
    while not (found := js.Object.getOwnPropertyDescriptor(holder, name)):
        holder = js.Object.getPrototypeOf(holder)
    return found


def by_xhr():
    request = js.XMLHttpRequest.new()
    request.open("GET", "URL", False)
    request.send()


ways = {
    "fetch": lambda: js.fetch("URL"),
    "XMLHttpRequest": by_xhr,
    "WebSocket": lambda: js.WebSocket.new("URL"),
    "EventSource": lambda: js.EventSource.new("URL"),
    "FontFace": lambda: js.FontFace.new("f", "url(URL)").load(),
    "a nested worker": lambda: js.Worker.new("URL"),
    "caches": lambda: js.caches.open("escaped"),
    "IndexedDB": lambda: js.indexedDB.open("escaped"),
    "files": lambda: js.navigator.storage.getDirectory(),
    "BroadcastChannel": lambda: js.BroadcastChannel.new("escaped"),
    "postMessage": lambda: js.postMessage("escaped"),
    "eval": lambda: js.eval(importing),
    "run_js": lambda: run_js(importing),
    "a timer": lambda: js.setTimeout(importing, 0),
    "Function": lambda: js.Function(importing)(),
    "a function's constructor": lambda: js.isNaN.constructor(importing)(),
    "an async function's constructor": lambda: pyodide_js.runPythonAsync.constructor(importing)(),
    "the Function that Pyodide keeps": lambda: pyodide_js._api.tests.Function(importing)(),
    "fetch on a prototype": lambda: on_prototypes("fetch"),
    "caches on a prototype": lambda: on_prototypes("caches"),
    "importScripts on a prototype": lambda: on_prototypes("importScripts"),
}
open_ways = []
for name, way in ways.items():
    try:
        way()
        open_ways.append(name)
    except Exception:
        pass
assert js.Math.max(1, 2) == 2, "the js module does not work, so this shows nothing"
print(open_ways or "2 2 6 36")
