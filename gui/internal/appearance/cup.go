package appearance

import "fyne.io/fyne/v2"

// Cup returns an icon of a trophy, in one ink like the toolkit's own.
func Cup() fyne.Resource {
	return fyne.NewStaticResource("cup.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">`+
		`<path d="M7 3H17V9C17 12 15.4 14 13 14.6V18H16.5V21H7.5V18H11V14.6C8.6 14 7 12 7 9Z"/>`+
		`<path d="M2 5H7V6.8H3.8C3.8 9 5 10.4 7.4 10.7L8 12.6C4 12.4 2 10 2 7Z"/>`+
		`<path d="M22 5H17V6.8H20.2C20.2 9 19 10.4 16.6 10.7L16 12.6C20 12.4 22 10 22 7Z"/></svg>`))
}
