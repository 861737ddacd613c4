package twilight

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/sheet"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
	"arbitro/rules"
)

// panel is where a question is asked about the board, and answered as it is typed.
type panel struct {
	*screen
	content *fyne.Container

	topics  []topic
	drafts  []*sheet.Draft // by topic; nil for one that has no form
	which   *ui.Select[int]
	country *ui.Entry
	form    *sheet.Form
	answer  *answerView
	actions fyne.CanvasObject
}

const finalTopic = 0

func newPanel(s *screen, actions fyne.CanvasObject) *panel {
	p := &panel{screen: s, topics: topics(), form: sheet.NewNarrowForm(s.Printer), answer: newAnswerView(s.Printer), actions: actions}
	p.drafts = make([]*sheet.Draft, len(p.topics))
	var options []ui.Option[int]
	for i, t := range p.topics {
		options = append(options, ui.Option[int]{Value: i, Label: strconv.Itoa(i+1) + "  " + s.Key("twilight.ask."+t.id)}) // its digit picks it
		if form := formOf(t.sections); len(t.sections) > 0 {
			p.drafts[i] = sheet.NewDraft(form, assessor(form), nil)
		}
	}
	p.which = ui.NewSelect(options, func(int) { p.turn() })
	p.which.OnEnter = p.focus
	p.country = ui.NewEntry("", p.nameDone)
	p.country.OnChanged, p.country.OnEscape = func(string) { s.show() }, s.focusBoard
	p.form.OnChange, p.form.OnSave, p.form.OnCancel = p.formChanged, p.formDone, s.focusBoard
	heading := ui.Row(8, []ui.Span{ui.Own, ui.Rest}, ui.NewLabel(s.Key("twilight.screen.question"), ui.Title), p.which)
	p.content = ui.Column(5, []ui.Span{ui.Own, ui.Own, ui.Own, ui.Own, ui.Rest}, heading, p.country, p.form, ui.NewRule(), p.answer.content, actions)
	return p
}

// formOf returns a form that is copied from no paper, so that the cursor passes over what is optional.
func formOf(sections []rules.Section) (form rules.Form) {
	for _, section := range sections {
		section.DeskOnly = true
		form.Sections = append(form.Sections, section)
	}
	return form
}

// assessor finds only what is missing. The rest is for the calculator.
func assessor(form rules.Form) func(rules.Answers) rules.Assessment {
	return func(answers rules.Answers) rules.Assessment {
		a := rules.Assessment{Answers: answers, Problems: trackProblems(answers)}
		for field := range form.Fields() {
			if field.Need == rules.Required && !field.Answered(answers) {
				a.Problems = append(a.Problems, rules.Problem{Field: field.ID, Text: msg.Key("form.missing"), Missing: true})
			}
		}
		return a
	}
}

// setFinal starts the form of final scoring again, with some answers and the table's own questions.
func (p *panel) setFinal(answers rules.Answers, more []rules.Section) {
	form := formOf(append(finalSections(), more...))
	p.drafts[finalTopic] = sheet.NewDraft(form, assessor(form), answers)
	p.turn()
}

// turn shows the topic that is chosen.
func (p *panel) turn() {
	at := p.which.Value()
	t := p.topics[at]
	p.country.SetPlaceHolder(p.Key("twilight.screen.country"))
	if t.named == someCountries {
		p.country.SetPlaceHolder(p.Key("twilight.screen.countries"))
	}
	ui.SetVisible(p.country, t.named != noCountry)
	ui.SetVisible(p.actions, at == finalTopic)
	ui.SetVisible(p.form, p.drafts[at] != nil)
	if p.drafts[at] != nil {
		p.form.SetDraft(p.drafts[at])
	}
	p.show()
	p.content.Refresh()
}

func (p *panel) focus() {
	if p.country.Visible() {
		p.Shell.Focus(p.country)
		p.country.SelectAll()
	} else {
		p.Shell.Focus(p.form)
	}
}

// nameDone brings the country's region into sight, since the answer rests on what is typed there.
func (p *panel) nameDone() {
	named, err := readCountries(p.country.Text)
	if err != nil || len(named) == 0 {
		return
	}
	p.view.moveTo(named[0].Country, board.US)
	p.show()
	if p.form.Visible() {
		p.Shell.Focus(p.form)
	} else {
		p.formDone()
	}
}

// formChanged turns the board to the region that is being scored.
func (p *panel) formChanged() {
	if g := p.given(p.which.Value()); g.answers["region"] != "" {
		p.view.moveTo(board.Region(g.number("region")).Countries()[0], board.US)
	}
	p.show()
}

func (p *panel) formDone() {
	if p.actions.Visible() {
		p.Shell.Focus(p.first)
	} else {
		p.Shell.Focus(p.which)
	}
}

func (p *panel) given(at int) given {
	g := given{board: p.view.board, chinaCardVP: p.chinaCardVP}
	if p.drafts[at] != nil {
		g.answers = p.drafts[at].Answers()
	}
	return g
}

func (p *panel) final() calc.Final { return p.given(finalTopic).final() }

// reply answers the question as far as it is typed. Final scoring is added up from the first key.
func (p *panel) reply() {
	at := p.which.Value()
	t, g := p.topics[at], p.given(at)
	var err error
	if t.named != noCountry {
		g.named, err = readCountries(p.country.Text)
	}
	var answer calc.Answer
	switch {
	case err != nil:
	case t.named != noCountry && len(g.named) == 0, at != finalTopic && p.lacksAnswers(at):
		p.answer.advise(p.Key("twilight.ask." + t.id + ".advice"))
		return
	default:
		answer, err = t.pose(g).Answer()
	}
	if err != nil {
		p.answer.refuse(err)
	} else if scored, ok := answer.(calc.FinalAnswer); ok {
		p.answer.showFinal(g.final(), scored, g.answers["ahead"] != "" && g.answers["china"] != "" && trackProblems(g.answers) == nil)
	} else {
		p.answer.show(answer.Explain())
	}
}

func (p *panel) lacksAnswers(at int) bool {
	return p.drafts[at] != nil && slices.ContainsFunc(p.drafts[at].Assessment().Problems, func(p rules.Problem) bool { return p.Missing })
}
