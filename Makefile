# SITE_URL is optional: link previews need it to find the icon.
SITE_URL ?=
FUZZTIME ?= 3m

WASM = GOOS=js GOARCH=wasm
# Inlining in the page's own code buys no speed, and adds to the download.
SMALL = -trimpath -ldflags='-s -w' -gcflags='github.com/...=-l' -gcflags='divvy/app/...=-l'
STATICCHECK = v0.8.2
NPM_CI = npm ci --ignore-scripts --no-audit --no-fund
NODE_TOOLS = .ci/node_modules/.package-lock.json
RUNTIMES = .cache/runtimes
# By default Go spends up to a minute shrinking each new input, and explores little.
FUZZ = -fuzztime $(FUZZTIME) -fuzzminimizetime 1s

.PHONY: run build site runtimes package test lint bench fuzz clean

run: site
	@bin/site serve

build: site
	go build -trimpath -o bin/divvy ./cmd/divvy

# Go's shim must match the compiler, so it is copied afresh each time.
site:
	@$(MAKE) -s runtimes >/dev/null 2>&1 || echo "The Run tab gets no C++ or Python: npm or its packages are missing (make runtimes says why)."
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" wasm_exec.js
	$(WASM) go build $(SMALL) -o bin/app.wasm ./cmd/site
	go build -o bin/site ./cmd/site
	bin/site build -url '$(SITE_URL)'

# Clang, Pyodide and the WASI shim. The lockfile's copy marks a finished install.
runtimes:
	@cmp -s web/runtimes/package-lock.json $(RUNTIMES)/installed || { \
		rm -rf $(RUNTIMES) && mkdir -p $(RUNTIMES) && cp web/runtimes/package*.json $(RUNTIMES) && \
		$(NPM_CI) --prefix $(RUNTIMES) --fetch-retries 0 && cp $(RUNTIMES)/package-lock.json $(RUNTIMES)/installed; \
	} || { rm -rf $(RUNTIMES); exit 1; }

package: runtimes site
	tar -czf divvy-site.tar.gz -C dist .

# The browser tests depend on dist/ and a browser, which Go's test cache cannot see.
test: browsers $(NODE_TOOLS) runtimes build
	go test -count=1 -tags browser ./...

lint: $(NODE_TOOLS) runtimes bin/staticcheck
	@unformatted=$$(gofmt -l app cmd solver); [ -z "$$unformatted" ] || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet -tags browser ./...
	$(WASM) go vet ./...
	bin/staticcheck -tags browser ./...
	$(WASM) bin/staticcheck ./...
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs web
	.ci/node_modules/.bin/tsc -p .ci/tsconfig.json

# Rounds alternate native and wasm, so that a busy moment does not skew a ratio.
bench: browsers $(NODE_TOOLS) runtimes build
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
	rm -rf .cache bin dist divvy-site.tar.gz wasm_exec.js .ci/node_modules

.PHONY: browsers
browsers:
	@.ci/need chromium firefox npm g++ python3

$(NODE_TOOLS): .ci/package-lock.json
	@.ci/need npm
	$(NPM_CI) --prefix .ci

bin/staticcheck:
	GOBIN='$(CURDIR)/bin' go install honnef.co/go/tools/cmd/staticcheck@$(STATICCHECK)
