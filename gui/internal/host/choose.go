package host

import (
	"context"
	"errors"
	"log"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/native"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
)

// AskFile asks for a file to read, which has one of some extensions.
func (s *Shell) AskFile(title, folder string, extensions []string, chosen func(path string)) {
	s.askSystem(native.Question{Purpose: native.Open, Title: title, Folder: folder, Extensions: extensions}, chosen, func() {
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
	})
}

// AskFolder asks for a folder.
func (s *Shell) AskFolder(folder string, chosen func(path string)) {
	title := s.Key("dialog.folder")
	s.askSystem(native.Question{Purpose: native.Folder, Title: title, Folder: folder}, chosen, func() {
		d := dialog.NewFolderOpen(func(dir fyne.ListableURI, err error) {
			if dir == nil {
				s.Fail(err)
				return
			}
			chosen(filepath.FromSlash(dir.Path()))
		}, s.Window)
		d.SetTitleText(title)
		s.browse(d, folder)
	})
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

// AskWhereToSave asks for the name of a file to write, keeping the suggested one's extension.
func (s *Shell) AskWhereToSave(title, suggested string, save func(path string)) {
	s.askToSave(title, suggested, func(path string, confirmed bool) error {
		if Exists(path) && !confirmed {
			s.Confirm(title, []string{s.Text(msg.Key("dialog.exists").Str("Path", path))}, s.Key("dialog.replace"), func() { save(path) })
		} else {
			save(path)
		}
		return nil
	})
}

// AskForNewFile is AskWhereToSave for an event, which never replaces a file.
func (s *Shell) AskForNewFile(title, suggested string, save func(path string)) {
	s.askToSave(title, suggested, func(path string, _ bool) error {
		if Exists(path) {
			return msg.Conflict(msg.Key("file.exists").Str("Path", path))
		}
		save(path)
		return nil
	})
}

// askToSave tells take whether the organiser has already agreed to replace what may be at the path.
func (s *Shell) askToSave(title, suggested string, take func(path string, confirmed bool) error) {
	extension := filepath.Ext(suggested)
	q := native.Question{Purpose: native.Save, Title: title, Folder: filepath.Dir(suggested), Name: filepath.Base(suggested), Extensions: []string{extension}}
	s.askSystem(q, func(path string) {
		if strings.EqualFold(filepath.Ext(path), extension) {
			s.Fail(take(path, true))
		} else {
			s.Fail(take(path+extension, false))
		}
	}, func() { s.askName(title, suggested, func(path string) error { return take(path, false) }) })
}

// askSystem is the way to every file dialog. It shows the system's, or falls back on the window's own.
// The window stays live behind it, so that the clock runs and phones' results come in.
func (s *Shell) askSystem(q native.Question, chosen func(path string), fallBack func()) {
	owner, onDesktop := native.Handle(s.Window)
	folder, err := filepath.Abs(q.Folder)
	if !onDesktop || err != nil || !native.CanAsk() {
		fallBack()
		return
	}
	q.Owner, q.Folder, q.AllFiles = owner, folder, s.Key("dialog.all_files")
	ctx, cancel := context.WithCancel(s.Context())
	giveUp := ui.NewButton(s.Key("dialog.cancel"), nil, cancel)
	cover := s.Open(&Dialog{Title: q.Title, First: giveUp, busy: true, Body: ui.Stack(12,
		ui.NewParagraph(s.Key("dialog.in_other_window"), ui.Body), ui.Row(8, []ui.Span{ui.Rest}, ui.Gap(0, 0), giveUp))})
	go func() {
		defer cancel()
		path, err := native.Ask(ctx, q)
		s.Post(func() {
			cover.Close()
			if err == nil {
				chosen(path)
			} else if !errors.Is(err, native.ErrCancelled) {
				log.Print("the system's file dialog: ", err)
				fallBack()
			}
		})
	}()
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

// askName stands in for Fyne's dialog for saving, which would empty the file before anything is ready
// to go into it.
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
