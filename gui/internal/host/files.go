package host

import (
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// HomeFolder returns where events are kept unless the organiser says otherwise.
func HomeFolder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return "."
	}
	for _, name := range []string{"Documents", "Documenti"} {
		if info, err := os.Stat(filepath.Join(home, name)); err == nil && info.IsDir() {
			return filepath.Join(home, name)
		}
	}
	return home
}

// FileName makes a name of the organiser's safe as a file's name on any system.
func FileName(name string) string {
	const longest = 60
	safe := strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, name)
	return strings.Trim(plaintext.Start(safe, plaintext.AtMost(longest)), " .")
}

// FreePath returns a name for a new event's file that no file has yet.
func FreePath(folder, name string) string {
	path := filepath.Join(folder, name+desk.Extension)
	for n := 2; Exists(path); n++ {
		path = filepath.Join(folder, name+" "+strconv.Itoa(n)+desk.Extension)
	}
	return path
}

// Exists reports whether there is a file or a folder of some name.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (s *Shell) browse(d *dialog.FileDialog, folder string) {
	if absolute, err := filepath.Abs(folder); err == nil {
		if start, err := storage.ListerForURI(storage.NewFileURI(absolute)); err == nil {
			d.SetLocation(start)
		}
	}
	d.SetView(dialog.ListView)
	d.SetConfirmText(s.Key("dialog.choose"))
	d.SetDismissText(s.Key("dialog.cancel"))
	d.Show()
	room := s.Window.Canvas().Size()
	d.Resize(fyne.NewSize(room.Width*0.7, room.Height*0.8))
}

// AskFile asks for a file to read, which has one of some extensions.
func (s *Shell) AskFile(title, folder string, extensions []string, chosen func(path string)) {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file == nil {
			s.Fail(err)
			return
		}
		_ = file.Close() // nothing was read
		chosen(filepath.FromSlash(file.URI().Path()))
	}, s.Window)
	d.SetTitleText(title)
	d.SetFilter(storage.NewExtensionFileFilter(extensions))
	s.browse(d, folder)
}

// AskFolder asks for a folder.
func (s *Shell) AskFolder(folder string, chosen func(path string)) {
	d := dialog.NewFolderOpen(func(dir fyne.ListableURI, err error) {
		if dir == nil {
			s.Fail(err)
			return
		}
		chosen(filepath.FromSlash(dir.Path()))
	}, s.Window)
	d.SetTitleText(s.Key("dialog.folder"))
	s.browse(d, folder)
}

// FolderInput shows a folder, and lets the organiser choose another.
func (s *Shell) FolderInput(folder *string) fyne.CanvasObject {
	shown := ui.NewText(*folder, ui.Body)
	change := ui.NewButton(s.Key("dialog.change"), theme.FolderOpenIcon(), func() {
		s.AskFolder(*folder, func(path string) {
			*folder = path
			shown.SetText(path)
		})
	})
	return ui.Labelled(s.Key("dialog.folder"), ui.Row(8, []ui.Span{ui.Rest}, shown, change))
}

// AskWhereToSave asks for the name of a file to write, keeping the suggested one's extension. Fyne's
// own dialog would empty the file before anything is ready to go into it.
func (s *Shell) AskWhereToSave(title, suggested string, save func(path string)) {
	s.askName(title, suggested, func(path string) error {
		if Exists(path) {
			s.Confirm(title, []string{s.Text(msg.Key("dialog.exists").Str("Path", path))}, s.Key("dialog.replace"), func() { save(path) })
		} else {
			save(path)
		}
		return nil
	})
}

// AskForNewFile is AskWhereToSave for an event, which never replaces a file.
func (s *Shell) AskForNewFile(title, suggested string, save func(path string)) {
	s.askName(title, suggested, func(path string) error {
		if Exists(path) {
			return msg.Conflict(msg.Key("file.exists").Str("Path", path))
		}
		save(path)
		return nil
	})
}

func (s *Shell) askName(title, suggested string, take func(path string) error) {
	folder, extension := filepath.Dir(suggested), filepath.Ext(suggested)
	name := ui.NewEntry("", nil)
	name.SetText(filepath.Base(suggested))
	s.Open(&Dialog{
		Title: title, First: name, Width: 560,
		Body: ui.Stack(8, ui.Labelled(s.Key("dialog.file_name"), name), s.FolderInput(&folder)),
		Actions: []Action{{s.Key("dialog.save"), func() error {
			stem := strings.TrimSuffix(strings.TrimSpace(name.Text), extension)
			if stem == "" {
				return msg.Invalid(msg.Key("dialog.no_name"))
			}
			path := stem + extension
			if !filepath.IsAbs(path) {
				path = filepath.Join(folder, path)
			}
			return take(path)
		}}},
	})
}

// Launch opens a file in the system's own program for it.
func (s *Shell) Launch(path string) {
	absolute, err := filepath.Abs(path)
	if err == nil {
		err = s.App.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")})
	}
	if err != nil {
		s.Tell(s.Key("dialog.no_viewer"), s.Text(msg.Key("dialog.no_viewer.advice").Str("Path", path)))
	}
}
