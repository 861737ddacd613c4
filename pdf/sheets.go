package pdf

import (
	"maps"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/report"
	"arbitro/rules"
	"arbitro/tournament"
)

// scoreSheets prints a sheet for each game of a round, in table order.
func (j job) scoreSheets(round report.Round) error {
	sheets, err := j.sheetsOf(round)
	j.imposeSheets(sheets, false)
	return err
}

func (j job) sheetsOf(round report.Round) ([]scoreSheet, error) {
	sheets := make([]scoreSheet, len(round.Games))
	for i, g := range round.Games {
		sheet := scoreSheet{
			table: strconv.Itoa(g.Table), setting: report.Join(g.ScenarioName, j.gameNote(g)), remark: g.Remark,
			form: j.event.Form(g.Game),
		}
		for s, seat := range g.Seats() {
			sheet.names[s], sheet.details[s] = seat.Player, report.Join(seat.FactionName, seat.SideName)
			if seat.VP != nil {
				sheet.totals[s] = strconv.Itoa(*seat.VP)
			}
		}
		sheet.answers = j.shownAnswers(g.Game, sheet.form)
		if j.options.Link != nil {
			var err error
			if sheet.code, err = encodeLink(j.options.Link(g.Game)); err != nil {
				return nil, err
			}
		}
		sheets[i] = sheet
	}
	return sheets, nil
}

// shownAnswers returns a result as the paper can show it. The paper has no boxes for the parts of an
// answer, so it ticks the choice that scores as they do.
func (j job) shownAnswers(g tournament.Game, form rules.Form) rules.Answers {
	shown, match := maps.Clone(g.Answers), j.event.Match(g)
	for field := range form.Fields() {
		if shown[field.ID] != "" || !field.Answered(shown) {
			continue
		}
		trial := maps.Clone(g.Answers)
		for _, part := range field.Parts {
			delete(trial, part.ID)
		}
		scored := rules.Rescore(j.event.Rules(), match, g.Answers).VP()
		for _, choice := range field.Choices {
			if trial[field.ID] = choice.ID; rules.Rescore(j.event.Rules(), match, trial).VP() == scored {
				shown[field.ID] = choice.ID
				break
			}
		}
	}
	return shown
}

// blankSheets prints an empty sheet for each scenario in use.
func (j job) blankSheets() error {
	inUse := j.event.Settings().Scenarios
	scenarios := slices.DeleteFunc(slices.Clone(rules.ScenariosOf(j.event.Rules())), func(s rules.Scenario) bool {
		onATable := func(setup tournament.Setup) bool { return setup.Scenario == s.ID }
		return len(inUse) > 0 && !slices.Contains(inUse, s.ID) && !slices.ContainsFunc(j.event.State().Setups, onATable)
	})
	if len(scenarios) == 0 {
		scenarios = make([]rules.Scenario, 2) // enough to fill the page
	}
	var sheets []scoreSheet
	for _, scenario := range scenarios {
		sheet, match := scoreSheet{blank: true, setting: j.say.Text(scenario.Name)}, rules.Match{Scenario: scenario.ID}
		for _, s := range rules.Seats() {
			sheet.names[s] = j.say.Text(msg.Key("paper.seat").Int("Number", int(s)+1))
			match.Players[s].Name = sheet.names[s]
			if len(j.event.Game().Factions) > 0 {
				sheet.details[s] = j.say.Key("paper.faction")
			}
			if scenario.HasSides {
				sheet.details[s] = report.Join(sheet.details[s], j.say.Key("paper.side"))
			}
		}
		sheet.form = rules.FormFor(j.event.Rules(), match)
		sheets = append(sheets, sheet)
	}
	j.imposeSheets(sheets, false)
	return nil
}

// imposeSheets puts sheets two to a page, and one that is too long for that on a page of its own.
// For stacking, the lower halves continue from the last upper half, so that one cut through the
// whole pile leaves them in order.
func (b *book) imposeSheets(sheets []scoreSheet, stacking bool) {
	b.part = b.say.Key("paper.score_sheet")
	upper := box{0, 0, b.paper.w, b.paper.h / 2}
	lower := box{0, upper.h, upper.w, upper.h}
	room := bodyOf(upper).h
	set := make([][]strip, len(sheets))
	for i, sheet := range sheets {
		set[i] = b.setSheet(sheet, room)
		stacking = stacking && heightOf(set[i]) <= room
	}
	cut := ""
	if stacking && len(set) > 2 {
		set, cut = interleaved(set), b.say.Key("paper.cut_and_stack")
	}
	halfFull := false
	for i, strips := range set {
		switch {
		case heightOf(strips) > room:
			b.newPage()
			halfFull = false
		case halfFull:
			b.openLeaf(lower)
			halfFull = false
		default:
			b.addPage()
			b.cutLine(upper.h, cut)
			b.openLeaf(upper)
			halfFull = true
		}
		if i == 0 {
			b.bookmark(b.say.Text(ScoreSheets.Name()))
		}
		b.flow(strips...)
	}
}

// interleaved deals the two halves of a list alternately: 1 2 3 4 5 becomes 1 4 2 5 3.
func interleaved[T any](list []T) []T {
	out, half := make([]T, len(list)), (len(list)+1)/2
	for i := range out {
		out[i] = list[i/2+i%2*half]
	}
	return out
}

func (b *book) cutLine(y float64, note string) {
	const dash = 2.0
	s, middle := noteType.sized(smallestType).centred(), b.paper.w/2
	clearing := 0.0
	if note = b.clean(note); note != "" {
		clearing = b.width(note, s)/2 + dash
	}
	b.letter(note, middle, y, s)
	for x := clearing + dash/2; x < middle-endMargin; x += 2 * dash {
		b.rule(middle+x, y, dash, pen(light, hairline))
		b.rule(middle-x, y, -dash, pen(light, hairline))
	}
}
