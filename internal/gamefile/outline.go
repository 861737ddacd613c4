package gamefile

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Outline is a game in the terms of the window's form, which asks for no ids and, in the common case, no
// formulas. Whatever a file says beyond these terms is kept as it is.
type Outline struct {
	Name       msg.Text
	Factions   [2]msg.Text // both empty in a game without them
	Questions  []*Question
	VP         []*Line // those that are more than a question's worth
	Parameters []*Parameter

	Decider Decider
	Margin  int    // the lead that wins, where the VP decide
	Wins    string // where a formula does

	Scale           Scale
	Win, Draw, Loss int
	Points          []*Line // where formulas give them
	Bye             string  // as it is typed; empty for as much as a win

	Counters  []*Counter // those that are more than a question's total
	TieBreaks []TieBreak
	Missions  []*Mission

	file   string
	winner Field // the question that names the winner
	rest   Definition
}

// Question is a field, and the VP that a player gets for it, or for each of its number. A new one has no id.
type Question struct {
	Field
	Worth int
}

// Decider is what says who won.
type Decider int

// The deciders.
const (
	ByVP Decider = iota
	ByName
	ByFormula
)

// Scale is how a result gives points: one of the two below, or else a value of the setting "bands".
type Scale string

// The scales that are not bands as they stand.
const (
	WinDrawLoss Scale = "win-draw-loss"
	Formulas    Scale = "formulas"
)

// TieBreak is one of the usual tie-breaks or a counter, by its id, or else the total of a question.
type TieBreak struct {
	ID string
	Of *Question
}

// NewOutline returns the plainest game: victory points, of which more win.
func NewOutline() *Outline {
	o := outlineOf(Definition{Defaults: rules.Values{}, Pictures: map[string]string{}})
	o.AddQuestion().Label = bothLanguages("Victory points", "Punti vittoria")
	return o
}

// bothLanguages is a text for a file, which cannot refer to the catalogues.
func bothLanguages(english, italian string) msg.Text {
	return msg.Text{Words: map[string]string{"en": english, "it": italian}}
}

// OutlineOf returns the outline of a game file.
func OutlineOf(file rules.GameFile) (*Outline, error) {
	d, err := parse(file.Source)
	if err != nil {
		return nil, err
	}
	d.Pictures = map[string]string{}
	maps.Copy(d.Pictures, file.Pictures)
	o := outlineOf(*d)
	o.file = file.Name
	return o, nil
}

// Rename makes the outline that of another game, whose id and file follow its name.
func (o *Outline) Rename(name msg.Text) { o.Name, o.rest.ID, o.file = name, "", "" }

// IsTotal reports whether the question asks for a player's VP themselves, and so has no worth.
func (q *Question) IsTotal() bool { return q.ID == totalsID }

// AddQuestion adds a number that is worth 1 VP.
func (o *Outline) AddQuestion() *Question {
	q := &Question{Field: Field{Kind: Number, Max: usualMax}, Worth: 1}
	if slices.ContainsFunc(o.Questions, (*Question).IsTotal) {
		q.Worth = 0
	}
	o.Questions = append(o.Questions, q)
	return q
}

// RemoveQuestion takes a question off the sheet, and its total out of the tie-breaks.
func (o *Outline) RemoveQuestion(q *Question) {
	o.Questions = slices.DeleteFunc(o.Questions, func(other *Question) bool { return other == q })
	o.TieBreaks = slices.DeleteFunc(o.TieBreaks, func(t TieBreak) bool { return t.Of == q })
}

// RemoveCounter takes away a counter, and the tie-break that it is.
func (o *Outline) RemoveCounter(c *Counter) {
	o.Counters = slices.DeleteFunc(o.Counters, func(other *Counter) bool { return other == c })
	o.TieBreaks = slices.DeleteFunc(o.TieBreaks, func(t TieBreak) bool { return t.ID == c.ID })
}

// SetKind changes what a question takes, and drops the default that went with the old kind.
func (q *Question) SetKind(kind Kind, both bool) {
	q.Kind, q.Both, q.Default, q.Max = kind, both, "", cmp.Or(q.Max, usualMax)
}

// SetOptions gives a Choice its answers. One that stays keeps its id, as does one that is reworded in
// its place, so that results that were entered keep their meaning.
func (q *Question) SetOptions(labels []string, was []Option, say func(msg.Text) string) {
	q.Choices = make([]Option, len(labels))
	for i, label := range labels {
		q.Choices[i].Label = msg.Raw(label)
		if at := slices.IndexFunc(was, func(o Option) bool { return say(o.Label) == label }); at >= 0 {
			q.Choices[i] = was[at]
		} else if len(was) == len(labels) && !slices.Contains(labels, say(was[i].Label)) {
			q.Choices[i].ID = was[i].ID
		}
	}
}

// SetPicture gives a mission a picture. It is named after its content, so that no two can clash.
func (o *Outline) SetPicture(m *Mission, data, extension string) {
	digest := sha256.Sum256([]byte(data))
	m.Picture = fmt.Sprintf("picture-%x%s", digest[:4], strings.ToLower(extension))
	o.rest.Pictures[m.Picture] = data
}

// Offer is something that the form lets the organiser pick, and what it is called.
type Offer[T any] struct {
	Value T
	Label msg.Text
}

// TieBreaksOffered lists all that the game's ties could be broken by.
func (o *Outline) TieBreaksOffered() (offers []Offer[TieBreak]) {
	for _, q := range o.Questions {
		if q.counts() {
			offers = append(offers, Offer[TieBreak]{TieBreak{Of: q}, msg.Key("gameform.total_of").With("Label", q.Label)})
		}
	}
	for _, c := range o.Counters {
		offers = append(offers, Offer[TieBreak]{TieBreak{ID: c.ID}, c.Label})
	}
	for _, usual := range usualTieBreaks().Choices {
		offers = append(offers, Offer[TieBreak]{TieBreak{ID: usual.ID}, usual.Label})
	}
	return offers
}

// counts reports whether a question has a total over the rounds.
func (q *Question) counts() bool { return !q.Label.IsZero() && q.Kind != Choice && !q.IsTotal() }

// ScalesOffered lists the ways in which the game could give points.
func (o *Outline) ScalesOffered() (offers []Offer[Scale]) {
	for _, preset := range plainSetting("bands").Choices {
		offers = append(offers, Offer[Scale]{Scale(preset.ID), preset.Label})
	}
	offers = append(offers, Offer[Scale]{Formulas, msg.Key("gameform.by_formula")})
	if !slices.ContainsFunc(offers, func(offer Offer[Scale]) bool { return offer.Value == o.Scale }) {
		offers = append(offers, Offer[Scale]{o.Scale, msg.Raw(string(o.Scale))})
	}
	return offers
}

// SetScale changes how points are given. Formulas start from the points that were there.
func (o *Outline) SetScale(scale Scale) {
	o.Scale = scale
	if scale == Formulas && len(o.Points) == 0 {
		o.Points = []*Line{{Label: bothLanguages("Result", "Risultato"), Value: fmt.Sprintf("won ? %d : lost ? %d : %d", o.Win, o.Loss, o.Draw)}}
		o.Bye = cmp.Or(o.Bye, strconv.Itoa(o.Win))
	}
}
