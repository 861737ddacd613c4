package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/ranking"
)

// Adjust gives a player a bonus, or with negative points a penalty.
func (e *Event) Adjust(id PlayerID, points int, reason string) (err error) {
	if _, err := e.existing(id); err != nil {
		return err
	}
	reason, err = cleanText(reason)
	if err != nil {
		return err
	}
	switch {
	case points == 0 || points < -mostPoints || points > mostPoints:
		return msg.Invalid(msg.Key("adjust.points").Int("Limit", mostPoints))
	case reason == "":
		return msg.Invalid(msg.Key("adjust.reason"))
	}
	put(&e.state.Adjustments, Adjustment{ID: nextID(e.state.Adjustments), Player: id, Points: points, Reason: reason})
	return nil
}

// RemoveAdjustment takes back a bonus or a penalty.
func (e *Event) RemoveAdjustment(id int) error {
	if !remove(&e.state.Adjustments, Key{first: id}) {
		return msg.NotFound(msg.Key("adjust.unknown").Int("Number", id))
	}
	return nil
}

// Award gives a prize to a player, taking it from whoever had it. Given to nobody, it is withdrawn.
func (e *Event) Award(title string, id PlayerID) (err error) {
	title, err = cleanText(title)
	if err != nil {
		return err
	}
	if title == "" {
		return msg.Invalid(msg.Key("award.title"))
	}
	before := len(e.state.Awards)
	e.state.Awards = slices.DeleteFunc(e.state.Awards, func(a Award) bool { return fold(a.Title) == fold(title) })
	if id == 0 {
		if len(e.state.Awards) == before {
			return msg.NotFound(msg.Key("award.unknown").Str("Title", title))
		}
		return nil
	}
	if _, err := e.existing(id); err != nil {
		return err
	}
	put(&e.state.Awards, Award{Title: title, Player: id})
	return nil
}

// RecordPlayoff orders players who share a place, the winner first. Any others on that place come
// after them. It holds for as long as they stay equal, and until another main round is paired.
func (e *Event) RecordPlayoff(order []PlayerID) error {
	if len(order) == 0 {
		return msg.Invalid(msg.Key("playoff.nobody"))
	}
	for i, id := range order {
		if _, err := e.existing(id); err != nil {
			return err
		}
		if slices.Contains(order[:i], id) {
			return msg.Invalid(msg.Key("player.twice").With("Name", e.nameOf(id)))
		}
	}
	round := e.mainRounds()
	e.state.Playoffs = slices.DeleteFunc(e.state.Playoffs, func(p Playoff) bool {
		return p.Round == round && slices.ContainsFunc(p.Order, func(id PlayerID) bool { return slices.Contains(order, id) })
	})
	playoff := Playoff{ID: nextID(e.state.Playoffs), Round: round, Order: slices.Clone(order)}
	tied := e.tiedFor(playoff, e.place(round, roundMethod).rows)
	if len(slices.DeleteFunc(tied, func(row ranking.Row) bool { return e.playerOf(row).Disqualified })) < 2 {
		return msg.Conflict(msg.Key("playoff.not_tied").With("Names", msg.Few(order, e.nameOf)))
	}
	put(&e.state.Playoffs, playoff)
	return nil
}

// tiedFor returns the rows of the shared place that holds all of a play-off's players, or nil.
func (e *Event) tiedFor(p Playoff, rows ranking.Rows) ranking.Rows {
	for tied := range rows.SharedPlaces() {
		found := 0
		for _, row := range tied {
			if slices.Contains(p.Order, e.playerOf(row).ID) {
				found++
			}
		}
		if found == len(p.Order) && len(tied) > 1 {
			return tied
		}
	}
	return nil
}

func (e *Event) applyPlayoffs(rows ranking.Rows, round int) {
	for _, p := range e.state.Playoffs {
		if p.Round != round {
			continue
		}
		rank := func(row *ranking.Row) int {
			return cmp.Or(slices.Index(p.Order, e.playerOf(*row).ID)+1, len(p.Order)+1)
		}
		e.tiedFor(p, rows).BreakTies(func(a, b *ranking.Row) int { return cmp.Compare(rank(a), rank(b)) })
	}
}
