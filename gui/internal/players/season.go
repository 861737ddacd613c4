package players

import (
	"context"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/disk"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/search"
	"arbitro/internal/season"
	"arbitro/internal/seasondesk"
	"arbitro/internal/seasonview"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// UseSeason has an event suggest a season's people, or with no season stops that. It is a matter of this
// computer's files, so it is kept among the preferences and not in the event.
func UseSeason(app fyne.App, event, season string) {
	if season == "" {
		app.Preferences().RemoveValue(seasonKey(event))
		return
	}
	app.Preferences().SetString(seasonKey(event), disk.Absolute(season))
}

func seasonKey(event string) string { return "season of " + disk.Absolute(event) }

// regulars suggests a season's people under the name that is being typed. The arrow keys take one.
type regulars struct {
	*Screen
	strip   *fyne.Container
	ranking *season.Ranking // nil unless the event goes with a season

	found   []*season.Standing
	taken   int  // which of them is in the form, or -1
	filling bool // the name is being set, and not typed
}

func (s *Screen) newRegulars() *regulars {
	r := &regulars{Screen: s, strip: ui.Row(6, nil)}
	r.strip.Hide()
	if path := r.path(); path != "" {
		r.ranking, _ = seasondesk.Read(s.Context(), path) // names can be typed without it, and the menu offers it again
		r.suggest("")
	}
	return r
}

func (r *regulars) path() string { return r.App.Preferences().String(seasonKey(r.Desk.Path())) }

// watch follows what is typed in the box for a new player's name.
func (r *regulars) watch(name *ui.Entry) {
	name.OnChanged = func(typed string) {
		if !r.filling {
			r.suggest(typed)
		}
	}
	name.OnKey = func(key *fyne.KeyEvent) bool {
		step := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1}[key.Name]
		if step == 0 || len(r.found) == 0 {
			return false
		}
		r.take(min(max(r.taken+step, 0), len(r.found)-1))
		return true
	}
}

func (r *regulars) suggest(typed string) {
	const most = 4
	if r.ranking == nil {
		return
	}
	r.found, r.taken = nil, -1
	if !search.For(typed).IsEmpty() {
		entered := map[*season.Standing]bool{}
		for _, p := range r.Event.Players() {
			entered[r.ranking.Known(p.Name)] = true
		}
		found := search.BestFirst(r.ranking.Rows, typed, func(row *season.Standing) string { return row.Name })
		found = slices.DeleteFunc(found, func(row *season.Standing) bool { return entered[row] })
		r.found = found[:min(len(found), most)]
	}
	r.draw()
}

func (r *regulars) take(at int) {
	name := r.newcomer.name
	r.taken, r.filling = at, true
	name.SetText(r.found[at].Name)
	r.filling = false
	name.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	r.newcomer.club.SetText(r.found[at].Club())
	r.draw()
	r.Focus()
}

func (r *regulars) draw() {
	const longest = 36
	hint := r.Text(msg.Key("season.suggesting").Str("Season", r.seasonName()))
	if len(r.found) > 0 {
		hint = r.Key("season.suggesting.keys")
	}
	objects := []fyne.CanvasObject{ui.Pad(3, 2, ui.NewLabel(hint, ui.Caption))}
	for i, row := range r.found {
		style := ui.Body.Small()
		style.Bold = i == r.taken
		rating, _ := r.ranking.RatingFor(row.Name)
		label := plaintext.Join(plaintext.Shorten(row.Name, plaintext.AtMost(longest)), view.UnlessZero(rating))
		objects = append(objects, ui.NewPressable(ui.Paint{Fill: theme.ColorNameButton, Radius: 4}, ui.Pad(3, 8, ui.NewLabel(label, style)), func() { r.take(i) }))
	}
	r.strip.Show()
	ui.Replace(r.strip, objects...)
}

func (r *regulars) seasonName() string {
	const longest = 60
	return plaintext.Shorten(seasonview.New(r.ranking, r.Language()).Name(), plaintext.AtMost(longest))
}

// rated gives a new player the season's rating, unless one was typed.
func (r *regulars) rated(p tournament.Profile) tournament.Profile {
	if r.ranking != nil && p.Rating == 0 {
		p.Rating, _ = r.ranking.RatingFor(p.Name)
	}
	return p
}

// items lists what the Import menu has for seasons.
func (r *regulars) items() []*fyne.MenuItem {
	if r.ranking == nil {
		return []*fyne.MenuItem{host.Item(r.Key("season.use"), true, func() {
			r.AskFile(r.Key("season.open.title"), filepath.Dir(r.Desk.Path()), []string{desk.SeasonExtension}, func(path string) { r.use(path) })
		})}
	}
	return []*fyne.MenuItem{
		host.Item(r.Key("season.take_ratings"), r.ranking.Settings().IsRated(), func() {
			if r.use(r.path()) {
				r.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.TakeRatings(ctx, r.ranking) })
			}
		}),
		host.Item(r.Key("season.stop_using"), true, func() {
			UseSeason(r.App, r.Desk.Path(), "")
			r.ranking, r.found = nil, nil
			r.strip.Hide()
			r.content.Refresh()
		}),
	}
}

// use reads a season afresh, and reports whether it could.
func (r *regulars) use(path string) bool {
	ranking, err := seasondesk.Read(r.Context(), path)
	if err != nil {
		r.Fail(err)
		return false
	}
	UseSeason(r.App, r.Desk.Path(), path)
	r.ranking = ranking
	r.suggest(r.newcomer.name.Text)
	r.content.Refresh()
	r.Focus()
	return true
}
