# SITE_URL is optional: link previews need it to find the icon.
SITE_URL ?=
WASM = GOOS=js GOARCH=wasm

.PHONY: run build site package test lint bench fuzz clean

run: site
	@bin/site serve

build: site
	go build -trimpath -o bin/divvy ./cmd/divvy

# Go's shim must match the compiler, so it is copied afresh each time.
site:
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" wasm_exec.js
	$(WASM) go build -trimpath -ldflags='-s -w' -o bin/app.wasm ./cmd/site
	go build -o bin/site ./cmd/site
	bin/site build -url '$(SITE_URL)'

package: site
	tar -czf divvy-site.tar.gz -C dist .

clean:
	rm -rf bin dist divvy-site.tar.gz wasm_exec.js
