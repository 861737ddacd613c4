package tournament

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/generic"
	"arbitro/rules/ww2"
)

// day is an event under test. Its players are named by letters: A, B, C…
type day struct {
	*Event
	t *testing.T
}

// newDay starts a generic event. Settings are written "key=value".
func newDay(t *testing.T, players int, settings ...string) day {
	t.Helper()
	return startDay(t, generic.Game(), 1, players, settings...)
}

func newWarDay(t *testing.T, players int, settings ...string) day {
	t.Helper()
	return startDay(t, ww2.Game(), 1, players, settings...)
}

func startDay(t *testing.T, game rules.Game, seed int64, players int, settings ...string) day {
	t.Helper()
	e, err := New(game, seed, pairsOf[string](settings...))
	d := day{e, t}
	d.must(err)
	for i := range players {
		d.add(Profile{Name: string(rune('A'+i%26)) + strings.Repeat("'", i/26)})
	}
	return d
}

func pairsOf[K ~string](words ...string) map[K]string {
	pairs := map[K]string{}
	for _, word := range words {
		key, value, _ := strings.Cut(word, "=")
		pairs[K(key)] = value
	}
	return pairs
}

func (d day) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// refuses checks that an error is the one with a key.
func (d day) refuses(key string, err error) {
	d.t.Helper()
	if err == nil || !strings.Contains(msg.TextOf(err).String(), key) {
		d.t.Fatalf("got error %v, want %s", err, key)
	}
}

func (d day) add(profile Profile) PlayerID {
	d.t.Helper()
	id, err := d.AddPlayer(profile)
	d.must(err)
	return id
}

func (d day) id(name string) PlayerID {
	d.t.Helper()
	p, err := d.FindPlayer(name)
	d.must(err)
	return p.ID
}

func (d day) amend(name string, change func(*Profile)) {
	d.t.Helper()
	p := d.Player(d.id(name))
	change(&p.Profile)
	d.must(d.EditPlayer(p.ID, p.Profile))
}

// played imports the next round. A game is "A 10-5 B", an unfinished one "A - B", and a bye is "C".
func (d day) played(games ...string) {
	d.t.Helper()
	var entries []Entry
	for _, game := range games {
		words := strings.Fields(game)
		entry := Entry{Round: d.LastRound() + 1, Names: [2]string{words[0]}}
		if len(words) == 3 {
			a, b, _ := strings.Cut(words[1], "-")
			entry.Names[1] = words[2]
			if a != "" {
				entry.Answers = rules.Answers{"vp_a": a, "vp_b": b}
			}
		}
		entries = append(entries, entry)
	}
	_, err := d.Import(entries)
	d.must(err)
}

func (d day) pairNext() []Game {
	d.t.Helper()
	d.must(d.Pair(AskAboutAbsentees))
	return slices.Clone(d.Games(d.LastRound()))
}

func (d day) record(g Game, answers ...string) {
	d.t.Helper()
	_, err := d.Record(g.Round, g.Table, Result{Answers: pairsOf[rules.FieldID](answers...)})
	d.must(err)
}

// finishRound lets the player who was entered first win each open game, by as much as their ids differ.
func (d day) finishRound() {
	d.t.Helper()
	for _, g := range slices.Clone(d.Games(d.LastRound())) {
		if !g.Finished() {
			d.record(g, "vp_a="+strconv.Itoa(int(g.Seats[1].Player)), "vp_b="+strconv.Itoa(int(g.Seats[0].Player)))
		}
	}
}

func (d day) playRounds(count int) {
	d.t.Helper()
	for range count {
		d.pairNext()
		d.finishRound()
	}
}

// meetings writes a round as "AD BC E", in order of name.
func (d day) meetings(round int) string {
	var words []string
	for _, g := range d.Games(round) {
		a, b := d.Player(g.Seats[0].Player).Name, d.Player(g.Seats[1].Player).Name
		words = append(words, min(a, b)+max(a, b))
	}
	for _, bye := range d.Byes(round) {
		words = append(words, d.Player(bye.Player).Name)
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

// repeats counts the rematches and second byes of the whole event.
func (d day) repeats() int {
	seen, repeats := map[string]bool{}, 0
	for round := 1; round <= d.LastRound(); round++ {
		for meeting := range strings.FieldsSeq(d.meetings(round)) {
			if seen[meeting] {
				repeats++
			}
			seen[meeting] = true
		}
	}
	return repeats
}

func (d day) game(name string) Game {
	d.t.Helper()
	g, ok := d.GameOf(d.LastRound(), d.id(name))
	if !ok {
		d.t.Fatalf("%s has no game in %s", name, d.meetings(d.LastRound()))
	}
	return g
}

func (d day) row(name string) Standing {
	rows := d.Standings(d.LastRound()).Rows
	return rows[slices.IndexFunc(rows, func(row Standing) bool { return row.Player == d.id(name) })]
}

// ranking writes the standings as "1A 2B 2C".
func (d day) ranking() string {
	var words []string
	for _, row := range d.Standings(d.LastRound()).Rows {
		words = append(words, strconv.Itoa(row.Place)+d.Player(row.Player).Name)
	}
	return strings.Join(words, " ")
}

func want[T comparable](t *testing.T, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s: got %v, want %v", what, got, expected)
	}
}
