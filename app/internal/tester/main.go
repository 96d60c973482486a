// Tester is the WebAssembly program that compiles, runs and judges the user's programs, in a worker.
// It is apart from the page's, which is a tenth smaller for that, and is downloaded with the first compiler.
package main

import "divvy/app/internal/browser"

func main() { browser.ServeTester() }
