package round

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/serving"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// newReview returns what the pane shows in place of the form for a table whose submission is waiting.
// Keys that decide nothing go on to the form, so a paper sheet can be typed as at any other table.
func (p *pane) newReview() fyne.CanvasObject {
	p.panel = serving.NewPanel(p.Host)
	p.panel.OnDecided = func() {
		p.leave()
		p.focus()
	}
	p.panel.OnRune = func(r rune) {
		p.typeInstead()
		p.form.TypedRune(r)
	}
	p.panel.OnKey = func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyEscape {
			p.cancel()
		}
	}
	p.tableNumber.OnChanged = func(typed string) {
		if strings.EqualFold(typed, string(serving.AcceptKey)) {
			p.openWaiting()
		}
	}
	return ui.Column(8, []ui.Span{ui.Rest}, p.panel, ui.NewRule(), ui.Row(8, []ui.Span{ui.Rest},
		ui.NewLines(p.Key("serving.review_hint"), ui.Caption, 2), ui.NewButton(p.Key("serving.type_instead"), nil, p.typeInstead)))
}

// claimOn returns the submissions that wait on one of the round's games, which may be none.
func (s *Screen) claimOn(g tournament.Game) hall.Claim {
	if i := slices.IndexFunc(s.claims, func(c hall.Claim) bool { return c.Game.Key() == g.Key() }); i >= 0 {
		return s.claims[i]
	}
	return hall.Claim{}
}

// review chooses between the form and the submissions. One that comes in while the sheet is open never
// takes the keyboard from it.
func (p *pane) review(g tournament.Game, opening bool) fyne.CanvasObject {
	p.followSides(g)
	claim := p.claimOn(g)
	p.reviewing = len(claim.Submissions) > 0 && (opening || p.reviewing) && !p.current.Changed()
	if !p.reviewing {
		return p.sheet
	}
	p.panel.Set(claim)
	return p.versions
}

// followSides binds the open sheet to the sides that are now on the screen, and says so if they have
// changed under what was typed.
func (p *pane) followSides(g tournament.Game) {
	typedFor := &p.current.game
	if hall.SidesOf(*typedFor) != hall.SidesOf(g) && p.current.Changed() {
		p.head(p.View.Game(g).ScenarioName, p.Key("serving.sides_changed"), ui.Caution)
	}
	typedFor.Seats, typedFor.Attacker = g.Seats, g.Attacker
}

func (p *pane) typeInstead() {
	p.reviewing = false
	ui.Replace(p.body, p.sheet)
	p.focus()
}

// openWaiting opens the first table whose submission is waiting.
func (p *pane) openWaiting() {
	p.close()
	if len(p.claims) > 0 {
		p.open(p.claims[0].Game)
		p.refreshList()
		p.list.Reveal(p.rowOf(p.table()))
	}
	p.focus()
}

// heldLine reminds the organiser that the hall cannot see the round.
func (s *Screen) heldLine() fyne.CanvasObject {
	return ui.Row(8, []ui.Span{ui.Rest}, ui.NewText(s.Key("serving.held"), ui.Caution), ui.NewButton(s.Key("serving.release"), nil, func() {
		s.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.HoldPairings(ctx, false) })
		s.Focus()
	}))
}

// waitingLine counts the round's waiting submissions, and offers the first.
func (s *Screen) waitingLine() fyne.CanvasObject {
	return ui.Row(8, []ui.Span{ui.Rest}, ui.NewText(s.Text(s.Event.Worded(msg.Key("hall.to_decide").Count(len(s.claims)))), ui.Strong),
		ui.NewButton(s.Key("serving.show")+" ("+string(serving.AcceptKey)+")", nil, s.pane.openWaiting))
}
