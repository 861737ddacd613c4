package twilight

import (
	"slices"

	"arbitro/internal/twilight/board"
)

// typist is a board being typed. Each digit fills one box and moves on, so that a country takes two
// keys and the eyes can stay on the map.
type typist struct {
	board   board.Board
	country board.Country
	side    board.Side

	tens    int    // waiting for the digit that completes them
	letters string // typed so far of a country's name
}

var countries = slices.Collect(board.Countries())

func (t *typist) moveTo(c board.Country, s board.Side) {
	t.country, t.side, t.tens, t.letters = c, s, 0, ""
}

// step moves by some boxes. It reports false, and stays, if that would leave the board.
func (t *typist) step(boxes int) bool {
	to := 2*int(t.country) + int(t.side) + boxes
	if to < 0 || to >= 2*len(countries) {
		t.moveTo(t.country, t.side)
		return false
	}
	t.moveTo(board.Country(to/2), board.Side(to%2))
	return true
}

// digit fills the box, and reports whether there is another after it.
func (t *typist) digit(n int) bool {
	t.board[t.country][t.side] = t.tens + n
	return t.step(1)
}

func (t *typist) addTen() {
	if t.tens+10 < board.MostInfluence {
		t.tens += 10
	}
}

// nextCountry leaves the rest of a country as it is, and reports whether there is another.
func (t *typist) nextCountry() bool { return t.step(2 - int(t.side)) }

// turnRegion goes to the top of a later or an earlier region, round and round.
func (t *typist) turnRegion(by int) {
	regions := board.Regions()
	t.moveTo(regions[(int(t.country.Region())+by+len(regions))%len(regions)].Countries()[0], board.US)
}

// back takes back the last key.
func (t *typist) back() {
	switch {
	case t.tens > 0 || t.letters != "":
		t.moveTo(t.country, t.side)
	case t.step(-1):
		t.board[t.country][t.side] = 0
	}
}

// letter goes to a country whose name starts with the letters typed. The one that shown picks out is
// preferred, which is how the window's language comes before the other.
func (t *typist) letter(r rune, shown func(c board.Country, letters string) bool) {
	letters := t.letters + string(r)
	found := board.Starting(letters)
	if len(found) > 0 {
		t.moveTo(found[max(0, slices.IndexFunc(found, func(c board.Country) bool { return shown(c, letters) }))], board.US)
	}
	t.letters = letters
}

// lost reports whether the letters start no name. Digits then have no country to go to.
func (t *typist) lost() bool { return t.letters != "" && len(board.Starting(t.letters)) == 0 }
