# The tag "ci" builds Fyne without OpenGL, which its test driver does not need.
TEST_TAGS := ci
LINTER    := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

# Linux has a screen only if DISPLAY says so. Other systems always have one.
SCREEN := $(if $(filter Linux,$(shell uname)),$(DISPLAY),yes)

.PHONY: run sample build command window test test-webkit test-wine spreadsheets lint bench pictures package-linux package-windows clean

run: $(if $(SCREEN),window,sample) ## Open the window, or with no screen play a sample event
	$(if $(SCREEN),bin/arbitro-desk $(EVENT))

sample: command ## Play a sample event, and leave its PDFs in sample/
	rm -rf sample && mkdir sample
	bin/arbitro demo sample/sample.arbitro
	bin/arbitro standings sample/sample.arbitro
	@for document in pairings scenarios score-sheets standings final table-plans reference round-pack; do \
		bin/arbitro print sample/sample.arbitro $$document -o sample/$$document.pdf || exit; \
	done

build: command window ## Build both programs into bin/

command:
	@scripts/need build
	go build -o bin/ ./cmd/arbitro

window:
	@scripts/need build window
	@[ -e bin/arbitro-desk ] || echo "The first build of the window takes about five minutes."
	go build -o bin/ ./cmd/arbitro-desk

test: ## Run the tests
	@scripts/need build test
	go test -tags $(TEST_TAGS) ./...

test-webkit: ## Work the hall's pages in WebKit, in place of Chromium
	@scripts/need build test webkit
	xvfb-run -a -s "-screen 0 1920x1200x24" go test -tags $(TEST_TAGS) -parallel 1 ./internal/web -webkit

test-wine: package-windows ## Run a whole event from the Windows archive under Wine
	@scripts/need wine
	scripts/wine-event dist/arbitro-*-windows-amd64.zip

spreadsheets: command ## Remake the test files that LibreOffice has opened and saved
	@scripts/need spreadsheets
	scripts/spreadsheets

lint: ## Run go vet and golangci-lint
	@scripts/need build
	go vet -tags $(TEST_TAGS) ./...
	go run $(LINTER) run

bench: ## Run the benchmarks of docs/performance.md
	@scripts/need build
	go test -tags $(TEST_TAGS) -p 1 -run '^$$' -bench . ./...

pictures: build ## Remake the manual's pictures and the icons
	@scripts/need pictures
	xvfb-run -a -s "-screen 0 1400x800x24" scripts/pictures

package-linux: ## Leave the Linux archive in dist/
	@scripts/need build window
	scripts/package linux

package-windows: ## Leave the Windows archive in dist/
	@scripts/need windows
	scripts/package windows

clean:
	rm -rf bin dist sample
