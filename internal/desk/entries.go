package desk

import (
	"context"
	"slices"

	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/tournament"
)

// The history says only that an entry was changed. A receipt may say more, since it is not kept.

// FillEntries puts what a form says into the entries of some players.
func (d *Desk) FillEntries(ctx context.Context, players []tournament.Player, form entries.Form) (Receipt, error) {
	return d.changeEntries(ctx, players, func(e *edit, p tournament.Player) error { return e.fill(p.ID, form) })
}

func (d *Desk) changeEntries(ctx context.Context, players []tournament.Player, work func(*edit, tournament.Player) error) (Receipt, error) {
	return d.changePlayers(ctx, players, msg.Key("log.entries_changed"), work)
}

// changePlayers makes one change of the same work on each of some players, as they are now.
func (d *Desk) changePlayers(ctx context.Context, players []tournament.Player, text msg.Text, work func(*edit, tournament.Player) error) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		e.Text = text.Count(len(players)).With("Names", msg.Few(players, func(p tournament.Player) msg.Text { return e.name(p.ID) }))
		for _, p := range players {
			if e.Player(p.ID).ID == 0 {
				return stale()
			}
			if err := work(e, e.Player(p.ID)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (e *edit) fill(id tournament.PlayerID, form entries.Form) error {
	if form.IsEmpty() {
		return nil
	}
	before := e.entries.Of(id).List
	if err := e.entries.Fill(e.Event, e.Player(id), form); err != nil {
		return err
	}
	if list := e.entries.Of(id).List; list != before && list.IsOver(e.Event) && list.State != entries.SentBack {
		e.Warnings = append(e.Warnings, msg.Key("lists.over").With("Name", e.name(id)).Int("Points", list.Points).Int("Limit", e.Settings().Entry.ListPoints))
	}
	return nil
}

// TakeFees records that some players have paid whatever they still owed.
func (d *Desk) TakeFees(ctx context.Context, players []tournament.Player) (Receipt, error) {
	var taken entries.Account
	receipt, err := d.changeEntries(ctx, players, func(e *edit, p tournament.Player) error {
		account := e.entries.Of(p.ID).Account(e.Event, p)
		if account.Owed == 0 {
			return nil
		}
		taken = taken.Plus(account)
		return e.fill(p.ID, entries.With(entries.Paid, account.Fee.String()))
	})
	if err != nil {
		return Receipt{}, err
	}
	receipt.Text = msg.Key("entries.nothing_owed")
	if taken.Owed > 0 {
		receipt.Text = msg.Key("entries.fees_taken").With("Amount", taken.Owed.Text()).With("Names", namesOf(players))
	}
	return receipt, nil
}

func idsOf(players []tournament.Player) []tournament.PlayerID {
	ids := make([]tournament.PlayerID, len(players))
	for i, p := range players {
		ids[i] = p.ID
	}
	return ids
}

func namesOf(players []tournament.Player) msg.Text {
	return msg.Few(players, func(p tournament.Player) msg.Text { return msg.Raw(p.Name) })
}

// CheckInAll is CheckIn for several players, as one change.
func (d *Desk) CheckInAll(ctx context.Context, players []tournament.Player, present bool) (Receipt, error) {
	if len(players) == 1 {
		return d.CheckIn(ctx, players[0], present)
	}
	text := msg.Key("log.all_checked_in")
	if !present {
		text = msg.Key("log.all_checked_out")
	}
	return d.changePlayers(ctx, players, text, func(e *edit, p tournament.Player) error { return e.CheckIn(p.ID, present) })
}

// ImportSignUps enters a sign-up sheet whole, or none of it.
func (d *Desk) ImportSignUps(ctx context.Context, sheet entries.SignUps) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		for _, row := range sheet.Rows {
			if row.Known.ID != 0 && e.Player(row.Known.ID).ID == 0 {
				return stale()
			}
		}
		newcomers := len(sheet.Newcomers())
		if err := e.entries.Import(e.Event, sheet); err != nil {
			return err
		}
		if len(e.Players()) != len(e.before.Players())+newcomers {
			return stale() // somebody else has entered one of them since the sheet was read
		}
		e.Text = msg.Key("log.players_added").Count(newcomers)
		if sheet.Update && newcomers < len(sheet.Rows) {
			e.Text, e.consequences = msg.Key("log.players_updated"), e.Consequences(e.before)
			if newcomers > 0 {
				e.Text = msg.Key("log.players_added_and_updated").Count(newcomers)
			}
		}
		return nil
	})
}

// DefineField adds a field of the organiser's own, or changes the one with its ID. It asks before private
// values become public.
func (d *Desk) DefineField(ctx context.Context, field tournament.Field) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		e.Text = msg.Key("log.field_added").Str("Name", field.Name)
		if field.ID != "" {
			e.Text = msg.Key("log.field_changed").Str("Name", field.Name)
			if !slices.ContainsFunc(e.Fields(), func(f tournament.Field) bool { return f.ID == field.ID }) {
				return stale()
			}
		}
		published, err := e.entries.DefineField(e.Event, field)
		if published > 0 {
			e.consequences = append(e.consequences, msg.Key("fields.publishing").Str("Name", field.Name).Count(published))
		}
		return err
	})
}

// RemoveField takes away a field and its values.
func (d *Desk) RemoveField(ctx context.Context, field tournament.Field) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		e.Text = msg.Key("log.field_removed").Str("Name", field.Name)
		e.entries.RemoveField(e.Event, field)
		return nil
	})
}

// AskToDrop notes that a player wants to leave, or no longer does. It is for the organiser to drop them.
func (d *Desk) AskToDrop(ctx context.Context, p tournament.Player, asks bool) (Receipt, error) {
	return d.changeEntries(ctx, []tournament.Player{p}, func(e *edit, p tournament.Player) error {
		e.entries.AskToDrop(p.ID, asks)
		return nil
	})
}

// Admit gives a place to a player on the waiting list, or to the team that waits with them.
func (d *Desk) Admit(ctx context.Context, p tournament.Player) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.player_admitted"), func(e *edit) error {
		if team := e.Queue().PartyOf(p.ID).Team; team.ID != 0 {
			e.Text = msg.Key("log.player_admitted").Str("Name", team.Name)
		}
		err := e.Admit(p.ID)
		e.warnIfUnseated(p.ID)
		return err
	})
}

// queueNews tells of those who have just had to wait, of a capacity that is exceeded, and of a place that has
// come free.
func queueNews(before, after *tournament.Event) (news []msg.Text) {
	if before.Settings().Entry.Capacity+after.Settings().Entry.Capacity == 0 {
		return nil
	}
	was, is := before.Queue(), after.Queue()
	name := func(p tournament.Party) msg.Text { return msg.Raw(p.Name) }
	if newcomers := is.NewSince(before); len(newcomers) > 0 {
		news = append(news, msg.Key("waiting.joined").With("Names", msg.Few(newcomers, name)))
	}
	if is.Free < min(0, was.Free) {
		news = append(news, after.Teams().Worded(msg.Key("waiting.over_capacity").Int("Limit", after.Settings().Entry.Capacity)))
	}
	if offered := is.Offered(); len(offered) > 0 && !slices.EqualFunc(offered, was.Offered(), func(p, q tournament.Party) bool { return p.Players[0].ID == q.Players[0].ID }) {
		news = append(news, msg.Key("waiting.offer").Count(len(offered)).With("Names", msg.Few(offered, name)))
	}
	return news
}

// unheededRequests is the question before a round is paired with players who have asked to drop.
func (s *Snapshot) unheededRequests(after *tournament.Event) []msg.Text {
	round := after.LastRound()
	if _, inLeague := after.League(); inLeague || round <= s.Event.LastRound() || len(after.OpenTables(round)) == 0 {
		return nil
	}
	asking := slices.DeleteFunc(s.Entries.AskingToDrop(after), func(p tournament.Player) bool { return !after.IsIn(round, p.ID) })
	if len(asking) == 0 {
		return nil
	}
	return []msg.Text{msg.Key("entries.paired_unwilling").With("Names", namesOf(asking)).Count(len(asking))}
}

// saveEntries writes the steps of a draft, with the lists that they speak of.
func saveEntries(tx *store.Tx, draft *entries.Draft, steps []entries.Step) error {
	for _, step := range steps {
		if content, handedIn := draft.Lists()[step.Player]; handedIn && step.After.List.Digest != step.Before.List.Digest {
			if err := tx.SaveList(step.Player, content); err != nil {
				return err
			}
		}
	}
	return tx.WriteEntries(steps)
}

// retrace has a draft make again, or take back, what a change in the history did to the entries. It
// reports whether each of them was as that change found it, or left it.
func retrace(tx *store.Tx, draft *entries.Draft, change int, backwards bool) (fits bool, err error) {
	steps, err := tx.EntrySteps(change)
	fits = true
	for _, step := range steps {
		if backwards {
			step = step.Reversed()
		}
		fits = draft.Take(step) && fits
	}
	return fits, err
}

// stepEntries undoes or redoes what a change did to the entries, as far as they have not been forgotten.
func (d *Desk) stepEntries(tx *store.Tx, change int, backwards bool) error {
	draft := d.Snapshot().Entries.Draft()
	if _, err := retrace(tx, draft, change, backwards); err != nil {
		return err
	}
	return tx.WriteEntries(draft.Steps())
}
