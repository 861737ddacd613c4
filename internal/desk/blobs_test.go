package desk

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"arbitro/internal/backup"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// noisyLogo is a picture of a little over 1 MB.
func (c cup) noisyLogo(seed byte) []byte {
	picture := image.NewGray(image.Rect(0, 0, 1050, 1050))
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(picture.Pix) // it never fails
	var file bytes.Buffer
	c.must(Receipt{}, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture))
	return file.Bytes()
}

func (c cup) bytesIn(folder string) (total int) {
	c.must(Receipt{}, filepath.Walk(folder, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			total += int(info.Size())
		}
		return err
	}))
	return total
}

func TestALogoTakesUpRoomOnceInTheFileAndTwiceAmongItsBackups(t *testing.T) {
	c, stick := newCup(t, 4, nil), t.TempDir()
	c.must(c.SetSecondFolder(t.Context(), stick))
	first, second := c.noisyLogo(1), c.noisyLogo(2)
	for _, logo := range [][]byte{first, second, first, second} {
		c.must(c.SetLogo(t.Context(), "logo.png", logo))
	}
	c.play(2)
	c.settleBackups()
	both := len(first) + len(second)
	if file := len(c.content()); file > both*5/4 {
		t.Errorf("the file has %d bytes for logos of %d", file, both)
	}
	for _, folder := range []string{c.file.Keeper().Folder(), stick} {
		if got := c.bytesIn(folder); got > both*3 {
			t.Errorf("%s has %d bytes for logos of %d", folder, got, both)
		}
	}

	slim := FindBackups(t.Context(), filepath.Join(stick, "cup"+Extension)).List[1]
	c.must(Receipt{}, slim.Unusable)
	c.must(Restore(t.Context(), c.Path(), slim.Path, Window))
	c.must(Receipt{}, c.Refresh(t.Context()))
	for c.Event().Attachments(tournament.Logo)[0].Data == string(second) {
		c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	}
	if c.Event().Attachments(tournament.Logo)[0].Data != string(first) {
		t.Error("undo did not bring the earlier logo back")
	}

	alone := filepath.Join(t.TempDir(), "alone"+BackupExtension)
	c.must(Receipt{}, os.Rename(slim.Path, alone))
	if _, err := Restore(t.Context(), c.Path(), alone, Window); err == nil || msg.TextOf(err).Key != "backup.lacks_attachment" {
		t.Errorf("a slim backup without its folder gave %v", err)
	}
	c.must(Receipt{}, os.Rename(c.backups(backup.Routine)[0].Path, alone))
	c.must(Restore(t.Context(), c.Path(), alone, Window))
}

func TestAnAttachedFileThatWasAlteredIsDamage(t *testing.T) {
	c := everyFeature(t)
	execute(t, c.Path(), "UPDATE blobs SET content = CAST(replace(content, 'kills = 1', 'kills = 9') AS BLOB) WHERE instr(content, CAST('kills' AS BLOB))")
	if _, err := Open(t.Context(), c.Path(), Window); FaultOf(err) != Unsound {
		t.Errorf("got %v", err)
	}
}
