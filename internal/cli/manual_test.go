package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// given makes what a page of the manual takes for granted, beside the files of testdata/examples.
var given = map[string]string{
	"command-line.md": `arbitro demo roster --players 4 --played 0
		arbitro export roster roster -o sign-ups.xlsx`,
	"http-api.md": `arbitro demo cup --played 1`,
	"tables.md": `arbitro demo cup --played 0
		arbitro demo next --played 0`,
	"twilight-calculator.md": `arbitro demo cup --game twilight-struggle --played 0
		arbitro pair cup`,
}

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	command    = regexp.MustCompile(`(?m)^\s*arbitro ([^#\n]*)`)
)

// commandsIn returns the arguments of each line that runs the program.
func commandsIn(script string) (commands [][]string) {
	word := regexp.MustCompile(`("[^"]*"|\S)+`)
	for _, line := range command.FindAllStringSubmatch(strings.ReplaceAll(script, "\\\n", ""), -1) {
		args := word.FindAllString(line[1], -1)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], `"`, "")
		}
		commands = append(commands, args)
	}
	return commands
}

func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("../../docs/*.md") // the pattern is well formed
	organisers, _ := filepath.Glob("../../docs/manual/*.md")
	pages := map[string]string{}
	for _, path := range slices.Concat(paths, organisers, []string{"../../README.md"}) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

func TestEveryCommandInTheManualRuns(t *testing.T) {
	t.Setenv("LANGUAGE", "en")
	ran := 0
	for path, text := range manual(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			folder, script := t.TempDir(), given[filepath.Base(path)]
			if err := os.CopyFS(folder, os.DirFS("testdata/examples")); err != nil {
				t.Fatal(err)
			}
			if filepath.Base(path) == "command-line.md" {
				hallExample(t, folder)
			}
			t.Chdir(folder)
			for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
				script += "\n" + strings.ReplaceAll(block[1], "/media/", "")
			}
			for _, args := range commandsIn(script) {
				ran++
				if args[0] != "serve" {
					run(t, args...)
				} else if !serve(t, append(args, "--listen=127.0.0.1:0")...).Scan() { // the last address counts
					t.Errorf("%q printed nothing", args)
				}
			}
		})
	}
	if ran < 40 {
		t.Errorf("only %d commands were found", ran)
	}
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages, link := manual(t), regexp.MustCompile(`(?:\]\(|src=")([^:)"#]*)(?:#([^)]*))?[)"]`)
	for path, text := range pages {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			target := path
			if found[1] != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(path), found[1]))
			}
			heading := regexp.MustCompile(`(?im)^#+ ` + strings.ReplaceAll(found[2], "-", "[ -]") + `$`)
			if _, err := os.Stat(target); err != nil || (found[2] != "" && !heading.MatchString(strings.ReplaceAll(pages[target], "'", ""))) {
				t.Errorf("%s links to %s#%s", path, found[1], found[2])
			}
		}
	}
}
