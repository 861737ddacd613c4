package figures

import "strconv"

// Cross returns the columns of a cross table for the opponents numbered from one to another, both
// included. It knows nothing of who they are: cell says how a row fared against the one with a number.
func Cross(from, to int, cell func(row, opponent int) Cell) (columns []Column) {
	for opponent := from; opponent <= to; opponent++ {
		columns = append(columns, Column{
			ID: "against_" + strconv.Itoa(opponent), Heading: strconv.Itoa(opponent), Importance: Essential,
			Cell: func(row int) Cell { return cell(row, opponent) },
		})
	}
	return columns
}

// Itself is the cell of a cross table in which a row meets its own column.
func Itself() Cell { return Text("×") }
