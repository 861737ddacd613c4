package arbitro_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheArchitectureListsEveryPackage(t *testing.T) {
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	var listed []string
	for line := range strings.Lines(string(page)) {
		if cells := strings.Split(line, "|"); len(cells) > 2 && cells[0] == "" {
			for _, name := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(cells[1], -1) {
				listed = append(listed, name[1])
			}
		}
	}
	for pkg := range imports(t, ".Imports", "./...") {
		if !under(pkg, listed...) {
			t.Errorf("it lacks %s", pkg)
		}
	}
}
