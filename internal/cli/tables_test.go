package cli

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAScenarioFromAFileIsPairedDrawnPrintedAndScored(t *testing.T) {
	event, pack := filepath.Join(t.TempDir(), "cup.arbitro"), filepath.Join(t.TempDir(), "pack.pdf")
	has := func(text string, wants ...string) {
		t.Helper()
		for _, want := range wants {
			if !strings.Contains(text, want) {
				t.Errorf("%q is missing from:\n%s", want, text)
			}
		}
	}
	run(t, "demo", event, "--players", "12", "--played", "0", "--seed", "1")
	run(t, "scenarios", "add", event, "../../docs/examples/supply-drop.toml")
	has(run(t, "tables", "show", event, "--table", "6", "--lang", "en"), "Table 6 · Supply drop", "Canister 5")
	has(run(t, "tables", "check", event, "--lang", "en"), "6 of 6 tables")
	has(run(t, "pair", event, "--json"), `"scenario":"supply-drop"`)

	run(t, "print", event, "round-pack", "--lang", "it", "-o", pack)
	text, err := exec.CommandContext(t.Context(), "pdftotext", pack, "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	has(string(text), "Tavolo 6 · Lancio di rifornimenti", "Contenitore 5", "Prigioniero catturato")

	sheet := "objective1=a objective2=a objective3=a objective4=b objective5=contested prisoner=b kills_a=3 kills_b=1"
	has(run(t, append([]string{"result", event, "--table", "6"}, strings.Fields(sheet)...)...), "17–11")
}
