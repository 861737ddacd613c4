// Package door presents the entries to those who work the door: who is present, who has paid and whose list
// is approved, with the totals. It is the private counterpart of package view, and nothing public may use it.
package door

import (
	"slices"
	"strings"

	"arbitro/internal/entries"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// InUse reports whether an event has anything for the door beyond checking in.
func InUse(e *tournament.Event, book *entries.Book) bool {
	return e.Settings().Entry != tournament.EntrySettings{} || len(e.State().Fields) > 0 || book.HoldsDetails()
}

// Register is every player's entry, in one language.
type Register struct {
	Lines  []Line // in order of name
	Fields []tournament.Field
	Fees   entries.Account

	HasFees, HasLists bool

	view  *view.Presenter
	event *tournament.Event
	say   *i18n.Printer
}

// Line is one player at the door.
type Line struct {
	tournament.Player
	Entry   entries.Entry
	Account entries.Account
	Turn    int // on the waiting list, from 1; 0 if not on it
}

// NewRegister presents an event's entries.
func NewRegister(r *view.Presenter, book *entries.Book) *Register {
	e := r.Event()
	g := &Register{Fields: e.Fields(), HasLists: e.Settings().Entry.ListPoints > 0, view: r, event: e, say: r.Printer()}
	turns := e.Queue().Turns()
	for _, p := range e.Players() {
		entry := book.Of(p.ID)
		line := Line{Player: p, Entry: entry, Account: entry.Account(e, p), Turn: turns[p.ID]}
		g.Lines, g.Fees = append(g.Lines, line), g.Fees.Plus(line.Account)
		g.HasFees = g.HasFees || line.Account != entries.Account{} || entry.Payment.InFull
		g.HasLists = g.HasLists || entry.List != entries.List{}
	}
	slices.SortFunc(g.Lines, func(a, b Line) int { return r.CompareNames(a.ID, b.ID) })
	return g
}

// BySurname returns the lines in order of surname, as a queue at a door gives its names.
func (g *Register) BySurname() []Line {
	lines, collator := slices.Clone(g.Lines), g.view.Collator()
	surnames := make(map[tournament.PlayerID]string, len(lines))
	for _, line := range lines {
		surnames[line.ID] = surname(line.Name)
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return collator.CompareString(surnames[a.ID], surnames[b.ID]) })
	return lines
}

var (
	particles = strings.Fields("da dal dalla de degli dei del dell' della delle der di do dos du el la le li lo van von")
	suffixes  = strings.Fields("jr jr. sr sr. ii iii")
)

// surname guesses a name's surname: its last word, with any "De" or "van der" before it, and without a "Jr."
// or a remark in brackets. Before a comma, the surname is taken to come first.
func surname(name string) string {
	plain, _, _ := strings.Cut(name, "(")
	plain, _, _ = strings.Cut(plain, ",")
	words := strings.Fields(plain)
	if len(words) == 0 {
		return name
	}
	for len(words) > 1 && slices.Contains(suffixes, strings.ToLower(words[len(words)-1])) {
		words = words[:len(words)-1]
	}
	first := len(words) - 1
	for first > 0 && slices.Contains(particles, strings.ToLower(words[first-1])) {
		first--
	}
	return strings.Join(words[first:], " ")
}

// Addresses returns the e-mail addresses of some lines as a mail program takes them, each once, and the
// names of the players who have none.
func Addresses(lines []Line) (addresses string, without []string) {
	var list []string
	seen := map[string]bool{}
	for _, line := range lines {
		own := slices.DeleteFunc([]string{line.Entry.Email, line.Entry.PartnerEmail}, func(text string) bool { return !entries.IsAddress(text) })
		if len(own) == 0 {
			without = append(without, line.Name)
		}
		for _, address := range own {
			if key := strings.ToLower(address); !seen[key] {
				list, seen[key] = append(list, address), true
			}
		}
	}
	return strings.Join(list, ", "), without
}

// Totals words what the door adds up: the players, the fees, the lists, and each of the organiser's choices.
func (g *Register) Totals() []string {
	playing := slices.DeleteFunc(slices.Clone(g.Lines), func(line Line) bool { return !line.Active() })
	count := func(test func(Line) bool) (n int) {
		for _, line := range playing {
			if test(line) {
				n++
			}
		}
		return n
	}
	totals := []msg.Text{msg.Key("door.total.present").Int("Done", count(func(l Line) bool { return l.CheckedIn })).Int("All", len(playing))}
	if waiting := len(g.event.Queue().Turns()); waiting > 0 {
		totals = append(totals, msg.Key("waiting.count").Count(waiting))
	}
	if g.HasFees {
		totals = append(totals, msg.Key("door.total.fees").With("Paid", g.Fees.Paid.Text()).With("Owed", g.Fees.Owed.Text()))
	}
	if g.HasLists {
		approved := count(func(l Line) bool { return l.Entry.List.State == entries.Approved })
		totals = append(totals, msg.Key("door.total.lists").Int("Done", approved).Int("All", len(playing)))
	}
	lines := g.say.Texts(totals)
	for _, field := range g.Fields {
		var tallies []string
		for _, option := range field.Options() {
			if n := count(func(l Line) bool { return l.Entry.Value(g.event, l.ID, field) == option }); n > 0 {
				tallies = append(tallies, g.say.Text(msg.Key("door.total.option").Str("Option", g.view.FieldValue(field, option)).Count(n)))
			}
		}
		if len(tallies) > 0 {
			lines = append(lines, field.Name+": "+strings.Join(tallies, ", "))
		}
	}
	return lines
}
