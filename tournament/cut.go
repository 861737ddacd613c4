package tournament

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/ranking"
)

const maxCut = 256

func knockoutRounds(size int) int { return bits.Len(uint(max(size, 1) - 1)) }

// CutSize returns how many players were seeded into the cut, or 0 if it has not been made.
func (e *Event) CutSize() int {
	if e.mainRounds() == e.LastRound() {
		return 0
	}
	size := 0
	for _, p := range e.state.Players {
		size = max(size, p.CutSeed)
	}
	for _, team := range e.state.Teams {
		size = max(size, team.CutSeed)
	}
	return size
}

// Cut ends the main rounds where they stand, and pairs the best players in a knock-out.
func (e *Event) Cut(size int, thirdPlace bool) error {
	if e.CutSize() > 0 {
		return msg.Conflict(msg.Key("settings.cut_made"))
	}
	if _, err := e.Round(e.LastRound()); err != nil {
		return err
	}
	if size < 2 {
		return msg.Invalid(msg.Key("cut.too_small"))
	}
	values, err := e.format().endingNow()
	if err != nil {
		return err
	}
	values["cut"], values["third_place"] = strconv.Itoa(size), ""
	if thirdPlace && size > 2 {
		values["third_place"] = "yes"
	}
	if err := e.Set(values); err != nil {
		return err
	}
	return e.pair(Round{Method: roundMethod})
}

// seedCut numbers the best players who are still in. The draw orders those who share a place, but
// never decides who is in and who is out.
func (e *Event) seedCut(round Round, standings placing) error {
	if f, chooses := e.format().(cutChooser); chooses {
		return f.chooseCut(round, standings)
	}
	rows := slices.DeleteFunc(slices.Clone(standings.rows), func(row ranking.Row) bool { return !e.playerOf(row).Active() })
	size := e.settings.Cut
	if len(rows) < size {
		return msg.Conflict(e.cutTooLarge(len(rows)))
	}
	if len(rows) > size && rows[size-1].Place == rows[size].Place {
		place := rows[size].Place
		tied := slices.DeleteFunc(rows, func(row ranking.Row) bool { return row.Place != place })
		names := msg.Few(tied, func(row ranking.Row) msg.Text { return msg.Raw(e.playerOf(row).Name) })
		shown := standings.rows.Without(func(entrant int) bool { return e.state.Players[entrant].Disqualified })
		place = shown[slices.IndexFunc(shown, func(row ranking.Row) bool { return row.Entrant == tied[0].Entrant })].Place
		return msg.Conflict(msg.Key("cut.tied").With("Names", names).Int("Place", place))
	}
	rows = rows[:size]
	shuffle(rows, e.stream("cut", round.Number, round.Redraws))
	slices.SortStableFunc(rows, func(a, b ranking.Row) int { return cmp.Compare(a.Place, b.Place) })
	for i, row := range rows {
		e.playerOf(row).CutSeed = i + 1
	}
	return nil
}

func (e *Event) pairKnockout(round Round, standings placing) (p pairing, err error) {
	if e.CutSize() == 0 {
		if err := e.seedCut(round, standings); err != nil {
			return p, err
		}
	}
	for i, tie := range e.bracket(round.Method)[round.Number-e.mainRounds()-1] {
		in := slices.DeleteFunc(tie.Players[:], func(id PlayerID) bool { return id == 0 || !e.Player(id).Active() })
		switch len(in) {
		case 2:
			g := meeting(in[0], in[1])
			g.Slot = i + 1
			p.games = append(p.games, g)
		case 1:
			p.byes = append(p.byes, Bye{Round: round.Number, Player: in[0]})
		}
	}
	return p, nil
}

func (e *Event) cutTooLarge(contenders int) msg.Text {
	text := msg.Key("cut.too_large")
	if e.hasTeams() || e.matches != nil {
		text = msg.Key("teams.cut_too_large")
	}
	return text.Int("Size", e.settings.Cut).Count(contenders)
}
