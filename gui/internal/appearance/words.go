package appearance

import (
	"encoding/json"

	"fyne.io/fyne/v2/lang"

	"arbitro/internal/i18n"
)

// toolkitWords maps the words of Fyne's own file dialog and text menu to the catalogues' keys.
var toolkitWords = map[string]string{
	"Cancel": "dialog.cancel", "Copy": "toolkit.copy", "Create Folder": "toolkit.create_folder", "Cut": "toolkit.cut",
	"File": "menu.file", "Folder": "dialog.folder", "New Folder": "toolkit.new_folder", "Paste": "toolkit.paste",
	"Redo": "menu.redo", "Select all": "toolkit.select_all", "Show Hidden Files": "toolkit.hidden", "Undo": "menu.undo",
	"file.name": "toolkit.name", "file.parent": "toolkit.parent",
	"Quit": "menu.quit", "Save": "dialog.save", "Open": "dialog.choose", "Error": "dialog.not_done", "OK": "dialog.close",
	"Favourites": "toolkit.favourites", "Enter filename": "dialog.file_name",
}

// Translate makes Fyne's own words follow the window's language. Fyne has no Italian, and always goes
// by the system's locale, so they are filed under that.
func Translate(say *i18n.Printer) {
	words := map[string]string{}
	for word, key := range toolkitWords {
		words[word] = say.Key(key)
	}
	data, _ := json.Marshal(words)                               // a map of strings
	_ = lang.AddTranslationsForLocale(data, lang.SystemLocale()) // under an odd locale, Fyne keeps its own
}
