package ww2

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
)

// turn is one player's go at one square, while a friendly game's terrain is placed.
type turn struct {
	pass, square int
	seat         rules.Seat
	dice         []int // none in the first two passes
	closes       bool
}

// takeTurns goes round the squares four times, or until the pieces run out.
func (f *friendly) takeTurns(pieces int) []turn {
	const freePasses, passes = 2, 4
	var turns []turn
	var closed [field.Squares]bool
	seat := f.first
	for pass := 1; pass <= passes; pass++ {
		for _, square := range f.rng.Perm(field.Squares) {
			if closed[square] || pieces == 0 {
				continue
			}
			t := turn{pass: pass, square: square, seat: seat}
			if pass > freePasses {
				dice, high := f.rollHigh()
				t.dice, t.closes, closed[square] = dice, !high, !high
			}
			if !t.closes {
				pieces--
			}
			turns, seat = append(turns, t), seat.Other()
		}
	}
	return turns
}

// squaresOf lists the square of each piece that the turns place.
func squaresOf(turns []turn) []int {
	var squares []int
	for _, t := range turns {
		if !t.closes {
			squares = append(squares, t.square)
		}
	}
	return squares
}

func (f *friendly) tellTurns(turns []turn, placed []field.Placed) []rules.Step {
	steps := make([]rules.Step, len(turns))
	for i, t := range turns {
		outcome := msg.Key("ww2.friendly.closed")
		if !t.closes {
			outcome, placed = tellPlaced(placed[0]), placed[1:]
		}
		text := msg.Key("ww2.friendly.turn")
		if len(t.dice) > 0 {
			text = msg.Key("ww2.friendly.rolled_turn").Int("Roll", t.dice[0])
		}
		text = text.Int("Pass", t.pass).With("Square", msg.Key("ww2.square."+strconv.Itoa(t.square+1))).With("Outcome", outcome)
		steps[i] = rules.Step{Text: f.by(t.seat, text), Dice: t.dice}
	}
	return steps
}

func tellPlaced(p field.Placed) msg.Text {
	switch {
	case p.Name.IsZero():
		return msg.Key("ww2.friendly.no_room")
	case p.Shifted:
		return msg.Key("ww2.friendly.shifted").With("Piece", p.Name)
	}
	return p.Name
}
