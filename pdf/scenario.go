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

// scenarioSheet is the page that lies on a table.
type scenarioSheet struct {
	title, subtitle string
	layout          rules.Layout
	laid            bool // the layout is a real table's, and can be drawn
}

// briefingKey names a scenario's text in one size of type, which is the same on many tables.
type briefingKey struct {
	scenario   rules.ScenarioID
	deployment rules.Deployment
	size       float64
}

// scenarios prints a sheet for each table in use: those with a game, or before the round is paired
// the whole hall.
func (j job) scenarios(round int) error {
	floor, err := j.view.Floor(round)
	if err != nil {
		return err
	}
	j.Part, j.When, j.Imprint = j.Say.Key("paper.scenario_sheet"), j.roundTitle(floor.Round), j.fingerprint()
	if j.options.Only != nil && floor.Round < j.event.PlannedRounds() && !j.event.Settings().PerRound {
		j.When = j.Say.Text(msg.Key("paper.from_round").Int("Round", floor.Round)) // it may stay on its table
	}
	games := j.event.Games(floor.Round)
	for _, g := range games {
		j.tableSheet(j.view.TableOf(g))
	}
	for i := 0; len(games) == 0 && i < len(floor.Tables); i++ {
		j.tableSheet(floor.Tables[i])
	}
	return nil
}

func (j job) tableSheet(t view.Table) {
	if !j.wants(PartScenarios, t.Table) {
		return
	}
	sheet := scenarioSheet{title: j.tableTitle(t), subtitle: j.tableSubtitle(t), layout: t.Layout, laid: t.Deployment != ""}
	j.scenarioSheet(j.event.Rules(), sheet)
}

// scenarioSheet prints one page. The text comes first: the plan takes the room that it leaves.
func (b book) scenarioSheet(r rules.Rules, sheet scenarioSheet) {
	const gap, smallestPlan = 3.0, 0.74
	b.Begin(sheet.title, sheet.subtitle)
	scenic, ok := r.(rules.Scenic)
	if !ok || sheet.layout.Scenario == "" {
		return
	}
	briefing := scenic.Briefing(sheet.layout.Scenario, sheet.layout.Deployment)
	b.Flow(paper.After(0, b.Paragraph(b.Say.Text(briefing.Mission), paper.BodyType.Sized(10.5), b.Measure())...)...)
	track := b.turnTrack(briefing.Turns)
	set := func(size float64) []paper.Strip {
		key := briefingKey{sheet.layout.Scenario, sheet.layout.Deployment, size}
		if b.briefings[key] == nil {
			b.briefings[key] = b.briefing(briefing, paper.BodyType.Sized(size), sheet.laid)
		}
		return slices.Clone(b.briefings[key])
	}
	text := set(9.5)

	if terrain, ok := r.(rules.Terrain); ok && sheet.laid {
		plan := drawing.Of(terrain.Plan(sheet.layout), b.Say, drawing.Options{})
		width := 0.0
		for _, size := range []float64{9, 8.5, 8, 7.5} {
			text = set(size)
			room := b.Body.Bottom() - b.Y - paper.HeightOf(track) - paper.Balance(text, 2) - 3*gap - 1
			width = min(b.Measure(), room*plan.Bounds.W/plan.Bounds.H)
			if width > b.Measure()*0.88 {
				break
			}
		}
		b.Flow(paper.After(gap, b.planStrip(plan, max(width, b.Measure()*smallestPlan), b.Measure()))...)
	}
	if briefing.Picture != "" {
		const lowest = 60
		room := b.Body.Bottom() - b.Y - paper.HeightOf(track) - paper.Balance(text, 2) - 3*gap - 1
		b.Flow(paper.After(gap, b.Picture(briefing.Picture, b.Measure(), max(room, lowest))...)...)
	}
	b.Flow(paper.After(gap, track...)...)
	b.FlowColumns(2, paper.After(gap, text...))
}

func (b book) briefing(briefing rules.Briefing, s paper.Style, deployed bool) []paper.Strip {
	width, heading := b.ColumnWidth(2), s.Sized(s.Size+1).Strong()
	points := paper.Table{Padding: 0.5, Columns: []paper.Column{{Style: s, Share: 1, Prose: true}, {Style: s.Strong().Right()}}}
	for _, line := range briefing.Points {
		points.Add(paper.Cells(b.Say.Text(line.Text), strconv.Itoa(line.VP))...)
	}
	if !deployed {
		briefing.Deployment = nil
	}
	section := func(title string, content []paper.Strip) []paper.Strip {
		return paper.After(s.Leading()*0.7, b.Section(title, heading, width, content)...)
	}
	scoring := paper.Together(b.Bullets(b.Say.Texts(briefing.Scoring), s, width))
	if len(briefing.Points) > 0 {
		scoring = append(paper.Together(b.Table(points, width)), scoring...)
	}
	return slices.Concat(
		section(b.Say.Key("paper.victory_points"), scoring),
		section(b.Say.Key("paper.deployment"), b.Bullets(b.Say.Texts(briefing.Deployment), s, width)),
		section(b.Say.Key("paper.special"), b.Bullets(b.Say.Texts(briefing.Special), s, width)),
		section(b.Say.Key("paper.retreat"), b.Paragraph(b.Say.Text(briefing.Retreat), s, width)),
		section(b.Say.Key("paper.rulings"), b.Bullets(b.Say.Texts(briefing.Rulings), s, width)),
	)
}

// turnTrack is a row of boxes on which the players cross off the turns.
func (b book) turnTrack(turns int) (strips []paper.Strip) {
	const height, perRow, labelWidth = 9.0, 16, 29.0
	width := (b.Measure() - labelWidth) / float64(min(turns, perRow))
	for first := 0; first < turns; first += perRow {
		strips = append(strips, paper.Strip{Height: height, Draw: func(x, y float64) {
			if first == 0 {
				b.Label(b.Say.Key("paper.turns"), paper.BodyType.Strong(), paper.Box{X: x, Y: y, W: labelWidth - paper.Padding, H: height})
			}
			for i := range min(perRow, turns-first) {
				square := paper.Box{X: x + labelWidth + float64(i)*width, Y: y, W: width, H: height}
				b.Rect(square, 0, paper.Pen(paper.Black, paper.Hairline))
				b.Label(strconv.Itoa(first+i+1), paper.LeadType.Muted().Centred(), square)
			}
		}})
	}
	return strips
}
