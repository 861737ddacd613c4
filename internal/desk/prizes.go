package desk

import (
	"context"
	"slices"

	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// AddPrizes adds prizes that follow the results, after those that there are.
func (d *Desk) AddPrizes(ctx context.Context, prizes ...judging.Prize) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		var titles []string
		for _, p := range prizes {
			added, err := e.judging.AddPrize(e.Event, p.Title, p.Rule)
			if err != nil {
				return err
			}
			titles = append(titles, added.Title)
			e.warnIfOverruled(added)
		}
		e.Text = msg.Key("log.prizes_added").Count(len(titles)).With("Titles", msg.Few(titles, msg.Raw))
		return nil
	})
}

func (e *edit) warnIfOverruled(p judging.Prize) {
	if award, named := e.awardFor(p.Title); named {
		e.Warnings = append(e.Warnings, msg.Key("prize.overruled").Str("Title", p.Title).With("Name", e.name(award.Player)))
	}
}

// EditPrize gives a prize another title or rule. A winner who was named for it keeps it.
func (d *Desk) EditPrize(ctx context.Context, title string, to judging.Prize) (Receipt, error) {
	return d.changePrize(ctx, title, func(e *edit, was judging.Prize) error {
		edited, err := e.judging.EditPrize(e.Event, was, to.Title, to.Rule)
		if err != nil {
			return err
		}
		e.Text = msg.Key("log.prize_edited").Str("Title", edited.Title)
		if award, named := e.awardFor(was.Title); named {
			e.withdrawAnyAward(was.Title)
			err = e.Award(edited.Title, award.Player)
		}
		e.warnIfOverruled(edited)
		return err
	})
}

// MovePrize makes a prize the first, the second and so on.
func (d *Desk) MovePrize(ctx context.Context, title string, position int) (Receipt, error) {
	return d.changePrize(ctx, title, func(e *edit, p judging.Prize) error {
		e.judging.MovePrize(p, position)
		e.Text = msg.Key("log.prize_moved").Str("Title", p.Title)
		return nil
	})
}

// RemovePrize removes a prize, whether it has a rule, a named winner or both.
func (d *Desk) RemovePrize(ctx context.Context, title string) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		p, err := e.judging.Prize(title)
		if award, named := e.awardFor(title); named && err != nil {
			p.Title, err = award.Title, nil
		}
		e.withdrawAnyAward(title)
		e.judging.RemovePrize(p.Title)
		e.Text = msg.Key("log.prize_removed").Str("Title", p.Title)
		return err
	})
}

func (d *Desk) changePrize(ctx context.Context, title string, work func(*edit, judging.Prize) error) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		p, err := e.judging.Prize(title)
		if err != nil {
			return err
		}
		return work(e, p)
	})
}

func (e *edit) awardFor(title string) (tournament.Award, bool) {
	awards := e.State().Awards
	if i := slices.IndexFunc(awards, func(a tournament.Award) bool { return tournament.NameKey(a.Title) == tournament.NameKey(title) }); i >= 0 {
		return awards[i], true
	}
	return tournament.Award{}, false
}

func (e *edit) withdrawAnyAward(title string) {
	_ = e.Award(title, 0) // it fails only if there is none
}

// RevealPrize tells the hall who won the least of the prizes still to be revealed, which must be the one
// that was seen. The first asks if anything is still open, and the last makes every score public.
func (d *Desk) RevealPrize(ctx context.Context, seenTitle string) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		results := e.judging.Results(e.Event)
		next, left := results.NextToReveal()
		switch {
		case !left:
			return msg.Conflict(msg.Key("prize.none_left"))
		case next.Title != seenTitle:
			return stale()
		}
		if len(results.Revealed()) == 0 {
			e.consequences = d.Snapshot().StillOpen(results)
		}
		e.Text = msg.Key("log.prize_revealed").Str("Title", next.Title)
		e.judging.Reveal(next.Title)
		if _, left := e.judging.Results(e.Event).NextToReveal(); !left {
			e.judging.SetPublic(true)
		}
		return nil
	})
}

// PublishScores makes every judged score and prize public at once, or secret again. Either way the
// projector leaves the prize-giving.
func (d *Desk) PublishScores(ctx context.Context, public bool) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		e.Text = msg.Key("log.scores_hidden")
		if public {
			e.Text = msg.Key("log.scores_published")
		}
		e.judging.SetPublic(public)
		e.judging.Reveals = nil
		return nil
	})
}
