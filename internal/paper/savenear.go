package paper

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
)

// SaveNear saves the document as SaveFile does, and returns where. If what is at the path cannot be
// replaced, as on Windows while a viewer has it open, it takes the next name: "Pairings (2).pdf".
func (d *Document) SaveNear(path string) (saved string, err error) {
	const mostNames = 50
	file, err := d.PDF()
	if err != nil {
		return "", err
	}
	write := func(w io.Writer) ([]msg.Text, error) {
		_, err := w.Write(file)
		return nil, err
	}
	extension := filepath.Ext(path)
	saved = path
	for n := 2; ; n++ {
		_, err = SaveFile(saved, write)
		if _, missing := os.Lstat(saved); err == nil || missing != nil || disk.IsFull(err) || n > mostNames {
			return saved, err
		}
		saved = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(path, extension), n, extension)
	}
}
