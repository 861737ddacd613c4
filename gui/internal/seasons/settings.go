package seasons

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/season"
	"arbitro/internal/seasondesk"
)

// scoringKind is a way to give points that the window offers.
type scoringKind string

const (
	byShare   scoringKind = "share"
	byOwn     scoringKind = "own"
	byList    scoringKind = "list"
	byFormula scoringKind = "formula"
)

func kindOf(scoring season.Scoring) scoringKind {
	switch {
	case scoring.String() == season.ShareOfField:
		return byShare
	case scoring.String() == season.OwnPoints:
		return byOwn
	case scoring.IsList():
		return byList
	}
	return byFormula
}

// Settings is the screen with the season's settings. Each is saved as soon as it is chosen or left.
type Settings struct {
	*Host
	content, typedPoints, elo fyne.CanvasObject

	entries map[string]*ui.Entry
	scoring *ui.Select[scoringKind]
	rating  *ui.Select[season.RatingSystem]
	paper   *ui.Select[string]
	advice  *ui.Text
	problem *ui.Text
	rules   *fyne.Container

	shown        season.Values // what the entries were last given
	wantsFormula bool          // the organiser is writing one, starting from a usual way
}

// NewSettings returns the Settings screen.
func NewSettings(h *Host) *Settings {
	s := &Settings{
		Host: h, entries: map[string]*ui.Entry{}, rules: container.NewStack(),
		advice: ui.NewParagraph("", ui.Caption), problem: ui.NewParagraph("", ui.Mistake),
	}
	var kinds []ui.Option[scoringKind]
	for _, kind := range []scoringKind{byShare, byOwn, byList, byFormula} {
		kinds = append(kinds, ui.Option[scoringKind]{Value: kind, Label: h.Key("season.scoring." + string(kind))})
	}
	var systems []ui.Option[season.RatingSystem]
	for _, system := range season.RatingSystems() {
		systems = append(systems, ui.Option[season.RatingSystem]{Value: system, Label: h.Text(system.Name())})
	}
	s.scoring = ui.NewSelect(kinds, s.chooseScoring)
	s.rating = ui.NewSelect(systems, func(system season.RatingSystem) { s.set(season.RatingSetting, string(system)) })
	s.paper = ui.NewSelect([]ui.Option[string]{{Value: "a4", Label: h.Key("setting.paper.a4")}, {Value: "letter", Label: h.Key("setting.paper.letter")}},
		func(size string) { s.set(season.PaperSetting, size) })

	labelled := func(key string, input fyne.CanvasObject) fyne.CanvasObject {
		return ui.Labelled(h.Text(season.SettingLabel(key)), input)
	}
	explained := func(key string) fyne.CanvasObject {
		return ui.Stack(2, labelled(key, s.entry(key)), ui.NewParagraph(h.Text(season.SettingHelp(key)), ui.Caption))
	}
	s.typedPoints = ui.Stack(2, s.entry(season.PointsSetting), s.advice)
	s.elo = halves(explained(season.EloStartSetting), explained(season.EloKSetting))
	form := ui.Stack(10,
		labelled(season.NameSetting, s.entry(season.NameSetting)),
		labelled(season.PointsSetting, s.scoring), s.typedPoints,
		halves(explained(season.BestSetting), explained(season.LeastEventsSetting)),
		halves(labelled(season.RatingSetting, s.rating), labelled(season.PaperSetting, s.paper)), s.elo, s.problem)
	rules := ui.Stack(8, ui.NewText(h.Key("season.rules"), ui.Title), s.rules)
	s.content = ui.Row(10, []ui.Span{ui.Rest, ui.Fixed(380)}, ui.NewCard(container.NewVScroll(ui.Pad(12, 16, form))), ui.NewCard(ui.Pad(10, 14, rules)))
	return s
}

func (s *Settings) entry(key string) *ui.Entry {
	save := func() {
		if typed := s.entries[key].Text; typed != s.shown[key] {
			s.set(key, typed)
		}
	}
	s.entries[key] = ui.NewEntry("", save)
	s.entries[key].OnLeave = save
	if key != season.NameSetting && key != season.PointsSetting {
		s.entries[key].TypeOver()
	}
	return s.entries[key]
}

func (s *Settings) chooseScoring(kind scoringKind) {
	s.wantsFormula = kind == byFormula
	scoring := s.Snapshot.Settings().Scoring
	usual := map[scoringKind]string{byShare: season.ShareOfField, byOwn: season.OwnPoints, byList: season.UsualList, byFormula: season.ShareOfField}
	if kind != kindOf(scoring) && (kind != byFormula || scoring.IsList()) {
		s.set(season.PointsSetting, usual[kind])
	}
	s.Refresh()
}

func (s *Settings) set(key, value string) {
	err := s.try(func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) {
		return d.Set(ctx, season.Values{key: value})
	})
	if entry := s.entries[key]; err == nil && entry != nil {
		entry.SetText(s.Snapshot.Settings().Values[key])
	}
	s.problem.SetText(s.Problem(err))
	s.content.Refresh()
}

// Content implements host.Screen.
func (s *Settings) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Settings) Focus() { s.Shell.Focus(s.scoring) }

// Refresh implements host.Screen.
func (s *Settings) Refresh() {
	settings := s.Snapshot.Settings()
	for key, entry := range s.entries {
		if settings.Values[key] != s.shown[key] {
			entry.SetText(settings.Values[key])
		}
	}
	s.shown = settings.Values
	kind := kindOf(settings.Scoring)
	if s.wantsFormula && kind != byList {
		kind = byFormula
	}
	s.scoring.SetValue(kind)
	s.rating.SetValue(settings.Rating)
	s.paper.SetValue(settings.Paper)
	s.advice.SetText(s.Key("season.scoring.formula.advice"))
	if kind == byList {
		s.advice.SetText(s.Key("season.scoring.list.advice"))
	}
	ui.SetVisible(s.typedPoints, kind == byList || kind == byFormula)
	ui.SetVisible(s.elo, settings.Rating == season.Elo)
	ui.Replace(s.rules, host.Paragraphs(append(s.View.Rules(), s.Texts(s.Snapshot.Doubts())...)))
	s.content.Refresh()
}
