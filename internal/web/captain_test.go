package web

import (
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"arbitro/internal/captains"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/rules"
	"arbitro/tournament"
)

// newTeamVenue serves an event whose captains set the boards, with its first round paired.
func newTeamVenue(t *testing.T, size int) *venue {
	t.Helper()
	plan := desk.Plan{Game: generic, Seed: 1, Settings: rules.Values{"team_size": strconv.Itoa(size), "boards": "captains"}}
	d, err := desk.Create(t.Context(), filepath.Join(t.TempDir(), "teams.arbitro"), desk.Window, plan)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = d.Close() })
	v := &venue{Desk: d, t: t, client: &http.Client{Transport: &http.Transport{}}}
	var list []tournament.Entrant
	for i := range 2 * size {
		team := []string{"Red", "Blue"}[i/size]
		list = append(list, tournament.Entrant{Profile: tournament.Profile{Name: fmt.Sprintf("%s %02d Sample", team, i%size+1)}, Team: team + " <Team>"})
	}
	v.must(d.AddPlayers(t.Context(), list))
	v.must(desk.Receipt{}, d.MakeLinks(t.Context()))
	v.pair()
	v.serve(loopback)
	return v
}

func (v *venue) procedure() hall.Procedure {
	return v.Snapshot().Hall.Procedure(v.Event(), v.Event().Teams().Fixtures(1)[0])
}

func (v *venue) captain(side rules.Seat) string {
	return v.Snapshot().Hall.CaptainPath(v.Event().Teams().Squad(v.procedure().Match.Teams[side]))
}

func (v *venue) choose(side rules.Seat, players ...tournament.PlayerID) reply {
	form := v.get(v.captain(side)).hidden()
	for _, id := range players {
		form.Add("player", fmt.Sprint(id))
	}
	return v.post(v.captain(side), form)
}

func TestTwoPhonesSetTheBoardsForEverySizeOfTeam(t *testing.T) {
	t.Parallel()
	first := newTeamVenue(t, 2)
	phones := [2]*browser{newBrowser(t, first, 320, 740), newBrowser(t, first, 320, 740)}
	for size := 2; size <= 12; size++ {
		v := newTeamVenue(t, size)
		for side, phone := range phones {
			phone.base = v.server.Local()
			phone.opens(v.captain(rules.Seat(side)))
		}
		for step := 0; v.procedure().Match.AwaitsBoards(); step++ {
			p := v.procedure()
			// Whoever answers last is sent on at once. The other's page follows the stream, which has its own pace.
			for _, side := range []rules.Seat{rules.Seat(step % 2), rules.Seat(1 - step%2)} {
				if p.Waiting[side] {
					phones[side].answers(v, p, side, size == 4)
				}
			}
		}
		if games := v.Event().Games(1); len(games) != size {
			t.Fatalf("teams of %d have %d boards", size, len(games))
		}
		for _, phone := range phones {
			phone.catchesUp(size == 4)
			phone.sees("The boards are set", v.name(size, rules.A), v.name(size, rules.B))
		}
	}
}

// catchesUp has the page fetch itself now, unless it is to wait for the server's word.
func (b *browser) catchesUp(byItself bool) {
	if !byItself {
		b.eval("refresh()")
	}
}

// answers ticks the last players on offer and a table, and sends them. One size of team is played at a
// person's pace, by taps and by the stream's word; the others by the page's own clicks, all at once.
func (b *browser) answers(v *venue, p hall.Procedure, side rules.Seat, byHand bool) {
	b.t.Helper()
	b.waits(fmt.Sprint("step ", p.Step), func() bool {
		if b.eval(`document.readyState == "complete" && document.querySelector("#choice > form [name=step]")?.value`) == strconv.Itoa(p.Step) {
			return true
		}
		b.catchesUp(byHand)
		return false
	})
	var labels []string
	options := p.Options(side)
	for _, id := range options[len(options)-p.Picks():] {
		labels = append(labels, v.Event().Player(id).Name)
	}
	if p.AsksTable() {
		labels = append(labels, fmt.Sprint("Table ", p.Tables[int(side)*(p.Exchange/2%2)])) // in the first exchange both want the same
	}
	before, clicks := v.Snapshot(), ""
	for _, label := range append(labels, "Send in secret") {
		if byHand {
			b.taps(label)
		}
		clicks += fmt.Sprintf(`[...document.querySelectorAll("#choice :is(label, button)")].find(e => e.textContent.includes(%q)).click(),`, label)
	}
	if !byHand {
		b.eval("(" + clicks + "0)")
	}
	b.waits("the choice", func() bool { return v.Snapshot() != before })
}

func TestAChoiceIsInNoAnswerUntilBothAreInAndOutlivesTheServer(t *testing.T) {
	// Whichever defender is named, every answer is the same: so none can tell.
	v := newTeamVenue(t, 4)
	p := v.procedure()
	answers := func() (texts []string) {
		for _, path := range []string{v.captain(rules.A), v.captain(rules.B), "/pairings", "/players/1", "/display", "/api/v1/round", "/api/v1/teams"} {
			texts = append(texts, v.get(path).is(http.StatusOK).text())
		}
		return texts
	}
	v.choose(rules.A, p.Left[rules.A][0]).is(http.StatusOK, "Your choice is in")
	before, revision := answers(), v.Snapshot().Revision
	v.choose(rules.A, p.Left[rules.A][3])
	if !slices.Equal(before, answers()) || v.Snapshot().Revision != revision {
		t.Error("an answer or the history follows a secret choice")
	}

	v.must(desk.Receipt{}, v.server.Close())
	d, err := desk.Open(t.Context(), v.Path(), desk.Window)
	v.must(desk.Receipt{}, err)
	t.Cleanup(func() { _ = d.Close() })
	v.Desk = d
	v.serve(loopback)
	v.choose(rules.B, p.Left[rules.B][1]).is(http.StatusOK, v.Event().Player(p.Left[rules.A][3]).Name+" defends")
}

func TestACaptainsLinkAnswersOnlyForItsTeamItsStepAndItsCaptain(t *testing.T) {
	v := newTeamVenue(t, 3)
	p, link := v.procedure(), v.captain(rules.A)
	stale := v.get(link).is(http.StatusOK, "<Team>").hidden()
	v.choose(rules.A, p.Left[rules.B][0]).is(http.StatusBadRequest, "Choose 1 of")
	v.post(link, url.Values{"player": {"1"}}).is(http.StatusConflict)
	for _, side := range rules.Seats() {
		v.must(v.Choose(t.Context(), p, captains.Choice{Step: 1, Side: side, First: p.Left[side][0]}))
	}
	stale.Set("player", fmt.Sprint(p.Left[rules.A][1]))
	v.post(link, stale).is(http.StatusConflict, "moved on")
	v.must(v.TakeBackStep(t.Context(), v.procedure()))
	v.get(link).is(http.StatusOK, "Who defends?")

	v.must(v.HoldPairings(t.Context(), true))
	v.get(link).is(http.StatusOK).lacks(v.Event().Teams().Team(p.Match.Teams[rules.B]).Name)
	v.must(v.NameCaptain(t.Context(), v.Event().Player(p.Left[rules.A][2])))
	v.get(link).is(http.StatusGone, "is not a team’s captain")
}

func TestAPhoneNamesTheTeamsOfAPlayerAndOfTheirOpponent(t *testing.T) {
	t.Parallel()
	v := newTeamVenue(t, 2)
	v.get("/find").is(http.StatusOK, "Red <Team>", "Blue <Team>")
	p := v.procedure()
	v.must(v.SetBoards(t.Context(), p.Match, p.InOrder()))
	page := v.get("/players/1").text()
	if !regexp.MustCompile(`against Blue 01 Sample\s*Blue <Team>`).MatchString(page) {
		t.Error(page)
	}
}
