package desk

import (
	"context"
	"fmt"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Membership says which team a player is in, by its name. An empty one is no team.
type Membership string

// join makes a player's entry or change include their team, if one is given.
func (e *edit) join(id tournament.PlayerID, teams []Membership) error {
	if len(teams) == 0 {
		return nil
	}
	return e.Teams().Join(id, string(teams[0]))
}

// changeTeam makes a change whose entry names a team, which must still be the one that was seen.
func (d *Desk) changeTeam(ctx context.Context, seen tournament.Team, text msg.Text, work func(*edit) error) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if e.Teams().Team(seen.ID).Name != seen.Name {
			return stale()
		}
		e.Text = text.Str("Team", seen.Name)
		return work(e)
	})
}

// RenameTeam gives a team another name.
func (d *Desk) RenameTeam(ctx context.Context, team tournament.Team, name string) (Receipt, error) {
	return d.changeTeam(ctx, team, msg.Key("log.team_renamed"), func(e *edit) error {
		err := e.Teams().Rename(team.ID, name)
		e.Text = e.Text.Str("NewName", e.Teams().Team(team.ID).Name)
		return err
	})
}

// OrderTeam puts some of a team's players first, in order. It holds from the next round that is paired.
func (d *Desk) OrderTeam(ctx context.Context, team tournament.Team, first []tournament.Player) (Receipt, error) {
	return d.changeTeam(ctx, team, msg.Key("log.team_ordered"), func(e *edit) error {
		err := e.Teams().Order(team.ID, idsOf(first))
		e.Text = e.Text.With("Names", namesOf(e.Teams().Squad(team.ID).Players))
		return err
	})
}

// NameCaptain makes a player the captain of their team. The former captain's link stops working.
func (d *Desk) NameCaptain(ctx context.Context, p tournament.Player) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.captain_named"), func(e *edit) error {
		e.Text = e.Text.Str("Team", e.Teams().Of(p.ID).Name)
		return e.Teams().NameCaptain(p.ID)
	})
}

// DropTeam takes a team out of the rounds to come, or brings it back.
func (d *Desk) DropTeam(ctx context.Context, team tournament.Team, dropped bool) (Receipt, error) {
	text := msg.Key("log.team_returned")
	if dropped {
		text = msg.Key("log.team_dropped")
	}
	return d.changeTeam(ctx, team, text, func(e *edit) error {
		if match, err := e.Teams().FixtureOf(e.LastRound(), team.ID); dropped && err == nil && !match.Finished() {
			e.Warnings = append(e.Warnings, msg.Key("teams.match_pending"))
		}
		return e.Teams().Drop(team.ID, dropped)
	})
}

// SwapTeams exchanges two teams' places in a round.
func (d *Desk) SwapTeams(ctx context.Context, round int, a, b tournament.Team) (Receipt, error) {
	return d.rearrangeTeam(ctx, round, a, msg.Key("log.teams_swapped").Str("Other", b.Name), func(t tournament.Teams) error { return t.Swap(round, a.ID, b.ID) })
}

// SeatTeam finds a place in a round for a team that has none.
func (d *Desk) SeatTeam(ctx context.Context, round int, team tournament.Team) (Receipt, error) {
	return d.rearrangeTeam(ctx, round, team, msg.Key("log.team_seated"), func(t tournament.Teams) error { return t.SeatLate(round, team.ID) })
}

// UnseatTeam takes a team out of a round.
func (d *Desk) UnseatTeam(ctx context.Context, round int, team tournament.Team) (Receipt, error) {
	return d.rearrangeTeam(ctx, round, team, msg.Key("log.team_unseated"), func(t tournament.Teams) error { return t.Unseat(round, team.ID) })
}

func (d *Desk) rearrangeTeam(ctx context.Context, round int, team tournament.Team, text msg.Text, work func(tournament.Teams) error) (Receipt, error) {
	return d.changeTeam(ctx, team, text.Int("Round", round), func(e *edit) error {
		if err := work(e.Teams()); err != nil {
			return err
		}
		e.consequences = e.Consequences(e.before)
		return nil
	})
}

// SetBoards says who meets whom in a match, whatever its captains have chosen so far. It is refused if the
// match or its boards are no longer those that were seen, and asks before it takes a result away.
func (d *Desk) SetBoards(ctx context.Context, seen tournament.Fixture, boards []tournament.Board) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		match, err := sameMatch(e.Event, seen)
		if err == nil {
			err = e.setBoards(match, boards)
		}
		if err == nil && !match.AwaitsBoards() {
			e.consequences = e.Consequences(e.before)
		}
		return err
	})
}

func sameMatch(e *tournament.Event, seen tournament.Fixture) (tournament.Fixture, error) {
	match, err := e.Teams().FixtureOf(seen.Round, seen.Teams[rules.A])
	if err != nil || match.Teams != seen.Teams || !slices.EqualFunc(match.Boards, seen.Boards, tournament.Game.SameMeeting) {
		return match, stale()
	}
	return match, nil
}

func (e *edit) setBoards(match tournament.Fixture, boards []tournament.Board) error {
	e.Text = aboutMatch(msg.Key("log.boards_set"), e.Event, match)
	return e.Teams().SetBoards(match.Round, match.Teams[rules.A], boards)
}

func aboutMatch(text msg.Text, e *tournament.Event, match tournament.Fixture) msg.Text {
	return text.Int("Round", match.Round).Str("A", e.Teams().Team(match.Teams[rules.A]).Name).Str("B", e.Teams().Team(match.Teams[rules.B]).Name)
}

// AdjustTeam gives a team a bonus, or with negative points a penalty.
func (d *Desk) AdjustTeam(ctx context.Context, team tournament.Team, points int, reason string) (Receipt, error) {
	text := msg.Key("log.adjusted").Str("Name", team.Name).Str("Points", fmt.Sprintf("%+d", points)).Str("Reason", reason)
	return d.changeTeam(ctx, team, text, func(e *edit) error { return e.Teams().Adjust(team.ID, points, reason) })
}

// RemoveTeamAdjustment takes back a team's bonus or penalty.
func (d *Desk) RemoveTeamAdjustment(ctx context.Context, seen tournament.TeamAdjustment) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if !slices.Contains(e.State().TeamAdjustments, seen) {
			return stale()
		}
		e.Text = msg.Key("log.adjustment_removed").Str("Name", e.Teams().Team(seen.Team).Name).
			Str("Points", fmt.Sprintf("%+d", seen.Points)).Str("Reason", seen.Reason)
		return e.Teams().RemoveAdjustment(seen.ID)
	})
}

// RecordTeamPlayoff orders teams that share a place, the winner first.
func (d *Desk) RecordTeamPlayoff(ctx context.Context, order []tournament.Team) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		ids := make([]tournament.TeamID, len(order))
		for i, team := range order {
			ids[i] = team.ID
		}
		e.Text = msg.Key("log.playoff").With("Names", msg.Few(order, func(team tournament.Team) msg.Text { return msg.Raw(team.Name) }))
		return e.Teams().RecordPlayoff(ids)
	})
}
