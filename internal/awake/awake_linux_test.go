package awake

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// ownSession starts a bus that only this test is on, and connects to it.
func ownSession(t *testing.T) *dbus.Conn {
	t.Helper()
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("this test needs dbus-daemon; make test installs it")
	}
	folder := t.TempDir()
	config := filepath.Join(folder, "bus.conf")
	check(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:path=`+folder+`/bus</listen><policy context="default">`+
		`<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o600))
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--nofork", "--print-address", "--config-file", config)
	out, err := daemon.StdoutPipe()
	check(t, err)
	check(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	address = strings.TrimSpace(address)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	bus, err := dbus.Connect(address, dbus.WithContext(t.Context()))
	check(t, err)
	return bus
}

func TestTheDesktopIsAskedUntilRelease(t *testing.T) {
	bus := ownSession(t)
	if release, agreed := Keep("Serving"); agreed {
		t.Error("a session without a screen saver agreed")
	} else {
		release()
	}

	askers := make(chan dbus.Sender, 1)
	inhibit := func(sender dbus.Sender, program, reason string) (uint32, *dbus.Error) {
		if program != "Arbitro" || reason != "Serving" {
			t.Errorf("%q asked because of %q", program, reason)
		}
		askers <- sender
		return 1, nil
	}
	check(t, bus.ExportMethodTable(map[string]any{"Inhibit": inhibit}, "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"))
	_, err := bus.RequestName("org.freedesktop.ScreenSaver", 0)
	check(t, err)

	release, agreed := Keep("Serving")
	if !agreed {
		t.Fatal("the screen saver was not asked")
	}
	asker := string(<-askers)
	connected := func() (has bool) {
		check(t, bus.BusObject().Call("org.freedesktop.DBus.NameHasOwner", 0, asker).Store(&has))
		return has
	}
	if !connected() {
		t.Error("the request ended before its release")
	}
	release()
	for deadline := time.Now().Add(time.Minute); connected(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the request outlasts its release")
		}
	}
}

func TestWithoutADesktopNobodyAgrees(t *testing.T) {
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "")
	release, agreed := Keep("Serving")
	release()
	if agreed {
		t.Error("somebody agreed")
	}
}
