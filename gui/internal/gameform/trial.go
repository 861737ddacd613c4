package gameform

import (
	"math/rand/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/sheet"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// trial is the game's score sheet as the desk will have it, filled in and added up.
type trial struct {
	*host.Shell
	content *ui.Box
	mission *ui.Select[rules.ScenarioID]
	form    *sheet.Form
	totals  [2]*sheet.Totals
	problem *ui.Text

	event *tournament.Event // of the latest game that was whole
	draft *sheet.Draft
}

func newTrial(shell *host.Shell) *trial {
	t := &trial{
		Shell: shell, form: sheet.NewForm(shell.Printer), totals: [2]*sheet.Totals{sheet.NewTotals(), sheet.NewTotals()},
		problem: ui.NewLines("", ui.Mistake, 5),
	}
	t.mission = ui.NewSelect(nil, func(rules.ScenarioID) { t.fillIn() })
	t.form.OnChange, t.form.OnSave, t.form.OnCancel = t.addUp, t.addUp, shell.Window.Canvas().Unfocus
	heading := ui.Row(8, []ui.Span{ui.Rest, ui.Fixed(200)},
		ui.Stack(0, ui.NewText(t.Key("gameform.trial"), ui.Strong), ui.NewText(t.Key("gameform.trial.advice"), ui.Caption)), t.mission)
	totals := ui.Row(8, []ui.Span{ui.Rest, ui.Rest}, t.totals[rules.A], t.totals[rules.B])
	t.content = ui.NewCard(ui.Pad(8, 10, ui.Column(6, []ui.Span{ui.Own, ui.Rest}, heading, t.form, t.problem, totals)))
	return t
}

// show tries a game, or says why there is none and leaves the last one in sight.
func (t *trial) show(game rules.Game, err error) {
	defer t.content.Refresh()
	var event *tournament.Event
	if err == nil {
		event, err = tournament.New(game, 0, nil)
	}
	if err != nil {
		t.problem.SetText(t.Error(err))
		return
	}
	t.problem.SetText("")
	t.event = event
	var missions []ui.Option[rules.ScenarioID]
	for _, s := range rules.ScenariosOf(event.Rules()) {
		missions = append(missions, ui.Option[rules.ScenarioID]{Value: s.ID, Label: t.Text(s.Name)})
	}
	t.mission.SetChoices(missions)
	ui.SetVisible(t.mission, len(missions) > 0)
	t.fillIn()
}

// fillIn invents a sheet, keeping the answers that are there already and still fit.
func (t *trial) fillIn() {
	played := t.event.Rules()
	match := rules.Match{Scenario: t.mission.Value(), Attacker: rules.OnlyA}
	for _, s := range rules.Seats() {
		match.Players[s].Name = [2]string{"Alfa", "Bravo"}[s]
		t.totals[s].SetPlayer(match.Players[s].Name, t.detail(match, s))
	}
	assess := func(answers rules.Answers) rules.Assessment { return rules.Assess(played, match, answers) }
	answers := played.(rules.Typical).TypicalResult(match, rand.New(rand.NewPCG(1, 1))) // every game from a file is
	if t.draft != nil {
		for id, answer := range assess(t.draft.Answers()).Answers {
			if answers[id] != "" {
				answers[id] = answer
			}
		}
	}
	form := played.Form(match)
	if len(form.Sections) == 0 {
		form = rules.FormFor(played, match)
	}
	t.draft = sheet.NewDraft(form, assess, answers)
	t.form.SetDraft(t.draft)
}

func (t *trial) detail(match rules.Match, s rules.Seat) string {
	var faction, role msg.Text
	if game := t.event.Game(); len(game.Factions) > 0 {
		faction = game.FactionName(game.Factions[s])
	}
	if t.event.Scenario(match.Scenario).HasRoles {
		role = [2]rules.Side{rules.Attacker, rules.Defender}[s].Name()
	}
	return view.Join(t.Text(faction), t.Text(role))
}

func (t *trial) addUp() {
	a := t.form.Assessment()
	outcome := t.event.Worth(a.Score, a.Answers)
	for s, tally := range view.ScoreOf(a, t.Printer).Tallies() {
		seat, verdict := rules.Seat(s), ""
		if len(a.Problems) == 0 {
			verdict = t.Key("verdict."+string(outcome.Verdict(seat))) + "\n" + t.Text(msg.Key("round.points").Count(outcome.Points[s]))
		}
		t.totals[s].SetScore(tally, verdict, verdict != "" && outcome.Won.Includes(seat))
	}
}
