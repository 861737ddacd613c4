package i18n

// onScreenPrefix opens the key of a sentence's other wording, for those who type no ids.
const onScreenPrefix = "on_screen."

var screenPrinters = map[Language]*Printer{English: newScreenPrinter(English), Italian: newScreenPrinter(Italian)}

// OnScreen returns the printer for the window and the hall's pages. Where the one from For says what
// to type, such as a faction's id or a setting's key, this one gives the name that the screen shows.
func OnScreen(lang Language) *Printer {
	if p, ok := screenPrinters[lang]; ok {
		return p
	}
	return screenPrinters[English]
}

func newScreenPrinter(lang Language) *Printer {
	return &Printer{lang: lang, catalogue: For(lang).catalogue, onScreen: true}
}

// wording returns the key under which p's wording of a sentence is kept.
func (p *Printer) wording(key string) string {
	if p.onScreen && p.catalogue().reworded[key] {
		return onScreenPrefix + key
	}
	return key
}
