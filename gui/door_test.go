package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/transfer"
	"arbitro/internal/desk"
	"arbitro/internal/entries"
	"arbitro/internal/i18n"
	"arbitro/rules"
)

const signUps = `Name;Army;E-mail;Paid;Lunch
Anna Sample;Germany;anna.zq@example.org;yes;fish
Bruno Example;USA;bruno.zq@example.org;;meat
Carla Trial;USSR;carla.zq@example.org;7.50;meat
Dario Test;Italy;dario.zq@example.org;no;meat
`

func (o *organiser) imports(sheet string) {
	path := filepath.Join(o.home, "sheet.csv")
	if err := os.WriteFile(path, []byte(sheet), 0o666); err != nil {
		o.t.Fatal(err)
	}
	transfer.FromFile(o.frame.Host, path)
	o.settle()
}

func atTheDoor(t *testing.T) *organiser {
	t.Helper()
	o := newOrganiser(t, i18n.English)
	d, err := desk.Create(t.Context(), filepath.Join(o.home, "cup.arbitro"), desk.Window, desk.Plan{Game: "operation-ww2", Settings: rules.Values{"name": "Cup"}})
	if err != nil {
		t.Fatal(err)
	}
	o.showEvent(d)
	if text := o.text(); strings.Contains(text, "Door") || strings.Contains(text, "Army") {
		t.Errorf("a plain event shows:\n%s", text)
	}
	o.ctrl(fyne.KeyD)
	o.clicks("Entries")
	o.clicks("Fee, places and list points…")
	o.types("15\t3\t1000\n")
	o.imports(signUps)
	o.clicks("Keep 1 more column")
	o.sees("E-mail, Paid and “Lunch”")
	o.clicks("Import")
	o.clicks("Door")
	return o
}

func TestAPlayerIsCheckedInAndPaysWithTwoKeys(t *testing.T) {
	o := atTheDoor(t)
	o.sees("Waiting, no. 1", "Taken: 22.50, still owed: 22.50")
	o.types("br\n+car\n+")
	o.sees("Present: 2 of 3", "Taken: 45, still owed: 0", "Took 7.50 from Carla Trial")
	o.ctrl(fyne.KeyU)
	o.sees("Present: 2 of 3", "Owes 7.50")
	if strings.Contains(o.text(), "zq") {
		t.Error("the queue can read an address")
	}

	o.types("ann")
	o.key(fyne.KeyF2)
	o.types("sov")
	o.key(fyne.KeyDown)
	o.types("\t\t333 1\t1.500\n")
	o.sees("could mean thousands or decimals")
	o.types("1.50\n") // over what was refused
	if anna, entry := o.event().Player(1), o.frame.Snapshot.Entries.Of(1); anna.Army != "Soviet Union" || anna.Faction != "allies" || entry.Phone != "333 1" || entry.Payment.Cents != 150 {
		t.Errorf("she is %+v, with %+v", anna, entry)
	}
}

func TestTheDoorActsOnManyAndOffersAFreePlace(t *testing.T) {
	o := atTheDoor(t)
	o.clicks("Select several")
	o.clicks("Those who owe")
	o.clicks("More")
	o.clicks("Copy the addresses")
	if got := o.App.Clipboard().Content(); got != "bruno.zq@example.org, carla.zq@example.org" {
		t.Errorf("copied %q", got)
	}
	o.clicks("Take 22.50")
	o.types("bru")
	o.key(fyne.KeyF3)
	o.clicks("Approve")
	if got := o.frame.Snapshot.Entries.Of(2); got.List.State != entries.Approved || got.Payment.Cents != 1500 {
		t.Errorf("his entry is %+v", got)
	}
	o.clicks("More")
	o.clicks("Drop")
	o.sees("Offer it to Dario Test")
	o.clicks("Give the place")
	if !o.event().Player(4).Active() {
		t.Error("he still waits")
	}

	o.imports(strings.Replace(signUps, "USSR", "Poland", 1))
	o.clicks("Update 1 player")
	o.clicks("Import")
	o.sees("Poland")

	o.clicks("Door")
	o.clicks("Entries")
	o.clicks("Erase everybody’s private details…")
	o.clicks("Erase")
	if o.frame.Snapshot.Entries.HoldsDetails() {
		t.Error("private details are left")
	}

	o.frame.askForNextEvent()
	o.types("Next cup\n")
	if e := o.event(); e.Settings().Name != "Next cup" || e.Settings().Entry.FeeCents != 1500 || len(e.Fields()) != 1 || len(e.Players()) > 0 {
		t.Errorf("the next event is %+v", e.State())
	}
}
