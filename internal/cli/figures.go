package cli

import (
	"cmp"
	"slices"

	"arbitro/internal/figures"
)

// figures prints a table of figures, and below it a section for each group of its columns.
func (a *app) figures(t figures.Table) {
	t = t.ForPeople().TotalFirst()
	var headings, groups []string
	legends := map[string][][]string{}
	for _, column := range t.Columns {
		headings = append(headings, column.Heading)
		if column.Group == "" {
			continue
		}
		if !slices.Contains(groups, column.Group) {
			groups = append(groups, column.Group)
		}
		legends[column.Group] = append(legends[column.Group], []string{column.Heading, cmp.Or(column.Name, column.Help)})
	}
	rows := make([][]string, len(t.Rows))
	for i, row := range t.Rows {
		for _, column := range t.Columns {
			rows[i] = append(rows[i], column.Cell(i).Text)
		}
		rows[i] = append(rows[i], row.Out)
	}
	a.table(append(headings, ""), rows)
	for _, group := range groups {
		a.section(group, legends[group])
	}
}
