package plaintext

import "strings"

// YesOrNo reads a word or a tick that means yes or no, in either language. It reports whether it was one.
func YesOrNo(text string) (yes, ok bool) {
	switch strings.ToLower(strings.TrimRight(Tidy(text), ".!\ufe0f")) {
	case "yes", "y", "sì", "si", "sí", "si'", "si’", "s", "x", "ok", "true", "vero", "✓", "✔", "✅", "☑":
		return true, true
	case "no", "n", "false", "falso", "-", "–", "❌", "☐":
		return false, true
	}
	return false, false
}
