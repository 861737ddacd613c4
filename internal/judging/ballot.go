package judging

import (
	"slices"

	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Ballot is one player's choices in a category, the first choice first.
type Ballot struct {
	Category string
	Voter    tournament.PlayerID
	Choices  []tournament.PlayerID
}

// HasVoted reports whether a player's ballot has come in.
func (r Records) HasVoted(category string, voter tournament.PlayerID) bool {
	return len(ofPlayer(r.Votes, category, voter)) > 0
}

// Cast records a ballot, in place of any that its voter has cast. With no choices it only takes that
// one back.
func (r *Records) Cast(event *tournament.Event, b Ballot) error {
	c, err := r.Category(b.Category)
	voter := event.Player(b.Voter)
	switch {
	case err != nil:
		return err
	case !c.ByVotes():
		return msg.Invalid(msg.Key("ballot.by_marks").Str("Category", c.Name))
	case voter.ID == 0:
		return msg.NotFound(msg.Key("player.gone"))
	case voter.Waiting && len(b.Choices) > 0:
		return msg.Invalid(msg.Key("ballot.waiting").Str("Name", voter.Name))
	case len(b.Choices) > len(c.Weights):
		return msg.Invalid(msg.Key("ballot.too_many").Str("Category", c.Name).Count(len(c.Weights)))
	}
	voted := remove(&r.Votes, func(v Vote) bool { return v.Voter == b.Voter && v.Category == c.ID })
	if len(b.Choices) == 0 && !voted {
		return msg.NotFound(msg.Key("ballot.none").Str("Name", voter.Name).Str("Category", c.Name))
	}
	for i, id := range b.Choices {
		choice := event.Player(id)
		if err := c.checkChoice(event, voter, choice); err != nil {
			return err
		}
		if slices.Contains(b.Choices[:i], id) {
			return msg.Invalid(msg.Key("player.twice").Str("Name", choice.Name))
		}
		put(&r.Votes, Vote{Category: c.ID, Voter: b.Voter, Rank: i + 1, Choice: id})
	}
	return nil
}

// Candidates lists those for whom a player may vote.
func (c Category) Candidates(event *tournament.Event, voter tournament.PlayerID) []tournament.Player {
	opponents := judged.Opponents(event)[voter]
	return slices.DeleteFunc(slices.Clone(event.Players()), func(p tournament.Player) bool {
		return p.ID == voter || !canBeJudged(p) || c.OpponentsOnly && !slices.Contains(opponents, p.ID)
	})
}

func (c Category) checkChoice(event *tournament.Event, voter, choice tournament.Player) error {
	if err := checkCandidate(choice); err != nil {
		return err
	}
	switch {
	case choice.ID == voter.ID:
		return msg.Invalid(msg.Key("ballot.self").Str("Name", voter.Name))
	case c.OpponentsOnly && !slices.Contains(judged.Opponents(event)[voter.ID], choice.ID):
		return msg.Invalid(msg.Key("ballot.not_met").Str("Voter", voter.Name).Str("Name", choice.Name).Str("Category", c.Name))
	}
	return nil
}
