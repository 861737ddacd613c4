package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/drawing"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

// tablePlans prints what the hall needs, and then a page to build each table from.
func (j job) tablePlans(round int) error {
	floor, err := j.view.Floor(round)
	if err != nil {
		return err
	}
	j.part, j.round = j.say.Text(TablePlans.Name()), j.roundTitle(floor.Round)
	j.begin(j.say.Key("paper.hall"), j.say.Text(msg.Key("paper.tables").Count(len(floor.Tables))))
	j.chapter(j.say.Key("paper.needs"), j.needsTable(floor))
	j.chapter(j.say.Key("paper.shortages"), j.bullets(floor.Shortages, bodyType, j.measure()))
	terrain, _ := j.event.Rules().(rules.Terrain) // Ready has checked it
	j.chapter(j.say.Key("paper.overview"), j.overview(terrain, floor.Tables))
	for _, t := range floor.Tables {
		j.tablePlan(terrain, t)
	}
	return nil
}

func (j job) tableTitle(t view.Table) string {
	return view.Join(j.say.Text(msg.Key("report.table").Int("Table", t.Table)), t.ScenarioName)
}

func (j job) tableSubtitle(t view.Table) string {
	if t.DeploymentName == "" || t.Deployment == "" {
		return t.Name
	}
	return view.Join(t.Name, j.deploymentName(t.Deployment))
}

func (b *book) deploymentName(d rules.Deployment) string {
	return b.say.Text(msg.Key("paper.deployed").With("Deployment", d.Name()))
}

func (j job) size(w, h float64) string { return j.say.Decimal(w, 1) + " × " + j.say.Decimal(h, 1) }

func (j job) needsTable(floor view.Floor) []strip {
	t := table{padding: 0.9, columns: []column{
		{title: j.say.Key("paper.piece"), style: bodyType, share: 1},
		{title: j.say.Key("paper.size_cm"), style: bodyType, share: 1},
		{title: j.say.Key("paper.needed"), style: bodyType.strong().right()},
		{title: j.say.Key("paper.in_stock"), style: bodyType.right()},
		{title: j.say.Key("paper.short"), style: bodyType.strong().right()},
	}}
	for _, need := range floor.Needs {
		stock := ""
		if need.Info.Stock != rules.Plenty {
			stock = strconv.Itoa(need.Info.Stock)
		}
		t.add(cells(need.Name, need.Size, strconv.Itoa(need.Count), stock, view.UnlessZero(need.Short))...)
	}
	return j.table(t, j.measure())
}

// overview shows every table small, for sharing out the scenarios' own pieces.
func (j job) overview(terrain rules.Terrain, tables []view.Table) (strips []strip) {
	const perRow, space = 4, 4.0
	width := (j.measure()+space)/perRow - space
	for row := range slices.Chunk(tables, perRow) {
		plans := make([]strip, len(row))
		for i, t := range row {
			plans[i] = j.planStrip(drawing.Thumbnail(terrain.Plan(t.Layout)), width, width)
		}
		caption := smallType.leading() + 1
		strips = append(strips, strip{height: plans[0].height + caption, gap: space / 2, draw: func(x, y float64) {
			for i, plan := range plans {
				left := x + float64(i)*(width+space)
				j.label(j.tableTitle(row[i]), smallType, box{left, y, width, caption})
				plan.draw(left, y+caption)
			}
		}})
	}
	return strips
}

func (j job) tablePlan(terrain rules.Terrain, t view.Table) {
	const gap, smallestPlan = 3.0, 0.8
	j.begin(j.tableTitle(t), j.tableSubtitle(t))
	plan, review := terrain.Plan(t.Layout), terrain.Review(t.Layout)
	width := j.columnWidth(2)
	var breaches []string
	for _, breach := range review.Breaches {
		breaches = append(breaches, j.say.Text(breach.Text))
	}
	how := j.paragraph(j.say.Key("paper.how_to_measure"), noteType, j.measure())
	text := slices.Concat(
		j.table(j.piecesTable(plan), width),
		after(gap, together(j.table(j.balanceTable(review.Balance), width))...),
		j.section(j.say.Key("paper.breaches"), questionType, width, j.bullets(breaches, smallType, width)),
	)
	drawn := drawing.Of(plan, j.say, drawing.Options{Measures: true})
	room := j.body.bottom() - j.y - heightOf(how) - balance(text, 2) - 2*gap
	planWidth := max(smallestPlan*j.measure(), min(j.measure(), room*drawn.Bounds.W/drawn.Bounds.H))
	j.flow(j.planStrip(drawn, planWidth, j.measure()))
	j.flow(after(gap, how...)...)
	j.flowColumns(2, after(gap/2, text...))
}

func (j job) piecesTable(plan rules.Plan) table {
	s := smallType.sized(8)
	t := table{padding: 0.25, columns: []column{
		{style: s.strong()},
		{title: j.say.Key("paper.piece"), style: s, share: 1},
		{title: j.say.Key("paper.size_cm"), style: s.right()},
		{title: j.say.Key("paper.from_edge"), style: s.right()},
		{title: j.say.Key("paper.from_edge"), style: s.right()},
	}}
	from := func(d drawing.Distance) string {
		return j.say.Decimal(d.Cm, 1) + " " + j.say.Key("paper.edge."+string(d.Edge))
	}
	for i, p := range plan.Pieces {
		across, down := drawing.Distances(plan, p.Rect)
		row := cells(drawing.Tag(i), j.say.Text(p.Name), j.size(p.W, p.H), from(across), from(down))
		row[1].bold = p.Kind == plan.Own
		if p.Objective > 0 {
			row[1].text += " " + strconv.Itoa(p.Objective)
		}
		t.add(row...)
	}
	return t
}

func (j job) balanceTable(measures []rules.Measure) table {
	if len(measures) == 0 {
		return table{}
	}
	s, sides := smallType.sized(8), measures[0].Sides
	t := table{padding: 0.25, columns: []column{
		{title: j.say.Key("paper.balance"), style: s, share: 1, prose: true},
		{title: j.say.Text(sides[0].Name()), style: s.right()},
		{title: j.say.Text(sides[1].Name()), style: s.right()},
	}}
	for _, m := range measures {
		row := cells(j.say.Text(m.Name), j.say.Decimal(m.Values[0], 0), j.say.Decimal(m.Values[1], 0))
		if !m.Fair {
			row[0].note, row[0].bold = j.say.Key("paper.uneven"), true
		}
		t.add(row...)
	}
	return t
}
