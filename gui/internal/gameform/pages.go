package gameform

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/gamefile"
	"arbitro/internal/msg"
)

func (f *form) sheetPage() {
	o := f.outline
	name := f.words("", &o.Name)
	f.offer(nil, name)
	optional := f.Key("gameform.optional")
	f.add(ui.Row(6, []ui.Span{ui.Rest, ui.Fixed(160), ui.Fixed(160)}, ui.Labelled(f.Key("gameform.name"), name),
		ui.Labelled(f.Key("gameform.faction1"), f.words(optional, &o.Factions[0])),
		ui.Labelled(f.Key("gameform.faction2"), f.words(optional, &o.Factions[1]))))

	f.heading(msg.Key("gamefile.topic.sheet"), msg.Key("gameform.sheet.advice"))
	caption := func(key string) fyne.CanvasObject { return ui.NewText(f.Key(key), ui.Caption) }
	f.add(ui.Row(6, questionSpans(), caption("gameform.question"), caption("gameform.answer"), caption("gameform.worth"), caption("gameform.most"), ui.Gap(0, 0)))
	for _, q := range o.Questions {
		f.questionRow(q)
	}
	f.formulaRows(&o.VP)
	f.add(ui.Row(6, nil,
		f.adder(f.Key("gameform.add_question"), len(o.Questions) < gamefile.MostFields-1, func() any { return o.AddQuestion() }),
		f.formulaAdder(f.Key("gameform.add_vp"), &o.VP).Flat()))
	for _, p := range o.Parameters {
		f.add(ui.Row(6, []ui.Span{ui.Own, ui.Fixed(numberWidth + 20)}, ui.NewLabel(f.Text(p.Label), ui.Body), f.number(&p.Default)))
	}
}

func questionSpans() []ui.Span {
	return []ui.Span{ui.Rest, ui.Fixed(190), ui.Fixed(numberWidth), ui.Fixed(numberWidth), ui.Fixed(buttonWidth)}
}

// answer is how a question is answered.
type answer struct {
	kind gamefile.Kind
	both bool
}

func (f *form) questionRow(q *gamefile.Question) {
	label := f.words(f.Key("gameform.question.hint"), &q.Label)
	kind := ui.NewSelect([]ui.Option[answer]{
		{Value: answer{kind: gamefile.Number}, Label: f.Key("gameform.kind.number")},
		{Value: answer{kind: gamefile.Who}, Label: f.Key("gameform.kind.who")},
		{Value: answer{gamefile.Who, true}, Label: f.Key("gameform.kind.both")},
		{Value: answer{kind: gamefile.Choice}, Label: f.Key("gameform.kind.choice")},
	}, func(a answer) {
		q.SetKind(a.kind, a.both)
		f.rebuild(&q.Kind)
	})
	kind.SetValue(answer{q.Kind, q.Both})
	kind.OnEnter = f.Window.Canvas().FocusNext
	f.offer(q, label)
	f.offer(&q.Kind, kind)
	worth, most := ui.Gap(0, 0), ui.Gap(0, 0)
	if q.Kind != gamefile.Choice && !q.IsTotal() {
		worth = f.number(&q.Worth)
	}
	if q.Kind == gamefile.Number {
		most = f.number(&q.Max)
	}
	ui.SetEnabled(kind, !q.IsTotal())
	f.add(ui.Row(6, questionSpans(), label, kind, worth, most, f.remover(func() { f.outline.RemoveQuestion(q) })))
	if q.Kind == gamefile.Choice {
		f.add(ui.Row(6, []ui.Span{ui.Fixed(16), ui.Rest, ui.Fixed(buttonWidth)}, ui.Gap(0, 0), f.options(q), ui.Gap(0, 0)))
	}
}

// options edits the answers of a choice, which are typed with commas between.
func (f *form) options(q *gamefile.Question) *ui.Entry {
	was := q.Choices
	var labels []string
	for _, option := range was {
		labels = append(labels, f.Text(option.Label))
	}
	return f.entry(f.Key("gameform.options.hint"), strings.Join(labels, ", "), func(typed string) {
		var labels []string
		for label := range strings.SplitSeq(typed, ",") {
			labels = append(labels, strings.TrimSpace(label))
		}
		q.SetOptions(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), was, f.Text)
	})
}

func (f *form) pointsPage() {
	f.deciderRow()
	f.scaleRows()
	f.tieBreakRows()
}

func (f *form) deciderRow() {
	o := f.outline
	decider := ui.NewSelect([]ui.Option[gamefile.Decider]{
		{Value: gamefile.ByVP, Label: f.Key("gameform.by_vp")},
		{Value: gamefile.ByName, Label: f.Key("gameform.by_name")},
		{Value: gamefile.ByFormula, Label: f.Key("gameform.by_formula")},
	}, func(d gamefile.Decider) {
		o.Decider, o.Wins = d, cmp.Or(o.Wins, "my.vp > their.vp")
		f.rebuild(nil)
	})
	decider.SetValue(o.Decider)
	decider.OnEnter = f.Window.Canvas().FocusNext
	f.offer(nil, decider)
	row := ui.Row(8, []ui.Span{ui.Fixed(270), ui.Rest}, ui.Labelled(f.Key("gameform.decider"), decider))
	switch o.Decider {
	case gamefile.ByVP:
		row.Add(ui.Labelled(f.Key("gameform.margin"), ui.Row(0, []ui.Span{ui.Fixed(numberWidth)}, f.number(&o.Margin))))
	case gamefile.ByFormula:
		row.Add(ui.Labelled(f.Key("gameform.wins"), f.formula(&o.Wins)))
	case gamefile.ByName:
	}
	f.add(row)
}

func (f *form) scaleRows() {
	o := f.outline
	var options []ui.Option[gamefile.Scale]
	for _, offer := range o.ScalesOffered() {
		options = append(options, ui.Option[gamefile.Scale]{Value: offer.Value, Label: f.Text(offer.Label)})
	}
	scale := ui.NewSelect(options, func(s gamefile.Scale) {
		o.SetScale(s)
		f.rebuild(&o.Scale)
	})
	scale.SetValue(o.Scale)
	scale.OnEnter = f.Window.Canvas().FocusNext
	f.offer(&o.Scale, scale)
	row := ui.Row(8, append([]ui.Span{ui.Fixed(270)}, slices.Repeat([]ui.Span{ui.Fixed(numberWidth + 8)}, 4)...), ui.Labelled(f.Key("gamefile.topic.points"), scale))
	if o.Scale == gamefile.WinDrawLoss {
		row.Add(ui.Labelled(f.Key("verdict.win"), f.number(&o.Win)))
		row.Add(ui.Labelled(f.Key("verdict.draw"), f.number(&o.Draw)))
		row.Add(ui.Labelled(f.Key("verdict.loss"), f.number(&o.Loss)))
	}
	row.Add(ui.Labelled(f.Key("verdict.bye"), f.entry(f.Key("gameform.bye.hint"), o.Bye, func(typed string) { o.Bye = typed }).TypeOver()))
	f.add(row)
	if o.Scale == gamefile.Formulas {
		f.formulaRows(&o.Points)
		f.add(ui.Row(0, nil, f.formulaAdder(f.Key("gameform.add_points"), &o.Points).Flat()))
	}
}

func (f *form) tieBreakRows() {
	o := f.outline
	f.heading(msg.Key("setting.tiebreaks"), msg.Key("gameform.tiebreaks.advice"))
	var others []*fyne.MenuItem
	labels := map[gamefile.TieBreak]string{}
	for _, offer := range o.TieBreaksOffered() {
		labels[offer.Value] = f.Text(offer.Label)
		if !slices.Contains(o.TieBreaks, offer.Value) {
			others = append(others, host.Item(labels[offer.Value], true, func() {
				o.TieBreaks = append(o.TieBreaks, offer.Value)
				f.rebuild(&o.TieBreaks)
			}))
		}
	}
	o.TieBreaks = slices.DeleteFunc(o.TieBreaks, func(t gamefile.TieBreak) bool { return labels[t] == "" })
	for i, t := range o.TieBreaks {
		up := ui.NewButton("", theme.MoveUpIcon(), func() {
			slices.Reverse(o.TieBreaks[i-1 : i+1])
			f.rebuild(&o.TieBreaks[max(1, i-1)])
		}).Flat()
		ui.SetEnabled(up, i > 0)
		f.offer(&o.TieBreaks[i], up)
		remove := f.remover(func() { o.TieBreaks = slices.Delete(o.TieBreaks, i, i+1) })
		ui.SetEnabled(remove, len(o.TieBreaks) > 1) // an empty list would mean the usual ones
		f.add(ui.NewBox(ui.Paint{Fill: theme.ColorNameBackground, Radius: 6}, ui.Row(0, []ui.Span{ui.Rest}, ui.Pad(0, 8, ui.NewText(labels[t], ui.Body)), up, remove)))
	}
	more := ui.NewMenuButton(f.Key("settings.add"), theme.MenuDropDownIcon(), func() []*fyne.MenuItem { return others })
	ui.SetEnabled(more, len(others) > 0)
	f.offer(&o.TieBreaks, more)
	f.add(ui.Row(0, nil, more))
	if len(o.Counters) > 0 {
		f.heading(msg.Key("gamefile.topic.counters"), msg.Text{})
	}
	for _, c := range o.Counters {
		f.formulaRow(&c.Line, func() { o.RemoveCounter(c) })
	}
}

func (f *form) missionsPage() {
	o := f.outline
	f.heading(msg.Key("gameform.page.missions"), msg.Key("gameform.missions.advice"))
	for i, m := range o.Missions {
		name, text := f.words(f.Key("gameform.mission.name"), &m.Name), f.words(f.Key("gameform.mission.text"), &m.Text)
		roles := widget.NewCheck(f.Key("gameform.roles"), func(on bool) {
			m.Roles = on
			f.changed()
		})
		roles.Checked = m.Roles
		f.offer(m, name)
		remove := f.remover(func() { o.Missions = slices.Delete(o.Missions, i, i+1) })
		f.add(ui.Stack(4, name, text, ui.Row(6, []ui.Span{ui.Own, ui.Own, ui.Rest}, roles, f.pictureButton(m), ui.Gap(0, 0), remove)), ui.NewRule())
	}
	add := f.adder(f.Key("gameform.add_mission"), len(o.Missions) < gamefile.MostMissions, func() any {
		o.Missions = append(o.Missions, &gamefile.Mission{})
		return o.Missions[len(o.Missions)-1]
	})
	f.offer(nil, add)
	f.add(ui.Row(0, nil, add))
}

func (f *form) pictureButton(m *gamefile.Mission) *ui.Button {
	if m.Picture != "" {
		return ui.NewButton(f.Key("gameform.no_picture"), theme.FileImageIcon(), func() {
			m.Picture = ""
			f.rebuild(m)
		})
	}
	return ui.NewButton(f.Key("gameform.picture"), nil, func() {
		f.AskFile(f.Key("gameform.picture.title"), host.HomeFolder(), []string{".png", ".jpg", ".jpeg"}, func(path string) {
			data, err := gamefile.ReadPicture(path)
			if err != nil {
				f.Fail(err)
				return
			}
			f.outline.SetPicture(m, data, filepath.Ext(path))
			f.rebuild(m)
		})
	})
}
