package disk

import (
	"io/fs"
	"testing"
)

func TestAFileInACloudFolderIsAFile(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o644: true, fs.ModeIrregular | 0o666: true,
		fs.ModeDir: false, fs.ModeDir | fs.ModeIrregular: false, fs.ModeNamedPipe: false, fs.ModeDevice | fs.ModeCharDevice: false, fs.ModeSocket: false,
	} {
		if IsFile(mode) != want {
			t.Errorf("IsFile(%v) is not %v", mode, want)
		}
	}
}
