package store

import (
	"encoding/json"
	"errors"

	"arbitro/internal/judging"
	"arbitro/tournament"
)

var judgingKinds = schema[judging.Records]{
	converted("categories", func(r *judging.Records) *[]judging.Category { return &r.Categories }, judging.Category.Equal, rowOfCategory, categoryOfRow),
	converted("marks", func(r *judging.Records) *[]judging.Mark { return &r.Marks }, judging.Mark.Equal, rowOfMark, markOfRow),
	plain("votes", func(r *judging.Records) *[]judging.Vote { return &r.Votes }),
	plain("prizes", func(r *judging.Records) *[]judging.Prize { return &r.Prizes }),
	plain("reveals", func(r *judging.Records) *[]judging.Reveal { return &r.Reveals }),
}

type categoryRow struct {
	ID, Name              string
	Position, Max         int
	Checklist, Weights    string
	OpponentsOnly, Public bool
}

func rowOfCategory(c judging.Category) categoryRow {
	return categoryRow{c.ID, c.Name, c.Position, c.Max, writeJSONList(c.Checklist), writeJSONList(c.Weights), c.OpponentsOnly, c.Public}
}

func categoryOfRow(r categoryRow) (judging.Category, error) {
	c := judging.Category{Position: r.Position}
	c.ID, c.Name, c.Max, c.OpponentsOnly, c.Public = r.ID, r.Name, r.Max, r.OpponentsOnly, r.Public
	err := errors.Join(readJSONList(r.Checklist, &c.Checklist), readJSONList(r.Weights, &c.Weights))
	return c, err
}

type markRow struct {
	Category     string
	Player       tournament.PlayerID
	Judge, Parts string
}

func rowOfMark(m judging.Mark) markRow {
	return markRow{m.Category, m.Player, m.Judge, writeJSONList(m.Parts)}
}

func markOfRow(r markRow) (judging.Mark, error) {
	m := judging.Mark{Category: r.Category, Player: r.Player, Judge: r.Judge}
	err := readJSONList(r.Parts, &m.Parts)
	return m, err
}

// writeJSONList writes nothing for an empty list.
func writeJSONList[T any](list []T) string {
	if len(list) == 0 {
		return ""
	}
	text, _ := json.Marshal(list) // whole numbers and texts
	return string(text)
}

func readJSONList[T any](text string, list *[]T) error {
	if text == "" {
		return nil
	}
	return json.Unmarshal([]byte(text), list)
}
