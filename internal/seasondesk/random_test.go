package seasondesk

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/kinds"
	"arbitro/internal/msg"
	"arbitro/internal/sample"
	"arbitro/internal/season"
	"arbitro/internal/seasonview"
	"arbitro/internal/store"
	"arbitro/rules"
	"arbitro/tournament"
)

// year is a season to which random things happen.
type year struct {
	*club
	*rand.Rand
	events []*desk.Desk

	done, undone []season.State // what each undo and each redo must lead to
}

func pick[T any](y *year, items []T) (item T) {
	if len(items) > 0 {
		item = items[y.IntN(len(items))]
	}
	return item
}

var names = []string{"Alfa Sample", "Alfa Sampel", "Sample Alfa", "Bravo Sample", "Bràvo Sample", "Charlie Sample", "Delta Sample", "Zulu Sample"}

func (y *year) person() season.Person { return pick(y, y.Snapshot().State().People) }
func (y *year) counted() season.Event { return pick(y, y.Snapshot().Events()) }

func (y *year) table() string {
	text := "place,name,points,club\n"
	for place, i := range y.Perm(len(names))[:1+y.IntN(4)] {
		text += fmt.Sprintf("%d,%s,%d.5,Club %d\n", place+1, names[i], y.IntN(6), y.IntN(2))
	}
	return y.write(fmt.Sprint("table", y.IntN(4), ".csv"), []byte(text))
}

// correct changes an event behind the season's back. The event may refuse.
func (y *year) correct() {
	ctx, d := y.t.Context(), pick(y, y.events).Confirmed()
	switch p := pick(y, d.Event().Players()); y.IntN(3) {
	case 0:
		profile := p.Profile
		profile.Name = pick(y, names)
		_, _ = d.EditPlayer(ctx, p, profile)
	case 1:
		_, _ = d.Disqualify(ctx, p, !p.Disqualified)
	default:
		_, _ = d.EnterResult(ctx, pick(y, d.Event().State().Games), tournament.Result{Answers: rules.Answers{"vp_a": strconv.Itoa(y.IntN(3)), "vp_b": "1"}})
	}
}

func (y *year) change() (desk.Receipt, error) {
	ctx, d := y.t.Context(), y.Confirmed()
	switch y.IntN(12) {
	case 0, 1:
		return d.Add(ctx, pick(y, y.events).Path(), season.Terms{Weight: float64(y.IntN(3))})
	case 2, 3:
		return d.Add(ctx, y.table(), season.Terms{Date: pick(y, []string{"", "2027-02-01", "2027-06-01"})})
	case 4, 5:
		y.correct()
		return d.Refresh(ctx, y.Snapshot().Events())
	case 6:
		return d.Merge(ctx, y.person(), y.person())
	case 7:
		pair := pick(y, y.Snapshot().Suggestions())
		receipt, err := d.Merge(ctx, pair.Person, pair.Other)
		if err != nil && pair.Reason != "" {
			y.t.Errorf("%+v was suggested, and refused: %v", pair, err)
		}
		return receipt, err
	case 8:
		return d.Split(ctx, y.person(), []season.EventID{y.counted().ID}[:y.IntN(2)], pick(y, names))
	case 9:
		return d.Rename(ctx, y.person(), pick(y, names))
	case 10:
		return d.Remove(ctx, y.counted())
	default:
		return d.Set(ctx, season.Values{
			"points": pick(y, []string{"", season.OwnPoints, season.UsualList, "3 * wins + draws", "1 / (players - 3)"}),
			"best":   strconv.Itoa(y.IntN(4)), "least_events": strconv.Itoa(y.IntN(3)), "rating": string(pick(y, season.RatingSystems())),
		})
	}
}

func (y *year) wantState(want season.State, after string) {
	y.t.Helper()
	if len(store.DiffSeasons(want, y.Snapshot().State())) > 0 {
		y.t.Fatalf("after %s the season is\n%+v\nand should be\n%+v", after, y.Snapshot().State(), want)
	}
}

func (y *year) step() {
	before := y.Snapshot()
	move := func(from, to *[]season.State, receipt desk.Receipt) {
		y.wantState((*from)[len(*from)-1], receipt.Text.String())
		*from, *to = (*from)[:len(*from)-1], append(*to, before.State())
	}
	switch dice := y.IntN(10); {
	case dice < 2 && len(y.done) > 0:
		move(&y.done, &y.undone, y.must(y.Undo(y.t.Context(), before.Undo)))
	case dice < 4 && len(y.undone) > 0:
		move(&y.undone, &y.done, y.must(y.Redo(y.t.Context(), before.Redo)))
	case dice == 4:
		y.reopen()
		y.wantState(before.State(), "reopening")
	default:
		receipt, err := y.change()
		said := append([]msg.Text{receipt.Text}, receipt.Warnings...)
		if err != nil {
			said = []msg.Text{msg.TextOf(err)}
			y.wantState(before.State(), err.Error())
		}
		text := fmt.Sprint(i18n.For(i18n.Italian).Texts(said))
		if code := msg.CodeOf(err); err != nil && (code == msg.CodeInternal || code == msg.CodeStorage) || isUntranslated(text) {
			y.t.Fatalf("got %s", text)
		}
		if y.Snapshot().Undo.ID != before.Undo.ID {
			y.done, y.undone = append(y.done, before.State()), nil
		}
	}
}

func isUntranslated(text string) bool {
	return strings.Contains(text, i18n.MissingMark) || strings.Contains(text, "<no value>")
}

// checkRules holds the season to what must be true of any.
func (y *year) checkRules() {
	s := y.Snapshot()
	if _, err := season.Restore(s.Clone().State()); err != nil {
		y.t.Fatalf("%v: %+v", err, s.State())
	}
	view, settings := seasonview.New(s.Ranking, i18n.Italian), s.Settings()
	results, gains := 0, 0.0
	for i, row := range s.Rows {
		var values []float64
		for _, score := range row.Scores {
			if score.Place > 0 {
				values = append(values, -score.Value)
			}
		}
		slices.Sort(values)
		total := 0.0
		for n, value := range values {
			if settings.Best == 0 || n < settings.Best {
				total -= value
			}
		}
		ahead := slices.IndexFunc(s.Rows, func(other *season.Standing) bool { return other.Points < row.Points+1e-9 })
		found, _ := s.FindPerson(row.Name)
		page := view.Person(row)
		switch ranked := len(values) >= max(1, settings.LeastEvents); {
		case math.Abs(total-row.Points) > 1e-9, ranked != (row.Place > 0), ranked && row.Place != ahead+1:
			y.t.Fatalf("row %d is %+v, with a total of %v", i, row, total)
		case found != row.Person:
			y.t.Fatalf("%v shares a name with %v", row.Person, found)
		case len(page.Games) > 0 && page.Games[len(page.Games)-1].Rating != row.Rating, isUntranslated(fmt.Sprint(page)):
			y.t.Fatalf("%+v has the page %+v", row, page)
		}
		results, gains = results+len(row.Scores), gains+row.Rating-settings.FirstRating()
	}
	if results != len(s.State().Placings) || math.Abs(gains) > 1e-6 {
		y.t.Fatalf("%d of %d results are ranked, and ratings have gained %v in all", results, len(s.State().Placings), gains)
	}
}

func TestRandomSeasonsKeepTheRules(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			y := &year{club: newClub(t, season.Values{"rating": "area"}), Rand: rand.New(rand.NewPCG(seed, 0))}
			for month := range 3 {
				kind := pick(y, kinds.All())
				plan := sample.Plan{Game: "generic", Kind: kind.ID, Seed: y.Int64(), Players: kind.SamplePlayers, Rounds: 2, Played: 2}
				y.events = append(y.events, y.event(fmt.Sprint("Cup ", month), fmt.Sprintf("2027-0%d-01", 1+y.IntN(6)), plan))
			}
			for range 100 {
				y.step()
				y.checkRules()
			}
		})
	}
}
