package ui

import (
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// ReadNumber returns the whole number in an entry, or 0 if it is empty.
func ReadNumber(e *Entry) (int, error) {
	typed := strings.TrimSpace(e.Text)
	if typed == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(typed)
	if err != nil {
		return 0, msg.Invalid(msg.Key("players.not_a_number").Str("Value", typed))
	}
	return n, nil
}
