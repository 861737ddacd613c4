package gui

import (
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

// atSeason returns an organiser with a new season of two events, in the second of which a name is misspelt.
func atSeason(t *testing.T, lang i18n.Language) (o *organiser, second *desk.Desk) {
	t.Helper()
	o = newOrganiser(t, lang)
	o.clicks(o.Key("season.new"))
	o.types("Club\n")
	for seed, name := range []string{"January", "February"} {
		plan := sample.Plan{Game: "generic", Seed: int64(seed), Players: 4, Rounds: 2, Played: 2, Language: i18n.English}
		d, err := sample.Create(t.Context(), filepath.Join(o.home, name+desk.Extension), desk.CommandLine, plan)
		o.must(err)
		t.Cleanup(func() { _ = d.Close() })
		o.done(d.Set(t.Context(), rules.Values{"name": name}))
		if seed == 1 {
			o.done(d.EditPlayer(t.Context(), d.Event().Players()[0], tournament.Profile{Name: "Alfa Sampel"}))
		}
		o.dropsFile(d.Path())
		second = d
	}
	return o, second
}

func (o *organiser) done(_ desk.Receipt, err error) {
	o.t.Helper()
	o.must(err)
}

func TestASeasonIsKeptFromTheKeyboard(t *testing.T) {
	o, february := atSeason(t, i18n.English)
	o.sees("2 events · 5 players", "People (1)")

	o.ctrl(fyne.Key3)
	o.sees("Alfa Sampel", "One letter apart")
	o.types("\n")
	o.sees("Make one person of these two?", "January", "February")
	o.types("\n")
	o.sees("Merged Alfa Sampel into Alfa Sample", "2 events · 4 players")
	o.ctrl(fyne.KeyZ)
	o.sees("People (1)")
	o.ctrl(fyne.KeyY)

	o.ctrl(fyne.Key5)
	o.types("A")
	o.sees("An event gives points by place")
	o.types("\t\t1\t\tA")
	o.sees("Each person’s best event counts.", "Ratings are AREA")

	o.ctrl(fyne.Key2)
	o.types("↓\n\t\t1,5\n")
	o.ctrl(fyne.KeyF)
	o.types("alfa\n↓")
	o.sees("Also entered as Alfa Sampel", "× 1.5", "Does not count", "Rating over 4 games")
	o.types("\n")
	o.sees("Against", "5000")
	o.types("\x1b")

	o.done(february.Adjust(t.Context(), february.Event().Players()[3], 99, "Painting"))
	o.season.look(t.Context(), o.season.Desk)()
	o.sees("February has changed since it was added.")
	o.clicks("Refresh")
	if text := o.text(); strings.Contains(text, "has changed since") || !strings.Contains(text, "Refreshed February") {
		t.Errorf("got\n%s", text)
	}

	o.ctrl(fyne.KeyP)
	o.types("\n")
	if text := pdfText(t, filepath.Join(o.home, "Club.pdf")); !strings.Contains(text, "Also entered as Alfa Sampel") {
		t.Errorf("got\n%s", text)
	}
}

func TestAMergeProposesTheCommonerName(t *testing.T) {
	o, february := atSeason(t, i18n.English)
	o.done(february.EditPlayer(t.Context(), february.Event().Players()[0], tournament.Profile{Name: "Zulu Sample"}))
	o.season.look(t.Context(), o.season.Desk)()
	o.clicks("Refresh")
	plan := sample.Plan{Game: "generic", Seed: 2, Players: 4, Rounds: 2, Played: 2, Language: i18n.English}
	march, err := sample.Create(t.Context(), filepath.Join(o.home, "March"+desk.Extension), desk.CommandLine, plan)
	o.must(err)
	o.must(march.Close())
	o.dropsFile(march.Path())
	o.ctrl(fyne.Key3)
	o.key(fyne.KeyEnd)
	o.clicks("Merge…")
	o.sees("Who else is Zulu Sample?")
	o.types("alfa\n\n")
	o.sees("Merged Zulu Sample into Alfa Sample")
}

func TestADamagedSeasonOffersItsBackups(t *testing.T) {
	o, _ := atSeason(t, i18n.Italian)
	for _, key := range []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5} {
		o.ctrl(key)
		o.key(fyne.KeyEnd)
		if size := o.Window.Content().MinSize(); size.Width > 1280 || size.Height > 690 || strings.Contains(o.text(), i18n.MissingMark) {
			t.Errorf("section %s needs %v, and shows\n%s", key, size, o.text())
		}
	}
	path := o.season.Desk.Path()
	o.ctrl(fyne.KeyW)
	o.must(os.WriteFile(path, []byte("no longer a database"), 0o666))
	o.dropsFile(path)
	o.sees("Impossibile aprire la stagione", "2 tornei")
	o.clicks(o.Key("safety.restore.selected"))
	o.clicks(o.Key("safety.restore"))
	o.sees("2 tornei · 5 giocatori")
}

func TestANewEventSuggestsTheSeasonsPeopleWithTheirRatings(t *testing.T) {
	o, _ := atSeason(t, i18n.English)
	o.done(o.season.Desk.Set(t.Context(), map[string]string{"rating": "area"}))
	want, _ := o.season.Desk.Snapshot().RatingFor("Charlie Sample")
	o.clicks(o.Key("welcome.new"))
	o.types("March\n")
	o.sees("Names are suggested from Club.")
	o.types("cha")
	o.sees("Charlie Sample")
	o.types("↓\nNew Sample\n")
	if players := o.event().Players(); len(players) != 2 || players[0].Name != "Charlie Sample" || players[0].Rating != want || want == 0 || players[1].Rating != 0 {
		t.Errorf("got %+v, want a rating of %d", players, want)
	}
}
