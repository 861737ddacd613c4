package arbitro_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// imports lists what each of the module's packages imports, outside its tests.
func imports(t *testing.T, template string, patterns ...string) map[string][]string {
	t.Helper()
	args := append([]string{"list", "-tags", "ci", "-f", `{{.ImportPath}} {{join ` + template + ` " "}}`}, patterns...)
	out, err := exec.CommandContext(t.Context(), "go", args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		words := strings.Fields(strings.ReplaceAll(line, "arbitro/", ""))
		packages[words[0]] = words[1:]
	}
	return packages
}

func under(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

func TestImportsPointInwards(t *testing.T) {
	onlyBy := map[string][]string{
		"gorm.io":                     {"internal/store"},
		"github.com/mattn/go-sqlite3": {"internal/store"},
		"github.com/jung-kurt/gofpdf": {"internal/paper"},
		"fyne.io":                     {"gui", "cmd/arbitro-desk"},
		"internal/store":              {"internal/custody", "internal/desk", "internal/seasondesk"},
		"internal/custody":            {"internal/desk", "internal/seasondesk"},
		"internal/entries":            {"internal/store", "internal/desk", "internal/importer", "internal/door", "internal/doorpaper", "internal/cli", "internal/web", "gui"},
		"internal/door":               {"internal/doorpaper", "internal/cli", "internal/web", "gui"},
		"internal/cli":                {"cmd/arbitro"},
		"internal/web":                {"internal/cli", "gui/internal/serving"},
		"gui":                         {"gui", "cmd/arbitro-desk"},
		"rules/ww2":                   {"rules/ww2", "internal/games"},
		"rules/twilight":              {"internal/games"},
		"internal/twilight":           {"rules/twilight", "internal/twilight", "internal/cli", "gui/internal/referee"},
		"rules/generic":               {"internal/games"},
	}
	pure := []string{
		"tournament", "rules", "internal/msg", "internal/record", "internal/ranking", "internal/formula", "internal/tomlfile", "internal/listfile",
		"internal/captains", "internal/kinds", "internal/season", "internal/figures", "internal/plaintext", "internal/timetable", "internal/money", "internal/search", "internal/judging", "internal/judged",
		"internal/twilight/board", "internal/twilight/calc", "internal/twilight/terms",
	}
	for pkg, used := range imports(t, ".Imports", "./...") {
		for _, path := range used {
			for guarded, allowed := range onlyBy {
				if under(path, guarded) && !under(pkg, allowed...) {
					t.Errorf("%s imports %s", pkg, path)
				}
			}
			impure := under(path, "os", "net", "database", "crypto/rand", "pdf") || (under(path, "internal") && !under(path, pure...))
			if under(pkg, pure...) && impure {
				t.Errorf("%s is part of the pure core, but imports %s", pkg, path)
			}
		}
	}
}

func TestOnlyItsOwnCodeAndTheRegistriesNameTwilightStruggle(t *testing.T) {
	registries := []string{"internal/games/games.go", "internal/cli/referee.go", "gui/internal/referee/referee.go"}
	names := regexp.MustCompile(`(?i)twilight|"ussr"|defcon`)
	for pkg, files := range imports(t, ".GoFiles", "./cmd/...", "./gui/...", "./internal/...", "./pdf/...", "./rules/...", "./tournament/...") {
		for _, file := range files {
			path := pkg + "/" + file
			if strings.Contains(path, "twilight") || slices.Contains(registries, path) {
				continue
			}
			source, err := os.ReadFile(path)
			if name := names.Find(source); err != nil || name != nil {
				t.Errorf("%s names %q (%v)", path, name, err)
			}
		}
	}
}

// wantNoDependency checks that a package reaches none of some others, however indirectly.
func wantNoDependency(t *testing.T, pkg string, unwanted ...string) {
	t.Helper()
	deps := imports(t, ".Deps", "./"+pkg)[pkg]
	if len(deps) == 0 {
		t.Fatalf("%s has no dependencies at all", pkg)
	}
	for _, path := range deps {
		if under(path, unwanted...) {
			t.Errorf("%s depends on %s", pkg, path)
		}
	}
}

func TestTheCommandLineBuildsWithoutFyne(t *testing.T) {
	wantNoDependency(t, "cmd/arbitro", "fyne.io")
}

func TestPrintingNeedsNoDatabase(t *testing.T) {
	wantNoDependency(t, "pdf", "database", "gorm.io", "github.com/mattn/go-sqlite3", "internal/store")
}

func TestLayoutKnowsNoEvent(t *testing.T) {
	wantNoDependency(t, "internal/paper", "tournament", "rules")
}

// Whatever shows, prints or exports an event is given plain results, and so cannot tell who voted for whom.
func TestBallotsAreOutOfReachOfAllThatIsShown(t *testing.T) {
	for _, pkg := range []string{"internal/view", "pdf", "internal/exporter"} {
		wantNoDependency(t, pkg, "internal/judging")
	}
}

func TestNothingPublicCanReachAPrivateDetail(t *testing.T) {
	for _, pkg := range []string{"tournament", "internal/view", "internal/hall", "internal/exporter", "pdf"} {
		wantNoDependency(t, pkg, "internal/entries", "internal/desk", "internal/store")
	}
}
