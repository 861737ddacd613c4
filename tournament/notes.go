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
	noteRematch   Note = "rematch"
	noteKeptApart Note = "apart"     // club-mates, or a pair that the organiser named
	notePointGap  Note = "gap"       // the players are from different points groups
	noteLookAhead Note = "lookahead" // the gap may be wider than need be, to keep later rounds possible
	noteMirror    Note = "mirror"
	noteSameDue   Note = "due"
	notePinClash  Note = "pin" // a player is not at the table to which they are pinned
	noteByHand    Note = "hand"
	noteSeeded    Note = "seeded"
	noteArranged  Note = "arranged" // a league's game that was not drawn
)

// Routine reports whether the note is of what happens in most rounds, and needs nobody's attention.
func (n Note) Routine() bool {
	return n == notePointGap || n == noteSameDue || n == noteLookAhead || n == noteSeeded || n == noteArranged
}

func (f field) notes(a, b int, lookedAhead bool) []Note {
	cost := f.Cost(a, b)
	var notes []Note
	add := func(applies bool, note Note) {
		if applies {
			notes = append(notes, note)
		}
	}
	add(cost[swiss.Rematch] > 0, noteRematch)
	add(cost[swiss.KeptApart] > 0, noteKeptApart)
	add(cost[swiss.PointGap] > 0, notePointGap)
	add(cost[swiss.Mirror] > 0, noteMirror)
	add(cost[swiss.SameDue] > 0 && cost[swiss.Mirror] == 0, noteSameDue)
	add(lookedAhead && len(notes) > 0, noteLookAhead)
	return notes
}

// NoteTexts words a game's notes.
func (g Game) NoteTexts() []msg.Text {
	texts := make([]msg.Text, len(g.Notes))
	for i, note := range g.Notes {
		texts[i] = msg.Key("note." + string(note))
		if note == noteRematch && slices.Contains(g.Notes, noteByHand) {
			texts[i] = msg.Key("note.rematch.by_hand")
		}
	}
	return texts
}
