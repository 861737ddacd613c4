package cli

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/fileview"
	"arbitro/internal/msg"
)

// Listing and restoring do not open the event, which may be the very thing that cannot be done.
func (a *app) backupsCommand() *cobra.Command {
	return a.group("backups",
		a.command("list EVENT", "arbitro backups list cup.arbitro", a.listBackups),
		a.eventCommand("make EVENT", "arbitro backups make cup.arbitro", func(c *call) error { return c.done(c.desk.BackUp(c.ctx)) }),
		a.command("restore EVENT BACKUP", "arbitro backups restore cup.arbitro 2", a.restore),
		a.eventCommand("second-folder EVENT [FOLDER]", `arbitro backups second-folder cup.arbitro stick
arbitro backups second-folder cup.arbitro`, func(c *call) error {
			return c.done(c.desk.SetSecondFolder(c.ctx, strings.Join(c.args, "")))
		}))
}

func (a *app) listBackups(ctx context.Context, args []string) error {
	backups := fileview.BackupsOf(desk.FindBackups(ctx, eventPath(args[0])), a.say())
	return a.show(backups, func() {
		if len(backups.List) == 0 {
			a.print(a.say().Text(msg.Key("backups.none").Str("Folder", backups.Folder)))
			return
		}
		var rows [][]string
		for _, b := range backups.List {
			rows = append(rows, []string{strconv.Itoa(b.Number), b.At.Format(time.DateTime), b.ReasonName, b.Holds})
		}
		a.table(a.headings("number", "time", "reason", "holds"), rows)
		a.print("", a.say().Text(msg.Key("backups.kept_in").Str("Folder", backups.Folder)))
		if backups.Second != "" {
			a.print(a.say().Text(msg.Key("backups.also_in").Str("Folder", backups.Second)))
		}
	})
}

func (a *app) restore(ctx context.Context, args []string) error {
	path, from := eventPath(args[0]), args[1]
	if number, err := strconv.Atoi(from); err == nil {
		from, err = desk.BackupPath(path, number)
		if err != nil {
			return err
		}
	}
	return a.done(desk.Restore(ctx, path, from, desk.CommandLine))
}

func (a *app) copyCommand() *cobra.Command {
	return a.eventCommand("copy EVENT FILE", "arbitro copy cup.arbitro stick/cup.arbitro", func(c *call) error {
		path := eventPath(c.args[0])
		receipt, err := c.desk.SaveElsewhere(c.ctx, path)
		return c.saved(path, receipt.Warnings, err)
	})
}

// withWayForward adds to the error of a command what can be done about its event's file.
func withWayForward(path string, opened bool, err error) error {
	switch fault := desk.FaultOf(err); {
	case err == nil:
		return nil
	case fault == desk.Unwritable && opened:
		return msg.Within(msg.Key("cli.way.copy"), err)
	case (fault != "" || !opened && msg.CodeOf(err) == msg.CodeNotFound) && desk.HasBackups(path):
		return msg.Within(msg.Key("cli.way.restore"), err)
	}
	return err
}

// backupTrouble words what is wrong with the backups, and the ways forward if that is the event's file.
func backupTrouble(trouble error) msg.Text {
	if desk.FaultOf(trouble) == desk.Unsound {
		trouble = msg.Within(msg.Key("cli.way.copy_or_restore"), trouble)
	}
	return msg.TextOf(trouble)
}
