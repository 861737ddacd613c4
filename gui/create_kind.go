package gui

import (
	"maps"
	"strconv"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/internal/kinds"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// kindQuestion is the part of the New event screen that asks what kind of event it is.
type kindQuestion struct {
	*creation
	content *fyne.Container

	choice      *ui.Select[string]
	help        *ui.Text
	number      *ui.Entry
	numberLabel *ui.Text
	numberBox   fyne.CanvasObject
}

func newKindQuestion(c *creation) *kindQuestion {
	q := &kindQuestion{creation: c, help: ui.NewText("", ui.Caption), numberLabel: ui.NewText("", ui.Caption)}
	var options []ui.Option[string]
	for _, kind := range kinds.All() {
		options = append(options, ui.Option[string]{Value: kind.ID, Label: c.Text(kind.Name())})
	}
	q.choice = ui.NewSelect(options, func(id string) {
		q.choose(id)
		c.suggestRounds()
		c.resetSettings()
		c.content.Refresh()
	})
	q.choice.OnEnter = c.create
	q.number = ui.NewEntry("", c.create).TypeOver()
	q.number.OnEscape = c.welcome
	q.number.OnChanged = func(string) { c.suggestRounds() }
	q.numberBox = ui.Stack(2, q.numberLabel, q.number)
	q.content = ui.Stack(2, ui.Row(12, []ui.Span{ui.Rest, ui.Fixed(170)}, ui.Labelled(c.Key("create.kind"), q.choice), q.numberBox), q.help)
	q.choose("")
	return q
}

func (q *kindQuestion) value() kinds.Kind {
	kind, _ := kinds.Find(q.choice.Value()) // only those that exist are offered
	return kind
}

// choose shows a kind, with whatever else it asks.
func (q *kindQuestion) choose(id string) {
	q.choice.SetValue(id)
	kind := q.value()
	q.help.SetText(q.Text(kind.Help()))
	if kind.Number != "" {
		q.numberLabel.SetText(q.Text(msg.Key("setting." + kind.Number)))
		q.number.SetText(kind.Settings[kind.Number])
	}
	ui.SetVisible(q.numberBox, kind.Number != "")
	ui.SetEnabled(q.players, !kind.OwnRounds)
	ui.SetEnabled(q.rounds, !kind.OwnRounds)
}

// over returns some settings, with the number that the kind asks for as it is typed.
func (q *kindQuestion) over(chosen rules.Values) rules.Values {
	values := maps.Clone(chosen)
	if key := q.value().Number; key != "" {
		values[key] = q.number.Text
	}
	return values
}

// suggestRounds fills in the rounds that the expected players need, or their teams.
func (c *creation) suggestRounds() {
	entrants, err := ui.ReadNumber(c.players)
	if err != nil || entrants == 0 {
		return
	}
	size, err := ui.ReadNumber(c.kind.number)
	if err == nil && size > 0 && c.kind.value().Number == "team_size" {
		entrants /= size
	}
	c.rounds.SetText(strconv.Itoa(tournament.SuggestedRounds(entrants)))
}
