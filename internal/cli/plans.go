package cli

import (
	"cmp"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/drawing"
	"arbitro/internal/floorfile"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

// terrainCommands lists the commands under "tables".
func (a *app) terrainCommands() []*cobra.Command {
	return []*cobra.Command{
		a.showTableCommand(), a.checkFloorCommand(), a.svgCommand(), a.kindsCommand(),
		a.drawCommand(), a.drawFloorCommand(), a.turnCommand(), a.movePieceCommand(), a.addPieceCommand(), a.removePieceCommand(),
		a.copyLayoutCommand(), a.nameTableCommand(), a.saveFloorCommand(), a.loadFloorCommand(),
	}
}

// checkedTable is the JSON of a table with the verdict on it.
type checkedTable struct {
	view.Table
	view.Check
}

func (a *app) showTableCommand() *cobra.Command {
	return a.tableCommand("show EVENT", "arbitro tables show cup.arbitro --table 2", func(t *onTable) error {
		r := t.presenter()
		table := checkedTable{r.TableWith(t.place.Table, t.layout), view.CheckOf(t.terrain.Review(t.layout), t.say())}
		return t.show(table, func() {
			t.print(view.Join(r.TableTitle(t.place.Table), table.ScenarioName, table.DeploymentName), "")
			t.printPieces(t.plan)
			t.printCheck(t.say().Key("tables.balance"), table.Check, true)
		})
	})
}

func (a *app) printPieces(plan rules.Plan) {
	say := a.say()
	var rows [][]string
	for i, p := range plan.Pieces {
		rows = append(rows, []string{view.PieceName(plan, i, say), say.Decimal(p.X, 1), say.Decimal(p.Y, 1), say.Decimal(p.W, 1), say.Decimal(p.H, 1)})
	}
	a.table([]string{say.Key("tables.piece"), say.Key("tables.x"), say.Key("tables.y"), say.Key("tables.w"), say.Key("tables.h")}, rows)
}

func (a *app) printCheck(title string, check view.Check, fairToo bool) {
	var rows [][]string
	for _, b := range check.Balance {
		if !b.Fair {
			rows = append(rows, []string{a.say().Key("tables.unfair") + ": " + b.Name + ": " + b.Figures})
		} else if fairToo {
			rows = append(rows, []string{b.Name + ": " + b.Figures})
		}
	}
	for _, broken := range check.Broken {
		rows = append(rows, []string{broken})
	}
	a.section(title, rows)
}

func (a *app) checkFloorCommand() *cobra.Command {
	return a.floorCommand("check EVENT", "arbitro tables check cup.arbitro", func(c *call, terrain rules.Terrain, round int) error {
		r := c.presenter()
		if _, err := r.Floor(round); err != nil {
			return err
		}
		layouts, flawed := c.event().Layouts(round), []checkedTable{}
		for i, layout := range layouts {
			if review := terrain.Review(layout); !view.Flaw(review).IsZero() {
				flawed = append(flawed, checkedTable{r.TableWith(i+1, layout), view.CheckOf(review, c.say())})
			}
		}
		verdict := struct {
			Flawed    []checkedTable `json:"flawed"`
			Shortages []string       `json:"shortages"`
		}{flawed, r.Shortages(layouts)}
		err := c.show(verdict, func() {
			c.print(c.say().Text(msg.Key("tables.checked").Count(len(layouts)).Int("Sound", len(layouts)-len(flawed))))
			c.print(verdict.Shortages...)
			for _, table := range flawed {
				c.printCheck(r.TableTitle(table.Table.Table), table.Check, false)
			}
		})
		if err == nil && len(flawed)+len(verdict.Shortages) > 0 {
			return msg.Conflict(msg.Key("tables.check_failed"))
		}
		return err
	})
}

func (a *app) svgCommand() *cobra.Command {
	return a.tableCommand("svg EVENT FILE", "arbitro tables svg cup.arbitro --table 2 table2.svg", func(t *onTable) error {
		svg := drawing.Of(t.plan, t.say(), drawing.Options{Measures: true}).SVG(t.presenter().TableTitle(t.place.Table))
		return t.saved(t.args[0], nil, floorfile.WriteSVG(t.args[0], svg))
	})
}

func (a *app) kindsCommand() *cobra.Command {
	type kind struct {
		ID    rules.KindID `json:"kind"`
		W     float64      `json:"w"`
		H     float64      `json:"h"`
		Stock *int         `json:"stock"` // null if it is not counted
	}
	return a.floorCommand("kinds EVENT", "arbitro tables kinds cup.arbitro", func(c *call, terrain rules.Terrain, _ int) error {
		var kinds []kind
		var rows [][]string
		say := c.say()
		for _, k := range terrain.Kinds() {
			entry, stock := kind{ID: k.ID, W: k.W, H: k.H}, ""
			if k.Stock != rules.Plenty {
				entry.Stock, stock = &k.Stock, strconv.Itoa(k.Stock)
			}
			kinds = append(kinds, entry)
			rows = append(rows, []string{string(k.ID), say.Text(k.Name), say.Decimal(k.W, 1), say.Decimal(k.H, 1), stock})
		}
		return c.show(map[string][]kind{"kinds": kinds}, func() {
			c.table([]string{"", say.Key("tables.piece"), say.Key("tables.length"), say.Key("tables.breadth"), say.Key("tables.stock")}, rows)
		})
	})
}

func (a *app) drawFloorCommand() *cobra.Command {
	return a.floorCommand("draw-all EVENT", "arbitro tables draw-all cup.arbitro", func(c *call, _ rules.Terrain, round int) error {
		return c.done(c.desk.DrawFloor(c.ctx, round))
	})
}

func (a *app) saveFloorCommand() *cobra.Command {
	return a.eventCommand("save EVENT FILE", "arbitro tables save cup.arbitro club.hall", func(c *call) error {
		path := hallPath(c.args[0])
		return c.saved(path, nil, floorfile.WriteFloor(path, c.event()))
	})
}

func (a *app) loadFloorCommand() *cobra.Command {
	return a.eventCommand("load EVENT FILE", `arbitro tables save cup.arbitro club.hall
arbitro new next.arbitro --game operation-ww2 --rounds 3
arbitro tables load next.arbitro club.hall`, func(c *call) error {
		path := hallPath(c.args[0])
		floor, err := floorfile.ReadFloor(path)
		if err != nil {
			return err
		}
		return c.done(c.desk.LoadFloor(c.ctx, filepath.Base(path), floor))
	})
}

// hallPath lets the user leave out the extension.
func hallPath(name string) string {
	extension := filepath.Ext(name)
	return name[:len(name)-len(extension)] + cmp.Or(extension, floorfile.Extension)
}
