package host

import "fyne.io/fyne/v2"

// CopyItem returns the menu item that puts a text for a chat on the clipboard.
func (h *Host) CopyItem(text func() string) *fyne.MenuItem {
	return Item(h.Key("chat.copy"), true, func() {
		h.App.Clipboard().SetContent(text())
		h.Frame.Announce(h.Key("chat.copied"), nil)
	})
}
