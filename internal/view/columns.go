package view

import "arbitro/internal/figures"

// These are the columns that several tables have.

func (r *Presenter) placeColumn(value func(row int) int) figures.Column {
	return figures.Column{
		ID: "place", Heading: r.say.Key("paper.place"), Kind: figures.Place, Importance: figures.Essential,
		Cell: func(i int) figures.Cell { return figures.Int(value(i)) },
	}
}

func (r *Presenter) playerColumn(value func(row int) string) figures.Column {
	return figures.Column{
		ID: "player", Heading: r.say.Key("paper.player"), Kind: figures.Name, Importance: figures.Essential,
		Cell: func(i int) figures.Cell { return figures.Text(value(i)) },
	}
}

func (r *Presenter) clubColumn(value func(row int) string) figures.Column {
	return figures.Column{
		ID: "club", Heading: r.say.Key("players.club"), Kind: figures.Detail,
		Cell: func(i int) figures.Cell { return figures.Text(value(i)) },
	}
}

func forPrograms(id string, value func(row int) int) figures.Column {
	return figures.Column{ID: id, Readers: figures.Programs, Cell: func(i int) figures.Cell { return figures.Int(value(i)) }}
}
