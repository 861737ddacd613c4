package appearance

import "fyne.io/fyne/v2"

// Group returns an icon of three people side by side, in one ink like the toolkit's own.
func Group() fyne.Resource {
	return fyne.NewStaticResource("group.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">`+
		`<circle cx="12" cy="7.5" r="3.2"/><circle cx="4.6" cy="9.5" r="2.3"/><circle cx="19.4" cy="9.5" r="2.3"/>`+
		`<path d="M6.8 20V16.5C6.8 13.8 9 12.2 12 12.2S17.2 13.8 17.2 16.5V20Z"/>`+
		`<path d="M1 20V16.5C1 14 3.4 12.8 6.2 13.4C5.6 14.3 5.3 15.3 5.3 16.5V20Z"/>`+
		`<path d="M23 20V16.5C23 14 20.6 12.8 17.8 13.4C18.4 14.3 18.7 15.3 18.7 16.5V20Z"/></svg>`))
}
