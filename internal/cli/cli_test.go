package cli

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
)

func TestMain(m *testing.M) {
	_ = os.Setenv("CUPS_SERVER", os.DevNull) // so that no test can reach a real printer
	testscript.Main(m, map[string]func(){
		"arbitro": func() { os.Exit(Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// exits STATUS ARG... runs the program, and expects it to fail in a certain way.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			got := "exit status 0"
			if err := ts.Exec("arbitro", args[1:]...); err != nil {
				got = err.Error()
			}
			if got != "exit status "+args[0] {
				ts.Fatalf("got %s, want %s", got, args[0])
			}
		},
	}})
}

// run carries out a command line that must succeed and be fully translated.
func run(t *testing.T, args ...string) string {
	t.Helper()
	var out, errs bytes.Buffer
	if status := Run(t.Context(), args, strings.NewReader(""), &out, &errs); status != exitOK {
		t.Fatalf("%q: exit status %d: %s", args, status, &errs)
	}
	if all := out.String() + errs.String(); strings.Contains(all, i18n.MissingMark) || strings.Contains(all, "<no value>") {
		t.Errorf("%q lacks a translation or a fact:\n%s", args, all)
	}
	return out.String()
}

func everyCommand() []*cobra.Command {
	root := new(app).root()
	root.InitDefaultHelpCmd()
	all := []*cobra.Command{root}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Commands()...)
	}
	return all
}

func TestEveryCommandHasHelpInEachLanguage(t *testing.T) {
	for _, cmd := range everyCommand() {
		path := strings.Fields(cmd.CommandPath())[1:]
		english, italian := run(t, append(path, "--help", "--lang=en")...), run(t, append([]string{"help", "--lang=it"}, path...)...)
		if !strings.Contains(english, "\nUsage\n") || !strings.Contains(italian, "\nUso\n") {
			t.Errorf("%s has no usage:\n%s\n%s", path, english, italian)
		}
		if cmd.Example == "" && !cmd.HasSubCommands() {
			t.Errorf("%s has no example", path)
		}
	}
}

// exampleFolder holds the files that the examples speak of. In cup.arbitro round 1 is played, Zulu
// Sample has entered late and dropped, and there is a change to redo.
func exampleFolder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	cup := filepath.Join(folder, "cup.arbitro")
	run(t, "demo", cup, "--players=8", "--played=1", "--seed=1", "--lang=en")
	run(t, "players", "add", cup, "Zulu Sample")
	run(t, "players", "drop", cup, "Zulu Sample")
	run(t, "set", cup, "place=Elsewhere")
	run(t, "undo", cup)
	hallExample(t, folder)
	seasonExample(t, folder)
	entriesExample(t, folder)
	if err := os.CopyFS(folder, os.DirFS("testdata/examples")); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestEveryExampleRunsInEachLanguage(t *testing.T) {
	files := os.DirFS(exampleFolder(t))
	for _, lang := range i18n.Languages() {
		for _, cmd := range everyCommand() {
			t.Run(string(lang)+" "+cmd.CommandPath(), func(t *testing.T) {
				t.Setenv("LANGUAGE", string(lang))
				t.Chdir(t.TempDir())
				if err := os.CopyFS(".", files); err != nil {
					t.Fatal(err)
				}
				for _, args := range commandsIn(cmd.Example) {
					if args[0] == "serve" { // it runs until it is stopped
						if !serve(t, args...).Scan() {
							t.Errorf("%q printed nothing", args)
						}
					} else if run(t, args...) == "" {
						t.Errorf("%q printed nothing", args)
					}
				}
			})
		}
	}
}

func TestAChangeFromTheHallIsUndoneOnlyWithYes(t *testing.T) {
	cup := filepath.Join(exampleFolder(t), "cup.arbitro")
	d, err := desk.Open(t.Context(), cup, desk.Phone)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := d.ClearResult(t.Context(), d.Event().Games(1)[0]); err != nil || d.Close() != nil {
		t.Fatal(err)
	}
	var out, errs bytes.Buffer
	status := Run(t.Context(), []string{"undo", cup, "--lang=en"}, nil, &out, &errs)
	if status != exitUnconfirmed || out.Len() > 0 || !strings.Contains(errs.String(), "table 1") || !strings.Contains(errs.String(), "--yes") {
		t.Errorf("exit status %d, with %q and %q", status, &out, &errs)
	}
	want := i18n.For(i18n.English).Text(msg.Key("log.result_cleared").Int("Round", 1).Int("Table", 1))
	if got := run(t, "undo", cup, "--yes", "--lang=en"); !strings.Contains(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestColumnsAlignWithAccentsAndWideCharacters(t *testing.T) {
	rows := [][]string{{"Name", "Empty", "VP"}}
	for i, name := range []string{"Niccolò", "Zoe\u0308", "山田太郎", "🎲"} {
		rows = append(rows, []string{name, "", strconv.Itoa(i * 50)})
	}
	want := []string{"Name       VP", "Niccolò     0", "Zoe\u0308        50", "山田太郎  100", "🎲        150"}
	if got := align(rows, 1); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
