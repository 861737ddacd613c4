package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/arrange"
	"arbitro/internal/desk"
	"arbitro/internal/drawing"
	"arbitro/internal/msg"
	"arbitro/rules"
)

// onTable is one command at work on a table.
type onTable struct {
	*call
	place   desk.Place
	terrain rules.Terrain
	layout  rules.Layout
	plan    rules.Plan
}

// floorCommand describes a command about the terrain in one round.
func (a *app) floorCommand(use, examples string, run func(c *call, terrain rules.Terrain, round int) error) *cobra.Command {
	var round int
	cmd := a.eventCommand(use, examples, func(c *call) error {
		terrain, ok := c.event().Rules().(rules.Terrain)
		if !ok {
			return msg.Conflict(msg.Key("table.no_terrain"))
		}
		return run(c, terrain, cmp.Or(round, c.event().HallRound()))
	})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	return cmd
}

// tableCommand describes a command about one table's terrain.
func (a *app) tableCommand(use, examples string, run func(*onTable) error) *cobra.Command {
	var table int
	cmd := a.floorCommand(use, examples, func(c *call, terrain rules.Terrain, round int) error {
		layout, err := c.event().LayoutAt(round, table)
		if err != nil {
			return err
		}
		return run(&onTable{c, desk.Place{Round: round, Table: table}, terrain, layout, terrain.Plan(layout)})
	})
	cmd.Flags().Var(number(&table), "table", "cli.flag.table")
	require(cmd, "table")
	return cmd
}

// changed prints what a change did, with any rule that the table now breaks.
func (t *onTable) changed(r desk.Receipt, err error) error {
	if layout, failed := t.event().LayoutAt(t.place.Round, t.place.Table); failed == nil {
		for _, breach := range t.terrain.Review(layout).Breaches {
			r.Warnings = append(r.Warnings, breach.Text)
		}
	}
	return t.done(r, err)
}

// piece finds a piece by its letter on the plan.
func (t *onTable) piece(tag string) (desk.Seen, error) {
	for i, p := range t.layout.Pieces {
		if strings.EqualFold(tag, drawing.Tag(i)) {
			return desk.Seen{Index: i, Piece: p}, nil
		}
	}
	return desk.Seen{}, msg.NotFound(msg.Key("tables.no_piece").Int("Table", t.place.Table).Str("Value", tag))
}

func (a *app) drawCommand() *cobra.Command {
	var order rules.Order
	cmd := a.tableCommand("draw EVENT", `arbitro tables draw cup.arbitro --table 2
arbitro tables draw cup.arbitro --table 2 --scenario village --deployment vertical`, func(t *onTable) error {
		return t.changed(t.desk.DrawLayout(t.ctx, t.place, order.Scenario, order.Deployment))
	})
	cmd.Flags().StringVar((*string)(&order.Scenario), "scenario", "", "tables.flag.scenario")
	cmd.Flags().StringVar((*string)(&order.Deployment), "deployment", "", "tables.flag.deployment")
	return cmd
}

func (a *app) turnCommand() *cobra.Command {
	return a.tableCommand("turn EVENT", "arbitro tables turn cup.arbitro --table 1", func(t *onTable) error {
		return t.changed(t.desk.TurnLayout(t.ctx, t.place))
	})
}

// placing is the flags that say where a piece lies.
type placing struct {
	x, y, w, h string
	turn       bool
}

func (p *placing) bind(cmd *cobra.Command) *cobra.Command {
	flags := cmd.Flags()
	flags.StringVar(&p.x, "x", "", "tables.flag.x")
	flags.StringVar(&p.y, "y", "", "tables.flag.y")
	flags.StringVar(&p.w, "width", "", "tables.flag.w")
	flags.StringVar(&p.h, "depth", "", "tables.flag.h")
	flags.BoolVar(&p.turn, "turn", false, "tables.flag.turn")
	return cmd
}

func (p *placing) apply(plan rules.Plan, r rules.Rect) (_ rules.Rect, err error) {
	if p.turn {
		r = arrange.Turned(plan, r)
	}
	figures := [...]*float64{&r.X, &r.Y, &r.W, &r.H}
	for i, text := range [...]string{p.x, p.y, p.w, p.h} {
		if text != "" && err == nil {
			*figures[i], err = arrange.Length(text)
		}
	}
	return r, err
}

func (a *app) movePieceCommand() *cobra.Command {
	var to placing
	return to.bind(a.tableCommand("move EVENT PIECE", `arbitro tables move cup.arbitro --table 2 A --x 60 --y 40
arbitro tables move cup.arbitro --table 2 D --turn`, func(t *onTable) error {
		seen, err := t.piece(t.args[0])
		if err != nil {
			return err
		}
		rect, err := to.apply(t.plan, seen.Rect)
		if err != nil {
			return err
		}
		return t.changed(t.desk.MovePiece(t.ctx, t.place, seen, rect))
	}))
}

func (a *app) addPieceCommand() *cobra.Command {
	var at placing
	return at.bind(a.tableCommand("add EVENT KIND", `arbitro tables add cup.arbitro --table 2 hedge
arbitro tables add cup.arbitro --table 2 wood --x 10 --y 50 --width 30`, func(t *onTable) (err error) {
		kinds := t.terrain.Kinds()
		piece := rules.Piece{Kind: rules.KindID(t.args[0])} // the event names the kinds if this is none
		if i := slices.IndexFunc(kinds, func(k rules.Kind) bool { return k.ID == piece.Kind }); i >= 0 {
			piece = arrange.New(t.plan, kinds[i])
		}
		piece.Rect, err = at.apply(t.plan, piece.Rect)
		if err != nil {
			return err
		}
		return t.changed(t.desk.AddPiece(t.ctx, t.place, piece))
	}))
}

func (a *app) removePieceCommand() *cobra.Command {
	return a.tableCommand("remove EVENT PIECE", "arbitro tables remove cup.arbitro --table 2 F", func(t *onTable) error {
		seen, err := t.piece(t.args[0])
		if err != nil {
			return err
		}
		return t.changed(t.desk.RemovePiece(t.ctx, t.place, seen))
	})
}

func (a *app) copyLayoutCommand() *cobra.Command {
	var to string
	cmd := a.tableCommand("copy EVENT", "arbitro tables copy cup.arbitro --table 1 --to 2,3-4", func(t *onTable) error {
		tables, err := arrange.Tables(to, t.event().TableCount())
		if err != nil {
			return err
		}
		return t.done(t.desk.CopyLayout(t.ctx, t.place, tables))
	})
	cmd.Flags().StringVar(&to, "to", "", "tables.flag.to")
	require(cmd, "to")
	return cmd
}

func (a *app) nameTableCommand() *cobra.Command {
	var table int
	cmd := a.eventCommand("name EVENT [NAME]", `arbitro tables name cup.arbitro --table 1 "By the window"`, func(c *call) error {
		return c.done(c.desk.NameTable(c.ctx, table, strings.Join(c.args, "")))
	})
	cmd.Flags().Var(number(&table), "table", "cli.flag.table")
	require(cmd, "table")
	return cmd
}
