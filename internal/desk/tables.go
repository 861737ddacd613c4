package desk

import (
	"context"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Place is a table in a round. The round matters only where the scenarios go by round.
type Place struct {
	Round, Table int
}

// changeFloor makes a change to the terrain, and asks first if it gives a waiting game another
// scenario or other sides: the players may have their sheets already.
func (d *Desk) changeFloor(ctx context.Context, work func(*edit) error) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if err := work(e); err != nil {
			return err
		}
		var upset []tournament.Game
		for i, old := range e.before.State().Games {
			if g := e.State().Games[i]; g.Scenario != old.Scenario || g.Attacker != old.Attacker || g.Seats[rules.A].Side != old.Seats[rules.A].Side {
				upset = append(upset, g)
			}
		}
		if len(upset) > 0 {
			tables := msg.Few(upset, func(g tournament.Game) msg.Text { return msg.Number(g.Table) })
			e.consequences = append(e.consequences, msg.Key("tables.ask.waiting").Count(len(upset)).With("Tables", tables))
			e.Warnings = append(e.Warnings, msg.Key("tables.reprint").Count(len(upset)).With("Tables", tables))
		}
		return nil
	})
}

// at says where a change was made.
func (e *edit) at(p Place, what msg.Text) msg.Text {
	where := msg.Key("tables.log.at")
	if e.Settings().PerRound {
		where = msg.Key("tables.log.at_round").Int("Round", p.Round)
	}
	return where.Int("Table", p.Table).With("What", what)
}

// changePieces edits a copy of a table's pieces. The edit names the piece that it is about.
func (d *Desk) changePieces(ctx context.Context, p Place, work func(*rules.Layout) (what msg.Text, piece rules.Piece, err error)) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		old, err := e.LayoutAt(p.Round, p.Table)
		if err != nil {
			return err
		}
		layout := old
		layout.Pieces = slices.Clone(old.Pieces)
		what, piece, err := work(&layout)
		if err != nil || slices.Equal(layout.Pieces, old.Pieces) {
			return err
		}
		named := e.Rules().(rules.Terrain).Plan(rules.Layout{Scenario: layout.Scenario, Deployment: layout.Deployment, Pieces: []rules.Piece{piece}})
		e.Text = e.at(p, what.With("Piece", named.Pieces[0].Name))
		return e.SetLayout(p.Round, p.Table, layout)
	})
}

// Seen is one of a table's pieces, as whoever changes it saw it.
type Seen struct {
	Index int
	rules.Piece
}

func (s Seen) in(l *rules.Layout) bool {
	return s.Index >= 0 && s.Index < len(l.Pieces) && l.Pieces[s.Index] == s.Piece
}

// MovePiece gives a piece another place or size.
func (d *Desk) MovePiece(ctx context.Context, p Place, seen Seen, to rules.Rect) (Receipt, error) {
	return d.changePieces(ctx, p, func(l *rules.Layout) (msg.Text, rules.Piece, error) {
		if !seen.in(l) {
			return msg.Text{}, seen.Piece, stale()
		}
		l.Pieces[seen.Index].Rect = to
		switch {
		case to.W == seen.W && to.H == seen.H:
			return msg.Key("tables.log.moved"), seen.Piece, nil
		case to.W == seen.H:
			return msg.Key("tables.log.turned"), seen.Piece, nil
		}
		return msg.Key("tables.log.resized"), seen.Piece, nil
	})
}

// AddPiece puts a piece on a table, last in its list.
func (d *Desk) AddPiece(ctx context.Context, p Place, piece rules.Piece) (Receipt, error) {
	return d.changePieces(ctx, p, func(l *rules.Layout) (msg.Text, rules.Piece, error) {
		l.Pieces = append(l.Pieces, piece)
		return msg.Key("tables.log.added"), piece, nil
	})
}

// RemovePiece takes a piece off a table.
func (d *Desk) RemovePiece(ctx context.Context, p Place, seen Seen) (Receipt, error) {
	return d.changePieces(ctx, p, func(l *rules.Layout) (msg.Text, rules.Piece, error) {
		if !seen.in(l) {
			return msg.Text{}, seen.Piece, stale()
		}
		l.Pieces = slices.Delete(l.Pieces, seen.Index, seen.Index+1)
		return msg.Key("tables.log.removed"), seen.Piece, nil
	})
}

// DrawLayout draws a new layout for a table. An empty scenario keeps the table's own, and so does an
// empty deployment, if the scenario allows it.
func (d *Desk) DrawLayout(ctx context.Context, p Place, scenario rules.ScenarioID, deployment rules.Deployment) (Receipt, error) {
	return d.changeFloor(ctx, func(e *edit) error {
		old, err := e.LayoutAt(p.Round, p.Table)
		if err != nil {
			return err
		}
		if scenario == "" {
			scenario = old.Scenario
		}
		if deployment == "" && slices.Contains(e.Scenario(scenario).Deployments, old.Deployment) {
			deployment = old.Deployment
		}
		e.Text = e.at(p, msg.Key("tables.log.drawn").With("Scenario", e.Scenario(scenario).Name))
		return e.DrawLayout(p.Round, p.Table, scenario, deployment)
	})
}

// TurnLayout lays a table's scenario the other way, as by turning its river.
func (d *Desk) TurnLayout(ctx context.Context, p Place) (Receipt, error) {
	return d.changeFloor(ctx, func(e *edit) error {
		e.Text = e.at(p, msg.Key("tables.log.other_way"))
		return e.TurnLayout(p.Round, p.Table)
	})
}

// CopyLayout gives other tables the layout of one, in the same round.
func (d *Desk) CopyLayout(ctx context.Context, p Place, to []int) (Receipt, error) {
	return d.changeFloor(ctx, func(e *edit) error {
		layout, err := e.LayoutAt(p.Round, p.Table)
		for i := 0; err == nil && i < len(to); i++ {
			err = e.SetLayout(p.Round, to[i], layout)
		}
		e.Text = e.at(p, msg.Key("tables.log.copied").Count(len(to)).With("Tables", msg.Few(to, msg.Number)))
		return err
	})
}

// NameTable names a table. An empty name leaves it just its number.
func (d *Desk) NameTable(ctx context.Context, table int, name string) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		err := e.NameTable(table, name)
		e.Text = msg.Key("tables.log.unnamed").Int("Table", table)
		if e.TableName(table) != "" {
			e.Text = msg.Key("tables.log.named").Int("Table", table).Str("Name", e.TableName(table))
		}
		return err
	})
}
