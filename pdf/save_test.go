package pdf_test

import (
	"os"
	"path/filepath"
	"testing"

	"arbitro/pdf"
)

func read(t *testing.T, path string) printed {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func TestSaveReplacesAnEmptyFileOrAPDFAndLeavesNothingElseBehind(t *testing.T) {
	e, folder := pair(t, newEvent(t, anyGame, 4, nil)), t.TempDir()
	path := filepath.Join(folder, "out.pdf")
	must(t, os.WriteFile(path, nil, 0o600))
	for _, d := range []pdf.Document{pdf.Standings, pdf.Pairings} {
		_, err := pdf.Save(path, e, d, pdf.Options{})
		must(t, err)
	}
	_, err := pdf.Save(path, e, pdf.Standings, pdf.Options{Round: 9})
	wantRefusal(t, err, "9")
	wantAll(t, read(t, path).text(t), "Pairings by table")
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestSaveNeverOverwritesWhatIsNotAPDF(t *testing.T) {
	const contents = "SQLite format 3\x00"
	e, folder := newEvent(t, anyGame, 4, nil), t.TempDir()
	event := filepath.Join(folder, "cup.pdf")
	must(t, os.WriteFile(event, []byte(contents), 0o600))
	for path, reason := range map[string]string{
		event: "is not a PDF", folder: "is not a PDF", filepath.Join(folder, "missing", "out.pdf"): "cannot be saved",
	} {
		_, err := pdf.Save(path, e, pdf.Standings, pdf.Options{})
		wantRefusal(t, err, reason)
	}
	if got := string(read(t, event)); got != contents {
		t.Errorf("the file now holds %.20q", got)
	}
}
