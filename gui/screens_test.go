package gui

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestEveryScreenIsTranslatedAndFitsASmallLaptop(t *testing.T) {
	for _, game := range []string{"operation-ww2", "twilight-struggle", "generic", "ninth-age"} {
		for _, lang := range i18n.Languages() {
			o := atSample(t, sample.Plan{Game: game, Seed: 1, Players: 11, Rounds: 3, Played: 1, Language: lang})
			long := tournament.Profile{Name: strings.Repeat("Wm", 20), Club: strings.Repeat("Wm", 20)}
			if _, err := o.frame.Desk.AddPlayer(t.Context(), long); err != nil {
				t.Fatal(err)
			}
			o.notice()
			o.ctrl(fyne.KeyReturn)
			o.types("1\n")
			for _, s := range o.frame.sections() {
				o.frame.Show(s.id)
				if text := o.text(); strings.Contains(text, i18n.MissingMark) || strings.Contains(text, "<no value>") {
					t.Errorf("%s, %s, %s lacks a translation:\n%s", game, lang, s.id, text)
				}
				if size := o.Window.Content().MinSize(); size.Width > 1280 || size.Height > 640 {
					t.Errorf("%s, %s, %s needs %v", game, lang, s.id, size)
				}
			}
		}
	}
}

func TestPlayersAreSearchedEditedAndBroughtBack(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Language: i18n.English})
	o.types("alfa SAMPLE\n")
	o.sees("Alfa Sample is already on the roster.")

	o.ctrl(fyne.KeyF)
	o.types("delta\n\nZoë Sample\n")
	o.sees("Renamed Delta Sample to Zoë Sample")
	o.types("\x1bzoe\n")
	o.key(fyne.KeyDelete)
	o.sees("3 players")
	o.ctrl(fyne.KeyU)
	o.sees("4 players", "Undid: Deleted Zoë Sample")
}

func TestPairingAsksAboutThoseWhoHaveNotCheckedIn(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 3, Rounds: 3, Language: i18n.English})
	o.ctrl(fyne.KeyF)
	o.types("\n")
	o.key(fyne.KeySpace)
	o.types("↓")
	o.key(fyne.KeySpace)
	o.ctrl(fyne.KeyReturn)
	o.sees("1 player has not checked in", "Charlie Sample")
	o.clicks("Leave them out")
	if games, byes := len(o.event().Games(1)), len(o.event().Byes(1)); games != 1 || byes != 0 {
		t.Errorf("round 1 has %d games and %d byes", games, byes)
	}
}

func TestASettingTakesEffectAtOnceOrSaysWhyNot(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Language: i18n.English})
	o.clicks("Settings")
	o.clicks("Presets")
	o.clicks("20–0")
	if v := o.event().Settings().Values; len(v.List("bands")) != 11 || v.Number("bye_points") != 14 {
		t.Errorf("the preset gave %s and %s for a bye", v["bands"], v["bye_points"])
	}
	o.Window.Canvas().Unfocus()
	o.types("\t\t\tsoon\t")
	o.sees("“soon” is not a date.")
}

func TestAFileThatIsNoEventIsRefusedAndTheOpenOneStays(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Language: i18n.Italian})
	path := filepath.Join(o.home, "lista.arbitro")
	if err := os.WriteFile(path, []byte(strings.Repeat("nome,club\n", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	o.open(path)
	o.settle()
	o.sees("non è un torneo di Arbitro")
	o.types("\x1b")
	o.sees("4 giocatori")
}

func TestTheWelcomeScreenOffersASampleAndRecentEvents(t *testing.T) {
	o := newOrganiser(t, i18n.English)
	o.clicks("Try a sample event")
	o.sees("Round 1 of 4", "Pair round 2")
	o.ctrl(fyne.KeyW)
	o.clicks("Sample event")
	o.setLanguage(i18n.Italian)
	o.sees("Abbina il turno 2")
}

func TestTheToolkitsOwnWordsAndTheHistoryFollowTheLanguage(t *testing.T) {
	t.Setenv("LANGUAGE", "de_DE")
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Language: i18n.Italian})
	o.frame.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.Set(ctx, rules.Values{"rounds": "4", "third_place": "yes"})
	})
	o.sees("“Turni” diventa 4 e “Finale per il terzo posto” diventa Sì")
	o.ctrl(fyne.KeyO)
	o.sees("(Cartella superiore)")
}
