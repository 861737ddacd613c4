package web

import (
	"encoding/binary"
	"fmt"
	"net/http"

	"arbitro/internal/drawing"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// tableCard is a game with what its players need to set it up.
type tableCard struct {
	view.Game
	Round   int
	Path    string
	Plan    string // the address of its picture, if it has one
	Minutes int    // of extra time
}

func (v *visit) card(g tournament.Game) *tableCard {
	card := &tableCard{
		Game: v.public.Game(g), Round: g.Round, Path: fmt.Sprintf("/tables/%d/%d", g.Round, g.Table), Minutes: v.extraMinutes(g.Round, g.Table),
	}
	if layout, laid := v.layout(g); laid {
		card.Plan = fmt.Sprintf("%s/plan.svg?v=%s-%s", card.Path, v.say.Language(), layoutDigest(layout))
	} else if picture := v.missionPicture(g); picture != "" {
		card.Plan = card.Path + "/picture?v=" + pictureVersion(picture)
	}
	return card
}

// layout returns the terrain that a game is played on, if that is known.
func (v *visit) layout(g tournament.Game) (rules.Layout, bool) {
	_, terrain := v.event.Rules().(rules.Terrain)
	setup, _ := v.event.SetupAt(g.Round, g.Table)
	return setup.Layout, terrain && setup.Scenario == g.Scenario && setup.Deployment != ""
}

func layoutDigest(layout rules.Layout) string {
	summary := []byte(string(layout.Scenario) + string(layout.Deployment))
	for _, p := range layout.Pieces {
		summary = append(summary, p.Kind...)
		summary, _ = binary.Append(summary, binary.BigEndian, []float64{p.X, p.Y, p.W, p.H}) // they have a fixed size
	}
	return digest(summary)
}

func (v *visit) gameInPath(e *tournament.Event) (tournament.Game, error) {
	return e.GameAt(number(v.PathValue("round")), number(v.PathValue("table")))
}

type tableView struct {
	frame
	Game     *tableCard
	Enlarged bool // the plan is wider than the phone, and scrolls
	Mission  string
	Points   []view.ScoreLine
	Sections []briefingSection
}

type briefingSection struct {
	Title string
	Items []string
}

// table shows a game's scenario sheet.
func (v *visit) table() error {
	if round := number(v.PathValue("round")); v.controls.Hides(round) {
		return v.heldBack(round)
	}
	g, err := v.gameInPath(v.event)
	if err != nil {
		return err
	}
	model := tableView{frame: v.atTable(v.frame("pairings", v.public.TableTitle(g.Table)), v.public, g), Game: v.card(g), Enlarged: v.URL.Query().Has("large")}
	if scenic, ok := v.event.Rules().(rules.Scenic); ok && g.Scenario != "" {
		layout, laid := v.layout(g)
		b := scenic.Briefing(g.Scenario, layout.Deployment)
		model.Mission = v.say.Text(b.Mission)
		if !laid {
			b.Deployment = nil
		}
		for _, line := range b.Points {
			model.Points = append(model.Points, view.ScoreLine{Text: v.say.Text(line.Text), VP: line.VP})
		}
		add := func(title string, items ...msg.Text) {
			if len(items) > 0 && !items[0].IsZero() {
				model.Sections = append(model.Sections, briefingSection{v.say.Key(title), v.say.Texts(items)})
			}
		}
		add("paper.victory_points", b.Scoring...)
		add("paper.deployment", b.Deployment...)
		add("paper.special", b.Special...)
		add("paper.retreat", b.Retreat)
		add("paper.rulings", b.Rulings...)
	}
	return show(v, http.StatusOK, "table", model)
}

func (v *visit) plan() error {
	g, err := v.gameInPath(v.event)
	if err != nil {
		return err
	}
	layout, laid := v.layout(g)
	if !laid {
		return v.missing()
	}
	plan := drawing.Of(v.event.Rules().(rules.Terrain).Plan(layout), v.say, drawing.Options{})
	if v.URL.Query().Has("v") {
		keep(v.w)
	}
	newBody(kindSVG, []byte(plan.SVG(v.public.TableTitle(g.Table)))).send(v.w, v.Request, http.StatusOK)
	return nil
}
