package pdf

import (
	"cmp"
	"strconv"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/rules"
)

// Friendly is a single game, outside any event.
type Friendly struct {
	Game    rules.Game
	Rules   rules.Rules
	Players [2]rules.Player
	Setup   rules.Setup
	Seed    int64 // that rolled it, printed so that the game can be rolled again
}

// SaveFriendly prints a friendly game's scenario sheet and score sheet, as Save prints an event's
// documents. Of the options it reads the language and the paper, which default to English and A4.
func SaveFriendly(path string, f Friendly, o Options) (warnings []msg.Text, err error) {
	return paper.Save(path, func() (*paper.Document, error) { return ComposeFriendly(f, o) })
}

// ComposeFriendly lays out the pages that SaveFriendly prints.
func ComposeFriendly(f Friendly, o Options) (*paper.Document, error) {
	layout := f.Setup.Layout
	scenario, err := rules.FindScenario(f.Rules, layout.Scenario)
	if err != nil {
		return nil, err
	}
	language, err := i18n.Parse(string(cmp.Or(o.Language, i18n.English)))
	if err != nil {
		return nil, err
	}
	say := i18n.For(language)
	pages, err := paper.NewBook(say.Key("paper.friendly"), language, cmp.Or(o.Paper, "a4"))
	if err != nil {
		return nil, err
	}
	b := newBook(pages)
	b.Details = say.Text(f.Game.Name)
	b.Imprint = say.Text(msg.Key("friendly.imprint").Str("Seed", strconv.FormatInt(f.Seed, 10)))
	match := rules.Match{Scenario: scenario.ID, Players: f.Players, Attacker: f.Setup.Attacker}
	sheet := scoreSheet{setting: say.Text(scenario.Name), form: rules.FormFor(f.Rules, match)}
	for _, s := range rules.Seats() {
		sheet.names[s], sheet.details[s] = f.Players[s].Name, view.Join(say.Texts(f.details(s, scenario))...)
	}
	if scenario.ID != "" {
		b.Part = say.Key("paper.scenario_sheet")
		page := scenarioSheet{title: sheet.setting, layout: layout, laid: layout.Deployment != ""}
		if len(scenario.Deployments) > 1 {
			page.subtitle = b.deploymentName(layout.Deployment)
		}
		b.scenarioSheet(f.Rules, page)
	}
	b.imposeSheets([]scoreSheet{sheet}, false)
	return b.Close(scenario.Name), nil
}

// details lists a player's faction, side and role, as far as there are any.
func (f Friendly) details(s rules.Seat, scenario rules.Scenario) []msg.Text {
	details := []msg.Text{f.Game.FactionName(f.Players[s].Faction), f.Setup.Sides[s].Name()}
	if attacker, drawn := f.Setup.Attacker.Seat(); drawn && scenario.HasSides {
		role := rules.Defender
		if s == attacker {
			role = rules.Attacker
		}
		details = append(details, role.Name())
	}
	return details
}
