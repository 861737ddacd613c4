package desk

import (
	"context"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// AddPlayer enters one player.
func (d *Desk) AddPlayer(ctx context.Context, profile tournament.Profile) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		id, err := e.AddPlayer(profile)
		e.Text = msg.Key("log.player_added").With("Name", e.name(id))
		if round := e.LastRound(); len(e.OpenTables(round)) > 0 && !profile.StandIn {
			e.Warnings = append(e.Warnings, msg.Key("change.not_seated").Int("Round", round))
		}
		return err
	})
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
func (d *Desk) EditPlayer(ctx context.Context, seen tournament.Player, profile tournament.Profile) (Receipt, error) {
	return d.changePlayer(ctx, seen, msg.Key("log.player_edited"), func(e *edit) error {
		if e.Player(seen.ID).Profile != seen.Profile {
			return stale()
		}
		if err := e.EditPlayer(seen.ID, profile); err != nil {
			return err
		}
		e.consequences = e.Consequences(e.before)
		if name := e.Player(seen.ID).Name; name != seen.Name {
			e.Text = msg.Key("log.player_renamed").Str("Name", seen.Name).Str("NewName", name)
		}
		return nil
	})
}

// RemovePlayer deletes a player who has been in no round.
func (d *Desk) RemovePlayer(ctx context.Context, p tournament.Player) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.player_removed"), func(e *edit) error { return e.RemovePlayer(p.ID) })
}

// Drop takes a player out of the rounds to come.
func (d *Desk) Drop(ctx context.Context, p tournament.Player) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.player_dropped"), func(e *edit) error {
		if g, ok := e.GameOf(e.LastRound(), p.ID); ok && !g.Finished() {
			e.Warnings = append(e.Warnings, msg.Key("change.game_pending").Int("Table", g.Table))
		}
		return e.Drop(p.ID)
	})
}

// Return brings a dropped player back.
func (d *Desk) Return(ctx context.Context, p tournament.Player) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.player_returned"), func(e *edit) error { return e.Return(p.ID) })
}

// CheckIn records whether a player has come to the desk.
func (d *Desk) CheckIn(ctx context.Context, p tournament.Player, present bool) (Receipt, error) {
	text := msg.Key("log.player_checked_in")
	if !present {
		text = msg.Key("log.player_checked_out")
	}
	return d.changePlayer(ctx, p, text, func(e *edit) error { return e.CheckIn(p.ID, present) })
}

// changePlayer makes a change whose entry names one player.
func (d *Desk) changePlayer(ctx context.Context, seen tournament.Player, text msg.Text, work func(*edit) error) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		e.Text = text.With("Name", e.name(seen.ID))
		return work(e)
	})
}
