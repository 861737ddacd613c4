package paper

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"testing"

	"arbitro/internal/msg"
)

func TestASmallLogoThatWouldUnfoldIsRefused(t *testing.T) {
	var thread, photo bytes.Buffer
	if png.Encode(&thread, image.NewGray(image.Rect(0, 0, 1, 2*longestLogoSide))) != nil || jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil) != nil {
		t.Fatal("no pictures")
	}
	if err := CheckLogo(photo.Bytes()); err != nil {
		t.Fatal(err)
	}
	// The same picture, said to be progressive and of 4,000 by 4,000, and then to have many scans.
	large := bytes.Replace(photo.Bytes(), []byte("\xff\xc0\x00\x0b\x08\x00\x08\x00\x08"), []byte("\xff\xc2\x00\x0b\x08\x0f\xa0\x0f\xa0"), 1)
	for name, data := range map[string][]byte{"a thread": thread.Bytes(), "scans": append(large, bytes.Repeat([]byte("\xff\xda"), 1000)...)} {
		if err := CheckLogo(data); err == nil || msg.TextOf(err).Key != "logo.too_intricate" {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
