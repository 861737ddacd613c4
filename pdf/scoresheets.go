package pdf

import (
	"maps"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// scoreSheets prints a sheet for each game of a round, in table order.
func (j job) scoreSheets(round view.Round) error {
	if open := j.event.Teams().Awaiting(round.Round); len(round.Games) == 0 && len(open) > 0 {
		titles := msg.Few(open, func(f tournament.Fixture) msg.Text { return msg.Raw(j.view.Match(f).Title) })
		return msg.Conflict(msg.Key("teams.awaiting").Count(len(open)).Int("Round", round.Round).With("Matches", titles))
	}
	sheets, err := j.sheetsOf(round)
	j.imposeSheets(sheets, false)
	return err
}

func (j job) sheetsOf(round view.Round) ([]scoreSheet, error) {
	var sheets []scoreSheet
	league, inLeague := j.event.League()
	for _, g := range round.Games {
		if !j.wants(PartScoreSheets, g.Table) || (inLeague && !league.Awaits(g.Game)) {
			continue
		}
		sheet := scoreSheet{
			table: j.tableWord() + " " + strconv.Itoa(g.Table), setting: view.Join(g.ScenarioName, gameNote(g)), remark: g.Remark,
			form: j.event.Form(g.Game),
		}
		for s, seat := range g.Seats() {
			sheet.names[s], sheet.details[s] = seat.Player, view.Join(seat.FactionName, seat.SideName)
			if seat.VP != nil {
				sheet.totals[s] = strconv.Itoa(*seat.VP)
			}
		}
		sheet.answers = j.shownAnswers(g.Game, sheet.form)
		if j.options.Link != nil {
			var err error
			sheet.code, err = paper.EncodeQR(j.options.Link(g.Game))
			if err != nil {
				return nil, err
			}
		}
		sheets = append(sheets, sheet)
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
			trial[field.ID] = choice.ID
			if rules.Rescore(j.event.Rules(), match, trial).VP() == scored {
				shown[field.ID] = choice.ID
				break
			}
		}
	}
	return shown
}

// blankSheets prints an empty sheet for each scenario in use, and two where either player may attack.
func (j job) blankSheets() {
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
		sheets = append(sheets, j.blankSheet(scenario, rules.A))
		if scenario.HasRoles {
			sheets = append(sheets, j.blankSheet(scenario, rules.B))
		}
	}
	j.imposeSheets(sheets, false)
}

// blankSheet is the sheet of a game that is drawn, but for the names, so that it is typed as that
// game's own sheet would be.
func (j job) blankSheet(scenario rules.Scenario, attacker rules.Seat) scoreSheet {
	sheet := scoreSheet{blank: true, setting: j.Say.Text(scenario.Name)}
	match := rules.Match{Scenario: scenario.ID, Attacker: attacker.Who(), Knockout: j.event.CutSize() > 0}
	for _, s := range rules.Seats() {
		sheet.names[s] = j.Say.Text(msg.Key("paper.seat").Int("Number", int(s)+1))
		if factions := j.event.Game().Factions; len(factions) > 0 {
			sheet.details[s], match.Players[s].Faction = j.Say.Key("paper.faction"), factions[int(s)%len(factions)]
		}
		if scenario.HasSides {
			sheet.details[s] = view.Join(sheet.details[s], j.Say.Key("paper.side"))
		}
	}
	if scenario.HasRoles {
		sheet.names[attacker], sheet.names[attacker.Other()] = j.Say.Text(rules.Attacker.Name()), j.Say.Text(rules.Defender.Name())
	}
	match.Players[rules.A].Name, match.Players[rules.B].Name = sheet.names[rules.A], sheet.names[rules.B]
	sheet.form = rules.FormFor(j.event.Rules(), match)
	return sheet
}
