package web

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/rules"
	"arbitro/tournament"
)

func (v *venue) addCategories() {
	v.must(v.AddCategory(v.t.Context(), judged.Category{Name: "Painting", Checklist: []judged.Item{{Name: "Bases", Max: 5}, {Name: "Detail", Max: 15}}}))
	v.must(v.AddCategory(v.t.Context(), judged.Category{Name: "Sportività", Weights: []int{2, 1}, OpponentsOnly: true}))
}

func (v *venue) scoreOf(category string, id tournament.PlayerID) float64 {
	_, ranking, err := v.Snapshot().Ranking(category)
	v.must(desk.Receipt{}, err)
	for _, row := range ranking.Rows {
		if row.Player == id {
			return row.Score
		}
	}
	return -1
}

func TestAJudgeMarksAPlayerVotesAndTheProjectorRevealsThePrizes(t *testing.T) {
	v := newVenue(t, generic, 6, 3, nil)
	v.addCategories()
	v.must(v.AddPrizes(t.Context(),
		judging.Prize{Title: "Best brush", Rule: judging.Rule{Basis: judging.InCategory, Subject: "painting"}},
		judging.Prize{Title: "Fair play", Rule: judging.Rule{Basis: judging.InCategory, Subject: "sportività"}}))
	b := newPhone(t, v)
	b.opens(v.addHelper(hall.Judge, "Sample Judge"))
	b.taps("Bravo Sample")
	b.fills("part0", "6")
	b.fills("part1", "12,5")
	b.taps("Save")
	b.sees("A mark for Bases is from 0 to 5.")
	b.fills("part0", "4")
	b.taps("Save")
	b.sees("With a mark: 1 of 6", "16.5")

	seats := v.game(1).Seats
	b.opens(v.ownPage(seats[rules.A].Player))
	b.taps("Vote: Sportività")
	b.sees("Choice 1 (2 points)")
	b.eval(`document.querySelector("select").value = ` + strconv.Itoa(int(seats[rules.B].Player)))
	b.taps("Send my ballot")
	b.sees("Your ballot is in")
	if score := v.scoreOf("sportività", seats[rules.B].Player); score != 2 {
		t.Fatalf("the first choice has %v", score)
	}

	b.opens(DisplayPath)
	b.sees("Final standings")
	v.must(v.Confirmed().RevealPrize(t.Context(), "Fair play"))
	b.sees("Fair play " + v.name(1, rules.B))
	v.get("/prizes").is(http.StatusOK, "Fair play").lacks("Best brush", "16.5")
	v.must(v.RevealPrize(t.Context(), "Best brush"))
	b.sees("Best brush Bravo Sample", "Fair play")
	b.opens("/prizes")
	b.sees("Best brush", "Painting", "16.5")
}

func TestJudgedScoresAreOnNoPageUntilTheyAreRevealed(t *testing.T) {
	v := newEvent(t, generic, 6, 3, nil)
	v.addCategories()
	v.must(v.Set(t.Context(), rules.Values{"overall": "points + painting"}))
	v.must(v.AddPrizes(t.Context(), judging.Prize{Title: "Best brush", Rule: judging.Rule{Basis: judging.InCategory, Subject: "painting"}}))
	v.must(v.Award(t.Context(), "Best brush", v.Event().Player(2)))
	v.must(v.Mark(t.Context(), judging.Mark{Category: "painting", Player: 1, Judge: "Other Judge", Parts: []judging.Hundredths{1737}}))
	judge := v.addHelper(hall.Judge, "Sample Judge")
	v.serve(loopback)
	for _, path := range []string{
		"/prizes", "/standings", "/players/1", "/players/2", DisplayPath, DisplayPath + "?show=prizes", "/api/v1/standings", "/api/v1/event",
		v.ownPage(1), judge, judge + "/painting/1",
	} {
		v.get(path).is(http.StatusOK).lacks("17.37", "Best brush", "Overall")
	}
}

func TestAPhoneCannotVoteOutsideItsRights(t *testing.T) {
	v := newEvent(t, generic, 6, 1, nil)
	v.addCategories()
	v.must(v.HoldPairings(t.Context(), true))
	v.play()
	v.pair()
	judge := v.addHelper(hall.Judge, "Sample Judge")
	v.serve(loopback)
	voter, hidden := v.game(1).Seats[rules.A].Player, v.game(1).Seats[rules.B].Player
	met := judged.Opponents(v.Event())[voter][0]
	ballot := v.ownPage(voter) + "/vote/" + url.PathEscape("sportività")
	choose := func(field string, id tournament.PlayerID) url.Values {
		return url.Values{field: {strconv.Itoa(int(id))}}
	}

	v.get(ballot).is(http.StatusOK, v.Event().Player(met).Name).lacks(v.Event().Player(hidden).Name)
	v.post(ballot, choose("choice0", hidden)).is(http.StatusBadRequest, "You cannot vote for that player")
	v.post(ballot, choose("choice0", voter)).is(http.StatusBadRequest, "You cannot vote for that player")
	v.post(ballot, choose("choice1", met)).is(http.StatusBadRequest, "from the first")
	v.post(v.ownPage(voter)+"/vote/painting", choose("choice0", met)).is(http.StatusNotFound)
	v.get(judge + "/" + url.PathEscape("sportività") + "/1").is(http.StatusNotFound)
	v.post(ballot, choose("choice0", met)).is(http.StatusOK, "Your ballot is in")
	if page := v.get(ballot).is(http.StatusOK, "You have voted"); strings.Contains(page.body, "selected") {
		t.Error("the ballot shows who was voted for")
	}

	v.must(v.PublishScores(t.Context(), true))
	v.post(ballot, choose("choice0", met)).is(http.StatusConflict, "is closed")
	v.post(judge+"/painting/1", url.Values{"part0": {"1"}, "part1": {"1"}}).is(http.StatusConflict, "is closed")
}
