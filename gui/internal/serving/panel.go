package serving

import (
	"context"
	"reflect"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/view"
)

// AcceptKey accepts a submission that nobody disputes. It is a letter so that a score sheet typed without
// looking can never accept one.
const AcceptKey = 'A'

// firstKey returns the letter of a claim's first submission. Those of a dispute come after AcceptKey, so
// that working through the queue with that key never settles one.
func firstKey(claim hall.Claim) rune {
	if claim.Disputed() {
		return AcceptKey + 1
	}
	return AcceptKey
}

// Panel shows a game's versions side by side, and lets the desk decide between them.
type Panel struct {
	widget.BaseWidget
	OnDecided func()               // a submission was accepted, or all were set aside
	OnRune    func(rune)           // a letter or digit that decides nothing
	OnKey     func(*fyne.KeyEvent) // likewise, any other key

	host    *host.Host
	claim   hall.Claim
	shown   view.Claim
	content *fyne.Container
}

// NewPanel returns a panel with nothing in it.
func NewPanel(h *host.Host) *Panel {
	p := &Panel{host: h, content: ui.Column(4, []ui.Span{ui.Own, ui.Rest})}
	p.ExtendBaseWidget(p)
	return p
}

// Set shows a claim, which has a submission waiting.
func (p *Panel) Set(claim hall.Claim) {
	p.claim = claim
	shown := p.host.View.Claim(claim)
	if reflect.DeepEqual(shown, p.shown) {
		return // or each result from elsewhere would take the button from under the mouse
	}
	p.shown = shown
	spans := []ui.Span{{Share: 1.2}}
	titles, buttons := []fyne.CanvasObject{ui.NewText(shown.State, StateStyle(claim))}, []fyne.CanvasObject{ui.Gap(0, 0)}
	dismiss := ui.NewButton(p.host.Key("claim.dismiss"), theme.DeleteIcon(), p.dismiss)
	if !claim.Game.Finished() {
		buttons[0] = ui.Row(0, nil, dismiss)
	}
	key := firstKey(claim)
	for _, v := range shown.Versions {
		spans, titles = append(spans, ui.Rest), append(titles, ui.NewText(v.Title, ui.Strong))
		if v.Submission == 0 {
			buttons = append(buttons, ui.NewButton(p.host.Key("claim.keep"), nil, p.dismiss))
			continue
		}
		label := p.host.Key("claim.accept") + " (" + string(key) + ")"
		if len(shown.Versions) > 3 {
			label = string(key)
		}
		buttons, key = append(buttons, ui.NewButton(label, nil, func() { p.accept(v.Submission) }).Primary()), key+1
	}
	lines := ui.Stack(1)
	for _, line := range shown.Lines {
		lines.Add(comparison(line, spans))
	}
	heading := ui.NewBox(ui.Paint{Fill: theme.ColorNameHeaderBackground, Radius: 6}, ui.Pad(6, 8, ui.Row(8, spans, titles...)))
	ui.Replace(p.content, heading, container.NewVScroll(lines), ui.Pad(0, 8, ui.Row(8, spans, buttons...)))
}

// Clear takes the claim away, so that keys which still reach the panel do nothing.
func (p *Panel) Clear() { p.claim = hall.Claim{} }

func (p *Panel) isClear() bool { return len(p.claim.Submissions) == 0 }

func comparison(line view.Comparison, spans []ui.Span) fyne.CanvasObject {
	label, value, paint := ui.Quiet, ui.Body, ui.Paint{}
	if line.Total {
		label, value = ui.Body, ui.Strong
	}
	if line.Differs {
		line.Label, paint = "! "+line.Label, ui.Paint{Fill: theme.ColorNameFocus, Radius: 4}
		label.Color = ""
	}
	cells := []fyne.CanvasObject{ui.NewLines(line.Label, label, 3)}
	for _, text := range line.Values {
		cells = append(cells, ui.NewLines(text, value, 5))
	}
	return ui.NewBox(paint, ui.Pad(3, 8, ui.Row(8, spans, cells...)))
}

// StateStyle is how the word for a claim's state is set.
func StateStyle(c hall.Claim) ui.Style {
	if c.Disputed() {
		return ui.Strong.In(theme.ColorNameError)
	}
	return ui.Strong.In(theme.ColorNamePrimary)
}

func (p *Panel) accept(submission int) {
	latest := p.claim.Latest()
	p.decide(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.Accept(ctx, latest, submission)
	})
}

func (p *Panel) dismiss() {
	latest := p.claim.Latest()
	p.decide(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Dismiss(ctx, latest) })
}

func (p *Panel) decide(change host.Change) {
	if err := p.host.Try(change); err != nil {
		p.host.Fail(err)
	} else {
		p.OnDecided()
	}
}

// acceptBy accepts the submission that has a letter, and reports whether there is one.
func (p *Panel) acceptBy(letter rune) bool {
	i := int(unicode.ToUpper(letter) - firstKey(p.claim))
	if i < 0 || i >= len(p.claim.Submissions) {
		return false
	}
	p.accept(p.claim.Submissions[i].ID)
	return true
}

// TypedRune implements fyne.Focusable.
func (p *Panel) TypedRune(r rune) {
	if !p.isClear() && !p.acceptBy(r) && p.OnRune != nil {
		p.OnRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (p *Panel) TypedKey(key *fyne.KeyEvent) {
	if !p.isClear() && p.OnKey != nil {
		p.OnKey(key)
	}
}

// FocusGained implements fyne.Focusable.
func (p *Panel) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (p *Panel) FocusLost() {}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.content) }
