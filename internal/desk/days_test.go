package desk

import (
	"cmp"
	"context"
	"math/rand/v2"
	"path/filepath"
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
	after, err := contents{event: m.current}.patched(patch)
	if err != nil {
		m.t.Fatal(err)
	}
	m.current, *from, *to = after.event, (*from)[:last], append(*to, patch)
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
