package randomday

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"arbitro/internal/exporter"
	"arbitro/internal/i18n"
	"arbitro/internal/importer"
	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

var exportRules = []rule{
	{"an event's own export changes nothing", 14, func(d day) error {
		return d.checkReadBack(d.Event().Clone())
	}},
	{"its exports give a new event the same ranking", 14, func(d day) error {
		e := d.Event()
		blank := tournament.State{Game: e.State().Game, Seed: e.State().Seed, Defaults: e.State().Defaults, Chosen: e.State().Chosen, Attachments: e.State().Attachments}
		fresh, err := tournament.Restore(e.Game(), blank.Clone())
		if err != nil {
			return err
		}
		err = d.checkReadBack(fresh)
		for _, squad := range e.Teams().Squads() {
			// A roster has no row for a team without players, so results that name it are refused.
			if err != nil && len(squad.Players) == 0 && strings.Contains(err.Error(), "No team is called “"+squad.Name+"”") {
				return nil
			}
		}
		return err
	}},
}

func export(e *tournament.Event, content exporter.Content, format exporter.Format) (importer.Source, error) {
	var file bytes.Buffer
	_, err := exporter.Write(&file, view.New(e, i18n.English), exporter.Export{Content: content, Format: format})
	return importer.Source{Name: "export", Data: file.Bytes()}, err
}

// checkReadBack imports the day's roster and results into an event, which must then rank as the day does.
func (d day) checkReadBack(into *tournament.Event) error {
	if d.Event().LastRound() == 0 {
		return nil
	}
	format := pick(d, exporter.Results.Formats())
	if err := readRoster(d.Event(), into, format); err != nil {
		return fmt.Errorf("the roster: %s", i18n.For(i18n.English).Text(msg.TextOf(err)))
	}
	if err := readResults(d.Event(), into, format); err != nil {
		return fmt.Errorf("the results: %s", i18n.For(i18n.English).Text(msg.TextOf(err)))
	}
	if d.hasTeams() {
		return cmp.Or(d.checkSame(into, exporter.Standings), d.checkSame(into, exporter.Teams))
	}
	return d.checkSame(into, exporter.Standings)
}

func (d day) checkSame(into *tournament.Event, content exporter.Content) error {
	want, err := export(d.Event(), content, exporter.CSV)
	if err != nil {
		return err
	}
	got, err := export(into, content, exporter.CSV)
	if err == nil && !bytes.Equal(got.Data, want.Data) {
		err = fmt.Errorf("got\n%s\nwant\n%s", got.Data, want.Data)
	}
	return err
}

func readRoster(from, into *tournament.Event, format exporter.Format) error {
	file, err := export(from, exporter.Roster, format)
	if err != nil {
		return err
	}
	list, err := importer.ReadRoster(file, into)
	if err != nil {
		return err
	}
	preview, err := list.PreviewRoster()
	if err == nil {
		_, err = into.AddPlayers(preview.SignUps.Newcomers())
	}
	return err
}

func readResults(from, into *tournament.Event, format exporter.Format) error {
	file, err := export(from, exporter.Results, format)
	if err != nil {
		return err
	}
	list, err := importer.ReadResults(file, into)
	if err != nil {
		return err
	}
	preview, err := list.PreviewResults(0)
	if err == nil {
		_, err = into.Import(preview.Entries)
	}
	if err == nil {
		_, err = listfile.Decide(into, preview.Decisions)
	}
	return err
}
