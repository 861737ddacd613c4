package desk

import (
	"arbitro/internal/games"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/rules"
	"arbitro/tournament"
)

// contents is all that the history covers: the event, and what is judged beside it.
type contents struct {
	event   *tournament.Event
	judging judging.Records
}

func (s *Snapshot) contents() contents { return contents{s.Event, s.Judging} }

func (c contents) state() store.State { return store.State{State: c.event.State(), Records: c.judging} }

// contentsOf makes sense of what a file holds.
func contentsOf(path string, state store.State) (contents, error) {
	game, err := games.Of(state.State)
	if err != nil {
		return contents{}, err
	}
	c, err := restoreContents(game, state)
	if err != nil {
		return contents{}, store.Damaged(path, err)
	}
	return c, nil
}

// patched returns what a patch leads to.
func (c contents) patched(patch store.Patch) (contents, error) {
	state, fits := patch.Apply(c.state())
	if !fits {
		return contents{}, msg.Conflict(msg.Key("change.unlogged"))
	}
	return restoreContents(c.event.Game(), state)
}

func restoreContents(game rules.Game, state store.State) (contents, error) {
	event, err := tournament.Restore(game, state.State)
	if err != nil {
		return contents{}, err
	}
	return contents{event, state.Records}, state.Check(event)
}
