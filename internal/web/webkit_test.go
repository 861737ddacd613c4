package web

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"
)

var inWebKit = flag.Bool("webkit", false, "work the pages in WebKit, the engine of every iPhone's browser, and not in Chromium")

// webKit is a window of WebKitGTK, worked through the WebDriver protocol.
type webKit struct {
	t       *testing.T
	session string // its address
	client  *http.Client
}

// object is a part of a WebDriver command.
type object = map[string]any

func newWebKit(t *testing.T, width, height int64) *webKit {
	t.Helper()
	if _, err := exec.LookPath("WebKitWebDriver"); err != nil || os.Getenv("DISPLAY") == "" {
		t.Skip("this test needs WebKitWebDriver and a screen; make test-webkit sees to both")
	}
	w := &webKit{t: t, session: startWebDriver(t) + "/session", client: &http.Client{Transport: &http.Transport{}, Timeout: patience}}
	var session struct{ SessionID string }
	w.must("", object{"capabilities": object{}}, &session)
	w.session += "/" + session.SessionID
	t.Cleanup(func() {
		_ = w.call(http.MethodDelete, "", nil, nil) // the driver is stopped in any case
		w.client.CloseIdleConnections()
	})
	w.must("/window/rect", object{"width": width, "height": height}, nil)
	if !eventually(func() bool { return w.eval("innerWidth") == fmt.Sprint(width) }) {
		t.Fatalf("the page is %s wide, and not %d", w.eval("innerWidth"), width)
	}
	return w
}

// startWebDriver returns the address of a driver that is apart from the user's own desktop and settings.
func startWebDriver(t *testing.T) string {
	t.Helper()
	free, err := net.Listen("tcp", loopback)
	if err != nil || free.Close() != nil {
		t.Fatal("no free port: ", err)
	}
	address := endOf(free.Addr())
	home, err := os.MkdirTemp("", "webkit") //nolint:usetesting // the browser may still be writing when the test ends
	if err != nil {
		t.Fatal(err)
	}
	// With its usual toolbar, the browser cannot be as narrow as a phone.
	style := fstest.MapFS{".config/gtk-3.0/gtk.css": {Data: []byte("* { min-width: 0; padding: 0; margin: 0; border-width: 0; font-size: 4px }")}}
	if err := os.CopyFS(home, style); err != nil {
		t.Fatal(err)
	}
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", address.Port()))
	driver.Env = []string{
		"PATH=" + os.Getenv("PATH"), "DISPLAY=" + os.Getenv("DISPLAY"), "XAUTHORITY=" + os.Getenv("XAUTHORITY"), "HOME=" + home, "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
		"GIO_USE_PROXY_RESOLVER=dummy", "GIO_USE_NETWORK_MONITOR=base", "WEBKIT_DISABLE_COMPOSITING_MODE=1",
	}
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _, _ = driver.Process.Kill(), driver.Wait(), os.RemoveAll(home) })
	if !eventually(func() bool {
		c, err := net.Dial("tcp", address.String())
		return err == nil && c.Close() == nil
	}) {
		t.Fatal("WebKitWebDriver does not answer")
	}
	return "http://" + address.String()
}

func (w *webKit) call(method, path string, command object, result any) error {
	var body bytes.Buffer
	if command != nil {
		if err := json.NewEncoder(&body).Encode(command); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(context.WithoutCancel(w.t.Context()), method, w.session+path, &body)
	if err != nil {
		return err
	}
	response, err := w.client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&reply); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", path, reply.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(reply.Value, result)
}

func (w *webKit) must(path string, command object, result any) {
	w.t.Helper()
	if err := w.call(http.MethodPost, path, command, result); err != nil {
		w.t.Fatal(err)
	}
}

func (w *webKit) navigate(address string) { w.must("/url", object{"url": address}, nil) }

func (w *webKit) eval(expression string) (value string) {
	_ = w.call(http.MethodPost, "/execute/sync", object{"script": "return String(" + expression + ")", "args": []int{}}, &value)
	return value
}

func (w *webKit) click(x, y float64) {
	steps := []object{{"type": "pointerMove", "x": int(x), "y": int(y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}}
	w.must("/actions", object{"actions": []object{{"type": "pointer", "id": "finger", "actions": steps}}}, nil)
}

func (w *webKit) press(keys string) {
	const enter = "\ue007"
	var steps []object
	for _, key := range strings.ReplaceAll(keys, "\r", enter) {
		steps = append(steps, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	w.must("/actions", object{"actions": []object{{"type": "key", "id": "keys", "actions": steps}}}, nil)
}
