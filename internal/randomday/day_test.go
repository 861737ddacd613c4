package randomday

import (
	"context"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/tournament"
)

var days = flag.Int("days", 24, "how many random days to play")

const stepsInADay = 70

// day is one event under test. What it picks for a step may not fit, as with a careless organiser.
type day struct {
	*desk.Desk
	*rand.Rand
	t   *testing.T
	ctx context.Context
}

// step is one thing that an organiser can do.
type step struct {
	method string // of desk.Desk
	weight int
	do     func(day) (desk.Receipt, error)
}

// rule is something that must always hold.
type rule struct {
	name  string
	every int // how many steps may pass between two checks of it
	check func(day) error
}

func allSteps() []step {
	return slices.Concat(formatSteps, rosterSteps, roundSteps, floorSteps, gameSteps, hallSteps, judgingSteps, historySteps)
}

func allRules() []rule {
	return slices.Concat(stateRules, teamRules, formatRules, rankingRules, fileRules, judgingRules, exportRules)
}

func TestRandomDays(t *testing.T) {
	for seed := range uint64(*days) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Parallel()
			begin(t, seed).play()
		})
	}
}

func begin(t *testing.T, seed uint64) day {
	t.Helper()
	d := day{Rand: rand.New(rand.NewPCG(seed, 2)), t: t, ctx: t.Context()}
	plan := desk.Plan{Game: pick(d, games.IDs()), Seed: int64(seed)}
	if seed%2 == 0 {
		plan.Game = "operation-ww2" // the one with terrain
	} else if seed%6 == 1 {
		plan.Game = sampleGame
	}
	plan.Settings = formatOfDay(seed)
	created, err := desk.Create(d.ctx, filepath.Join(t.TempDir(), "day"+desk.Extension), desk.Window, plan)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = created.Close() })
	d.Desk = created.Confirmed()
	return d
}

func (d day) play() {
	var weighted []step
	steps := allSteps()
	if d.hasTeams() {
		steps = slices.Concat(teamSteps, steps)
	}
	for _, s := range steps {
		weighted = append(weighted, slices.Repeat([]step{s}, s.weight)...)
	}
	first := d.Event().State()
	for _, method := range []string{"Set", "Set", "Set", "Set", "AddPlayers", "AddPlayers"} {
		d.take(weighted[slices.IndexFunc(weighted, func(s step) bool { return s.method == method })])
	}
	for n := range stepsInADay {
		d.take(pick(d, weighted))
		for _, r := range allRules() {
			if (stepsInADay-1-n)%r.every != 0 {
				continue
			}
			if err := r.check(d); err != nil {
				d.t.Fatalf("%s: %v", r.name, err)
			}
		}
	}
	d.undoAndRedoEverything(first)
}

// take tries a step. It may be refused, but only in words that the organiser can read.
func (d day) take(s step) {
	receipt, err := s.do(d)
	texts := append([]msg.Text{receipt.Text}, receipt.Warnings...)
	if err != nil {
		texts = []msg.Text{msg.TextOf(err)}
	}
	if code := msg.CodeOf(err); err != nil && (code == msg.CodeInternal || code == msg.CodeStorage) {
		d.t.Fatalf("%s: %v", s.method, err)
	}
	for _, lang := range i18n.Languages() {
		said := strings.Join(i18n.For(lang).Texts(texts), " ")
		if strings.Contains(said, i18n.MissingMark) || strings.Contains(said, "<no value>") {
			d.t.Fatalf("%s says %s", s.method, said)
		}
		if err == nil && lang == i18n.English {
			d.t.Log(d.Snapshot().Revision, said)
		}
	}
}

func (d day) undoAndRedoEverything(first tournament.State) {
	evening, undone := d.Event().State(), 0
	for ; d.Snapshot().Undo.ID != 0; undone++ {
		if _, err := d.Undo(d.ctx, d.Snapshot().Undo); err != nil {
			d.t.Fatal(err)
		}
	}
	if len(store.Diff(first, d.Event().State())) > 0 {
		d.t.Fatal("undoing everything did not give the event as it was made")
	}
	for range undone {
		if _, err := d.Redo(d.ctx, d.Snapshot().Redo); err != nil {
			d.t.Fatal(err)
		}
	}
	if len(store.Diff(evening, d.Event().State())) > 0 {
		d.t.Fatal("redoing everything gave another event")
	}
}

// pick returns one of a list, or the zero value of an empty one.
func pick[T any](d day, list []T) (item T) {
	if len(list) > 0 {
		item = list[d.IntN(len(list))]
	}
	return item
}

func (d day) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d day) player() tournament.Player { return pick(d, d.Event().Players()) }

// round is mostly the latest.
func (d day) round() int {
	if last := d.Event().LastRound(); last < 2 || !d.oneIn(3) {
		return max(1, last)
	}
	return 1 + d.IntN(d.Event().LastRound())
}

func (d day) game() tournament.Game { return pick(d, d.Event().Games(d.round())) }

func (d day) table() int { return 1 + d.IntN(d.Event().TableCount()+1) }

func TestEveryChangeThatTheDeskOffersIsAStep(t *testing.T) {
	// These are about the file and the server, and have tests of their own with real faults.
	covered := []string{"BackUp", "SetSecondFolder", "SaveElsewhere", "Serving"}
	for _, s := range slices.Concat(allSteps(), teamSteps) {
		covered = append(covered, s.method)
	}
	for method := range reflect.TypeFor[*desk.Desk]().Methods() {
		changes := method.Type.NumOut() > 0 && method.Type.Out(0) == reflect.TypeFor[desk.Receipt]()
		if changes && !slices.Contains(covered, strings.TrimSuffix(method.Name, "AsShown")) {
			t.Errorf("no step calls Desk.%s", method.Name)
		}
	}
}
