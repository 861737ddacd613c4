package desk

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/rules"
	"arbitro/tournament"
)

// keeper holds an event through a random day, and can take changes back.
type keeper interface {
	event() *tournament.Event
	change(func(*tournament.Event) error) error
	undo() bool
	redo() bool
}

// inMemory undoes with the same patches as a file does, without waiting for a disk.
type inMemory struct {
	t            *testing.T
	current      *tournament.Event
	done, undone []store.Patch
}

func (m *inMemory) event() *tournament.Event { return m.current }

func (m *inMemory) change(work func(*tournament.Event) error) error {
	next := m.current.Clone()
	if err := work(next); err != nil {
		return err
	}
	if patch := store.Diff(m.current.State(), next.State()); len(patch) > 0 {
		m.current, m.done, m.undone = next, append(m.done, patch), nil
	}
	return nil
}

func (m *inMemory) undo() bool { return m.takeBack(&m.done, &m.undone) }
func (m *inMemory) redo() bool { return m.takeBack(&m.undone, &m.done) }

func (m *inMemory) takeBack(from, to *[]store.Patch) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	patch := (*from)[last].Reversed()
	event, err := patched(m.current, patch)
	if err != nil {
		m.t.Fatal(err)
	}
	m.current, *from, *to = event, (*from)[:last], append(*to, patch)
	return true
}

// onDisk opens its file afresh for every undo and redo, as after a restart.
type onDisk struct {
	t    *testing.T
	desk *Desk
}

func (o *onDisk) event() *tournament.Event { return o.desk.Event() }

func (o *onDisk) change(work func(*tournament.Event) error) error {
	_, err := o.desk.change(o.t.Context(), func(e *edit) error { return work(e.Event) })
	return err
}

func (o *onDisk) undo() bool { return o.step((*Desk).Undo, o.desk.Snapshot().Undo) }
func (o *onDisk) redo() bool { return o.step((*Desk).Redo, o.desk.Snapshot().Redo) }

func (o *onDisk) step(take func(*Desk, context.Context, Entry) (Receipt, error), entry Entry) bool {
	if entry.ID == 0 {
		return false
	}
	before := o.event().State()
	err := o.desk.Close()
	if err == nil {
		o.desk, err = Open(o.t.Context(), o.desk.Path(), CommandLine)
	}
	if err == nil && len(store.Diff(before, o.event().State())) > 0 {
		o.t.Fatal("the file does not hold the event that was shown")
	}
	if err == nil {
		_, err = take(o.desk, o.t.Context(), entry)
	}
	if err != nil {
		o.t.Fatal(err)
	}
	return true
}

func randomPlan(seed uint64) Plan {
	plan := Plan{Game: "generic", Seed: int64(seed), Settings: rules.Values{"rounds": strconv.Itoa(int(3 + seed%4))}}
	if seed%8 == 0 {
		plan.Game = "operation-ww2"
	}
	return plan
}

func TestThousandsOfRandomDaysKeepEveryRule(t *testing.T) {
	t.Parallel()
	made := map[string]int{}
	for seed := range uint64(2000) {
		event, err := Draft(randomPlan(seed))
		if err != nil {
			t.Fatal(err)
		}
		playRandomDay(t, &inMemory{t: t, current: event}, seed, made)
	}
	for _, m := range mishaps {
		if made[m.name] < 100 {
			t.Errorf("%s succeeded only %d times", m.name, made[m.name])
		}
	}
}

func TestRandomDaysAreUndoneFromTheFileAcrossRestarts(t *testing.T) {
	t.Parallel()
	for seed := range uint64(9) {
		d, err := Create(t.Context(), filepath.Join(t.TempDir(), "day"+Extension), CommandLine, randomPlan(seed))
		if err != nil {
			t.Fatal(err)
		}
		disk := &onDisk{t, d}
		playRandomDay(t, disk, seed, map[string]int{})
		if err := disk.desk.Close(); err != nil {
			t.Fatal(err)
		}
	}
}

func playRandomDay(t *testing.T, k keeper, seed uint64, made map[string]int) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 1))
	empty := k.event().State()
	for step := range 40 {
		m := mishaps[rng.IntN(len(mishaps))]
		if step < 4+int(seed%6) {
			m = mishaps[0]
		}
		switch roll := rng.IntN(12); roll {
		case 0:
			k.undo()
		case 1:
			k.redo()
		default:
			err := k.change(func(e *tournament.Event) error { return m.make(chance{e, rng}) })
			if err == nil {
				made[m.name]++
			} else if msg.CodeOf(err) == msg.CodeInternal {
				t.Fatalf("seed %d, step %d, %s: %v", seed, step, m.name, err)
			}
		}
		if err := cmp.Or(seatedOnce(k.event()), rankedPlainly(k.event())); err != nil {
			t.Fatalf("seed %d, step %d, %s: %v", seed, step, m.name, err)
		}
	}
	evening, undone := k.event().State(), 0
	for k.undo() {
		undone++
	}
	if len(store.Diff(empty, k.event().State())) > 0 {
		t.Fatalf("seed %d: undoing everything left %+v", seed, k.event().State())
	}
	for range undone {
		k.redo()
	}
	if len(store.Diff(evening, k.event().State())) > 0 {
		t.Fatalf("seed %d: redoing everything gave another event", seed)
	}
}

// chance picks what a change is about. What it picks may not exist, as with a careless organiser.
type chance struct {
	*tournament.Event
	*rand.Rand
}

func (c chance) player() tournament.PlayerID {
	return tournament.PlayerID(1 + c.IntN(len(c.Players())+1))
}
func (c chance) round() int { return 1 + c.IntN(max(1, c.LastRound())) }
func (c chance) table() int { return 1 + c.IntN(max(1, c.TableCount())) }

func (c chance) report(round, table int) error {
	answers := rules.Answers{"vp_a": strconv.Itoa(c.IntN(6)), "vp_b": strconv.Itoa(c.IntN(6))}
	if c.IntN(10) == 0 {
		answers = rules.Answers{rules.FieldForfeit: []string{"a", "b", "both"}[c.IntN(3)]}
	}
	_, err := c.Record(round, table, tournament.Result{Answers: answers})
	return err
}

// nextRound finishes what is open and pairs. An error of its own making has no code, and fails the test.
func (c chance) nextRound() error {
	for round := 1; round <= c.LastRound(); round++ {
		for _, table := range c.OpenTables(round) {
			if err := c.report(round, table); err != nil {
				return err
			}
		}
	}
	if err := c.Pair(tournament.PairAbsentees); err != nil {
		return err
	}
	for _, p := range c.Players() {
		away := slices.Contains(c.State().Leaves, tournament.Leave{Round: c.LastRound(), Player: p.ID})
		if in := c.IsIn(c.LastRound(), p.ID); in == (p.Dropped || away) {
			return fmt.Errorf("%+v is in the new round: %t", p, in)
		}
	}
	return nil
}

var mishaps = []struct {
	name string
	make func(chance) error
}{
	{"entry", func(c chance) error {
		_, err := c.AddPlayer(tournament.Profile{Name: fmt.Sprint("Sample ", c.Uint32()), Club: strconv.Itoa(c.IntN(4))})
		return err
	}},
	{"pairing", chance.nextRound},
	{"pairing", chance.nextRound},
	{"pairing", chance.nextRound},
	{"result", func(c chance) error { return c.report(c.LastRound(), c.table()) }},
	{"correction", func(c chance) error { return c.report(c.round(), c.table()) }},
	{"clearing", func(c chance) error { return c.ClearResult(c.round(), c.table()) }},
	{"drop", func(c chance) error { return c.Drop(c.player()) }},
	{"return", func(c chance) error { return c.Return(c.player()) }},
	{"deletion", func(c chance) error { return c.RemovePlayer(c.player()) }},
	{"swap", func(c chance) error { return c.Swap(c.round(), c.player(), c.player()) }},
	{"meeting", func(c chance) error { return c.Meet(c.round(), c.player(), c.player()) }},
	{"late seat", func(c chance) error { return c.SeatLate(c.round(), c.player()) }},
	{"unseating", func(c chance) error { return c.Unseat(c.round(), c.player()) }},
	{"move", func(c chance) error { return c.MoveGame(c.round(), c.table(), c.table()) }},
	{"leave", func(c chance) error {
		return c.GrantLeave(tournament.Leave{Round: c.LastRound() + 1, Player: c.player(), Bye: c.IntN(2) == 0})
	}},
	{"bonus", func(c chance) error { return c.Adjust(c.player(), c.IntN(7)-3, "Painting") }},
	{"redraw", func(c chance) error { return c.Redraw() }},
}

func seatedOnce(e *tournament.Event) error {
	seen := map[[2]int]bool{}
	var places [][2]int
	for _, g := range e.State().Games {
		places = append(places, [2]int{g.Round, int(g.Seats[0].Player)}, [2]int{g.Round, int(g.Seats[1].Player)})
	}
	for _, bye := range e.State().Byes {
		places = append(places, [2]int{bye.Round, int(bye.Player)})
	}
	for _, place := range places {
		if seen[place] || e.Player(tournament.PlayerID(place[1])).ID == 0 {
			return fmt.Errorf("round %d has player %d twice, or the roster lacks them", place[0], place[1])
		}
		seen[place] = true
	}
	return nil
}

// plainFigures works out points and the default tie-breaks straight from the score sheets.
func plainFigures(e *tournament.Event) map[tournament.PlayerID][4]int {
	points, diff, scored := map[tournament.PlayerID]int{}, map[tournament.PlayerID]int{}, map[tournament.PlayerID]int{}
	byeVP := e.Settings().Values.Number("bye_vp")
	bye := func(id tournament.PlayerID) {
		points[id], diff[id], scored[id] = points[id]+3, diff[id]+byeVP, scored[id]+byeVP
	}
	type meeting struct {
		me, other tournament.PlayerID
		conceded  int
	}
	var meetings []meeting
	for _, g := range e.State().Games {
		for _, s := range rules.Seats() {
			me, other := g.Seats[s].Player, g.Seats[s.Other()].Player
			mine, theirs := g.Answers.Number(rules.Total(s), 0), g.Answers.Number(rules.Total(s.Other()), 0)
			switch forfeit := g.Answers.Who(rules.FieldForfeit); {
			case !g.Finished(), forfeit.Includes(s):
			case forfeit != rules.Nobody:
				bye(me)
			default:
				worth := map[int]int{1: 3, 0: 1}
				points[me], diff[me], scored[me] = points[me]+worth[cmp.Compare(mine, theirs)], diff[me]+mine-theirs, scored[me]+mine
				meetings = append(meetings, meeting{me, other, worth[cmp.Compare(theirs, mine)]})
			}
		}
	}
	for _, b := range e.State().Byes {
		if games := e.Games(b.Round); len(games) == 0 || slices.ContainsFunc(games, tournament.Game.Finished) {
			bye(b.Player)
		}
	}
	for _, a := range e.State().Adjustments {
		points[a.Player] += a.Points
	}
	net := map[tournament.PlayerID]int{}
	for _, m := range meetings {
		net[m.me] += points[m.other] - m.conceded
	}
	figures := map[tournament.PlayerID][4]int{}
	for _, p := range e.Players() {
		figures[p.ID] = [4]int{points[p.ID], net[p.ID], diff[p.ID], scored[p.ID]}
	}
	return figures
}

func rankedPlainly(e *tournament.Event) error {
	figures, rows := plainFigures(e), e.Standings(e.LastRound()).Rows
	if len(rows) != len(figures) {
		return fmt.Errorf("%d rows for %d players", len(rows), len(figures))
	}
	for _, row := range rows {
		want, place := figures[row.Player], 1
		for _, other := range figures {
			if slices.Compare(other[:], want[:]) > 0 {
				place++
			}
		}
		got := [4]int{row.Points, int(row.TieBreaks[0].Float()), int(row.TieBreaks[1].Float()), int(row.TieBreaks[2].Float())}
		if got != want || row.Place != place {
			return fmt.Errorf("player %d is %d with %v, want %d with %v", row.Player, row.Place, got, place, want)
		}
	}
	return nil
}
