// Package judging holds what is decided beside the games: categories with their judges' marks and
// players' votes, the overall ranking, and the prizes. It reads an event and never changes one, so
// nothing here can touch a pairing, the standings or a tie-break. It does no I/O.
//
// Who voted for whom is in Records and nowhere else. Whatever shows or prints is given results only.
package judging

import (
	"cmp"
	"slices"

	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/internal/record"
	"arbitro/tournament"
)

// Records is all that is stored. Each list is sorted by its records' keys, and a record is replaced
// and never changed in place. A method that returns an error may leave the lists half changed.
type Records struct {
	Categories []Category
	Marks      []Mark
	Votes      []Vote
	Prizes     []Prize
	Reveals    []Reveal
}

// Category is a category, and its place among the others.
type Category struct {
	judged.Category
	Position int
}

// Hundredths is a mark, or a part of one. Whole numbers keep equal means equal.
type Hundredths int

// Mark is what one judge gave one player.
type Mark struct {
	Category string
	Player   tournament.PlayerID
	Judge    string       // empty for the desk
	Parts    []Hundredths // one for each item of the checklist, or just the total
}

// Vote is one choice on a player's ballot.
type Vote struct {
	Category string
	Voter    tournament.PlayerID
	Rank     int // 1 for the first choice
	Choice   tournament.PlayerID
}

// Prize is a prize that follows the results. An award of the event with the same title overrules it.
type Prize struct {
	Title    string
	Position int // its place among the prizes, the greatest first
	Rule
}

// Rule says who wins a prize.
type Rule struct {
	Basis   Basis
	Subject string // the category, the faction or the army
	Place   int    // 1 for the best
}

// Reveal says that the hall has been told who won a prize.
type Reveal struct {
	Turn  int // 1 for the first to be revealed
	Title string
}

// Key orders the records of one list, and tells them apart.
type Key struct {
	name   string
	player tournament.PlayerID
	number int
	judge  string
}

// Compare orders two keys.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.name, other.name), cmp.Compare(k.player, other.player),
		cmp.Compare(k.number, other.number), cmp.Compare(k.judge, other.judge))
}

// Key orders categories by id.
func (c Category) Key() Key { return Key{name: c.ID} }

// Key orders marks by category, player and judge.
func (m Mark) Key() Key { return Key{name: m.Category, player: m.Player, judge: m.Judge} }

// Key orders votes by category, voter and rank.
func (v Vote) Key() Key { return Key{name: v.Category, player: v.Voter, number: v.Rank} }

// Key orders prizes by title.
func (p Prize) Key() Key { return Key{name: p.Title} }

// Key orders reveals by turn.
func (r Reveal) Key() Key { return Key{number: r.Turn} }

// Equal reports whether two categories are the same in every respect.
func (c Category) Equal(d Category) bool {
	return c.ID == d.ID && c.Name == d.Name && c.Position == d.Position && c.Max == d.Max && c.OpponentsOnly == d.OpponentsOnly &&
		c.Public == d.Public && slices.Equal(c.Checklist, d.Checklist) && slices.Equal(c.Weights, d.Weights)
}

// Equal reports whether two marks are the same in every respect.
func (m Mark) Equal(n Mark) bool { return m.Key() == n.Key() && slices.Equal(m.Parts, n.Parts) }

// Plan returns the categories and prizes as another event would start with them: with no mark, no vote
// and nothing revealed.
func (r Records) Plan() Records {
	plan := record.Clone(Records{Categories: r.Categories, Prizes: r.Prizes})
	plan.SetPublic(false)
	return plan
}

// ForgetRemoved takes out the marks and votes of, and for, the players who are no longer on the roster.
func (r *Records) ForgetRemoved(event *tournament.Event) {
	for _, id := range r.strangers(event) {
		record.Forget(r, id)
	}
}

func (r Records) checkPlayers(event *tournament.Event) error {
	if len(r.strangers(event)) > 0 {
		return msg.Conflict(msg.Key("event.inconsistent"))
	}
	return nil
}

func (r Records) strangers(event *tournament.Event) []tournament.PlayerID {
	ids := record.Mentioned[tournament.PlayerID](r)
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id tournament.PlayerID) bool { return event.Player(id).ID != 0 })
}

// Check makes sure that the records fit each other and the event, as they may not after one old change
// has been taken out of the history.
func (r Records) Check(event *tournament.Event) error {
	return cmp.Or(r.checkPlayers(event), r.checkEntered())
}

// checkEntered makes sure that each mark, vote and prize fits its category.
func (r Records) checkEntered() error {
	sound, marks, votes := true, 0, 0
	for _, c := range r.Categories {
		for _, m := range inCategory(r.Marks, c.ID) {
			sound = sound && !c.ByVotes() && c.checkMark(m) == nil
			marks++
		}
		for _, v := range inCategory(r.Votes, c.ID) {
			sound = sound && v.Rank >= 1 && v.Rank <= len(c.Weights)
			votes++
		}
	}
	for _, p := range r.Prizes {
		_, known := search(r.Categories, Key{name: p.Subject})
		sound = sound && (known || p.Basis != InCategory) && p.Place >= 1 && slices.Contains(Bases(), p.Basis)
	}
	if !sound || marks != len(r.Marks) || votes != len(r.Votes) {
		return msg.Conflict(msg.Key("event.inconsistent"))
	}
	return nil
}
