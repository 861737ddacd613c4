package prizes

import (
	"context"
	"slices"
	"strconv"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// askForPrize changes a prize, or adds one if it is given the zero Prize.
func askForPrize(h *host.Host, was judging.Prize) {
	title, place := ui.NewEntry("", nil), ui.NewEntry("", nil).TypeOver()
	title.SetText(was.Title)
	place.SetText(strconv.Itoa(max(1, was.Place)))
	current := judging.Rule{Basis: was.Basis, Subject: was.Subject}
	ranking := ui.NewSelect(rankingOptions(h, current), nil)
	ranking.SetValue(current)
	save := func() (err error) {
		prize := judging.Prize{Title: title.Text, Rule: ranking.Value()}
		prize.Place, err = ui.ReadNumber(place)
		if err != nil {
			return err
		}
		return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			if was.Title == "" {
				return d.AddPrizes(ctx, prize)
			}
			return d.EditPrize(ctx, was.Title, prize)
		})
	}
	h.Open(&host.Dialog{
		Title: h.Key("prizes.prize"), First: title, Width: 560, Actions: []host.Action{{Label: h.Key("dialog.save"), Run: save}},
		Body: ui.Stack(8, ui.Labelled(h.Key("prizes.title"), title),
			ui.Row(8, []ui.Span{ui.Rest, ui.Fixed(90)}, ui.Labelled(h.Key("prizes.basis"), ranking), ui.Labelled(h.Key("prizes.place"), place)),
			ui.NewParagraph(h.Key("prizes.basis.advice"), ui.Quiet)),
	})
}

// rankingOptions lists the rankings that the event can give a prize from, as rules without a place. The
// current one is among them even if nobody has its army any more.
func rankingOptions(h *host.Host, current judging.Rule) (options []ui.Option[judging.Rule]) {
	offer := func(basis judging.Basis, subject string, name msg.Text) {
		rule := judging.Rule{Basis: basis, Subject: subject}
		if !slices.ContainsFunc(options, func(o ui.Option[judging.Rule]) bool {
			return o.Value.Basis == basis && tournament.NameKey(o.Value.Subject) == tournament.NameKey(subject)
		}) {
			options = append(options, ui.Option[judging.Rule]{Value: rule, Label: h.Text(msg.Key("prizes.basis."+string(basis)).With("Subject", name))})
		}
	}
	for _, basis := range judging.Bases() {
		switch basis {
		case judging.InCategory:
			for _, c := range h.Snapshot.Judging.InOrder() {
				offer(basis, c.ID, msg.Raw(c.Name))
			}
		case judging.InFaction:
			for _, faction := range h.Event.Game().Factions {
				offer(basis, string(faction), h.Event.Game().FactionName(faction))
			}
		case judging.WithArmy:
			if current.Basis == basis {
				offer(basis, current.Subject, msg.Raw(current.Subject))
			}
			for _, p := range h.Event.Players() {
				if p.Army != "" {
					offer(basis, p.Army, msg.Raw(p.Army))
				}
			}
		case judging.AmongPlayers:
			if h.Event.Teams().Size() > 0 || current.Basis == basis {
				offer(basis, "", msg.Text{})
			}
		default:
			offer(basis, "", msg.Text{})
		}
	}
	return options
}
