package pdf

import (
	"slices"

	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/rules"
)

// place returns an answer's room in its row.
type place func(g sheetGrid, row paper.Box) paper.Box

func wholeWidth(g sheetGrid, row paper.Box) paper.Box { return g.slot(row, 0, answerColumns-1) }

func inColumn(column int) place {
	return func(g sheetGrid, row paper.Box) paper.Box { return g.slot(row, column, column) }
}

// inList is a place in a long list, whose even columns are plainly not the players'.
func inList(column int) place {
	return func(g sheetGrid, row paper.Box) paper.Box {
		all := wholeWidth(g, row)
		all.W /= answerColumns
		all.X += all.W * float64(column)
		return all
	}
}

// choiceRows lays out a field's boxes. Under a player's name stand only the boxes that are theirs.
func (g sheetGrid) choiceRows(section rules.Section, field rules.Field) (rows [][]answer) {
	const players, otherColumns = 2, answerColumns - 2
	boxes := view.Boxes(field)
	isList := len(boxes) > answerColumns && !slices.ContainsFunc(boxes, func(b view.Box) bool { return b.Owner != rules.Nobody })
	placed := map[rules.Who]int{}
	for _, box := range boxes {
		a, row := g.choiceAnswer(section, field, box), placed[box.Owner]
		placed[box.Owner]++
		switch seat, owned := box.Owner.Seat(); {
		case owned:
			a.place = inColumn(int(seat))
		case isList:
			a.place, row = inList(row%answerColumns), row/answerColumns
		default:
			a.place, row = inColumn(players+row%otherColumns), row/otherColumns
		}
		if row == len(rows) {
			rows = append(rows, nil)
		}
		rows[row] = append(rows[row], a)
	}
	return rows
}

func (g sheetGrid) choiceAnswer(section rules.Section, field rules.Field, box view.Box) answer {
	a := answer{key: box.Key, label: g.Say.Text(box.Label), note: g.Say.Text(box.Note)}
	if field.Shortcut {
		a.key = string(view.ShortcutKey(g.Say, section, field)) + a.key
	}
	if g.sheet.answers[field.ID] == box.ID {
		a.value = "X"
	}
	return a
}
