package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament/internal/swiss"
)

// Note says that one of the things that a good round avoids could not be avoided in a game.
type Note string

// The notes.
const (
	NoteRematch   Note = "rematch"
	NoteKeptApart Note = "apart"     // club-mates, or a pair that the organiser named
	NotePointGap  Note = "gap"       // the players are from different points groups
	NoteLookAhead Note = "lookahead" // the gap may be wider than need be, to keep later rounds possible
	NoteMirror    Note = "mirror"
	NoteSameDue   Note = "due"
	NotePinClash  Note = "pin" // a player is not at the table to which they are pinned
	NoteByHand    Note = "hand"
)

func (f field) notes(a, b int, lookedAhead bool) []Note {
	cost := f.Cost(a, b)
	var notes []Note
	add := func(applies bool, note Note) {
		if applies {
			notes = append(notes, note)
		}
	}
	add(cost[swiss.Rematch] > 0, NoteRematch)
	add(cost[swiss.KeptApart] > 0, NoteKeptApart)
	add(cost[swiss.PointGap] > 0, NotePointGap)
	add(cost[swiss.Mirror] > 0, NoteMirror)
	add(cost[swiss.SameDue] > 0 && cost[swiss.Mirror] == 0, NoteSameDue)
	add(lookedAhead && len(notes) > 0, NoteLookAhead)
	return notes
}

// NoteTexts words a game's notes.
func (g Game) NoteTexts() []msg.Text {
	texts := make([]msg.Text, len(g.Notes))
	for i, note := range g.Notes {
		texts[i] = msg.Key("note." + string(note))
		if note == NoteRematch && slices.Contains(g.Notes, NoteByHand) {
			texts[i] = msg.Key("note.rematch.by_hand")
		}
	}
	return texts
}
