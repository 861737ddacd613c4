// Package printertest starts CUPS's own sample printer, ippeveprinter, for a test.
package printertest

import (
	"bufio"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// Name is what the printer calls itself.
const Name = "Sample printer"

const patience = 20 * time.Second

// Printer listens on loopback, and keeps what it is sent.
type Printer struct {
	Address string
	spool   string
	taken   int
}

// Job is what the printer was sent.
type Job struct {
	PDF        string // the file's path
	Attributes string // a line each, as in "IPP_COPIES=2"
}

// Start starts a printer that takes some formats, and stops it when the test ends.
func Start(t *testing.T, formats string) *Printer {
	t.Helper()
	p := &Printer{spool: t.TempDir()}
	script := filepath.Join(p.spool, "print")
	must(t, os.WriteFile(script, []byte("#!/bin/sh\nenv | grep ^IPP_ >\"$1.draft\" && mv \"$1.draft\" \"$1.job\"\n"), 0o700))
	port := freePort(t)
	p.Address = net.JoinHostPort("127.0.0.1", port)
	program, err := exec.LookPath("ippeveprinter")
	if err != nil {
		program = "/usr/sbin/ippeveprinter" // which is not on an ordinary user's path
	}
	printer := exec.CommandContext(t.Context(), program, "-r", "off", "-n", "localhost", "-p", port, "-2", "-k", "-d", p.spool, "-c", script, "-f", formats, Name)
	printer.Env = append(os.Environ(), "DBUS_SYSTEM_BUS_ADDRESS="+privateBus(t))
	start(t, printer)
	await(t, "the printer to listen", func() bool {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", p.Address)
		return err == nil && connection.Close() == nil
	})
	return p
}

// privateBus starts an empty D-Bus. ippeveprinter will not start without one, and on this one it finds no
// Avahi through which to reach the network.
func privateBus(t *testing.T) (address string) {
	t.Helper()
	folder, err := os.MkdirTemp("", "bus") //nolint:usetesting // a test's own folder has too long a name for a socket
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(folder)) })
	config := filepath.Join(folder, "bus.conf")
	must(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:path=`+folder+`/bus</listen><policy context="default">`+
		`<allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o600))
	bus := exec.CommandContext(t.Context(), "dbus-daemon", "--config-file", config, "--nofork", "--print-address")
	printed, err := bus.StdoutPipe()
	must(t, err)
	start(t, bus)
	address, err = bufio.NewReader(printed).ReadString('\n')
	must(t, err)
	return strings.TrimSpace(address)
}

func start(t *testing.T, program *exec.Cmd) {
	t.Helper()
	if err := program.Start(); err != nil {
		t.Fatalf("%v: run scripts/need test", err)
	}
	t.Cleanup(func() { _ = program.Wait() }) // the test's context has killed it
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// NextJob waits for the job after the one that it returned last.
func (p *Printer) NextJob(t *testing.T) Job {
	t.Helper()
	p.taken++
	var found []string
	await(t, "a job", func() bool {
		found, _ = filepath.Glob(filepath.Join(p.spool, strconv.Itoa(p.taken)+"-*.job")) // the pattern is sound
		return len(found) > 0
	})
	attributes, err := os.ReadFile(found[0])
	must(t, err)
	return Job{PDF: strings.TrimSuffix(found[0], ".job"), Attributes: string(attributes)}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
