package web

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"arbitro/internal/desk"
	"arbitro/internal/sample"
)

// BenchmarkAWholeHallSubmits runs the real "arbitro serve" on a 512-player event in its third round,
// with submissions trusted. A thousand pages stay open, each fetching itself whenever its stream says so,
// as a phone does: every player's own page, and the rest on the pairings, the standings and the
// projector, in both languages. Every table sends its sheet at a random moment within ten seconds, and
// then the server is killed. An update lasts from a submission's acknowledgement until a client holds a
// page that has it.
func BenchmarkAWholeHallSubmits(b *testing.B) {
	const players, clients, rush = 512, 1000, 10 * time.Second
	program := filepath.Join(b.TempDir(), "arbitro.exe")
	if out, err := exec.Command("go", "build", "-o", program, "arbitro/cmd/arbitro").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	var pages, updates []time.Duration
	var lost int
	var memory, work float64
	for b.Loop() {
		v := newEvent(b, ww2, players, 2, trusting)
		server, address := startProgram(b, program, v.Path())
		first := v.Snapshot().Revision
		hall := make([]*watcher, clients)
		var watching sync.WaitGroup
		for i := range hall {
			path, me := [...]string{"/pairings", "/standings"}[i%2], ""
			if i < players {
				path, me = "/", v.Event().Players()[i].Name
			} else if i >= clients-4 {
				path = DisplayPath
			}
			hall[i] = newWatcher(b, address, path, me, [...]string{"en", "it"}[i/2%2])
			watching.Go(func() { hall[i].follow(b, first+players/2) })
		}
		acknowledged := submitAll(b, v, address, rush)
		watching.Wait()
		memory = max(memory, peakMegabytes(server.Process.Pid))
		_ = server.Process.Kill()
		_ = server.Wait()
		work += (server.ProcessState.UserTime() + server.ProcessState.SystemTime()).Seconds()
		v.must(desk.Receipt{}, v.Refresh(b.Context()))
		lost += len(v.Event().OpenTables(3))
		for _, w := range hall {
			pages, updates = append(pages, w.pages...), append(updates, w.delays(first, acknowledged)...)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(lost), "lost-results")
	b.ReportMetric(float64(len(pages))/float64(b.N), "pages")
	b.ReportMetric(memory, "server-peak-MB")
	b.ReportMetric(work/float64(b.N), "server-CPU-s")
	for name, times := range map[string][]time.Duration{"page": pages, "update": updates} {
		slices.Sort(times)
		for label, share := range map[string]float64{"p50": 0.5, "p99": 0.99, "max": 1} {
			b.ReportMetric(times[int(share*float64(len(times)-1))].Seconds()*1000, name+"-"+label+"-ms")
		}
	}
}

func startProgram(b *testing.B, program, event string) (server *exec.Cmd, address string) {
	b.Helper()
	server = exec.CommandContext(b.Context(), program, "serve", event, "--listen", loopback)
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		b.Fatal(err)
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	return server, strings.TrimSpace(strings.TrimPrefix(line, "listening on http://"))
}

// peakMegabytes returns the most that a process has had resident, or 0 where the system does not say.
func peakMegabytes(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes * 1024 / 1e6
}

// submitAll has each table open its form, send it and read its receipt. It returns when the server
// acknowledged each, earliest first.
func submitAll(b *testing.B, v *venue, address string, within time.Duration) []time.Time {
	b.Helper()
	games, rng := v.Event().Games(3), rand.New(rand.NewPCG(3, 0))
	acknowledged := make([]time.Time, len(games))
	var tables sync.WaitGroup
	for i, g := range games {
		form, delay, link := url.Values{}, time.Duration(rng.Int64N(int64(within))), "http://"+address+v.link(g.Table)
		for id, answer := range sample.Answers(v.Event(), g, rng) {
			form.Set(string(id), answer)
		}
		client := http.Client{Transport: v.client.Transport, CheckRedirect: func(*http.Request, []*http.Request) error {
			acknowledged[i] = time.Now()
			return nil
		}}
		read := func(response *http.Response, err error) {
			if err != nil || response.StatusCode != http.StatusOK {
				b.Errorf("table %d: %v, %v", g.Table, response, err)
				return
			}
			_, _ = io.Copy(io.Discard, response.Body)
			_ = response.Body.Close()
		}
		tables.Go(func() {
			time.Sleep(delay)
			read(client.Get(link))            //nolint:bodyclose // read closes it
			read(client.PostForm(link, form)) //nolint:bodyclose // likewise
		})
	}
	tables.Wait()
	slices.SortFunc(acknowledged, time.Time.Compare)
	return acknowledged
}
