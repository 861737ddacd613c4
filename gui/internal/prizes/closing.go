package prizes

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/pdf"
)

// closingPage is the end of the day: who won what, what is still open, and the ways to tell of it.
type closingPage struct {
	*Screen
	content fyne.CanvasObject

	podium, stillOpen    *fyne.Container
	list                 *prizeList
	report, certificates *ui.Button
	projector            fyne.CanvasObject
	progress             *ui.Text
	reveal               *ui.Button
}

const sideWidth = 340

func newClosingPage(s *Screen) *closingPage {
	p := &closingPage{Screen: s, podium: container.NewStack(), stillOpen: ui.Stack(6), list: newPrizeList(s), progress: ui.NewLines("", ui.Body, 2)}
	document := func(d pdf.Document) *ui.Button {
		return ui.NewButton(s.Text(d.Name()), theme.DocumentPrintIcon(), func() { printing.Open(s.Host, d, pdf.Options{}, nil) })
	}
	p.report, p.certificates = document(pdf.Final), document(pdf.Certificates)
	webPage := ui.NewButton(s.Key("content.page"), theme.ComputerIcon(), func() { printing.OpenWebPage(s.Host) })
	p.reveal = ui.NewButton(s.Key("prizes.reveal"), theme.VisibilityIcon(), p.revealNext)
	p.projector = ui.NewCard(ui.Pad(10, 12, ui.Stack(6, ui.NewText(s.Key("prizes.projector"), ui.Strong), p.progress,
		ui.Row(6, []ui.Span{ui.Rest}, p.reveal, ui.NewMenuButton(s.Key("day.more"), theme.MenuDropDownIcon(), p.projectorItems)))))

	side := ui.Column(8, []ui.Span{ui.Rest}, ui.NewCard(container.NewVScroll(ui.Pad(10, 12, p.stillOpen))), p.projector,
		p.report, ui.Row(8, []ui.Span{ui.Rest, ui.Rest}, p.certificates, webPage))
	p.content = ui.Row(10, []ui.Span{ui.Rest, ui.Fixed(sideWidth)}, ui.Column(8, []ui.Span{ui.Own, ui.Rest}, p.podium, p.list.content), side)
	return p
}

func (p *closingPage) focus() {
	switch {
	case len(p.results.Revealed()) > 0 && !p.reveal.Disabled():
		p.Shell.Focus(p.reveal)
	case p.Event.Over():
		p.Shell.Focus(p.report)
	default:
		p.Shell.Focus(p.list.add)
	}
}

func (p *closingPage) refresh() {
	ui.SetVisible(p.podium, p.Event.Over())
	if p.Event.Over() {
		ui.Replace(p.podium, newPodium(p.View.Podium()))
	}
	ui.SetEnabled(p.report, pdf.Final.Ready(p.Event) == nil)
	ui.SetEnabled(p.certificates, pdf.Certificates.Ready(p.Event) == nil)
	p.list.refresh()
	p.showOpenItems()
	p.showProjector()
	p.content.Refresh()
}

func (p *closingPage) showOpenItems() {
	open := p.Texts(p.Snapshot.StillOpen(p.results))
	lines := []fyne.CanvasObject{ui.NewText(p.Key("open.title"), ui.Strong.In(ui.Caution.Color))}
	if len(open) == 0 {
		lines = []fyne.CanvasObject{ui.NewText(p.Key("prizes.settled"), ui.Strong.In(theme.ColorNameSuccess)), ui.NewParagraph(p.Key("prizes.settled.advice"), ui.Quiet)}
	}
	for _, text := range open {
		lines = append(lines, ui.NewRule(), ui.NewParagraph(text, ui.Body))
	}
	ui.Replace(p.stillOpen, lines...)
}

func (p *closingPage) showProjector() {
	ui.SetVisible(p.projector, len(p.results.Prizes)+len(p.results.Categories) > 0)
	next, left := p.results.NextToReveal()
	ui.SetEnabled(p.reveal, left)
	switch {
	case left:
		p.progress.SetText(p.Text(msg.Key("prizes.next").Str("Title", next.Title)))
	case p.results.HasSecrets():
		p.progress.SetText(p.Key("prizes.still_secret"))
	default:
		p.progress.SetText(p.Key("prizes.all_public"))
	}
}

// revealNext keeps the keyboard on its button, so that Enter goes through the prize-giving.
func (p *closingPage) revealNext() {
	p.Shell.Focus(p.reveal)
	next, _ := p.results.NextToReveal()
	p.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RevealPrize(ctx, next.Title) })
}

func (p *closingPage) projectorItems() []*fyne.MenuItem {
	publish := func(public bool) func() {
		return func() {
			p.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.PublishScores(ctx, public) })
		}
	}
	begun := len(p.results.Revealed()) > 0
	return []*fyne.MenuItem{
		host.Item(p.Key("prizes.publish"), begun || p.results.HasSecrets(), publish(true)),
		host.Item(p.Key("prizes.hide"), begun || len(p.results.Public().Categories) > 0, publish(false)),
		host.Item(p.Key("prizes.to_hall"), true, func() { p.Frame.Show(host.Hall) }),
	}
}
