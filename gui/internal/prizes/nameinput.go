package prizes

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/search"
	"arbitro/tournament"
)

// nameInput takes a player by the first letters of a name. It never guesses between two, since nobody
// can check a ballot afterwards.
type nameInput struct {
	*host.Host
	content fyne.CanvasObject
	entry   *ui.Entry
	match   *ui.Text
	among   func() []tournament.Player

	onChange func() // may be nil
}

// newNameInput looks among some players first, and failing that among all, so that the desk can say why
// that one will not do.
func newNameInput(h *host.Host, label string, among func() []tournament.Player, onEnter func()) *nameInput {
	n := &nameInput{Host: h, among: among, match: ui.NewText("", ui.Caption)}
	n.entry = ui.NewEntry("", onEnter).TypeOver().Suggest(func() (names []string) {
		for _, p := range among() {
			names = append(names, p.Name)
		}
		return names
	})
	n.entry.OnChanged = func(string) { n.showMatch() }
	n.content = ui.Stack(2, ui.Row(8, []ui.Span{ui.Own, ui.Rest}, ui.NewLabel(label, ui.Caption), n.match), n.entry)
	return n
}

func (n *nameInput) isEmpty() bool { return search.For(n.entry.Text).IsEmpty() }

func (n *nameInput) showMatch() {
	text, style := "", ui.Strong.Small().In(theme.ColorNameSuccess)
	if found := n.matches(); len(found) == 1 {
		text = found[0].Name
	} else if !n.isEmpty() {
		text, style = n.Text(msg.Key("prizes.matches").Int("Number", len(found))), ui.Caution.Small()
	}
	n.match.Set(text, style.Aligned(fyne.TextAlignTrailing))
	if n.onChange != nil {
		n.onChange()
	}
}

func (n *nameInput) matches() []tournament.Player {
	if n.isEmpty() {
		return nil
	}
	if p, err := n.Event.FindPlayer(n.entry.Text); err == nil {
		return []tournament.Player{p}
	}
	if found := beginningWith(n.among(), n.entry.Text); len(found) > 0 {
		return found
	}
	return beginningWith(n.Event.Players(), n.entry.Text)
}

// beginningWith prefers the names in which each typed word begins a word: "an" is Anna before it is Ivan.
func beginningWith(players []tournament.Player, typed string) []tournament.Player {
	found := search.Filter(players, typed, func(p tournament.Player) search.Key { return search.KeyOf(p.Name) })
	words := strings.Fields(tournament.NameKey(typed))
	begun := slices.DeleteFunc(slices.Clone(found), func(p tournament.Player) bool {
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(" "+tournament.NameKey(p.Name), " "+word) })
	})
	if len(begun) > 0 {
		return begun
	}
	return found
}

// take returns the one player who matches, and writes their name out.
func (n *nameInput) take() (tournament.Player, error) {
	switch found := n.matches(); {
	case len(found) == 1:
		n.entry.SetText(found[0].Name)
		n.entry.SelectAll() // if the desk refuses it, the next letters start another
		return found[0], nil
	case n.isEmpty():
		return tournament.Player{}, msg.Invalid(msg.Key("day.pick"))
	case len(found) == 0:
		_, err := n.Event.FindPlayer(n.entry.Text)
		return tournament.Player{}, err
	default:
		names := msg.Few(found, func(p tournament.Player) msg.Text { return msg.Raw(p.Name) })
		return tournament.Player{}, msg.Invalid(msg.Key("prizes.ambiguous").With("Names", names))
	}
}

// player returns the one player who matches, or nobody.
func (n *nameInput) player() tournament.Player {
	if found := n.matches(); len(found) == 1 {
		return found[0]
	}
	return tournament.Player{}
}
