package desk

import (
	"context"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/tournament"
)

// Forget erases for good the private details of a player, or with the zero Player of everybody: from the
// file's bytes, from what undo keeps, and from the backups. Those of players who are no longer on the roster
// go too, since nobody could name them. It asks first, and warns of each backup that it could not reach,
// and of answers that the history keeps because they were once public.
func (d *Desk) Forget(ctx context.Context, p tournament.Player) (Receipt, error) {
	receipt := Receipt{Text: msg.Key("log.forgot_all")}
	if p.ID != 0 {
		receipt.Text = msg.Key("log.forgot").Str("Name", p.Name)
	}
	if err := d.ask(BeforeForgetting(p)); err != nil {
		return Receipt{}, err
	}
	erasure := store.Erasure{Everyone: p.ID == 0}
	var remains []msg.Text
	err := d.transact(ctx, func(tx *store.Tx, event *tournament.Event) (*tournament.Event, error) {
		for id := tournament.PlayerID(1); id <= event.State().LastPlayer; id++ {
			if erasure.Everyone || id == p.ID || event.Player(id).ID == 0 {
				erasure.Players = append(erasure.Players, id)
			}
		}
		steps, err := stepsOf(tx)
		if err != nil {
			return nil, err
		}
		remains = oncePublic(event, steps, erasure.Players)
		return event, tx.Forget(erasure, d.entry(receipt.Text))
	})
	if err != nil {
		return Receipt{}, err
	}
	d.file.Turn.Lock() // no backup is begun meanwhile
	defer d.file.Turn.Unlock()
	compacting := d.file.Compact(ctx)
	receipt.Warnings = slices.Concat(remains, d.forgetInBackups(ctx, erasure))
	if compacting != nil {
		return Receipt{}, msg.Within(msg.Key("forget.unfinished"), compacting)
	}
	return receipt, nil
}

// BeforeForgetting returns what the organiser must be told before Forget.
func BeforeForgetting(p tournament.Player) []msg.Text {
	if p.ID == 0 {
		return []msg.Text{msg.Key("forget.question_all"), msg.Key("forget.own_copies")}
	}
	return []msg.Text{msg.Key("forget.question").Str("Name", p.Name), msg.Key("forget.own_copies")}
}

// oncePublic names each private field of which the history has a value of one of some players.
func oncePublic(event *tournament.Event, steps []step, players []tournament.PlayerID) (warnings []msg.Text) {
	kept := map[string]bool{}
	for _, step := range steps {
		_, after := step.patch.Touched()
		for _, v := range after.FieldValues {
			kept[v.Field] = kept[v.Field] || slices.Contains(players, v.Player)
		}
	}
	for _, f := range event.Fields() {
		if !f.Public && kept[f.ID] {
			warnings = append(warnings, msg.Key("forget.once_public").Str("Name", f.Name))
		}
	}
	return warnings
}

func (d *Desk) forgetInBackups(ctx context.Context, erasure store.Erasure) (warnings []msg.Text) {
	keeper := d.file.Keeper()
	_ = keeper.Wait() // BackupTrouble has it
	copies := keeper.Copies()
	for _, path := range copies.Backups {
		if store.ForgetInBackup(ctx, path, d.Snapshot().position, erasure) != nil {
			copies.Unreachable = append(copies.Unreachable, path)
		}
	}
	for _, path := range copies.Unreachable {
		warnings = append(warnings, msg.Key("forget.unreached").Str("Path", path))
	}
	return warnings
}
