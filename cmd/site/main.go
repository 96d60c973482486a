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
	if len(os.Args) < 2 {
		usage()
	}
	flags := flag.NewFlagSet("site "+os.Args[1], flag.ExitOnError)
	var run func(dir string) error
	switch os.Args[1] {
	case "trim":
		run = func(string) error { return trim() }
	case "build":
		var o options
		flags.StringVar(&o.wasm, "wasm", "bin/app.wasm", "the compiled app")
		flags.StringVar(&o.tester, "tester", "bin/tester.wasm", "the compiled app/internal/tester")
		flags.StringVar(&o.modules, "modules", ".cache/runtimes/node_modules", "the npm packages that run C++ and Python, if they are there")
		flags.StringVar(&o.url, "url", "", "where the site will be, for link previews and the command line's links")
		flags.StringVar(&o.platforms, "platforms", "", "add the command line for each GOOS/GOARCH in this list, split at spaces")
		flags.StringVar(&o.commit, "commit", "", "what that command line gives as its version")
		run = func(dir string) error { return build(os.DirFS("."), o, dir) }
	case "serve":
		addr := flags.String("addr", "", "where to listen (default 127.0.0.1:8080, or a free port if that is taken)")
		run = func(dir string) error { return serve(dir, *addr) }
	default:
		usage()
	}
	_ = flags.Parse(os.Args[2:]) // it exits on an error
	if err := run(cmp.Or(flags.Arg(0), "dist")); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func usage() {
	fmt.Fprintln(os.Stderr, "usage: site trim|build|serve [flags] [DIR]")
	os.Exit(2)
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
