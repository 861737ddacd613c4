package twilight

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
)

// answerView shows a verdict over its workings: sentences, or for final scoring a sum.
type answerView struct {
	say     *i18n.Printer
	content *container.Scroll

	verdict, steps *ui.Text
	sum            *fyne.Container
	lines          [][4]*ui.Text // the track, the regions, and the China Card
}

func newAnswerView(say *i18n.Printer) *answerView {
	a := &answerView{say: say, verdict: ui.NewParagraph("", ui.Title), steps: ui.NewParagraph("", ui.Body), sum: ui.Stack(0)}
	for range len(board.Regions()) + 2 {
		var line [4]*ui.Text
		row := ui.Row(6, []ui.Span{ui.Rest, ui.Fixed(70), ui.Fixed(70), ui.Fixed(100)})
		for i := range line {
			line[i] = ui.NewText("", ui.Body)
			row.Add(line[i])
		}
		a.lines = append(a.lines, line)
		a.sum.Add(row)
	}
	a.content = container.NewVScroll(ui.Pad(0, 6, ui.Stack(4, a.verdict, a.steps, a.sum)))
	return a
}

func (a *answerView) set(verdict string, style ui.Style, steps string, sum bool) {
	height := a.content.Content.MinSize().Height
	a.verdict.Set(verdict, style)
	a.steps.SetText(steps)
	ui.SetVisible(a.sum, sum)
	if !sum || a.content.Content.MinSize().Height != height {
		a.content.Content.Refresh()
		a.content.Refresh()
	}
}

func (a *answerView) advise(text string) { a.set(text, ui.Quiet, "", false) }
func (a *answerView) refuse(err error)   { a.set(a.say.Error(err), ui.Mistake, "", false) }

func (a *answerView) show(w calc.Workings) {
	a.set(a.say.Text(w.Verdict), ui.Title, strings.Join(a.say.Texts(w.Steps), "\n"), false)
}

// showFinal names no winner until the track and the China Card are in.
// It leaves each region's own workings to the board, which shows them under its countries.
func (a *answerView) showFinal(q calc.Final, scored calc.FinalAnswer, complete bool) {
	if q.Influence == (board.Board{}) {
		a.advise(a.say.Key("twilight.ask.final.advice"))
		return
	}
	plain := func(at int, name msg.Text, vp calc.VP) {
		side, ahead := vp.Leader()
		a.setLine(at, name, vp.Text(), leaning(ui.Strong, side, ahead))
	}
	plain(0, msg.Key("twilight.track"), calc.VP(q.Track))
	for i, r := range scored.Regions {
		side, ahead := r.Leader()
		a.setLine(i+1, r.Region.Name(), r.Net(), leaning(ui.Strong, side, ahead))
		for _, s := range board.Sides() {
			a.lines[i+1][s+1].Set(a.say.Text(s.Name())+" "+strconv.Itoa(r.Tallies[s].VP), ui.Caption)
		}
	}
	plain(len(a.lines)-1, msg.Key("twilight.china"), scored.China)
	verdict := scored.Verdict
	if !complete {
		verdict = msg.Key("twilight.screen.so_far").With("Lead", scored.Total())
	}
	side, won := scored.Victor()
	a.set(a.say.Text(verdict), leaning(ui.Title, side, won), "", true)
}

func (a *answerView) setLine(at int, name, net msg.Text, style ui.Style) {
	a.lines[at][0].SetText(a.say.Text(name))
	a.lines[at][3].Set(a.say.Text(net), style.Aligned(fyne.TextAlignTrailing))
}
