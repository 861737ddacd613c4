package web

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// The fields of a form that are the page's own begin with an underscore, which no game's do.
const (
	fieldCheck    = "_check"    // add up, and do not send
	fieldInsisted = "_insisted" // sending has been tried, so a missing answer is a mistake
	fieldTerms    = "_terms"    // those that the page was made on
)

// sheetView is a score sheet, made from the game's own description of it.
type sheetView struct {
	frame
	Game     view.Game
	Action   string
	Terms    hall.Terms
	Draft    string // the name under which the phone keeps what is typed
	Hidden   url.Values
	Sections []sectionView
	Rare     []sectionView // what is not on the paper
	RareOpen bool

	Totals   [2]totalView
	Verdict  string // once the answers make a result
	Awarded  bool   // and the game has given its own points for it
	Notes    []string
	Problem  string // why it was not sent
	Mistaken bool   // an answer makes no sense, so there are no totals

	SoFar   string     // for a player, what has been said of the game, if anything
	Receipt string     // and where to see that
	Claim   *claimLine // for a referee, the same in full
	Doubted url.Values // and what names the game's result, to confirm it if it is in doubt
	Back    string     // for a referee, the list of tables
}

type sectionView struct {
	Title  string
	Fields []fieldView
}

type fieldView struct {
	rules.Field
	Name, Hint, Value string
	Placeholder       string
	Problem           string
	Options           []optionView
	Counts            []fieldView // its parts
	Counting          bool
}

type optionView struct {
	ID, Label, Note string
	Checked         bool
}

type totalView struct {
	view.Tally
	Name string
	Won  bool
}

func answersIn(form url.Values) rules.Answers {
	answers := rules.Answers{}
	for name := range form {
		if value := form.Get(name); value != "" && !strings.HasPrefix(name, "_") {
			answers[rules.FieldID(name)] = value
		}
	}
	return answers
}

// sheet fills in a game's form from the visit's snapshot.
func (v *visit) sheet(g tournament.Game, answers rules.Answers, insisted bool) sheetView {
	r := v.private()
	event := r.Event()
	model := sheetView{frame: v.gameFrame(r, g), Game: r.Game(g), Action: v.URL.EscapedPath(), Terms: hall.TermsOf(event, g)}
	model.Draft, model.Hidden = digest([]byte(v.snapshot.Hall.Secret(event, g))), url.Values{fieldTerms: {string(model.Terms)}}
	if insisted {
		model.Hidden.Set(fieldInsisted, "1")
	}
	a, form := event.Assess(g, answers), view.InSheetOrder(event.Form(g))
	problems := slices.DeleteFunc(slices.Clone(a.Problems), func(p rules.Problem) bool { return p.Missing && !insisted })
	for _, section := range form.Sections {
		shown := sectionView{Title: v.say.Text(section.Title)}
		for _, field := range section.Fields {
			f := v.field(field, answers, problems)
			shown.Fields = append(shown.Fields, f)
			model.RareOpen = model.RareOpen || (section.DeskOnly && (field.Answered(answers) || f.Problem != ""))
			if field.ConfirmOn.Value != "" && field.Default != "" && field.NeedGiven(answers) == rules.Asked && !field.Answered(answers) {
				model.Notes = append(model.Notes, v.say.Text(msg.Key("web.confirm").Str("Label", view.Join(shown.Title, f.Name)).Str("Value", field.Default)))
			}
		}
		if section.DeskOnly {
			model.Rare = append(model.Rare, shown)
		} else {
			model.Sections = append(model.Sections, shown)
		}
	}
	model.addUp(r, a)
	return model
}

func (model *sheetView) addUp(r *view.Presenter, a rules.Assessment) {
	outcome, score := r.Event().Worth(a.Score, a.Answers), view.ScoreOf(a, r.Printer())
	complete := len(a.Problems) == 0
	model.Mistaken = slices.ContainsFunc(a.Problems, func(p rules.Problem) bool { return !p.Missing })
	for s, tally := range score.Tallies() {
		tally.VP = outcome.VP[s]
		model.Totals[s] = totalView{tally, model.Game.Seats()[s].Player, complete && outcome.Won.Includes(rules.Seat(s))}
	}
	model.Notes = append(model.Notes, score.Warnings...)
	if complete {
		model.Verdict = r.Verdict(model.Game.Game, outcome)
	}
	if complete && rules.AwardsPoints(r.Event().Rules()) && model.Game.Game.Slot == 0 {
		points := msg.Key("score.points_both").Str("Points", view.Scoreline(outcome.Points[rules.A], outcome.Points[rules.B]))
		model.Verdict, model.Awarded = view.Join(model.Verdict, r.Printer().Text(points)), true
	}
}

func (v *visit) field(field rules.Field, answers rules.Answers, problems []rules.Problem) fieldView {
	f := fieldView{Field: field, Name: v.say.Text(field.Label), Hint: view.Join(v.say.Text(field.Hint), v.say.Text(field.Note)), Value: answers[field.ID]}
	if i := slices.IndexFunc(problems, func(p rules.Problem) bool { return p.Field == field.ID }); i >= 0 {
		f.Problem = v.say.Text(problems[i].Text)
	}
	if field.Need != rules.Required {
		f.Placeholder = field.Default
	}
	for _, choice := range field.Choices {
		f.Options = append(f.Options, optionView{choice.ID, v.say.Text(choice.Label), v.say.Text(choice.Note), choice.ID == f.Value})
	}
	// A radio button cannot be unticked, so an answer that may be left out needs one for that.
	if len(field.Choices) > 0 && field.Need != rules.Required && len(field.Parts) == 0 {
		none := optionView{Label: v.say.Key("web.none"), Checked: f.Value == ""}
		if i := slices.IndexFunc(f.Options, func(o optionView) bool { return o.ID == field.Default }); i >= 0 {
			none.Label, none.Note = v.say.Key("web.default"), f.Options[i].Label
		}
		f.Options = append(f.Options, none)
	}
	for _, part := range field.Parts {
		count := v.field(part, answers, problems)
		f.Counts, f.Counting = append(f.Counts, count), f.Counting || count.Value != ""
	}
	return f
}

// submit deals with a sheet that was posted. Unless it was only to be added up, it hands it to send,
// which returns where to go next. If that fails, the sheet comes back as it was filled in.
func (v *visit) submit(fill func(rules.Answers, bool) sheetView, send func(rules.Answers) (next string, err error)) error {
	answers := answersIn(v.PostForm)
	if v.PostForm.Has(fieldCheck) {
		return show(v, http.StatusOK, "sheet", fill(answers, v.PostForm.Has(fieldInsisted)))
	}
	next, err := send(answers)
	if err == nil {
		return v.redirect(next)
	}
	status, text := explain(err)
	model := fill(answers, true)
	model.Problem = v.say.Text(text)
	if status == http.StatusBadRequest && model.marksAField() {
		model.Problem = v.say.Key("web.see_marks")
	}
	return show(v, status, "sheet", model)
}

func (model *sheetView) marksAField() bool {
	var marked func(fieldView) bool
	marked = func(f fieldView) bool { return f.Problem != "" || slices.ContainsFunc(f.Counts, marked) }
	return slices.ContainsFunc(slices.Concat(model.Sections, model.Rare), func(s sectionView) bool { return slices.ContainsFunc(s.Fields, marked) })
}

// private presents the whole event, with what is held back.
func (v *visit) private() *view.Presenter { return view.New(v.snapshot.Event, v.say.Language()) }
