package cli

import (
	"github.com/spf13/pflag"

	"arbitro/internal/exporter"
	"arbitro/internal/view"
)

// rankingFlags choose another table than the players' standings.
type rankingFlags struct {
	groups, cross    bool
	teams, teamCross bool
	clubs            bool
}

func (f *rankingFlags) declare(flags *pflag.FlagSet) {
	flags.BoolVar(&f.teams, "teams", false, "cli.flag.teams")
	flags.BoolVar(&f.teamCross, "team-cross", false, "cli.flag.team_cross")
	flags.BoolVar(&f.clubs, "clubs", false, "cli.flag.clubs")
	flags.BoolVar(&f.groups, "groups", false, "cli.flag.groups")
	flags.BoolVar(&f.cross, "cross", false, "cli.flag.cross")
}

// chosen returns the flag that was given and the table that it asks for, or nothing.
func (f *rankingFlags) chosen() (flag string, content exporter.Content, err error) {
	for _, choice := range []struct {
		given   bool
		flag    string
		content exporter.Content
	}{
		{f.teams, "--teams", exporter.Teams},
		{f.teamCross, "--team-cross", exporter.TeamCross},
		{f.clubs, "--clubs", exporter.Clubs},
		{f.groups, "--groups", exporter.Groups},
		{f.cross, "--cross", exporter.CrossTable},
	} {
		switch {
		case choice.given && flag != "":
			return "", "", clash(flag, choice.flag)
		case choice.given:
			flag, content = choice.flag, choice.content
		}
	}
	return flag, content, nil
}

// showRankings prints the tables that an export has, one under another.
func (c *call) showRankings(x exporter.Export) error {
	if c.json {
		x.Format = exporter.JSON
		return c.pipe(x)
	}
	r := c.presenter()
	rankings, err := x.Content.Rankings(r, x.Round)
	for i, ranking := range rankings {
		if i > 0 {
			c.print("")
		}
		c.print(view.Join(r.Heading().Name, ranking.Title), "")
		c.figures(ranking.Table)
	}
	return err
}
