package web

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// judge is a visit by somebody who holds a judge's link. They see their own marks, and nobody else's.
type judge struct{ *helper }

func withJudge(serve func(*judge) error) func(*visit) error {
	return withHelper(hall.Judge, func(h *helper) error { return serve(&judge{h}) })
}

type judgeView struct {
	frame
	Name   string
	Sheets []judgeSheet
}

// judgeSheet is one category, with everybody who is to be marked in it.
type judgeSheet struct {
	Name, Progress string
	Lines          []judgeLine
}

type judgeLine struct {
	Name, Detail, Mark string
	Path               string
	Latest             bool // the judge has just come back from it
}

func lineID(c judging.Category, id tournament.PlayerID) string {
	return fmt.Sprintf("%d-%d", c.Position, id)
}

func (j *judge) markPath(c judging.Category, id tournament.PlayerID) string {
	return fmt.Sprintf("%s/%s/%d", j.Path(), url.PathEscape(c.ID), id)
}

func (j *judge) sheets() error {
	model := judgeView{frame: j.privateFrame(j.say.Key("via.judge"), publicTopic), Name: j.Name}
	records, results := j.snapshot.Judging, j.snapshot.Results()
	for _, c := range records.InOrder() {
		if c.ByVotes() || !records.TakesPhones(c) {
			continue
		}
		ranking, _ := results.Find(c.ID) // they are of one snapshot
		sheet, marked := judgeSheet{Name: c.Name}, 0
		for _, p := range j.private().Entrants(ranking) {
			line := judgeLine{Name: p.Name, Detail: view.Join(p.Army, p.Club), Path: j.markPath(c, p.ID), Latest: j.FormValue("at") == lineID(c, p.ID)}
			if m, given := records.MarkBy(c.ID, p.ID, j.Name); given {
				line.Mark = j.public.Figure(m.Total().Float())
				marked++
			}
			sheet.Lines = append(sheet.Lines, line)
		}
		sheet.Progress = j.say.Text(msg.Key("prizes.marked").Int("Marked", marked).Int("Players", len(sheet.Lines)))
		model.Sheets = append(model.Sheets, sheet)
	}
	return show(j.visit, http.StatusOK, "judge", model)
}

type markView struct {
	frame
	Category, Detail string
	Back, Action     string
	Parts            []markPart
	Marked           bool
	Problem          string
}

type markPart struct {
	judged.Item
	Typed string
}

// markForm returns the mark that the path is about, without its parts, and the form for it.
func (j *judge) markForm() (m judging.Mark, model markView, err error) {
	c, err := j.openCategory(false)
	if err != nil {
		return m, model, err
	}
	p := j.snapshot.Event.Player(tournament.PlayerID(number(j.PathValue("player"))))
	if p.ID == 0 {
		return m, model, msg.NotFound(msg.Key("player.gone"))
	}
	given, marked := j.snapshot.Judging.MarkBy(c.ID, p.ID, j.Name)
	model = markView{
		frame: j.privateFrame(p.Name, publicTopic), Category: c.Name, Detail: view.Join(p.Army, p.Club),
		Back: j.Path() + "?at=" + lineID(c, p.ID), Action: j.markPath(c, p.ID), Marked: marked,
	}
	items := c.Checklist
	if len(items) == 0 {
		items = []judged.Item{{Name: j.say.Key("prizes.mark"), Max: c.Max}}
	}
	for i, item := range items {
		part := markPart{Item: item}
		if len(given.Parts) == len(items) {
			part.Typed = j.public.Figure(given.Parts[i].Float())
		}
		model.Parts = append(model.Parts, part)
	}
	return judging.Mark{Category: c.ID, Player: p.ID, Judge: j.Name}, model, nil
}

func (j *judge) form() error {
	_, model, err := j.markForm()
	if err != nil {
		return err
	}
	return show(j.visit, http.StatusOK, "mark", model)
}

func (j *judge) send() error {
	m, model, err := j.markForm()
	if err != nil {
		return err
	}
	typed := make([]string, len(model.Parts))
	for i := range typed {
		typed[i] = j.PostFormValue("part" + strconv.Itoa(i))
		model.Parts[i].Typed = typed[i]
	}
	switch withdraw := j.PostForm.Has("withdraw"); {
	case withdraw && !model.Marked: // a second tap
		return j.redirect(model.Back)
	case !withdraw:
		m.Parts, err = judging.ParseMark(typed)
	}
	if err == nil {
		err = j.change(func(ctx context.Context) (desk.Receipt, error) {
			return j.desk.Mark(ctx, m)
		})
	}
	if err == nil {
		return j.redirect(model.Back)
	}
	status, text := explain(err)
	model.Problem, model.Version = j.say.Text(text), ""
	return show(j.visit, status, "mark", model)
}
