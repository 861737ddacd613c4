package listfile

import "strings"

// Guard keeps a spreadsheet from running text as a formula, by putting an apostrophe before it.
// Text that looks guarded already gets one more, so that Unguard gives back just what was written.
func Guard(text string) string {
	if bare := strings.TrimLeft(text, "'"); bare != "" && strings.ContainsAny(bare[:1], "=+-@") {
		return "'" + text
	}
	return text
}

// Unguard takes off the apostrophe that Guard put on.
func Unguard(cell string) string {
	if text, ok := strings.CutPrefix(cell, "'"); ok && Guard(text) == cell {
		return text
	}
	return cell
}
