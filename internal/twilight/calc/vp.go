package calc

import (
	"math"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
)

// VP is a place on the track, positive for the US. The China Card may leave it on a half.
type VP float64

// Leader returns the side that is ahead, if either is.
func (v VP) Leader() (board.Side, bool) {
	if v < 0 {
		return board.USSR, true
	}
	return board.US, v > 0
}

// Lead returns the leader's lead in whole points. A half counts as one, so that a lead stays one.
func (v VP) Lead() int { return int(math.Ceil(math.Abs(float64(v)))) }

// Size writes the lead exactly: "3½".
func (v VP) Size() string {
	whole, half := math.Modf(math.Abs(float64(v)))
	size := strconv.Itoa(int(whole))
	if half > 0 {
		return strings.TrimPrefix(size, "0") + "½"
	}
	return size
}

// Text says who is ahead by how much: "USSR +3".
func (v VP) Text() msg.Text {
	leader, led := v.Leader()
	if !led {
		return msg.Key("twilight.even")
	}
	return msg.Key("twilight.lead").With("Side", leader.Name()).Str("VP", v.Size())
}

// For returns some points in favour of a side.
func For(s board.Side, points VP) VP {
	if s == board.USSR {
		return -points
	}
	return points
}
