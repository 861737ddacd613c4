package randomday

import (
	"errors"
	"fmt"
	"reflect"

	"arbitro/internal/desk"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/record"
	"arbitro/internal/store"
	"arbitro/tournament"
)

func (d day) category() judging.Category { return pick(d, d.Snapshot().Judging.Categories) }

func (d day) describeCategory(id string) judged.Category {
	return pick(d, []judged.Category{
		{ID: id, Name: id, Max: 5 + d.IntN(10)},
		{ID: id, Name: id, Checklist: []judged.Item{{Name: "Bases", Max: 5}, {Name: "Detail", Max: 9}}},
		{ID: id, Name: id, Weights: []int{3, 2, 1}[d.IntN(3):], OpponentsOnly: d.oneIn(3)},
	})
}

func (d day) prize() judging.Prize {
	rule := judging.Rule{Basis: pick(d, judging.Bases()), Subject: d.category().ID, Place: 1 + d.IntN(2)}
	if rule.Basis == judging.InFaction {
		rule.Subject = string(pick(d, d.Event().Game().Factions))
	}
	return judging.Prize{Title: pick(d, []string{"Best painted", "Cup", "Medal", "Ribbon", "Spoon"}), Rule: rule}
}

var judgingSteps = []step{
	{"AddCategory", 2, func(d day) (desk.Receipt, error) {
		return d.AddCategory(d.ctx, d.describeCategory(pick(d, []string{"painting", "sporting"})))
	}},
	{"EditCategory", 1, func(d day) (desk.Receipt, error) { return d.EditCategory(d.ctx, d.describeCategory(d.category().ID)) }},
	{"RemoveCategory", 1, func(d day) (desk.Receipt, error) { return d.RemoveCategory(d.ctx, d.category().ID) }},
	{"Mark", 2, func(d day) (desk.Receipt, error) {
		parts := []judging.Hundredths{judging.Hundredths(50 * d.IntN(12)), 300}[:d.IntN(3)]
		return d.Mark(d.ctx, judging.Mark{Category: d.category().ID, Player: d.player().ID, Judge: pick(d, []string{"", "One"}), Parts: parts})
	}},
	{"Vote", 2, func(d day) (desk.Receipt, error) {
		choices := []tournament.PlayerID{d.player().ID, d.player().ID}[:d.IntN(3)]
		return d.Vote(d.ctx, judging.Ballot{Category: d.category().ID, Voter: d.player().ID, Choices: choices})
	}},
	{"AddPrizes", 2, func(d day) (desk.Receipt, error) { return d.AddPrizes(d.ctx, d.prize()) }},
	{"EditPrize", 1, func(d day) (desk.Receipt, error) { return d.EditPrize(d.ctx, d.prize().Title, d.prize()) }},
	{"MovePrize", 1, func(d day) (desk.Receipt, error) { return d.MovePrize(d.ctx, d.prize().Title, 1+d.IntN(4)) }},
	{"RemovePrize", 1, func(d day) (desk.Receipt, error) { return d.RemovePrize(d.ctx, d.prize().Title) }},
	{"RevealPrize", 1, func(d day) (desk.Receipt, error) {
		next, _ := d.Snapshot().Results().NextToReveal()
		return d.RevealPrize(d.ctx, next.Title)
	}},
	{"PublishScores", 1, func(d day) (desk.Receipt, error) { return d.PublishScores(d.ctx, d.oneIn(3)) }},
}

var judgingRules = []rule{
	{"marks and votes fit their categories and players", 1, func(d day) error { return d.Snapshot().Judging.Check(d.Event()) }},
	{"the file holds the judging that is shown", 35, func(d day) error {
		other, err := desk.Open(d.ctx, d.Path(), desk.CommandLine)
		if err != nil {
			return err
		}
		if len(store.DiffStates(store.State{Records: d.Snapshot().Judging}, store.State{Records: other.Snapshot().Judging})) > 0 {
			err = errors.New("it holds other records")
		}
		return errors.Join(err, other.Close())
	}},
	{"a category ranks all who are in the standings", 5, func(d day) error {
		ranked := len(d.Event().Standings(d.Event().LastRound()).Rows)
		for _, c := range d.Snapshot().Results().Categories {
			if len(c.Rows) != ranked {
				return fmt.Errorf("%s has %d rows for %d players", c.ID, len(c.Rows), ranked)
			}
		}
		return nil
	}},
	{"what is public does not depend on secret marks and votes", 5, func(d day) error {
		s := d.Snapshot()
		if s.Judging.HasRevealed() {
			return nil
		}
		blank := record.Clone(s.Judging)
		blank.Marks, blank.Votes = nil, nil
		if with, without := s.Results().Public(), blank.Results(s.Event).Public(); !reflect.DeepEqual(with, without) {
			return fmt.Errorf("the public see %+v, and without them %+v", with, without)
		}
		return nil
	}},
}
