package players

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/transfer"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// profileForm is the inputs for one player, at the top for a new one and in the list for an edit.
type profileForm struct {
	name, club, army, units *ui.Entry
	rating, team            *ui.Entry
	faction                 *ui.Select[rules.Faction]
}

func (s *Screen) newProfileForm(onEnter, onEscape func()) *profileForm {
	entry := func(placeholder string) *ui.Entry {
		e := ui.NewEntry(placeholder, onEnter)
		e.OnEscape = onEscape
		return e
	}
	f := &profileForm{
		name: entry(""), club: entry(s.Key("players.club")), units: entry(s.Key("players.units")),
		faction: ui.NewSelect[rules.Faction](nil, nil),
	}
	s.suit(f)
	f.rating = entry(s.Key("role.rating"))
	f.team = entry(s.Key("teams.team")).Suggest(func() (names []string) {
		for _, team := range s.Event.State().Teams {
			names = append(names, team.Name)
		}
		return names
	})
	f.team.TypeOver() // it stays filled in for the next player of the team
	f.faction.OnEnter = onEnter
	f.army = entry(s.Key("players.army.hint")).Suggest(func() []string { return s.View.Armies() })
	f.army.OnChanged = func(army string) { f.faction.SetValue(cmp.Or(s.Event.Game().FactionOf(army), f.faction.Value())) }
	return f
}

// suit gives a form what depends on the event's game and settings, which may change while it is there.
func (s *Screen) suit(f *profileForm) {
	factions := []ui.Option[rules.Faction]{{Label: s.View.FactionName("")}}
	for _, faction := range s.Event.Game().Factions {
		factions = append(factions, ui.Option[rules.Faction]{Value: faction, Label: s.View.FactionName(faction)})
	}
	f.faction.SetChoices(factions)
	hint := s.Key("players.name.hint")
	if s.Event.Settings().Doubles() {
		hint = s.Key("doubles.name_hint")
	}
	if hint != f.name.PlaceHolder {
		f.name.SetPlaceHolder(hint)
	}
}

func (f *profileForm) fill(p tournament.Profile) {
	f.name.SetText(p.Name)
	f.club.SetText(p.Club)
	f.army.SetText(p.Army)
	f.faction.SetValue(p.Faction)
	f.rating.SetText(view.UnlessZero(p.Rating))
	f.units.SetText(view.UnlessZero(p.Units))
}

// read returns a profile with what the form says written over it.
func (f *profileForm) read(p tournament.Profile) (tournament.Profile, error) {
	rating, err := ui.ReadNumber(f.rating)
	if err != nil {
		return p, err
	}
	p.Rating = rating
	units, err := ui.ReadNumber(f.units)
	p.Name, p.Club, p.Faction, p.Units = f.name.Text, f.club.Text, f.faction.Value(), units
	p.Army = f.army.Text
	return p, err
}

// membership returns the team that a form names, in an event that has teams.
func (s *Screen) membership(f *profileForm) []desk.Membership {
	if !s.View.HasTeams() {
		return nil
	}
	return []desk.Membership{desk.Membership(f.team.Text)}
}

// inputs lists a form's inputs in the order of the columns, and then something for the last one.
func (s *Screen) inputs(f *profileForm, last fyne.CanvasObject) []fyne.CanvasObject {
	var inputs []fyne.CanvasObject
	for _, c := range s.columns {
		if c.input != nil {
			inputs = append(inputs, c.input(f))
		}
	}
	return append(inputs, last)
}

func (s *Screen) newEntryBar() fyne.CanvasObject {
	s.newcomer = s.newProfileForm(s.add, func() {
		s.newcomer.fill(tournament.Profile{})
		s.complain(nil)
	})
	s.newcomer.name.OnPaste = func(text string) bool { return transfer.Pasted(s.Host, text) }
	s.regulars.watch(s.newcomer.name)
	s.entryBar = container.NewStack(s.entryRow())
	return s.entryBar
}

// followColumns lays the screen out afresh when a column has come into use, or gone out of it.
func (s *Screen) followColumns() {
	columns := s.describeColumns()
	if slices.EqualFunc(columns, s.columns, func(a, b column) bool { return a.GridColumn == b.GridColumn }) {
		return
	}
	s.stopEditing()
	s.columns, s.sortBy = columns, 0
	ui.Replace(s.entryBar, s.entryRow())
}

func (s *Screen) entryRow() fyne.CanvasObject {
	spans := make([]ui.Span, len(s.columns))
	for i, c := range s.columns {
		spans[i] = c.Span
	}
	buttons := ui.Row(8, []ui.Span{ui.Own, ui.Rest}, ui.NewButton(s.Key("players.add"), theme.ContentAddIcon(), s.add), ui.Gap(0, 0))
	return ui.Row(8, spans, s.inputs(s.newcomer, buttons)...)
}

// add enters the player who is typed, and makes ready for the next.
func (s *Screen) add() {
	if strings.TrimSpace(s.newcomer.name.Text) == "" {
		s.Focus()
		return
	}
	profile, err := s.newcomer.read(tournament.Profile{})
	profile = s.regulars.rated(profile)
	if err == nil {
		err = s.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			return d.AddPlayer(ctx, profile, s.membership(s.newcomer)...)
		})
	}
	s.complain(err)
	if err != nil {
		return
	}
	added, _ := s.Event.FindPlayer(profile.Name) // just entered
	s.newcomer.fill(tournament.Profile{})
	s.search.SetText("")
	s.list.Choose(s.rowOf(added.ID))
	s.Focus()
}

// edit turns the selected row into inputs.
func (s *Screen) edit() {
	p, ok := s.current()
	if !ok {
		return
	}
	var form *profileForm
	leave := func() {
		s.stopEditing()
		s.toList()
	}
	form = s.newProfileForm(func() {
		profile, err := form.read(p.Profile)
		if err == nil {
			err = s.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.EditPlayer(ctx, p, profile, s.membership(form)...)
			})
		}
		s.complain(err)
		if err == nil {
			leave()
		}
	}, leave)
	form.fill(p.Profile)
	form.team.SetText(s.Event.Teams().Of(p.ID).Name)
	s.editing = true
	s.list.Edit(s.list.Across(s.inputs(form, ui.NewText(s.Key("players.edit.hint"), ui.Caption))...))
	s.Shell.Focus(form.name)
	form.name.SelectAll()
}

func (s *Screen) stopEditing() {
	if s.editing {
		s.editing = false
		s.list.Edit(nil)
		s.complain(nil)
	}
}

func (s *Screen) complain(err error) {
	text := s.Problem(err)
	if text != s.problem.Text() {
		s.problem.SetText(text)
		s.content.Refresh()
	}
}
