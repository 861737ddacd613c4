package cli

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/exporter"
	"arbitro/internal/msg"
	"arbitro/internal/season"
	"arbitro/internal/seasondesk"
	"arbitro/internal/seasonview"
)

func (a *app) seasonGroup() *cobra.Command {
	return a.group("season",
		a.newSeasonCommand(), a.setSeasonCommand(),
		a.addToSeasonCommand(), a.seasonEventsCommand(), a.refreshCommand(), a.editInSeasonCommand(), a.removeFromSeasonCommand(),
		a.peopleCommand(), a.mergeCommand(), a.splitCommand(), a.renameCommand(),
		a.seasonStandingsCommand(), a.exportSeasonCommand(), a.seedCommand(),
		a.seasonCommand("undo SEASON", "arbitro season undo club.season", func(c *seasonCall) error {
			return c.done(c.desk.Undo(c.ctx, c.desk.Snapshot().Undo))
		}),
		a.seasonCommand("redo SEASON", "arbitro season redo club.season", func(c *seasonCall) error {
			return c.done(c.desk.Redo(c.ctx, c.desk.Snapshot().Redo))
		}),
		a.seasonCommand("log SEASON", "arbitro season log club.season", func(c *seasonCall) error {
			return c.showHistory(c.desk.History(c.ctx))
		}),
		a.seasonBackupsGroup())
}

// seasonCall is one command at work on an open season.
type seasonCall struct {
	*app
	ctx  context.Context
	desk *seasondesk.Desk
	args []string // those after the season
}

// seasonCommand describes a command whose first argument is a season.
func (a *app) seasonCommand(use, examples string, run func(*seasonCall) error) *cobra.Command {
	return a.command(use, examples, func(ctx context.Context, args []string) error {
		path := seasonPath(args[0])
		d, err := seasondesk.Open(ctx, path, desk.CommandLine)
		if err != nil {
			if desk.HasBackups(path) && desk.IsSeason(path) {
				err = msg.Within(msg.Key("cli.way.restore_season"), err)
			}
			return err
		}
		if a.yes {
			d = d.Confirmed()
		}
		err = run(&seasonCall{app: a, ctx: ctx, desk: d, args: args[1:]})
		_ = d.Close() // every change is on disk by then
		if trouble := d.BackupTrouble(); trouble != nil && !errors.Is(err, trouble) {
			a.tell(msg.TextOf(trouble))
		}
		return err
	})
}

// seasonPath lets the user leave out the extension.
func seasonPath(name string) string {
	if desk.IsSeason(name) || strings.EqualFold(filepath.Ext(name), desk.Extension) {
		return name
	}
	return name + desk.SeasonExtension
}

func (c *seasonCall) ranking() *season.Ranking { return c.desk.Snapshot().Ranking }

func (c *seasonCall) presenter() *seasonview.Presenter {
	return seasonview.New(c.ranking(), c.say().Language())
}

func (a *app) newSeasonCommand() *cobra.Command {
	var settings []string
	cmd := a.command("new SEASON", `arbitro season new 2027.season
arbitro season new circuit.season --set points=25,18,15,12,10 --set best=4 --set rating=area`,
		func(ctx context.Context, args []string) error {
			values, err := pairs[season.Values](settings)
			if err != nil {
				return err
			}
			path := seasonPath(args[0])
			values[season.NameSetting] = cmp.Or(values[season.NameSetting], strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
			d, err := seasondesk.Create(ctx, path, desk.CommandLine, values)
			if err != nil {
				return err
			}
			return a.done(desk.Receipt{Text: msg.Key("cli.created").Str("Path", path)}, d.Close())
		})
	cmd.Flags().StringArrayVar(&settings, "set", nil, "cli.flag.season_set")
	return cmd
}

func (a *app) setSeasonCommand() *cobra.Command {
	return a.seasonCommand("set SEASON [KEY=VALUE]...", `arbitro season set club.season
arbitro season set club.season "points=weight * (3 * wins + draws)" least_events=2`,
		func(c *seasonCall) error {
			if len(c.args) == 0 {
				return c.listSettings()
			}
			values, err := pairs[season.Values](c.args)
			if err != nil {
				return err
			}
			return c.done(c.desk.Set(c.ctx, values))
		})
}

func (c *seasonCall) listSettings() error {
	values := c.ranking().Settings().Values
	return c.show(map[string]season.Values{"settings": values}, func() {
		for _, key := range season.SettingKeys() {
			c.print(key + "=" + values[key])
			for _, text := range c.say().Texts([]msg.Text{season.SettingLabel(key), season.SettingHelp(key)}) {
				c.print("    " + strings.ReplaceAll(wrap(text), "\n", "\n    "))
			}
		}
	})
}

func (a *app) exportSeasonCommand() *cobra.Command {
	var path string
	cmd := a.seasonCommand("export SEASON", `arbitro season export club.season -o ranking.pdf
arbitro season export club.season -o ranking.xlsx
arbitro season export club.season -o classifica.html --lang it`,
		func(c *seasonCall) error {
			c.warnOfChanges()
			warnings, err := exporter.SaveSeason(path, c.presenter())
			return c.saved(path, warnings, err)
		})
	cmd.Flags().StringVarP(&path, "output", "o", "", "cli.flag.season_to")
	require(cmd, "output")
	return cmd
}

func (a *app) seedCommand() *cobra.Command {
	return a.seasonCommand("seed SEASON EVENT", "arbitro season seed club.season cup.arbitro", func(c *seasonCall) error {
		if !c.ranking().Settings().IsRated() {
			return msg.Conflict(msg.Key("cli.season_unrated"))
		}
		return c.onEvent(c.ctx, c.args, func(event *call) error { return event.done(event.desk.TakeRatings(c.ctx, c.ranking())) })
	})
}

// Listing and restoring do not open the season, and are as for an event.
func (a *app) seasonBackupsGroup() *cobra.Command {
	ofSeason := func(run func(context.Context, []string) error) func(context.Context, []string) error {
		return func(ctx context.Context, args []string) error {
			return run(ctx, append([]string{seasonPath(args[0])}, args[1:]...))
		}
	}
	return a.group("backups",
		a.command("list SEASON", "arbitro season backups list club.season", ofSeason(a.listBackups)),
		a.seasonCommand("make SEASON", "arbitro season backups make club.season", func(c *seasonCall) error { return c.done(c.desk.BackUp(c.ctx)) }),
		a.command("restore SEASON BACKUP", "arbitro season backups restore club.season 1", ofSeason(a.restore)),
		a.seasonCommand("second-folder SEASON [FOLDER]", "arbitro season backups second-folder club.season stick", func(c *seasonCall) error {
			return c.done(c.desk.SetSecondFolder(c.ctx, strings.Join(c.args, "")))
		}))
}

// offersOfSeason lists a season's people or settings. One that does not open offers nothing.
func offersOfSeason(ctx context.Context, path, word string) (offers []string) {
	ranking, err := seasondesk.Read(ctx, path)
	switch {
	case err != nil:
	case word == "NAME", word == "OTHER":
		for _, row := range ranking.Rows {
			offers = append(offers, row.Name)
		}
	case word == "KEY=VALUE":
		for _, key := range season.SettingKeys() {
			offers = append(offers, key+"=")
		}
	}
	return offers
}
