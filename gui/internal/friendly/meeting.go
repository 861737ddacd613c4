package friendly

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/floorfile"
	"arbitro/internal/friendly"
	"arbitro/internal/msg"
	"arbitro/rules"
)

// meeting is the form for what the two players agree on.
type meeting struct {
	*host.Shell
	content    fyne.CanvasObject
	onRoll     func(friendly.Request) error
	onSettings func(rules.Values) error

	names, tactics [2]*ui.Entry
	pieces, seed   *ui.Entry
	scenarios      *fyne.Container
	problem        *ui.Text
	roll           *ui.Button

	agreed  friendly.Request // the settings and the scenario files
	offered []rules.Scenario
	lacking map[rules.ScenarioID]bool
}

func newMeeting(shell *host.Shell, onRoll func(friendly.Request) error, onSettings func(rules.Values) error) *meeting {
	m := &meeting{
		Shell: shell, onRoll: onRoll, onSettings: onSettings, lacking: map[rules.ScenarioID]bool{},
		scenarios: ui.Stack(-6), problem: ui.NewParagraph("", ui.Mistake.Small()),
	}
	columns := []ui.Span{ui.Rest, ui.Fixed(72)}
	players := ui.Stack(4, ui.Row(6, columns, ui.NewText(m.Key("section.players"), ui.Caption), ui.NewText(m.Key("friendly.tactics"), ui.Caption)))
	for _, s := range rules.Seats() {
		m.names[s], m.tactics[s] = ui.NewEntry(m.Text(friendly.Unnamed(s)), m.submit), ui.NewEntry("0", m.submit)
		players.Add(ui.Row(6, columns, m.names[s], m.tactics[s]))
	}
	m.pieces, m.seed = ui.NewEntry(m.Key("tables.plenty"), m.submit), ui.NewEntry(m.Key("friendly.seed.any"), m.submit)
	m.roll = ui.NewButton(m.Key("friendly.roll"), theme.ViewRefreshIcon(), m.submit).Primary()
	form := ui.Stack(10, ui.NewText(m.Key("paper.friendly"), ui.Title), players,
		ui.Row(6, []ui.Span{ui.Rest, ui.Rest}, ui.Labelled(m.Key("friendly.pieces"), m.pieces), ui.Labelled(m.Key("friendly.seed"), m.seed)),
		ui.Labelled(m.Key("friendly.scenarios"), m.scenarios),
		ui.NewButton(m.Key("tables.scenarios.add"), theme.ContentAddIcon(), m.addScenario),
		ui.NewButton(m.Key("friendly.settings"), theme.SettingsIcon(), m.showSettings))
	m.content = ui.NewCard(ui.Pad(12, 12, ui.Column(8, []ui.Span{ui.Rest}, container.NewVScroll(form), m.problem, m.roll)))
	m.complain(m.agree(m.agreed))
	return m
}

func (m *meeting) complain(err error) {
	m.problem.SetText(m.Problem(err))
	m.content.Refresh()
}

// agree takes other scenario files, if the game accepts them.
func (m *meeting) agree(request friendly.Request) error {
	_, played, err := request.Rules()
	if err != nil {
		return err
	}
	m.agreed, m.offered, m.scenarios.Objects = request, rules.ScenariosOf(played), nil
	for _, scenario := range m.offered {
		atHand := widget.NewCheck(m.Text(scenario.Name), func(on bool) { m.lacking[scenario.ID] = !on })
		atHand.Checked = !m.lacking[scenario.ID]
		m.scenarios.Add(atHand)
	}
	return nil
}

func (m *meeting) addScenario() {
	m.AskFile(m.Key("tables.scenarios.file"), host.HomeFolder(), []string{".toml"}, func(path string) {
		files, err := floorfile.ReadScenarios(path)
		if err == nil {
			request := m.agreed
			others := slices.DeleteFunc(slices.Clone(request.Files), func(f rules.Source) bool { return f.Name == files[0].Name })
			request.Files = slices.Concat(others, files)
			err = m.agree(request)
		}
		m.complain(err)
	})
}

func (m *meeting) submit() {
	request, err := m.read()
	if err == nil {
		err = m.onRoll(request)
	}
	m.complain(err)
}

func (m *meeting) read() (r friendly.Request, err error) {
	r = m.agreed
	var seed int
	numbers := []*int{&r.Tactics[rules.A], &r.Tactics[rules.B], &r.Pieces, &seed}
	for i, entry := range []*ui.Entry{m.tactics[rules.A], m.tactics[rules.B], m.pieces, m.seed} {
		*numbers[i], err = ui.ReadNumber(entry)
		if err != nil {
			m.Focus(entry)
			return r, err
		}
	}
	r.Seed = int64(seed)
	if m.seed.Text == "" {
		r.Seed = friendly.NewSeed()
	}
	r.Names = [2]string{m.names[rules.A].Text, m.names[rules.B].Text}
	for _, scenario := range m.offered {
		if !m.lacking[scenario.ID] {
			r.Scenarios = append(r.Scenarios, scenario.ID)
		}
	}
	if len(r.Scenarios) == 0 {
		return r, msg.Invalid(msg.Key("friendly.no_scenario"))
	}
	return r, nil
}
