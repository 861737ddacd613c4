package ranking_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"arbitro/internal/ranking"
)

// league makes entrants A, B, C… of results such as "A 3 0 B". With a "!" the loser stayed away.
func league(size int, results ...string) (*ranking.Field, []int) {
	entrants, all := make([]ranking.Entrant, size), make([]int, size)
	for i := range all {
		all[i] = i
	}
	for round, result := range results {
		var a, b rune
		var forA, forB int
		_, _ = fmt.Sscanf(result, "%c %d %d %c", &a, &forA, &forB, &b)
		kinds := [2]ranking.Kind{ranking.Played, ranking.Played}
		if strings.HasSuffix(result, "!") {
			kinds = [2]ranking.Kind{ranking.Free, ranking.Missed}
		}
		add := func(me, other rune, kind ranking.Kind, mine, theirs int) {
			entrants[me-'A'].Encounters = append(entrants[me-'A'].Encounters, ranking.Encounter{
				Round: round + 1, Kind: kind, Won: mine > theirs, Opponent: int(other - 'A'), Points: mine, OpponentPoints: theirs,
			})
		}
		add(a, b, kinds[0], forA, forB)
		add(b, a, kinds[1], forB, forA)
	}
	return ranking.NewField(entrants), all
}

func expect(t *testing.T, rows ranking.Rows, want string) {
	t.Helper()
	var words []string
	for _, row := range rows {
		words = append(words, fmt.Sprintf("%d%c", row.Place, 'A'+row.Entrant))
	}
	if got := strings.Join(words, " "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnyCriterionMayComeFirst(t *testing.T) {
	field, all := league(4, "A 2 0 B", "C 3 3 D")
	expect(t, field.Rank(all, []ranking.Criterion{ranking.Points(), ranking.Wins()}), "1C 1D 3A 4B")
	expect(t, field.Rank(all, []ranking.Criterion{ranking.Wins(), ranking.Points()}), "1A 2C 2D 4B")
}

func TestHeadToHeadCountsAForfeitOnlyWhenAskedTo(t *testing.T) {
	field, all := league(3, "B 3 0 A!", "A 3 0 C")
	expect(t, field.Rank(all, []ranking.Criterion{ranking.Points(), ranking.HeadToHead(false)}), "1A 1B 3C")
	expect(t, field.Rank(all, []ranking.Criterion{ranking.Points(), ranking.HeadToHead(true)}), "1B 2A 3C")
}

func TestThoseWhoAreLeftKeepTheirTies(t *testing.T) {
	field, all := league(5, "A 3 0 E", "B 1 1 C")
	rows := field.Rank(all, []ranking.Criterion{ranking.Points()})
	expect(t, rows.Without(func(entrant int) bool { return entrant == 0 || entrant == 3 }), "1B 1C 3E")
	rows.Regroup(func(a, b *ranking.Row) int { return cmp.Compare(b.Entrant/2, a.Entrant/2) })
	expect(t, rows, "1E 2C 3D 4A 5B")
}
