package importer

import (
	"slices"
	"strings"
)

// strangeHeader returns the row that seems to hold a table's headings though none of them is known,
// or else NoHeader.
func strangeHeader(rows []Row) int {
	at := slices.IndexFunc(rows[:min(len(rows), headerWithin)], func(r Row) bool { return len(r.filled()) > 1 })
	if at < 0 || at == len(rows)-1 || slices.ContainsFunc(rows[at].Cells, isData) || isProse(strings.Join(rows[at].filled(), ", ")) {
		return NoHeader
	}
	below := rows[at+1 : min(len(rows), at+headerWithin)]
	if len(below[0].Cells) < 2 {
		return NoHeader
	}
	for column, cell := range rows[at].Cells {
		unlike := len(below) > 1 && !isNothing(cell) && !slices.ContainsFunc(below, func(r Row) bool { return !isData(r.Cell(column)) })
		if unlike || isHeadingLike(cell) {
			return at
		}
	}
	return NoHeader
}

// isData reports whether a cell has a figure or an address, as headings seldom do.
func isData(cell string) bool { return strings.ContainsAny(cell, "0123456789@") }

func isHeadingLike(cell string) bool {
	const (
		whole   phrases = "who,whom,from,where,notes,note,comments,city,town,country,citta,paese,provenienza"
		english phrases = "name,names,handle,username,email,mail,address,phone,timestamp,id,account" // which ends a heading
		italian phrases = "nome,cognome,utente,indirizzo,telefono,cellulare,numero,codice,tessera"   // which begins one
	)
	said := words(cell)
	return len(said) > 0 && (whole.has(cell) || english.has(said[len(said)-1]) || italian.has(said[0]))
}

// isPlaceholder reports whether a name stands for a place that nobody has taken, or is a heading.
func (l *List) isPlaceholder(name string) bool {
	const vacant phrases = "free,open,tbd,tba,tbc,vacant,empty,available,reserved,bye,none,n a,unknown,nobody,xxx,placeholder,your name here," +
		"free slot,open slot,empty slot,free spot,open spot,free place,to be confirmed,to be announced,to be decided," +
		"libero,posto libero,slot libero,vuoto,disponibile,posto disponibile,riservato,posto riservato,da definire,da assegnare,da confermare,nessuno"
	bare := strings.TrimRight(name, " #0123456789")
	if bare != name && vacant.hasWords(bare) {
		return true
	}
	isName := func(t term) bool { return t.role == roleName && t.doubt == 0 }
	said := words(name)
	initials := len(said) == 3 && vacant.hasWords(gist(name)) && len(gist(name)) == 3 // "T.B.D."
	heading := len(said) > 1 && slices.ContainsFunc(said, phrases("name,nome").has) && slices.ContainsFunc(l.terms[gist(name)], isName)
	return strings.Trim(name, "-–—_.…?*/ ") == "" || vacant.hasWords(name) || initials || heading
}
