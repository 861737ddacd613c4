package gamefile

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/rules"
)

// Extension ends the name of a game file.
const Extension = ".toml"

// The limits of the pictures, which go into the event's file and to every phone.
const (
	pictureKilobytes  = 2000
	picturesKilobytes = 10_000
)

// IsFile reports whether a game's name is that of a file.
func IsFile(name string) bool { return strings.EqualFold(filepath.Ext(name), Extension) }

// Open reads a game file, and the pictures beside it.
func Open(path string) (rules.Game, error) {
	source, err := ReadSource(path)
	if err != nil {
		return rules.Game{}, err
	}
	return load(source, func(name string) (string, error) {
		return ReadPicture(filepath.Join(filepath.Dir(path), name))
	})
}

// ReadPicture reads a picture that can be printed and shown with a mission.
func ReadPicture(path string) (string, error) {
	data, err := disk.ReadUpTo(path, pictureKilobytes)
	if err == nil && paper.CheckLogo(data) != nil {
		err = msg.Invalid(msg.Key("gamefile.bad_picture").Str("Path", path))
	}
	return string(data), err
}

func missingFile(path string) error {
	return msg.NotFound(msg.Key("tables.file.missing").Str("Path", path))
}

// isPlainName reports whether a name is that of a file in the same folder, on any system.
func isPlainName(name string) bool {
	return filepath.IsLocal(name) && !strings.ContainsAny(name, `/\:`)
}

func (d *Definition) fetchPictures(fetch func(name string) (string, error)) {
	d.Pictures = map[string]string{}
	size := 0
	for _, m := range d.Missions {
		if _, fetched := d.Pictures[m.Picture]; fetched || m.Picture == "" {
			continue
		}
		if !isPlainName(m.Picture) {
			m.at.Fail("picture", msg.Key("gamefile.picture_name"))
			return
		}
		data, err := fetch(m.Picture)
		size += len(data)
		if err == nil && size > picturesKilobytes<<10 {
			err = msg.Invalid(msg.Key("gamefile.pictures_large").Int("Limit", picturesKilobytes))
		}
		if err != nil {
			m.at.Fail("picture", because(msg.TextOf(err)))
			return
		}
		d.Pictures[m.Picture] = data
	}
}

// Save writes a game file, and its pictures beside it. It replaces an older game file only if that is
// asked for, and never another picture.
func Save(path string, file rules.GameFile, replace bool) error {
	if !IsFile(path) {
		return msg.Invalid(msg.Key("gamefile.extension").Str("Path", path))
	}
	if _, err := os.Lstat(path); !replace && !errors.Is(err, fs.ErrNotExist) {
		return msg.Conflict(msg.Key("gamefile.exists").Str("Path", path))
	}
	for _, name := range slices.Sorted(maps.Keys(file.Pictures)) {
		beside := filepath.Join(filepath.Dir(path), name)
		old, err := disk.ReadUpTo(beside, pictureKilobytes)
		switch {
		case msg.CodeOf(err) == msg.CodeNotFound:
			err = disk.Save(beside, []byte(file.Pictures[name]))
		case string(old) != file.Pictures[name]:
			err = msg.Conflict(msg.Key("gamefile.exists").Str("Path", beside))
		}
		if err != nil {
			return err
		}
	}
	return disk.Save(path, []byte(file.Text))
}

// Describe returns what a game file calls its game, and the first thing that it says about it.
func Describe(source rules.Source) (name, about msg.Text, err error) {
	d, err := parse(source)
	if err != nil {
		return name, about, err
	}
	if len(d.About) > 0 {
		about = d.About[0]
	}
	return d.Name, about, nil
}

// ReadSource reads the text of a game file, without looking into it.
func ReadSource(path string) (rules.Source, error) {
	text, err := disk.ReadUpTo(path, mostKilobytes)
	return rules.Source{Name: filepath.Base(path), Text: string(text)}, err
}
