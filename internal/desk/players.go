package desk

import (
	"context"
	"slices"

	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// AddPlayer enters one player, in a team if one is given.
func (d *Desk) AddPlayer(ctx context.Context, profile tournament.Profile, team ...Membership) (Receipt, error) {
	return d.AddEntry(ctx, profile, entries.Form{}, team...)
}

// AddEntry is AddPlayer with the player's private details.
func (d *Desk) AddEntry(ctx context.Context, profile tournament.Profile, form entries.Form, team ...Membership) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		id, err := e.AddPlayer(profile)
		if err == nil {
			err = e.join(id, team)
		}
		if err != nil {
			return err
		}
		e.Text = msg.Key("log.player_added").With("Name", e.name(id))
		e.warnIfUnseated(id)
		e.warnIfUnlisted(id)
		return e.fill(id, form)
	})
}

// warnIfUnseated says so if a player has come in while a round is being played without them.
func (e *edit) warnIfUnseated(id tournament.PlayerID) {
	round := e.LastRound()
	underWay := len(e.OpenTables(round))+len(e.Teams().Awaiting(round)) > 0
	if underWay && slices.ContainsFunc(e.Unplaced(round), func(p tournament.Player) bool { return p.ID == id }) {
		warning := msg.Key("change.not_seated")
		if team := e.Teams().Unseated(round, id); team.ID != 0 {
			warning = msg.Key("teams.not_seated").Str("Team", team.Name)
		}
		e.Warnings = append(e.Warnings, warning.Int("Round", round))
	}
}

// AddPlayers enters a list of players, or none of them. It passes over those who are on the roster
// already, and says so.
func (d *Desk) AddPlayers(ctx context.Context, list []tournament.Entrant) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		known, err := e.AddPlayers(list)
		e.Text = msg.Key("log.players_added").Count(len(list) - len(known))
		if len(known) > 0 {
			e.Warnings = append(e.Warnings, msg.Key("change.known_players").With("Names", msg.Few(known, msg.Raw)))
		}
		return err
	})
}

// EditPlayer changes what the roster says about a player, if it still says what was seen.
func (d *Desk) EditPlayer(ctx context.Context, seen tournament.Player, profile tournament.Profile, team ...Membership) (Receipt, error) {
	return d.EditEntry(ctx, seen, profile, entries.Form{}, team...)
}

// EditEntry is EditPlayer with changes to the player's private details.
func (d *Desk) EditEntry(ctx context.Context, seen tournament.Player, profile tournament.Profile, form entries.Form, team ...Membership) (Receipt, error) {
	return d.changePlayer(ctx, seen, msg.Key("log.player_edited"), func(e *edit) error {
		if e.Player(seen.ID).Profile != seen.Profile {
			return stale()
		}
		if err := e.EditPlayer(seen.ID, profile); err != nil {
			return err
		}
		if err := e.join(seen.ID, team); err != nil {
			return err
		}
		e.consequences = e.Consequences(e.before)
		if name := e.Player(seen.ID).Name; name != seen.Name {
			e.Text = msg.Key("log.player_renamed").Str("Name", seen.Name).Str("NewName", name)
			e.entries.Renamed(seen.ID, seen.Name, name)
		}
		return e.fill(seen.ID, form)
	})
}

// RemovePlayer deletes a player who has been in no round.
func (d *Desk) RemovePlayer(ctx context.Context, p tournament.Player) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.player_removed"), func(e *edit) error { return e.RemovePlayer(p.ID) })
}

// Drop takes a player out of the rounds to come.
func (d *Desk) Drop(ctx context.Context, p tournament.Player) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.player_dropped"), func(e *edit) error {
		e.warnIfPlaying(p.ID)
		e.entries.AskToDrop(p.ID, false)
		return e.Drop(p.ID)
	})
}

func (e *edit) warnIfPlaying(id tournament.PlayerID) {
	for round := e.LastRound(); round > 0; round-- {
		if g, ok := e.GameOf(round, id); ok && !g.Finished() {
			e.Warnings = append(e.Warnings, msg.Key("change.game_pending").Int("Table", g.Table))
			return
		}
	}
}

// Return brings a dropped or disqualified player back.
func (d *Desk) Return(ctx context.Context, p tournament.Player) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.player_returned"), func(e *edit) error {
		err := e.Return(p.ID)
		e.warnIfUnseated(p.ID)
		return err
	})
}

// Disqualify takes a player out of the ranking and the rounds to come, or takes that back.
func (d *Desk) Disqualify(ctx context.Context, p tournament.Player, disqualified bool) (Receipt, error) {
	text := msg.Key("log.player_disqualified")
	if !disqualified {
		text = msg.Key("log.player_reinstated")
	}
	return d.changePlayer(ctx, p, text, func(e *edit) error {
		err := e.Disqualify(p.ID, disqualified)
		if disqualified {
			e.warnIfPlaying(p.ID)
		}
		e.warnIfUnseated(p.ID)
		return err
	})
}

// CheckIn records whether a player has come to the desk.
func (d *Desk) CheckIn(ctx context.Context, p tournament.Player, present bool) (Receipt, error) {
	text := msg.Key("log.player_checked_in")
	if !present {
		text = msg.Key("log.player_checked_out")
	}
	return d.changePlayer(ctx, p, text, func(e *edit) error {
		err := e.CheckIn(p.ID, present)
		switch now := e.Player(p.ID); {
		case present && now.Waiting:
			e.Warnings = append(e.Warnings, msg.Key("waiting.still").Str("Name", now.Name))
		case present && !now.Active():
			e.Warnings = append(e.Warnings, msg.Key("change.still_out").Str("Name", now.Name))
		case now.Active() && !e.before.Player(p.ID).Active():
			e.Text = msg.Key("log.player_came_late").Str("Name", now.Name)
			e.warnIfUnseated(p.ID)
		}
		return err
	})
}

// changePlayer makes a change whose entry names one player.
func (d *Desk) changePlayer(ctx context.Context, seen tournament.Player, text msg.Text, work func(*edit) error) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		e.Text = text.With("Name", e.name(seen.ID))
		return work(e)
	})
}
