package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/drawing"
	"arbitro/internal/view"
	"arbitro/rules"
)

// scenarioSheet is the page that lies on a table.
type scenarioSheet struct {
	title, subtitle string
	layout          rules.Layout
	laid            bool // the layout is a real table's, and can be drawn
}

// scenarios prints a sheet for each table in use: those with a game, or before the round is paired
// the whole hall.
func (j job) scenarios(round int) error {
	floor, err := j.view.Floor(round)
	if err != nil {
		return err
	}
	j.part, j.round, j.imprint = j.say.Key("paper.scenario_sheet"), j.roundTitle(floor.Round), j.fingerprint()
	games := j.event.Games(floor.Round)
	for _, g := range games {
		table := j.view.Table(floor.Round, g.Table)
		if table.Scenario != g.Scenario { // an imported game, or a table that was laid again since
			table = j.view.TableWith(g.Table, rules.Layout{Scenario: g.Scenario})
		}
		j.tableSheet(table)
	}
	for i := 0; len(games) == 0 && i < len(floor.Tables); i++ {
		j.tableSheet(floor.Tables[i])
	}
	return nil
}

func (j job) tableSheet(t view.Table) {
	sheet := scenarioSheet{title: j.tableTitle(t), subtitle: j.tableSubtitle(t), layout: t.Layout, laid: t.Deployment != ""}
	j.scenarioSheet(j.event.Rules(), sheet)
}

// scenarioSheet prints one page. The text comes first: the plan takes the room that it leaves.
func (b *book) scenarioSheet(r rules.Rules, sheet scenarioSheet) {
	const gap, smallestPlan = 3.0, 0.74
	b.begin(sheet.title, sheet.subtitle)
	scenic, ok := r.(rules.Scenic)
	if !ok || sheet.layout.Scenario == "" {
		return
	}
	briefing := scenic.Briefing(sheet.layout.Scenario, sheet.layout.Deployment)
	b.flow(after(0, b.paragraph(b.say.Text(briefing.Mission), bodyType.sized(10.5), b.measure())...)...)
	track := b.turnTrack(briefing.Turns)
	text := b.briefing(briefing, bodyType.sized(9.5), sheet.laid)

	if terrain, ok := r.(rules.Terrain); ok && sheet.laid {
		plan := drawing.Of(terrain.Plan(sheet.layout), b.say, drawing.Options{})
		width := 0.0
		for _, size := range []float64{9, 8.5, 8, 7.5} {
			text = b.briefing(briefing, bodyType.sized(size), true)
			room := b.body.bottom() - b.y - heightOf(track) - balance(text, 2) - 3*gap - 1
			width = min(b.measure(), room*plan.Bounds.W/plan.Bounds.H)
			if width > b.measure()*0.88 {
				break
			}
		}
		b.flow(after(gap, b.planStrip(plan, max(width, b.measure()*smallestPlan), b.measure()))...)
	}
	b.flow(after(gap, track...)...)
	b.flowColumns(2, after(gap, text...))
}

func (b *book) briefing(briefing rules.Briefing, s style, deployed bool) []strip {
	width, heading := b.columnWidth(2), s.sized(s.size+1).strong()
	points := table{padding: 0.5, columns: []column{{style: s, share: 1, prose: true}, {style: s.strong().right()}}}
	for _, line := range briefing.Points {
		points.add(cells(b.say.Text(line.Text), strconv.Itoa(line.VP))...)
	}
	if !deployed {
		briefing.Deployment = nil
	}
	section := func(title string, content []strip) []strip {
		return after(s.leading()*0.7, b.section(title, heading, width, content)...)
	}
	return slices.Concat(
		section(b.say.Key("paper.victory_points"), together(b.table(points, width))),
		section(b.say.Key("paper.deployment"), b.bullets(b.say.Texts(briefing.Deployment), s, width)),
		section(b.say.Key("paper.special"), b.bullets(b.say.Texts(briefing.Special), s, width)),
		section(b.say.Key("paper.retreat"), b.paragraph(b.say.Text(briefing.Retreat), s, width)),
		section(b.say.Key("paper.rulings"), b.bullets(b.say.Texts(briefing.Rulings), s, width)),
	)
}

// turnTrack is a row of boxes on which the players cross off the turns.
func (b *book) turnTrack(turns int) (strips []strip) {
	const height, perRow, labelWidth = 9.0, 16, 29.0
	width := (b.measure() - labelWidth) / float64(min(turns, perRow))
	for first := 0; first < turns; first += perRow {
		strips = append(strips, strip{height: height, draw: func(x, y float64) {
			if first == 0 {
				b.label(b.say.Key("paper.turns"), bodyType.strong(), box{x, y, labelWidth - padding, height})
			}
			for i := range min(perRow, turns-first) {
				square := box{x + labelWidth + float64(i)*width, y, width, height}
				b.rect(square, 0, pen(black, hairline))
				b.label(strconv.Itoa(first+i+1), leadType.muted().centred(), square)
			}
		}})
	}
	return strips
}
