package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is for a loaded machine. No test waits this long unless it fails.
const patience = time.Minute

// browser is one window of a real Chromium, or with -webkit of WebKit, worked as a person would.
type browser struct {
	t      *testing.T
	ctx    context.Context // Chromium's
	webKit *webKit         // nil in Chromium
	base   string
}

func chromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal("these tests need chromium on the PATH; make test installs it")
	return ""
}

func newBrowser(t *testing.T, v *venue, width, height int64) *browser {
	t.Helper()
	if *inWebKit {
		return &browser{t: t, webKit: newWebKit(t, width, height), base: v.server.Local()}
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium(t)), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, quit := chromedp.NewContext(allocator)
	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Source == "security") {
				t.Errorf("the page complains: %s", m)
			}
		}
	}()
	t.Cleanup(func() {
		quit()
		release()
		<-read
	})
	b := &browser{t: t, ctx: ctx, base: v.server.Local()}
	b.do(chromedp.EmulateViewport(width, height))
	return b
}

func newPhone(t *testing.T, v *venue) *browser {
	t.Helper()
	return newBrowser(t, v, 360, 740)
}

func (b *browser) needsChromium() {
	b.t.Helper()
	if b.webKit != nil {
		b.t.Skip("the rest of this test needs Chromium's own protocol")
	}
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.needsChromium()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatalf("%v, on a page that says:\n%s", err, b.eval("document.body.innerText"))
	}
}

func (b *browser) opens(path string) {
	b.t.Helper()
	if b.webKit != nil {
		b.webKit.navigate(b.base + path)
		return
	}
	b.do(chromedp.Navigate(b.base + path))
}

func (b *browser) turnsOffScripts() {
	b.t.Helper()
	b.needsChromium()
	if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		b.t.Fatal(err)
	}
}

// misreadsTheTime sets the device's own clock an hour wrong, which only Chromium allows.
func (b *browser) misreadsTheTime() {
	b.t.Helper()
	if b.webKit != nil {
		return
	}
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: "{ const now = Date.now; Date.now = () => now() + 3600e3 }"}
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, script); err != nil {
		b.t.Fatal(err)
	}
}

// eval returns nothing while a page is on its way.
func (b *browser) eval(expression string) string {
	if b.webKit != nil {
		return b.webKit.eval(expression)
	}
	value, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	return value
}

func eventually(done func() bool) bool {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func (b *browser) waits(what string, done func() bool) {
	b.t.Helper()
	if !eventually(done) {
		b.t.Fatalf("%s never came. The page says:\n%s", what, b.eval("document.body.innerText"))
	}
}

func (b *browser) text() string {
	return strings.Join(strings.Fields(b.eval(`document.readyState == "complete" ? document.body.innerText : ""`)), " ")
}

// sees waits until the page shows each text, and checks that it fits the screen's width.
func (b *browser) sees(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.waits(fmt.Sprintf("%q", text), func() bool { return strings.Contains(b.text(), text) })
	}
	if b.eval("document.documentElement.scrollWidth > innerWidth") == "true" {
		b.t.Errorf("the page with %q is wider than the screen", texts)
	}
}

// taps puts a finger on the first button, link or label in sight that has a text, once it takes taps.
func (b *browser) taps(text string) {
	b.t.Helper()
	b.tapsAmong("button, a, label, summary", text)
}

func (b *browser) tapsAmong(selector, text string) {
	b.t.Helper()
	var x, y float64
	b.waits(fmt.Sprintf("something to tap with %q", text), func() bool {
		_, err := fmt.Sscan(b.eval(fmt.Sprintf(`(() => {
			const e = [...document.querySelectorAll(%q)].find(e => e.checkVisibility() && e.innerText.includes(%q));
			e.scrollIntoView({block: "center"});
			const box = e.getBoundingClientRect();
			return document.readyState == "complete" && !e.disabled ? (box.x + box.width / 2) + " " + (box.y + box.height / 2) : "";
		})()`, selector, text)), &x, &y)
		return err == nil
	})
	if b.webKit != nil {
		b.webKit.click(x, y)
		return
	}
	b.do(chromedp.MouseClickXY(x, y))
}

// fills replaces what is in a field.
func (b *browser) fills(name, text string) {
	b.t.Helper()
	b.waits("the field "+name, func() bool {
		return b.eval(fmt.Sprintf(`(e => (e.focus(), e.select(), document.readyState))(document.querySelector("input[name='%s']"))`, name)) == "complete"
	})
	if b.webKit != nil {
		b.webKit.press(text)
		return
	}
	b.do(chromedp.KeyEvent(text))
}
