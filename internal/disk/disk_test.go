package disk

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestAReplacedFileKeepsItsLinkAndItsPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs Unix's links and permissions")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	site, link := filepath.Join(t.TempDir(), "index.html"), filepath.Join(t.TempDir(), "cup.html")
	must(os.WriteFile(site, []byte("old"), 0o600))
	must(os.Symlink(site, link))
	must(Save(link, []byte("new")))
	data, err := os.ReadFile(site)
	must(err)
	info, err := os.Stat(site)
	must(err)
	if string(data) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the file holds %q, with mode %v", data, info.Mode())
	}
}
