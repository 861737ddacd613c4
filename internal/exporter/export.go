// Package exporter writes an event's lists as files, for spreadsheets, other programs and T3, and the
// whole event as a web page.
package exporter

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"arbitro/internal/disk"
	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// Content is something that can be exported.
type Content string

// The contents.
const (
	Standings Content = "standings"
	Pairings  Content = "pairings"
	Results   Content = "results"
	Roster    Content = "roster"
	Page      Content = "page" // the whole event, for a club's site
	T3        Content = "t3"
)

// Contents lists what can be exported from any event.
func Contents() []Content { return []Content{Standings, Pairings, Results, Roster, Page, T3} }

// Name returns what the content is called.
func (c Content) Name() msg.Text { return msg.Key("content." + string(c)) }

// ByRound reports whether the content can be had for one round.
func (c Content) ByRound() bool {
	return c == Standings || c == Pairings || c == Results || c.isRanking()
}

// Formats lists the formats in which the content comes, the usual one first.
func (c Content) Formats() []Format {
	switch c {
	case Page:
		return []Format{HTML}
	case T3:
		return []Format{GEP}
	default:
		return []Format{CSV, XLSX, JSON}
	}
}

// Format is a kind of file, by its extension.
type Format string

// The formats.
const (
	CSV  Format = "csv"
	XLSX Format = "xlsx"
	JSON Format = "json"
	HTML Format = "html"
	GEP  Format = "gep"
)

// formatOf returns the format that a file's name ends in.
func formatOf(path string) Format {
	return Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
}

// Export says what to export.
type Export struct {
	Content Content
	Format  Format // empty for the usual one, or in Save for the one that the file's name ends in
	Round   int    // 0 for the latest standings or pairings, and for all the results
	Piped   bool   // a program reads it, so CSV lacks the byte order mark that Excel needs

	// Headings, if there are any, stand in a workbook for the ids that scripts read.
	Headings map[string]string

	Judged judged.Results // for the page, which shows only what is public
}

// Save exports to a file, whole or not at all. Its name must end as the format does, so a slip cannot
// overwrite an event.
func Save(path string, r *view.Presenter, x Export) (warnings []msg.Text, err error) {
	ending := formatOf(path)
	formats := x.Content.Formats()
	if x.Format != "" {
		formats = []Format{x.Format}
	}
	if slices.Contains(allContents(), x.Content) && !slices.Contains(formats, ending) {
		return nil, msg.Invalid(msg.Key("export.ending").Str("Path", path).With("Choices", msg.AnyOf(formats)))
	}
	x.Format = ending
	var file bytes.Buffer
	warnings, err = Write(&file, r, x)
	if err != nil {
		return nil, err
	}
	if err := disk.Save(path, file.Bytes()); err != nil {
		return nil, err
	}
	return warnings, nil
}

// Write exports. The warnings say what the export leaves out.
func Write(w io.Writer, r *view.Presenter, x Export) (warnings []msg.Text, err error) {
	x.Format = cmp.Or(x.Format, x.Content.Formats()[0])
	switch {
	case !slices.Contains(allContents(), x.Content):
		return nil, msg.Invalid(msg.Key("value.choice").Str("Value", string(x.Content)).With("Choices", msg.AnyOf(allContents())))
	case !slices.Contains(x.Content.Formats(), x.Format):
		return nil, msg.Invalid(msg.Key("value.choice").Str("Value", string(x.Format)).With("Choices", msg.AnyOf(x.Content.Formats())))
	case x.Round != 0 && !x.Content.ByRound():
		return nil, msg.Invalid(msg.Key("export.no_round").With("Content", x.Content.Name()))
	case x.Content == Page:
		return writePage(w, r, x.Judged)
	case x.Content == T3:
		return writeT3(w, r)
	}
	t, err := tabulate(r, x)
	if err != nil {
		return nil, err
	}
	switch x.Format {
	case XLSX:
		err = writeSheets(w, []sheet{{r.Printer().Text(x.Content.Name()), t.headed(x.Headings)}})
	case JSON:
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(t.document)
	default:
		err = t.writeCSV(w, x.Piped)
	}
	return t.warnings, err
}

func tabulate(r *view.Presenter, x Export) (table, error) {
	switch x.Content {
	case Standings:
		return standingsTable(r, x.Round)
	case Pairings:
		return pairingsTable(r, x.Round)
	case Results:
		return resultsTable(r, x.Round)
	case Roster:
		return rosterTable(r), nil
	default:
		return rankingsTable(r, x)
	}
}
