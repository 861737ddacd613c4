package prizes

import (
	"context"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// ballotForm takes one ballot after another from the keyboard: the voter and each choice, with Enter
// after each. It never shows a ballot again.
type ballotForm struct {
	*scoresPage
	body *fyne.Container

	voter             *nameInput
	choices           []*nameInput
	count, missing    *ui.Text
	problem, replaces *ui.Text
	withdraw          *ui.Button
}

func newBallotForm(p *scoresPage) *ballotForm {
	f := &ballotForm{
		scoresPage: p, count: ui.NewText("", ui.Title), missing: ui.NewParagraph("", ui.Caption),
		problem: ui.NewParagraph("", ui.Mistake), replaces: ui.NewParagraph("", ui.Caution.Small()),
	}
	f.voter = newNameInput(p.Host, p.Key("prizes.voter"), func() []tournament.Player { return f.Event.Players() }, func() { f.leave(f.voter, 0) })
	f.voter.entry.OnEscape = f.clear
	f.body = ui.Stack(8, f.count, f.voter.content)
	candidates := func() []tournament.Player { return f.category.Candidates(f.Event, f.voter.player().ID) }
	for i := range p.category.Weights {
		choice := newNameInput(p.Host, p.View.ChoiceLabel(p.category.Category, i), candidates, func() { f.leave(f.choices[i], i+1) })
		choice.entry.OnEscape = f.clear
		f.choices = append(f.choices, choice)
		f.body.Add(choice.content)
	}
	f.withdraw = ui.NewButton(p.Key("prizes.withdraw_ballot"), nil, func() { f.cast(judging.Ballot{Voter: f.voter.player().ID}) })
	buttons := ui.Row(8, []ui.Span{ui.Rest}, ui.NewButton(p.Key("dialog.save"), nil, f.save).Primary(), f.withdraw)
	f.body.Objects = append(f.body.Objects, f.replaces, f.problem, buttons, ui.NewParagraph(p.Key("prizes.ballot.advice"), ui.Caption), f.missing)
	f.voter.onChange = f.showVoter
	return f
}

func (f *ballotForm) content() fyne.CanvasObject { return f.body }

func (f *ballotForm) focus() { f.Shell.Focus(f.voter.entry) }

func (f *ballotForm) turnTo(p tournament.Player) {
	f.clear()
	f.voter.entry.SetText(p.Name)
	f.Shell.Focus(f.choices[0].entry)
}

func (f *ballotForm) refresh() {
	ranking := f.ranking()
	var silent []string
	for _, p := range f.View.Entrants(ranking) {
		if !p.Dropped && !f.Snapshot.Judging.HasVoted(f.category.ID, p.ID) {
			silent = append(silent, p.Name)
		}
	}
	f.count.SetText(f.Text(msg.Key("prizes.ballots_in").Int("Ballots", ranking.Ballots).Int("Voters", ranking.Ballots+len(silent))))
	missing := ""
	if len(silent) > 0 {
		missing = f.Text(msg.Key("prizes.still_missing").With("Names", msg.Few(silent, msg.Raw)))
	}
	f.missing.SetText(missing)
	f.showVoter()
}

func (f *ballotForm) showVoter() {
	voted, warning := f.Snapshot.Judging.HasVoted(f.category.ID, f.voter.player().ID), ""
	if voted {
		warning = f.Text(msg.Key("prizes.has_voted").Str("Name", f.voter.player().Name))
	}
	if warning != f.replaces.Text() || voted != f.withdraw.Visible() {
		f.replaces.SetText(warning)
		ui.SetVisible(f.withdraw, voted)
		f.body.Refresh()
	}
}

// leave goes on from an input to a choice. After the last choice, or an empty one, the ballot is saved.
func (f *ballotForm) leave(from *nameInput, next int) {
	if next == len(f.choices) || next > 1 && from.isEmpty() {
		f.save()
		return
	}
	_, err := from.take()
	f.complain(f.problem, err)
	if err == nil {
		f.Shell.Focus(f.choices[next].entry)
	}
}

func (f *ballotForm) save() {
	last := len(f.choices) - 1
	for last > 0 && f.choices[last].isEmpty() {
		last--
	}
	var ids []tournament.PlayerID
	for _, input := range append([]*nameInput{f.voter}, f.choices[:last+1]...) {
		p, err := input.take()
		if err != nil {
			f.complain(f.problem, err)
			f.Shell.Focus(input.entry)
			return
		}
		ids = append(ids, p.ID)
	}
	f.cast(judging.Ballot{Voter: ids[0], Choices: ids[1:]})
}

func (f *ballotForm) cast(b judging.Ballot) {
	b.Category = f.category.ID
	if err := f.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Vote(ctx, b) }); err != nil {
		f.complain(f.problem, err)
		return
	}
	f.clear()
}

func (f *ballotForm) clear() {
	for _, input := range append([]*nameInput{f.voter}, f.choices...) {
		input.entry.SetText("")
	}
	f.complain(f.problem, nil)
	f.focus()
}
