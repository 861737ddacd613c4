package desk

import (
	"context"
	"slices"
	"strings"

	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// The sentences here go into the history, so none has a mark's value or a ballot's choices.

// Results works out the judged scores and the prizes. They include what is still secret.
func (s *Snapshot) Results() judged.Results { return s.Judging.Results(s.Event) }

// AddCategory adds something to judge the players on.
func (d *Desk) AddCategory(ctx context.Context, c judged.Category) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		added, err := e.judging.AddCategory(c)
		e.Text = msg.Key("log.category_added").Str("Category", added.Name)
		return err
	})
}

// EditCategory changes the category that has c's id.
func (d *Desk) EditCategory(ctx context.Context, c judged.Category) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		edited, err := e.judging.EditCategory(c)
		e.Text = msg.Key("log.category_edited").Str("Category", edited.Name)
		return err
	})
}

// RemoveCategory removes a category. It asks first if marks, ballots or prizes would go with it.
func (d *Desk) RemoveCategory(ctx context.Context, id string) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		c, err := e.judging.Category(id)
		if err != nil {
			return err
		}
		e.Text = msg.Key("log.category_removed").Str("Category", c.Name)
		if e.judging.InUse(c.ID) {
			e.consequences = append(e.consequences, msg.Key("category.loses_scores").Str("Category", c.Name))
		}
		for _, prize := range e.judging.PrizesOf(c.ID) {
			e.consequences = append(e.consequences, msg.Key("category.loses_prize").Str("Title", prize.Title))
			e.withdrawAnyAward(prize.Title)
		}
		e.judging.RemoveCategory(c.ID)
		return nil
	})
}

// Mark records a judge's mark in place of their earlier one. With no parts it takes that one back.
func (d *Desk) Mark(ctx context.Context, m judging.Mark) (Receipt, error) {
	return d.changeScores(ctx, m.Category, m.Player, func(e *edit, c judging.Category) (msg.Text, error) {
		text := msg.Key("log.marked")
		if _, marked := e.judging.MarkBy(c.ID, m.Player, m.Judge); len(m.Parts) == 0 {
			text = msg.Key("log.mark_withdrawn")
		} else if marked {
			text = msg.Key("log.mark_replaced")
		}
		return text, e.judging.SetMark(e.Event, m)
	})
}

// Vote records a player's ballot in place of their earlier one. With no choices it takes that one back.
func (d *Desk) Vote(ctx context.Context, b judging.Ballot) (Receipt, error) {
	return d.changeScores(ctx, b.Category, b.Voter, func(e *edit, c judging.Category) (msg.Text, error) {
		text := msg.Key("log.voted")
		if len(b.Choices) == 0 {
			text = msg.Key("log.ballot_withdrawn")
		} else if e.judging.HasVoted(c.ID, b.Voter) {
			text = msg.Key("log.ballot_replaced")
		}
		return text, e.judging.Cast(e.Event, b)
	})
}

// changeScores makes a change whose entry names a category and a player.
func (d *Desk) changeScores(ctx context.Context, category string, id tournament.PlayerID, work func(*edit, judging.Category) (msg.Text, error)) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		c, err := e.judging.Category(category)
		if err != nil {
			return err
		}
		if !e.judging.TakesPhones(c) {
			if d.via != Window && d.via != CommandLine {
				return msg.Conflict(msg.Key("judging.closed").Str("Category", c.Name))
			}
			e.Warnings = append(e.Warnings, msg.Key("judging.after_reveal"))
		}
		text, err := work(e, c)
		e.Text = text.Str("Category", c.Name).With("Name", e.name(id))
		return err
	})
}

// settleJudging follows any change. A player who has gone takes their marks and votes along, and the
// overall formula must not have been broken.
func (e *edit) settleJudging(was contents) error {
	if !slices.EqualFunc(e.Players(), was.event.Players(), func(a, b tournament.Player) bool { return a.ID == b.ID }) {
		e.judging.ForgetRemoved(e.Event)
	}
	err := e.judging.CheckOverall(e.Event)
	if err == nil {
		return nil
	}
	formula := e.Settings().Values["overall"]
	switch {
	case formula != was.event.Settings().Values["overall"]:
		return err
	case was.judging.CheckOverall(was.event) == nil:
		return msg.Conflict(msg.Key("overall.needs_category").Str("Formula", formula))
	}
	return nil // the event was made with a formula whose categories are still to be added
}

// Ranking finds the overall ranking, or a category's by its id or its name, among all the results.
func (s *Snapshot) Ranking(word string) (results judged.Results, ranking judged.Ranking, err error) {
	results = s.Results()
	if strings.EqualFold(word, judged.OverallID) {
		if results.Overall == nil {
			return results, ranking, msg.Conflict(msg.Key("overall.none"))
		}
		return results, *results.Overall, s.Judging.CheckOverall(s.Event)
	}
	c, err := s.Judging.Category(word)
	ranking, _ = results.Find(c.ID)
	return results, ranking, err
}
