package tournament

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// openKnockout prepares for a knock-out round that was paired elsewhere. Its first round makes the
// cut, with the list's seeds: they may come from a draw, or from a play-off that the list lacks.
func (im *importer) openKnockout(entries []Entry) error {
	if im.CutSize() == 0 {
		if err := im.makeCut(entries); err != nil {
			return err
		}
	}
	if err := im.planFor(entries); err != nil {
		return msg.AtLine(entries[0].Line, err)
	}
	return im.checkSlots(entries)
}

// planFor makes sure that the cut has the round of some ties. A second tie beside the final is for third place.
func (im *importer) planFor(ties []Entry) error {
	switch {
	case im.round > im.PlannedRounds():
		return msg.Conflict(msg.Key("round.not_planned").Int("Round", im.round).Count(im.PlannedRounds()))
	case im.round == im.PlannedRounds() && len(ties) > 1:
		return im.setAsPlayed(rules.Values{"third_place": "yes"})
	}
	return nil
}

// cutNow ends the main rounds where they stand, with a cut of some size.
func (im *importer) cutNow(size int) error {
	values, err := im.format().endingNow()
	if err != nil {
		return err
	}
	values["cut"] = strconv.Itoa(size)
	if size == 2 {
		values["third_place"] = ""
	}
	return im.setAsPlayed(values)
}

// checkSlots makes sure that a knock-out round's rows have the seeds of the cut, and a slot each.
func (im *importer) checkSlots(entries []Entry) error {
	slots, taken := len(im.Bracket()[im.round-im.mainRounds()-1]), map[int]bool{}
	for _, entry := range entries {
		fits := NameKey(entry.Names[rules.B]) == "" || entry.Slot >= 1 && entry.Slot <= slots && !taken[entry.Slot]
		for s, name := range entry.Names {
			if p := im.Player(im.ids[NameKey(name)]); p.ID != 0 {
				fits = fits && p.CutSeed > 0 && p.CutSeed == entry.Seeds[s]
			}
		}
		if !fits {
			return outOfBracket(entry)
		}
		taken[entry.Slot] = true
	}
	return nil
}

// makeCut seeds the players of the first knock-out round, who must be numbered from 1 without a gap.
func (im *importer) makeCut(entries []Entry) error {
	im.lines = map[PlayerID]int{}
	seeded, size := map[int]PlayerID{}, 0
	for _, entry := range entries {
		ids, ok := im.players(entry)
		if !ok {
			return outOfBracket(entry)
		}
		for s, id := range ids {
			if id == 0 {
				continue
			}
			seed := entry.Seeds[s]
			if seed < 1 || seeded[seed] != 0 {
				return outOfBracket(entry)
			}
			seeded[seed], size = id, max(size, seed)
		}
	}
	if size != len(seeded) || size < 2 || im.LastRound() == 0 {
		return outOfBracket(entries[0])
	}
	if err := im.cutNow(size); err != nil {
		return msg.AtLine(entries[0].Line, err)
	}
	for seed, id := range seeded {
		p := im.Player(id)
		p.CutSeed = seed
		put(&im.state.Players, p)
	}
	return nil
}

func outOfBracket(entry Entry) error {
	return msg.AtLine(entry.Line, msg.Invalid(msg.Key("import.bracket")))
}
