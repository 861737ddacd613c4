package actions

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/allowed"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// GameItems lists what can be done to one game.
func GameItems(h *host.Host, g tournament.Game) []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		host.Item(h.Key("day.why"), true, func() { explainPairing(h, g.Round, g.Seats[rules.A].Player) }),
		host.Item(h.Key("round.clear"), allowed.ClearResult(g) == nil, changing(h, g, (*desk.Desk).ClearResult)),
		host.Item(h.Key("day.move"), true, func() {
			askForNumber(h, h.Key("day.move.title"), h.Key("round.table"), h.Key("day.move.advice"), 0, func(table int) host.Change {
				return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.MoveGame(ctx, g, table) }
			})
		}),
	}
	if len(h.Event.Doubts(g)) > 0 {
		items = append(items, host.Item(h.Key("doubt.confirm"), true, changing(h, g, (*desk.Desk).ConfirmResult)))
	}
	items = append(items, tableItems(h, g)...)
	if s := h.Event.Scenario(g.Scenario); s.HasSides || s.HasRoles {
		items = append(items, host.Item(h.Key("day.swap_sides"), true, changing(h, g, (*desk.Desk).SwapSides)))
	}
	if len(h.Event.Game().Factions) > 0 {
		items = append(items, host.Item(h.Key("day.swap_factions"), true, changing(h, g, (*desk.Desk).SwapFactions)))
	}
	for _, seat := range g.Seats {
		p := h.Event.Player(seat.Player)
		items = append(items, &fyne.MenuItem{Label: Short(p.Name), Disabled: allowed.Rearrange(h.Event, g.Round) != nil, ChildMenu: fyne.NewMenu("", placeItems(h, g.Round, p)...)})
	}
	return items
}

// Short keeps a name from making a menu wider than the window.
func Short(name string) string {
	const longest = 32
	return plaintext.Shorten(name, plaintext.AtMost(longest))
}

// placeItems lists what can be done about one player's place in a round.
func placeItems(h *host.Host, round int, p tournament.Player) []*fyne.MenuItem {
	others := func(other tournament.Player) (string, bool) {
		if g, seated := h.Event.GameOf(round, other.ID); seated {
			return h.Text(msg.Key("report.table").Int("Table", g.Table)), other.ID != p.ID
		} else if h.Event.IsIn(round, other.ID) {
			return h.Key("verdict.bye"), other.ID != p.ID
		}
		return "", other.ID != p.ID && other.Active()
	}
	with := func(title, advice msg.Text, change func(*desk.Desk, context.Context, int, tournament.Player, tournament.Player) (desk.Receipt, error)) func() {
		return func() {
			askForPlayer(h, h.Text(title.Str("Name", p.Name)), h.Text(advice), others, func(other tournament.Player) host.Change {
				return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return change(d, ctx, round, p, other) }
			})
		}
	}
	last := host.Item(h.Text(msg.Key("day.unseat").Int("Round", round)), true, func() {
		h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Unseat(ctx, round, p) })
	})
	if !h.Event.IsIn(round, p.ID) {
		last = host.Item(h.Text(msg.Key("day.seat").Int("Round", round)), allowed.SeatLate(h.Event, round, p) == nil, func() { SeatLate(h, round, p) })
	}
	return []*fyne.MenuItem{
		host.Item(h.Key("day.swap"), true, with(msg.Key("day.swap.title"), msg.Key("day.swap.advice"), (*desk.Desk).Swap)),
		host.Item(h.Key("day.meet"), true, with(msg.Key("day.meet.title"), msg.Key("day.meet.advice"), (*desk.Desk).Meet)),
		last,
	}
}

// SeatLate finds a place in a round for a player who has none.
func SeatLate(h *host.Host, round int, p tournament.Player) {
	h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.SeatLate(ctx, round, p) })
}

// RepairCut pairs the knock-out again from the round that a correction has unseated.
func RepairCut(h *host.Host, fault tournament.CutFault) {
	h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RepairCut(ctx, fault) })
}

// changing returns what makes a change to a game.
func changing(h *host.Host, g tournament.Game, change func(*desk.Desk, context.Context, tournament.Game) (desk.Receipt, error)) func() {
	return func() {
		h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return change(d, ctx, g) })
	}
}

// explainPairing explains a player's game or bye.
func explainPairing(h *host.Host, round int, id tournament.PlayerID) {
	why, err := h.View.Why(round, id)
	h.Fail(err)
	if err == nil {
		h.TellAtLength(h.Key("day.why"), why.Reasons)
	}
}

// RoundItems lists what can be done to a round as a whole.
func RoundItems(h *host.Host, round int) []*fyne.MenuItem {
	const mostByes = 3 // more are reached from the Players screen
	var items []*fyne.MenuItem
	byes := h.View.ByeHolders(round)
	for _, bye := range byes[:min(len(byes), mostByes)] {
		about := []*fyne.MenuItem{host.Item(h.Key("day.why_bye"), true, func() { explainPairing(h, round, bye.Player.ID) })}
		if !bye.IsTeam {
			about = append(about, placeItems(h, round, bye.Player)...)
		}
		label := h.Text(msg.Key("round.byes").Count(1).Str("Names", Short(bye.Name)))
		items = append(items, &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", about...)})
	}
	items = append(items, missionItems(h, h.Key("game.round_mission"), round, 0, len(h.Event.OpenTables(round)) > 0)...)
	replaceable := allowed.ReplaceRound(h.Event, round) == nil
	return append(items,
		host.Item(h.Key("day.redraw"), replaceable, func() {
			h.Confirm(h.Key("day.redraw.title"), []string{h.Key("day.redraw.advice")}, h.Key("dialog.go_ahead"), func() {
				h.DoLong(msg.Key("step.pairing"), func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Redraw(ctx, round) }, nil)
			})
		}),
		host.Item(h.Key("day.remove_round"), replaceable, func() {
			h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RemoveRound(ctx, round) })
		}),
		host.Item(h.Key("day.add_round"), allowed.AddRound(h.Event) == nil, func() {
			more := rules.Values{"rounds": strconv.Itoa(h.Event.Settings().Rounds + 1)}
			h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Set(ctx, more) })
		}),
		CutItem(h))
}

// CutItem returns the item that ends the main rounds with a knock-out.
func CutItem(h *host.Host) *fyne.MenuItem {
	return host.Item(h.Key("day.cut"), allowed.OfferCut(h.Event) == nil, func() {
		const usualSize = 4
		size := numberEntry(cmp.Or(h.Event.Settings().Cut, usualSize))
		third := widget.NewCheck(h.Key("setting.third_place"), nil)
		third.Checked = h.Event.Settings().ThirdPlace
		h.Open(&host.Dialog{
			Title: h.Key("setting.cut"), First: size,
			Body: ui.Stack(8, ui.NewParagraph(h.Key("day.cut.advice"), ui.Quiet), ui.Labelled(h.Key("day.cut.size"), size), third,
				ui.NewParagraph(strings.Join(h.Texts(h.Event.DoubtWarnings()), " "), ui.Caution)),
			Actions: []host.Action{{Label: h.Key("day.cut.make"), Run: func() error {
				n, err := ui.ReadNumber(size)
				if err == nil {
					err = h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Cut(ctx, n, third.Checked) })
				}
				if h.Event.CutSize() > 0 {
					h.Frame.Show(host.Round)
				}
				return err
			}}},
		})
		size.SelectAll()
	})
}
