package exporter

import (
	"io"
	"slices"
	"strconv"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/rules/generic"
	"arbitro/tournament"
)

// pairedEight returns an event in its first round. If it has teams, they are of two.
func pairedEight(t *testing.T, settings rules.Values) *tournament.Event {
	t.Helper()
	event, err := tournament.New(generic.Game(), 1, settings)
	check(t, err)
	for i := range 8 {
		id, err := event.AddPlayer(tournament.Profile{Name: "Sample " + strconv.Itoa(i+1)})
		check(t, err)
		if event.Teams().Size() > 0 {
			check(t, event.Teams().Join(id, "Sample Team "+strconv.Itoa(i/2+1)))
		}
	}
	check(t, event.Pair(tournament.PairAbsentees))
	return event
}

func TestTheResultsOfOneRoundSayThatATeamsPenaltyIsLeftOut(t *testing.T) {
	event := pairedEight(t, rules.Values{"team_size": "2"})
	check(t, event.Teams().Adjust(event.Teams().Of(1).ID, -1, "Late lists"))
	warnings, err := Write(io.Discard, view.New(event, i18n.English), Export{Content: Results, Round: 1})
	check(t, err)
	mentions(t, english(warnings...), "Bonuses, penalties and play-offs")
}

func TestTheGroupsAreHeadedForPeopleAsOneGroupIs(t *testing.T) {
	r := view.New(pairedEight(t, rules.Values{"format": "round-robin", "groups": "2"}), i18n.Italian)
	groups, err := r.Groups(0)
	check(t, err)
	want := tableOf(groups[0].Table).headed(map[string]string{}).headings
	if got := groupsTable(groups).headed(map[string]string{}).headings; !slices.Equal(got[:len(want)], want) {
		t.Errorf("got %q, want them to begin with %q", got, want)
	}
}
