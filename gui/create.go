package gui

import (
	"cmp"
	"maps"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/gameform"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/players"
	"arbitro/gui/internal/settings"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// creation is the New event screen.
type creation struct {
	*window
	name, place     *ui.Entry
	date            *ui.DateInput
	players, rounds *ui.Entry
	game            *gameform.Chooser
	kind            *kindQuestion
	folder          string
	problem         *ui.Text
	content         fyne.CanvasObject

	season string       // the file whose people the event will suggest, if any
	more   rules.Values // what was chosen under Settings
}

func (w *window) newEvent() { w.newEventIn(w.prefs.folder()) }

func (w *window) newEventIn(folder string) {
	c := &creation{window: w, folder: folder, problem: ui.NewParagraph("", ui.Mistake)}
	entry := func(placeholder, text string) *ui.Entry {
		e := ui.NewEntry(placeholder, c.create)
		e.Text, e.OnEscape = text, w.welcome
		return e
	}
	c.name, c.date, c.place = entry(w.Key("create.name.hint"), ""), ui.NewDateInput(w.Printer, c.create), entry("", "")
	c.date.Entry.OnEscape = w.welcome
	c.date.SetDay(time.Now())
	c.players, c.rounds = entry(w.Key("create.optional"), ""), entry("", strconv.Itoa(tournament.SuggestedRounds(0)))
	c.players.OnChanged = func(string) { c.suggestRounds() }
	c.game = gameform.NewChooser(w.Shell, func() {
		c.resetSettings()
		c.content.Refresh()
	})
	c.game.OnEnter = c.create
	c.kind = newKindQuestion(c)
	c.resetSettings()

	halves := func(left, right fyne.CanvasObject) fyne.CanvasObject {
		return ui.Row(12, []ui.Span{ui.Rest, ui.Rest}, left, right)
	}
	buttons := ui.Row(8, []ui.Span{ui.Own, ui.Own, ui.Rest},
		ui.NewButton(w.Key("create.settings"), theme.SettingsIcon(), c.showSettings),
		ui.NewButton(w.Key("create.sample"), nil, func() { w.openSampleOf(c.game.Value(), c.kind.value()) }), ui.Gap(0, 0),
		ui.NewButton(w.Key("dialog.cancel"), nil, w.welcome), ui.NewButton(w.Key("create.create"), theme.ConfirmIcon(), c.create).Primary())
	c.content = ui.Middle(ui.Stack(12,
		ui.NewText(w.Key("create.title"), ui.Display),
		ui.Labelled(w.Key("setting.name"), c.name),
		halves(ui.Labelled(w.Key("setting.date"), c.date.Content), ui.Labelled(w.Key("setting.place"), c.place)),
		c.game.Content,
		halves(ui.Labelled(w.Key("create.players"), c.players), ui.Labelled(w.Key("setting.rounds"), c.rounds)),
		c.kind.content,
		ui.NewParagraph(w.Key("create.advice"), ui.Caption),
		w.FolderInput(&c.folder), c.problem, ui.Gap(0, 0), buttons))
	w.show(besideBrand(w.Key("welcome.motto"), c.content, 580), c.name)
	w.creation = c
}

// rebuild shows the screen in the window's current language, with all that is typed and chosen.
func (c *creation) rebuild() {
	focused := c.Window.Canvas().Focused()
	c.newEventIn(c.folder)
	next := c.creation
	next.season = c.season
	next.game.Choose(c.game.Value())
	next.kind.choose(c.kind.value().ID)
	next.more = c.more
	next.more["language"] = string(c.Language())
	if focus := ui.CarryTyping(c.content, next.content, focused); focus != nil {
		c.Focus(focus)
	}
}

// resetSettings goes back to the defaults, which are the game's own and the kind's.
func (c *creation) resetSettings() {
	c.more = c.kind.value().With(rules.Values{"language": string(c.Language())})
}

func (c *creation) showSettings() {
	var form *settings.Form
	apply := func(values rules.Values) error {
		event, err := desk.Draft(desk.Plan{Game: c.game.Value(), Settings: c.kind.over(c.more)})
		if err == nil {
			err = event.Set(values)
		}
		if err == nil {
			c.more = event.State().Chosen
			form.Show(event)
		}
		return err
	}
	form = settings.NewForm(c.Shell, apply, "name", "date", "place", "rounds", c.kind.value().Number)
	c.Fail(apply(nil))
	c.Open(&host.Dialog{
		Title: c.Key("section.settings"), Body: container.NewPadded(form.Content()), Dismiss: c.Key("dialog.done"), Width: 900,
	})
}

func (c *creation) create() {
	d, err := c.file()
	if err != nil {
		c.problem.SetText(c.Error(err))
		c.content.Refresh()
		return
	}
	players.UseSeason(c.App, d.Path(), c.season)
	c.showEvent(d)
}

func (c *creation) file() (*desk.Desk, error) {
	if strings.TrimSpace(c.name.Text) == "" {
		c.Focus(c.name)
		return nil, msg.Invalid(msg.Key("create.no_name"))
	}
	date, err := c.date.Value()
	if err != nil {
		c.Focus(c.date.Entry)
		return nil, err
	}
	plan := desk.Plan{Game: c.game.Value(), Seed: desk.RandomSeed(), Settings: c.kind.over(c.more)}
	maps.Copy(plan.Settings, rules.Values{"name": c.name.Text, "date": date, "place": c.place.Text, "rounds": c.rounds.Text})
	name := cmp.Or(host.FileName(c.name.Text), c.Key("report.unnamed"))
	return desk.Create(c.Context(), host.FreePath(c.folder, name), desk.Window, plan)
}
