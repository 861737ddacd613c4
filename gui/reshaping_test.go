package gui

import (
	"strings"
	"testing"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

// setElsewhere changes a setting as another process would.
func (o *organiser) setElsewhere(key, value string) {
	o.t.Helper()
	if _, err := o.elsewhere().Set(o.t.Context(), rules.Values{key: value}); err != nil {
		o.t.Fatal(err)
	}
	o.notice()
}

func TestThePlayersOrderGoesWithItsColumns(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 2, Language: i18n.English})
	o.setElsewhere("team_size", "2")
	o.clicks(o.Key("players.status"))
	o.sees(o.Key("players.status") + " ˄")
	o.setElsewhere("team_size", "")
	o.sees(o.Key("players.name") + " ˄")
}

func TestTheRailAndTheMenuFollowTheFormat(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 2, Language: i18n.English})
	o.setElsewhere("format", "league")
	var menu []string
	for _, item := range o.Window.MainMenu().Items[2].Items {
		menu = append(menu, item.Label)
	}
	want := o.Key("league.games")
	if got := o.frame.rail.items[host.Round].label.Text(); got != want || !strings.Contains(strings.Join(menu, "\n"), want) {
		t.Errorf("the rail has %q and the menu %q, want %q", got, menu, want)
	}
}

func TestANewPlayerIsOfferedTheFactionsOfAChangedGame(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "impetus", Seed: 1, Players: 4, Rounds: 2, Language: i18n.English})
	o.frame.Show(host.Settings)
	o.clicks(o.Key("game.change"))
	o.types("\nCrown\nRebels")
	o.clicks("Use this game")
	o.frame.Show(host.Players)
	o.types("Zulu Sample")
	for _, object := range o.inSight() {
		if list, ok := object.(*ui.Select[rules.Faction]); ok {
			o.Focus(list)
		}
	}
	o.types("r\n")
	if p, err := o.event().FindPlayer("Zulu Sample"); err != nil || p.Faction != "rebels" {
		t.Errorf("got %+v, %v\n%s", p, err, o.text())
	}
}
