package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/view"
	"arbitro/rules"
)

// hallExample makes hall.arbitro, in which phones are in use and there is a referee. Tables 1 and 3
// have a report waiting, and table 2 has two that differ.
func hallExample(t *testing.T, folder string) string {
	t.Helper()
	path := filepath.Join(folder, "hall.arbitro")
	run(t, "demo", path, "--players=8", "--played=0", "--seed=1", "--lang=en")
	run(t, "pair", path)
	run(t, "hall", "address", path, "http://127.0.0.1:8420")
	run(t, "hall", "referees", "add", path, "Head referee")
	d, err := desk.Open(t.Context(), path, desk.CommandLine)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = d.Close() }()
	for _, sent := range []struct {
		table int
		a, b  string
	}{{1, "17", "12"}, {2, "20", "8"}, {2, "8", "20"}, {3, "4", "4"}} {
		secret := d.Snapshot().Hall.Secret(d.Event(), d.Event().Games(1)[sent.table-1])
		if _, err := d.SubmitSheet(t.Context(), secret, hall.Sheet{Answers: rules.Answers{"vp_a": sent.a, "vp_b": sent.b}}); err != nil {
			t.Fatal(err)
		}
	}
	return path
}

func roundOf(t *testing.T, args ...string) (round view.Round) {
	t.Helper()
	if err := json.Unmarshal([]byte(run(t, append([]string{"round", "--json"}, args...)...)), &round); err != nil {
		t.Fatal(err)
	}
	return round
}

func TestADisputeIsShownSideBySideAndNeverAcceptedBlindly(t *testing.T) {
	t.Setenv("LANGUAGE", "en")
	event := hallExample(t, t.TempDir())
	if got := strings.Join(strings.Fields(run(t, "hall", "reports", event)), " "); !strings.Contains(got, "Table 2 · Dispute") ||
		!strings.Contains(got, "Sample 20 8 ≠") || !strings.Contains(got, "--report 2 3") {
		t.Errorf("the reports are %s", got)
	}
	if status := Run(t.Context(), []string{"hall", "accept", event, "--table=2"}, nil, io.Discard, io.Discard); status != exitConflict {
		t.Errorf("accepting a dispute without choosing gave exit status %d", status)
	}
	run(t, "hall", "accept", event, "--all")
	if games := roundOf(t, event).Games; games[0].Winner != "a" || games[1].Winner != "" || games[2].Winner != "draw" {
		t.Errorf("after accepting all that is undisputed the games are %+v", games)
	}
	run(t, "hall", "accept", event, "--table=2", "--report=3")
	if g := roundOf(t, event).Games[1]; g.Winner != "b" {
		t.Errorf("table 2 is %+v", g)
	}
}

func TestSecretsAppearOnlyWhereTheyAreAskedFor(t *testing.T) {
	folder := t.TempDir()
	event := hallExample(t, folder)
	run(t, "hall", "accept", event, "--all")
	referee := strings.TrimSpace(run(t, "hall", "referees", "list", event))
	secrets := []string{filepath.Base(referee)}
	for _, g := range roundOf(t, event, "--links").Games {
		secrets = append(secrets, filepath.Base(g.ReportPath))
	}
	all := run(t, "round", event, "--json") + run(t, "log", event, "--json") + run(t, "verify", event) +
		run(t, "hall", "status", event, "--json") + run(t, "hall", "reports", event, "--json")
	for name, content := range map[string]string{"pairings.json": "pairings", "results.csv": "results", "page.html": "page"} {
		run(t, "export", event, content, "-o", filepath.Join(folder, name))
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		all += string(data)
	}
	for _, secret := range secrets {
		if len(secret) < 26 || strings.Contains(all, secret) {
			t.Errorf("the secret %q is short, or was given away", secret)
		}
	}
}

func TestScoreSheetsCarryCodesOnlyWhilePhonesAreInUse(t *testing.T) {
	folder := t.TempDir()
	event, path := hallExample(t, folder), filepath.Join(folder, "out.pdf")
	text := func(args ...string) string {
		run(t, append(args, "-o", path)...)
		out, err := exec.CommandContext(t.Context(), "pdftotext", path, "-").Output()
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(strings.Fields(string(out)), " ")
	}
	const invitation = "Scan to report"
	for _, document := range []string{"score-sheets", "round-pack"} {
		if got := strings.Count(text("print", event, document), invitation); got != 4 {
			t.Errorf("%s has %d codes for 4 games", document, got)
		}
	}
	if got := text("hall", "poster", event); !strings.Contains(got, "http://127.0.0.1:8420") {
		t.Errorf("the poster says %s", got)
	}
	run(t, "hall", "address", event)
	if strings.Contains(text("print", event, "score-sheets"), invitation) {
		t.Error("the codes are still there")
	}
}

// serve runs the server until the test ends, and returns the first lines that it prints.
func serve(t *testing.T, args ...string) *bufio.Scanner {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	var errs bytes.Buffer
	status := make(chan int, 1)
	go func() {
		status <- Run(ctx, args, nil, out, &errs)
		_ = out.Close()
	}()
	t.Cleanup(func() {
		stop()
		_, _ = io.Copy(io.Discard, printed)
		if got := <-status; got != exitOK {
			t.Errorf("exit status %d: %s", got, &errs)
		}
	})
	return bufio.NewScanner(printed)
}

func TestServeSaysWhereItIsAndTakesASubmission(t *testing.T) {
	event := hallExample(t, t.TempDir())
	run(t, "set", event, "phone_reports=trust")
	lines := serve(t, "serve", event, "--listen=127.0.0.1:0", "--lang=it")
	lines.Scan()
	base, ok := strings.CutPrefix(lines.Text(), "listening on ")
	lines.Scan()
	if !ok || !strings.HasPrefix(base, "http://127.0.0.1:") || !strings.Contains(lines.Text(), "--listen 8420") {
		t.Fatalf("it listens on %q, and then says %q", base, lines.Text())
	}
	reply, err := http.PostForm(base+roundOf(t, event, "--links").Games[3].ReportPath, url.Values{"vp_a": {"8"}, "vp_b": {"20"}})
	if err != nil {
		t.Fatal(err)
	}
	_ = reply.Body.Close()
	if g := roundOf(t, event).Games[3]; reply.StatusCode != http.StatusOK || g.Winner != "b" {
		t.Errorf("status %d, and the game is %+v", reply.StatusCode, g)
	}

	var errs bytes.Buffer
	taken := strings.TrimPrefix(base, "http://")
	if status := Run(t.Context(), []string{"serve", event, "--listen", taken}, nil, io.Discard, &errs); status != exitConflict || !strings.Contains(errs.String(), taken) {
		t.Errorf("a port that is taken gave exit status %d: %s", status, &errs)
	}
}

func TestPairTellsTheGameForThirdPlaceFromTheFinal(t *testing.T) {
	t.Setenv("LANGUAGE", "en")
	event := filepath.Join(t.TempDir(), "cup.arbitro")
	run(t, "demo", event, "--game=generic", "--players=8", "--rounds=3", "--played=3", "--seed=1", "--lang=en")
	run(t, "set", event, "cut=4", "third_place=yes")
	run(t, "pair", event)
	for _, g := range roundOf(t, event).Games {
		run(t, "result", event, "--table", strconv.Itoa(g.Table), "vp_a=9", "vp_b=1")
	}
	if got := run(t, "pair", event); strings.Count(got, "For third place") != 1 {
		t.Errorf("pair prints %s", got)
	}
}
