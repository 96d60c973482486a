// Site is the web page. Compiled to WebAssembly it is the app. Natively it
// builds the static site around that, and serves it:
//
//	site trim
//	site build [-wasm FILE] [-tester FILE] [-modules DIR] [-url URL] [-platforms LIST] [-commit ID] [DIR]
//	site serve [-addr HOST:PORT] [DIR]
//
// Trim prepares a smaller go-app to compile the app with. DIR is dist by default.
// Run it from the project's root, as the Makefile does.
package main
