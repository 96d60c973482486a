# SITE_URL is optional: link previews need it to find the icon.
SITE_URL ?=
FUZZTIME ?= 3m

WASM = GOOS=js GOARCH=wasm
# Inlining in the page's own code buys no speed, and adds to the download.
SMALL = -trimpath -ldflags='-s -w' -gcflags='github.com/...=-l' -gcflags='divvy/app/...=-l'
STATICCHECK = v0.8.2
NODE_TOOLS = .ci/node_modules/.package-lock.json
# By default Go spends up to a minute shrinking each new input, and explores little.
FUZZ = -fuzztime $(FUZZTIME) -fuzzminimizetime 1s

.PHONY: run build site package test lint bench fuzz clean

run: site
	@bin/site serve

build: site
	go build -trimpath -o bin/divvy ./cmd/divvy

# Go's shim must match the compiler, so it is copied afresh each time.
site:
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" wasm_exec.js
	$(WASM) go build $(SMALL) -o bin/app.wasm ./cmd/site
	go build -o bin/site ./cmd/site
	bin/site build -url '$(SITE_URL)'

package: site
	tar -czf divvy-site.tar.gz -C dist .

# The browser tests depend on dist/ and a browser, which Go's test cache cannot see.
test: browsers $(NODE_TOOLS) build
	go test -count=1 -tags browser ./...

lint: $(NODE_TOOLS) bin/staticcheck
	@unformatted=$$(gofmt -l app cmd solver); [ -z "$$unformatted" ] || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet -tags browser ./...
	$(WASM) go vet ./...
	bin/staticcheck -tags browser ./...
	$(WASM) bin/staticcheck ./...
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs web

# Rounds alternate native and wasm, so that a busy moment does not skew a ratio.
bench: browsers $(NODE_TOOLS) site
	@set -e; PATH="$$PATH:$$(go env GOROOT)/lib/wasm"; { \
		for round in 1 2 3; do \
			go test ./solver -run '^$$' -bench . -benchtime 300ms; \
			$(WASM) go test ./solver -run '^$$' -bench '/(windows|lattice)' -benchtime 300ms; \
		done; \
		go test ./cmd/site -tags browser -run '^$$' -bench . -benchtime 5x; \
	} | tee bin/bench.txt
	go run ./cmd/internal/benchreport < bin/bench.txt

fuzz:
	go test ./solver/problem -run '^$$' -fuzz FuzzRead $(FUZZ)
	go test ./app/link -run '^$$' -fuzz FuzzDecode $(FUZZ)
	go test ./app/link -run '^$$' -fuzz FuzzRoundTrip $(FUZZ)

clean:
	rm -rf bin dist divvy-site.tar.gz wasm_exec.js .ci/node_modules

.PHONY: browsers
browsers:
	@.ci/need chromium firefox npm

$(NODE_TOOLS): .ci/package-lock.json
	@.ci/need npm
	npm ci --prefix .ci --ignore-scripts --no-audit --no-fund

bin/staticcheck:
	GOBIN='$(CURDIR)/bin' go install honnef.co/go/tools/cmd/staticcheck@$(STATICCHECK)
