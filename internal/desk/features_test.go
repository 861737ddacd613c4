package desk

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"testing"
	"time"

	"arbitro/internal/hall"
	"arbitro/internal/store"
	"arbitro/rules"
	"arbitro/tournament"
)

func (c cup) player(name string) tournament.Player {
	c.tb.Helper()
	p, err := c.Event().FindPlayer(name)
	c.must(Receipt{}, err)
	return p
}

// everyFeature plays an event that leaves something in every column of the file.
func everyFeature(t *testing.T) cup {
	t.Helper()
	c := newCup(t, 6, rules.Values{"name": "Coppa d’esempio", "date": "2027-03-14", "rounds": "2", "third_place": "yes", "tiebreaks": "wins"})
	c.Desk = c.Confirmed()
	c.prepareEverything()
	c.playEverything()
	return c
}

func (c cup) prepareEverything() {
	ctx := c.tb.Context()
	for _, p := range []tournament.Profile{
		{Name: "Łukasz Sample", Club: "Sample Club", Faction: "axis", Army: "Germany", Rating: 5120, Units: 10, Pin: 1, Ref: "11||Łukasz||Sample||||||||"},
		{Name: "Niccolò Sample", Club: "Sample Club", Faction: "allies", Units: 9},
		{Name: "Дмитрий Sample"},
		{Name: "Spare Sample", StandIn: true},
	} {
		c.must(c.AddPlayer(ctx, p))
	}
	c.must(c.CheckIn(ctx, c.player("Łukasz Sample"), true))
	c.must(c.KeepApart(ctx, c.player("Sample 1"), c.player("Sample 2"), true))
	c.must(c.GrantLeave(ctx, c.player("Sample 3"), 1, true))

	scenario, err := os.ReadFile("../../docs/examples/supply-drop.toml")
	c.must(Receipt{}, err)
	c.must(c.AddScenario(ctx, rules.Source{Name: "supply-drop.toml", Text: string(scenario)}))
	var logo bytes.Buffer
	c.must(Receipt{}, png.Encode(&logo, image.NewGray(image.Rect(0, 0, 8, 8))))
	c.must(c.SetLogo(ctx, "logo.png", logo.Bytes()))
	c.must(c.NameTable(ctx, 1, "By the door"))
	c.must(c.DrawLayout(ctx, Place{Round: 1, Table: 1}, "radio", ""))
	c.must(c.RemovePiece(ctx, Place{Round: 1, Table: 2}, Seen{Piece: c.Event().State().Setups[1].Pieces[0]}))
}

func (c cup) playEverything() {
	ctx := c.tb.Context()
	report := func(d *Desk, table int, result tournament.Result) {
		c.must(d.EnterResult(ctx, c.Event().Games(c.Event().LastRound())[table-1], result))
	}
	totals := func(a, b string) rules.Answers { return rules.Answers{"vp_a": a, "vp_b": b} }
	c.must(c.Set(ctx, rules.Values{"format": "round-robin"}))
	c.pair()
	c.must(c.Redraw(ctx, 1))
	c.must(Receipt{}, c.MakeLinks(ctx))
	c.must(c.SetAddress(ctx, "http://hall.example:8080"))
	c.must(c.AddHelper(ctx, hall.Referee, "Sample Referee"))
	c.must(c.RenewPass(ctx, hall.Pass{Purpose: hall.OwnPage, Player: 1}))
	report(c.As(Referee, "Sample Referee"), 1, tournament.Result{Answers: totals("17", "12"), Evidence: "sample workings"})
	report(c.Desk, 2, tournament.Result{Answers: rules.Answers{"forfeit": "b"}})
	report(c.Desk, 3, tournament.Result{Answers: totals("20", "3")})
	report(c.Desk, 4, tournament.Result{Answers: totals("170", "170")})
	c.must(c.ConfirmResult(ctx, c.Event().Games(1)[3]))
	for _, answers := range []rules.Answers{totals("2", "20"), totals("3", "20")} {
		_, err := c.SubmitSheet(ctx, c.Snapshot().Hall.Secret(c.Event(), c.Event().Games(1)[2]), hall.Sheet{Answers: answers, Sender: "sample phone"})
		c.must(Receipt{}, err)
	}
	c.dismissedInFormat1()
	c.must(c.Dismiss(ctx, c.Snapshot().Claims()[0].Latest()))

	c.must(c.Set(ctx, rules.Values{"format": "swiss", "scenarios": "per-round"}))
	c.must(c.Drop(ctx, c.player("Sample 4")))
	c.play(1)
	c.must(c.Adjust(ctx, c.player("Sample 5"), -1, "Late list"))
	places := make([][]tournament.Player, len(c.Event().Players())+1)
	for _, row := range c.Event().Standings(2).Rows {
		places[row.Place] = append(places[row.Place], c.Event().Player(row.Player))
	}
	for _, sharing := range places {
		if len(sharing) > 1 {
			c.must(c.RecordPlayoff(ctx, sharing))
		}
	}
	c.must(c.Cut(ctx, 4, true))
	report(c.Desk, 1, tournament.Result{Answers: rules.Answers{"vp_a": "9", "vp_b": "9", "through": "b"}})

	c.must(c.Disqualify(ctx, c.player("Sample 2"), true))

	c.judgeEverything()

	c.must(c.StartClock(ctx))
	time.Sleep(5 * time.Millisecond)
	c.must(c.PauseClock(ctx))
	c.must(c.StartClock(ctx))
	c.must(c.AddTime(ctx, 0, 5))
	c.must(c.AddTime(ctx, c.Event().Games(3)[1].Table, 10))
	c.must(c.Announce(ctx, "Lunch is at one"))
	c.must(c.HoldPairings(ctx, true))
	c.must(c.HoldStandings(ctx, true))

	c.enterEverything()

	// The history ends with an entry in each state.
	for _, title := range []string{"Discarded", "Best painted army", "Undone"} {
		c.must(c.Award(ctx, title, c.player("Niccolò Sample")))
		if title != "Best painted army" {
			c.must(c.Undo(ctx, c.Snapshot().Undo))
		}
	}
}

// dismissedInFormat1 marks the first submission as only an upgraded file still has one marked.
func (c cup) dismissedInFormat1() {
	first := c.Snapshot().Hall.Submissions[0]
	first.Dismissed = true
	c.must(Receipt{}, c.file.Update(c.tb.Context(), func(tx *store.Tx) error { return tx.SaveSubmission(first) }))
}
