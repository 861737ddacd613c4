package exporter

import (
	"bytes"
	_ "embed"
	"html/template"
	"io"
	"strconv"

	"arbitro/internal/disk"
	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/internal/seasonpdf"
	"arbitro/internal/seasonview"
)

// PDF is a format that only a season is exported in. An event's documents are printed.
const PDF Format = "pdf"

// SeasonFormats lists the formats in which a season comes.
func SeasonFormats() []Format { return []Format{PDF, XLSX, HTML} }

// SaveSeason exports a season, whole or not at all, in the format that the file's name ends in.
func SaveSeason(path string, view *seasonview.Presenter) (warnings []msg.Text, err error) {
	var file bytes.Buffer
	switch formatOf(path) {
	case PDF:
		return seasonpdf.Save(path, view)
	case XLSX:
		err = writeSheets(&file, seasonSheets(view))
	case HTML:
		err = writeSeasonPage(&file, view)
	default:
		err = msg.Invalid(msg.Key("export.ending").Str("Path", path).With("Choices", msg.AnyOf(SeasonFormats())))
	}
	if err != nil {
		return nil, err
	}
	return nil, disk.Save(path, file.Bytes())
}

func seasonSheets(view *seasonview.Presenter) []sheet {
	say := view.Printer()
	forPeople := func(t figures.Table) table { return tableOf(t).headed(map[string]string{}) }
	sheets := []sheet{{say.Key("season.ranking"), forPeople(view.StandingsTable())}}
	for _, groups := range view.AllGroups() {
		sheets = append(sheets, sheet{groups.Title, forPeople(view.GroupsTable(groups))})
	}
	sheets = append(sheets,
		sheet{say.Key("season.column.events"), forPeople(view.EventsTable(view.Events(nil)))},
		sheet{say.Key("season.column.results"), forPeople(view.ResultsList())})
	if games := view.GamesList(); len(games.Rows) > 0 {
		sheets = append(sheets, sheet{say.Key("season.games"), forPeople(games)})
	}
	return sheets
}

//go:embed season.html
var seasonTemplate string

// writeSeasonPage writes the whole season as one page, which needs no other file and runs no script.
func writeSeasonPage(w io.Writer, view *seasonview.Presenter) error {
	t, err := template.New("page").Funcs(template.FuncMap{
		"say":     view.Printer().Key,
		"figures": pageTableOf,
		"linked":  linkedToPeople,
		"percent": func(share float64) string { return strconv.FormatFloat(100*share, 'f', 1, 64) },
	}).Parse(partsTemplate + seasonTemplate)
	if err != nil {
		return err
	}
	return t.Execute(w, view)
}

// linkedToPeople paints a table whose rows are people, with each name leading to that person's part.
func linkedToPeople(from figures.Table) pageTable {
	t := pageTableOf(from)
	for i, row := range t.Rows {
		for k := range row {
			if row[k].Class == "name" {
				row[k].Link = "#person-" + strconv.Itoa(from.Rows[i].Key)
			}
		}
	}
	return t
}
