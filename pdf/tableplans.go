package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/drawing"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/rules"
)

// tablePlans prints what the hall needs, and then a page to build each table from.
func (j job) tablePlans(round int) error {
	floor, err := j.view.Floor(round)
	if err != nil {
		return err
	}
	j.Part, j.When = j.Say.Text(TablePlans.Name()), j.roundTitle(floor.Round)
	terrain, _ := j.event.Rules().(rules.Terrain) // Ready has checked it
	chosen := slices.DeleteFunc(slices.Clone(floor.Tables), func(t view.Table) bool { return !j.wants(PartTablePlans, t.Table) })
	if len(chosen) == len(floor.Tables) {
		j.wholeHall(terrain, floor)
	}
	for _, t := range chosen {
		j.tablePlan(terrain, t)
	}
	return nil
}

func (j job) wholeHall(terrain rules.Terrain, floor view.Floor) {
	j.Begin(j.Say.Key("paper.hall"), j.Say.Text(msg.Key("paper.tables").Count(len(floor.Tables))))
	j.Chapter(j.Say.Key("paper.needs"), j.needsTable(floor))
	j.Chapter(j.Say.Key("paper.shortages"), j.Bullets(floor.Shortages, paper.BodyType, j.Measure()))
	j.Chapter(j.Say.Key("paper.overview"), j.overview(terrain, floor.Tables))
}

func (j job) tableTitle(t view.Table) string {
	return view.Join(j.Say.Text(msg.Key("report.table").Int("Table", t.Table)), t.ScenarioName)
}

func (j job) tableSubtitle(t view.Table) string {
	if t.DeploymentName == "" || t.Deployment == "" {
		return t.Name
	}
	return view.Join(t.Name, j.deploymentName(t.Deployment))
}

func (b book) deploymentName(d rules.Deployment) string {
	return b.Say.Text(msg.Key("paper.deployed").With("Deployment", d.Name()))
}

func (j job) size(w, h float64) string { return j.Say.Decimal(w, 1) + " × " + j.Say.Decimal(h, 1) }

func (j job) needsTable(floor view.Floor) []paper.Strip {
	t := paper.Table{Padding: 0.9, Columns: []paper.Column{
		{Title: j.Say.Key("paper.piece"), Style: paper.BodyType, Share: 1},
		{Title: j.Say.Key("paper.size_cm"), Style: paper.BodyType, Share: 1},
		{Title: j.Say.Key("paper.needed"), Style: paper.BodyType.Strong().Right()},
		{Title: j.Say.Key("paper.in_stock"), Style: paper.BodyType.Right()},
		{Title: j.Say.Key("paper.short"), Style: paper.BodyType.Strong().Right()},
	}}
	for _, need := range floor.Needs {
		stock := ""
		if need.Info.Stock != rules.Plenty {
			stock = strconv.Itoa(need.Info.Stock)
		}
		t.Add(paper.Cells(need.Name, need.Size, strconv.Itoa(need.Count), stock, view.UnlessZero(need.Short))...)
	}
	return j.Table(t, j.Measure())
}

// overview shows every table small, for sharing out the scenarios' own pieces.
func (j job) overview(terrain rules.Terrain, tables []view.Table) (strips []paper.Strip) {
	const perRow, space = 4, 4.0
	width := (j.Measure()+space)/perRow - space
	for row := range slices.Chunk(tables, perRow) {
		plans := make([]paper.Strip, len(row))
		for i, t := range row {
			plans[i] = j.planStrip(drawing.Thumbnail(terrain.Plan(t.Layout)), width, width)
		}
		caption := paper.SmallType.Leading() + 1
		strips = append(strips, paper.Strip{Height: plans[0].Height + caption, Gap: space / 2, Draw: func(x, y float64) {
			for i, plan := range plans {
				left := x + float64(i)*(width+space)
				j.Label(j.tableTitle(row[i]), paper.SmallType, paper.Box{X: left, Y: y, W: width, H: caption})
				plan.Draw(left, y+caption)
			}
		}})
	}
	return strips
}

func (j job) tablePlan(terrain rules.Terrain, t view.Table) {
	const gap, smallestPlan = 3.0, 0.8
	j.Begin(j.tableTitle(t), j.tableSubtitle(t))
	plan, review := terrain.Plan(t.Layout), terrain.Review(t.Layout)
	width := j.ColumnWidth(2)
	var breaches []string
	for _, breach := range review.Breaches {
		breaches = append(breaches, j.Say.Text(breach.Text))
	}
	how := j.Paragraph(j.Say.Key("paper.how_to_measure"), paper.NoteType, j.Measure())
	text := slices.Concat(
		j.Table(j.piecesTable(plan), width),
		paper.After(gap, paper.Together(j.Table(j.balanceTable(review.Balance), width))...),
		j.Section(j.Say.Key("paper.breaches"), questionType, width, j.Bullets(breaches, paper.SmallType, width)),
	)
	drawn := drawing.Of(plan, j.Say, drawing.Options{Measures: true})
	room := j.Body.Bottom() - j.Y - paper.HeightOf(how) - paper.Balance(text, 2) - 2*gap
	planWidth := max(smallestPlan*j.Measure(), min(j.Measure(), room*drawn.Bounds.W/drawn.Bounds.H))
	j.Flow(j.planStrip(drawn, planWidth, j.Measure()))
	j.Flow(paper.After(gap, how...)...)
	j.FlowColumns(2, paper.After(gap/2, text...))
}

func (j job) piecesTable(plan rules.Plan) paper.Table {
	s := paper.SmallType.Sized(8)
	t := paper.Table{Padding: 0.25, Columns: []paper.Column{
		{Style: s.Strong()},
		{Title: j.Say.Key("paper.piece"), Style: s, Share: 1},
		{Title: j.Say.Key("paper.size_cm"), Style: s.Right()},
		{Title: j.Say.Key("paper.from_edge"), Style: s.Right()},
		{Title: j.Say.Key("paper.from_edge"), Style: s.Right()},
	}}
	from := func(d drawing.Distance) string {
		return j.Say.Decimal(d.Cm, 1) + " " + j.Say.Key("paper.edge."+string(d.Edge))
	}
	for i, p := range plan.Pieces {
		across, down := drawing.Distances(plan, p.Rect)
		row := paper.Cells(drawing.Tag(i), j.Say.Text(p.Name), j.size(p.W, p.H), from(across), from(down))
		row[1].Bold = p.Kind == plan.Own
		if p.Objective > 0 {
			row[1].Text += " " + strconv.Itoa(p.Objective)
		}
		t.Add(row...)
	}
	return t
}

func (j job) balanceTable(measures []rules.Measure) paper.Table {
	if len(measures) == 0 {
		return paper.Table{}
	}
	s, sides := paper.SmallType.Sized(8), measures[0].Sides
	t := paper.Table{Padding: 0.25, Columns: []paper.Column{
		{Title: j.Say.Key("paper.balance"), Style: s, Share: 1, Prose: true},
		{Title: j.Say.Text(sides[0].Name()), Style: s.Right()},
		{Title: j.Say.Text(sides[1].Name()), Style: s.Right()},
	}}
	for _, m := range measures {
		row := paper.Cells(j.Say.Text(m.Name), j.Say.Decimal(m.Values[0], 0), j.Say.Decimal(m.Values[1], 0))
		if !m.Fair {
			row[0].Note, row[0].Bold = j.Say.Key("paper.uneven"), true
		}
		t.Add(row...)
	}
	return t
}
