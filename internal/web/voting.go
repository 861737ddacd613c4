package web

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"arbitro/internal/desk"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// voteLinks leads to a ballot for each category that is open to votes.
func (o *owner) voteLinks() (links []ownLink) {
	records := o.snapshot.Judging
	for _, c := range records.InOrder() {
		if !c.ByVotes() || !records.TakesPhones(c) || o.Player.Waiting {
			continue
		}
		note := o.say.Key("web.vote.to_do")
		if records.HasVoted(c.ID, o.Player.ID) {
			note = o.say.Key("web.vote.done")
		}
		links = append(links, ownLink{Title: o.say.Text(msg.Key("web.vote.title").Str("Category", c.Name)), Note: note, Path: o.ballotPath(c)})
	}
	return links
}

func (o *owner) ballotPath(c judging.Category) string {
	return o.home + "/vote/" + url.PathEscape(c.ID)
}

// openCategory returns the category in the path, which must be of one kind and still open to the hall.
func (v *visit) openCategory(byVotes bool) (judging.Category, error) {
	c, err := v.snapshot.Judging.Category(v.PathValue("category"))
	switch {
	case err != nil || c.ByVotes() != byVotes:
		return c, v.missing()
	case !v.snapshot.Judging.TakesPhones(c):
		return c, msg.Conflict(msg.Key("judging.closed").Str("Category", c.Name))
	}
	return c, nil
}

// ballotView is an empty ballot, even for a player who has voted: a link may be opened by somebody else.
type ballotView struct {
	frame
	Home, Action string
	Advice       string
	Voted        bool
	Problem      string
	Choices      []ballotChoice
	Candidates   []tournament.Player
}

type ballotChoice struct {
	Label  string
	Posted tournament.PlayerID // only on a ballot that was refused
}

// candidates knows only the rounds that are public, so that a ballot gives away no pairing.
func (o *owner) candidates(c judging.Category) []tournament.Player {
	players := c.Candidates(o.event, o.Player.ID)
	slices.SortFunc(players, func(a, b tournament.Player) int { return o.public.CompareNames(a.ID, b.ID) })
	return players
}

func (o *owner) emptyBallot(c judging.Category) ballotView {
	model := ballotView{
		frame: o.privateFrame(c.Name, publicTopic), Home: o.home, Action: o.ballotPath(c),
		Voted: o.snapshot.Judging.HasVoted(c.ID, o.Player.ID), Candidates: o.candidates(c),
	}
	if c.OpponentsOnly {
		model.Advice = o.say.Key("ballot.opponents_only")
	}
	for i := range c.Weights {
		model.Choices = append(model.Choices, ballotChoice{Label: o.public.ChoiceLabel(c.Category, i)})
	}
	return model
}

func (o *owner) ballot() error {
	c, err := o.openCategory(true)
	if err != nil {
		return err
	}
	return show(o.visit, http.StatusOK, "ballot", o.emptyBallot(c))
}

func (o *owner) vote() error {
	c, err := o.openCategory(true)
	if err != nil {
		return err
	}
	model := o.emptyBallot(c)
	for i := range model.Choices {
		model.Choices[i].Posted = tournament.PlayerID(max(0, number(o.PostFormValue("choice"+strconv.Itoa(i)))))
	}
	choices, err := model.posted()
	if err == nil {
		err = o.change(func(ctx context.Context) (desk.Receipt, error) {
			return o.desk.Vote(ctx, judging.Ballot{Category: c.ID, Voter: o.Player.ID, Choices: choices})
		})
	}
	if err == nil {
		return o.redirect(o.home)
	}
	status, text := explain(err)
	model.Problem, model.Version = o.say.Text(text), ""
	return show(o.visit, status, "ballot", model)
}

// posted returns the choices on a ballot, which may leave its last ones empty.
func (model ballotView) posted() (choices []tournament.PlayerID, err error) {
	for i, choice := range model.Choices {
		switch {
		case choice.Posted == 0 && i > 0:
			continue
		case choice.Posted == 0, len(choices) < i:
			return nil, msg.Invalid(msg.Key("web.vote.gap"))
		case !slices.ContainsFunc(model.Candidates, func(p tournament.Player) bool { return p.ID == choice.Posted }):
			return nil, msg.Invalid(msg.Key("web.vote.not_offered"))
		}
		choices = append(choices, choice.Posted)
	}
	return choices, nil
}
