//go:build !js

package main

import (
	"cmp"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"
)

func main() {
	if len(os.Args) < 2 || os.Args[1] != "build" && os.Args[1] != "serve" {
		fmt.Fprintln(os.Stderr, "usage: site build|serve [flags] [DIR]")
		os.Exit(2)
	}
	flags := flag.NewFlagSet("site "+os.Args[1], flag.ExitOnError)
	var run func(dir string) error
	if os.Args[1] == "build" {
		wasm := flags.String("wasm", "bin/app.wasm", "the compiled app")
		modules := flags.String("modules", ".cache/runtimes/node_modules", "the npm packages that run C++ and Python, if they are there")
		url := flags.String("url", "", "where the site will be, so that link previews can find its icon")
		run = func(dir string) error { return build(os.DirFS("."), *wasm, *modules, *url, dir) }
	} else {
		addr := flags.String("addr", "", "where to listen (default 127.0.0.1:8080, or a free port if that is taken)")
		run = func(dir string) error { return serve(dir, *addr) }
	}
	_ = flags.Parse(os.Args[2:]) // it exits on an error
	if err := run(cmp.Or(flags.Arg(0), "dist")); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func serve(dir, addr string) error {
	listener, err := net.Listen("tcp", cmp.Or(addr, "127.0.0.1:8080"))
	if err != nil && addr == "" {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	fmt.Printf("Divvy is at http://%s/\n", listener.Addr())
	files := http.FileServer(http.Dir(dir))
	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a rebuild shows at once
		files.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}
