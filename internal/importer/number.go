package importer

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

var (
	// A figure may have a word on either side, and decimals that are all zero.
	figurePattern = pattern(`^(\pL*)[.#°]? ?([-+]?\d{1,3}(?: \d{3})+|[-+]?\d+)([.,]0+)?°? ?(\pL*)\.?$`)
	exponent      = pattern(`^-?\d(\.\d+)?e\+?\d{1,2}$`)
	thousands     = pattern(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)
	minusSigns    = strings.NewReplacer("−", "-", "–", "-")
)

// wholeNumber reads a figure as people and spreadsheets write one: "12", "12,0", "12 VP", "Round 2".
func wholeNumber(cell string) (int, error) {
	if n, err := strconv.Atoi(cell); err == nil {
		return n, nil
	}
	const labels phrases = ",o,n,r,t,round,turn,turno,table,tavolo,vp,pv,pt,pts,points,punti,unit,units,unita"
	text := minusSigns.Replace(strings.ToLower(norm.NFKC.String(cell)))
	if thousands().MatchString(text) {
		return 0, msg.Invalid(msg.Key("read.thousands").Str("Value", plaintext.Excerpt(cell)))
	}
	if exponent().MatchString(text) {
		value, _ := strconv.ParseFloat(text, 64) // the pattern is that of a float
		text = strconv.FormatFloat(value, 'f', -1, 64)
	}
	if parts := figurePattern().FindStringSubmatch(text); parts != nil && labels.has(parts[1]) && labels.has(parts[4]) {
		if n, err := strconv.Atoi(strings.ReplaceAll(parts[2], " ", "")); err == nil {
			return n, nil
		}
	}
	return 0, msg.Invalid(msg.Key("read.number").Str("Value", plaintext.Excerpt(cell)))
}
