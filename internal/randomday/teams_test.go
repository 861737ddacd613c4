package randomday

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"arbitro/internal/captains"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestRandomTeamDays(t *testing.T) {
	for seed := range uint64(*days / 2) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Parallel()
			d := day{Rand: rand.New(rand.NewPCG(seed, 3)), t: t, ctx: t.Context()}
			plan := desk.Plan{Game: []string{"operation-ww2", "generic"}[seed%2], Seed: int64(seed), Settings: rules.Values{
				"team_size": strconv.Itoa(2 + d.IntN(3)), "boards": []string{"captains", "rank", "random", "order"}[seed/2%4],
			}}
			created, err := desk.Create(d.ctx, filepath.Join(t.TempDir(), "day"+desk.Extension), desk.Window, plan)
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = created.Close() })
			d.Desk = created.Confirmed()
			d.play()
		})
	}
}

func (d day) hasTeams() bool { return d.Event().Teams().Size() > 0 }

// addTeams enters a few teams, of which some are short and some have reserves.
func (d day) addTeams() (desk.Receipt, error) {
	var list []tournament.Entrant
	for range 2 + d.IntN(2) {
		team := fmt.Sprint("Sample Team ", d.IntN(1000))
		for range d.Event().Teams().Size() + pick(d, []int{-1, 0, 0, 0, 1}) {
			list = append(list, tournament.Entrant{Profile: d.profile(), Team: team})
			list[len(list)-1].Pin = 0
		}
	}
	return d.AddPlayers(d.ctx, list)
}

func (d day) team() tournament.Team { return pick(d, d.Event().State().Teams) }

func (d day) match() tournament.Fixture { return pick(d, d.Event().Teams().Fixtures(d.round())) }

func (d day) procedure() hall.Procedure {
	return d.Snapshot().Hall.Procedure(d.Event(), pick(d, d.Event().Teams().Awaiting(d.Event().LastRound())))
}

// setAwaitedBoards has the desk finish what the captains have begun.
func (d day) setAwaitedBoards() error {
	for round := 1; round <= d.Event().LastRound(); round++ {
		for _, match := range d.Event().Teams().Awaiting(round) {
			p := d.Snapshot().Hall.Procedure(d.Event(), match)
			if _, err := d.SetBoards(d.ctx, match, p.InOrder()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d day) choose(p hall.Procedure) (desk.Receipt, error) {
	side := rules.Seat(d.IntN(2))
	options := p.Options(side)
	d.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	options = append(options[:p.Picks()], 0, 0)
	choice := captains.Choice{Step: p.Step, Side: side, First: options[0], Second: options[1]}
	if p.AsksTable() {
		choice.Table = pick(d, p.Tables)
	}
	return d.Choose(d.ctx, p, choice)
}

// teamSteps are taken in a team event only.
var teamSteps = []step{
	{"AddPlayers", 1, day.addTeams},
	{"AddPlayer", 1, func(d day) (desk.Receipt, error) {
		return d.AddPlayer(d.ctx, d.profile(), desk.Membership(d.team().Name))
	}},
	{"EditPlayer", 1, func(d day) (desk.Receipt, error) {
		p := d.player()
		return d.EditPlayer(d.ctx, p, p.Profile, desk.Membership(pick(d, []string{"", "Sample Team", d.team().Name})))
	}},
	{"RenameTeam", 1, func(d day) (desk.Receipt, error) {
		return d.RenameTeam(d.ctx, d.team(), fmt.Sprint("=Team ", d.IntN(3)))
	}},
	{"OrderTeam", 1, func(d day) (desk.Receipt, error) {
		squad := pick(d, d.Event().Teams().Squads())
		return d.OrderTeam(d.ctx, squad.Team, []tournament.Player{pick(d, squad.Players)})
	}},
	{"NameCaptain", 1, func(d day) (desk.Receipt, error) { return d.NameCaptain(d.ctx, d.player()) }},
	{"DropTeam", 2, func(d day) (desk.Receipt, error) { return d.DropTeam(d.ctx, d.team(), d.oneIn(2)) }},
	{"SwapTeams", 2, func(d day) (desk.Receipt, error) { return d.SwapTeams(d.ctx, d.round(), d.team(), d.team()) }},
	{"SeatTeam", 2, func(d day) (desk.Receipt, error) { return d.SeatTeam(d.ctx, d.round(), d.team()) }},
	{"UnseatTeam", 1, func(d day) (desk.Receipt, error) { return d.UnseatTeam(d.ctx, d.round(), d.team()) }},
	{"Swap", 2, func(d day) (desk.Receipt, error) {
		players := pick(d, d.Event().Teams().Squads()).Players
		return d.Swap(d.ctx, d.round(), pick(d, players), pick(d, players))
	}},
	{"SetBoards", 2, func(d day) (desk.Receipt, error) {
		p := d.Snapshot().Hall.Procedure(d.Event(), d.match())
		return d.SetBoards(d.ctx, p.Match, p.InOrder())
	}},
	{"Choose", 5, func(d day) (receipt desk.Receipt, err error) {
		for range 1 + d.IntN(12) {
			receipt, err = d.choose(d.procedure())
		}
		return receipt, err
	}},
	{"TakeBackStep", 1, func(d day) (desk.Receipt, error) { return d.TakeBackStep(d.ctx, d.procedure()) }},
	{"AdjustTeam", 1, func(d day) (desk.Receipt, error) { return d.AdjustTeam(d.ctx, d.team(), d.IntN(5)-2, "Lists") }},
	{"RemoveTeamAdjustment", 1, func(d day) (desk.Receipt, error) {
		return d.RemoveTeamAdjustment(d.ctx, pick(d, d.Event().State().TeamAdjustments))
	}},
	{"RecordTeamPlayoff", 1, func(d day) (desk.Receipt, error) { return d.RecordTeamPlayoff(d.ctx, []tournament.Team{d.team()}) }},
}

var teamRules = []rule{
	{"no team has more players in a round than boards", 1, func(d day) error {
		teams := d.Event().Teams()
		for round := 1; round <= d.Event().LastRound(); round++ {
			for _, f := range teams.Fixtures(round) {
				if len(f.Boards)+max(len(f.Unopposed[0]), len(f.Unopposed[1])) > teams.Size() {
					return fmt.Errorf("%+v has", f)
				}
			}
		}
		return nil
	}},
	{"teams' places follow their figures", 1, func(d day) error {
		rows := d.Event().Teams().Standings(min(d.Event().LastRound(), d.Event().PlannedMainRounds()))
		for i := 1; i < len(rows); i++ {
			if order := slices.Compare(rows[i-1].Figures, rows[i].Figures); order < 0 || order > 0 && rows[i-1].Place == rows[i].Place {
				return fmt.Errorf("%+v is above %+v", rows[i-1], rows[i])
			}
		}
		return nil
	}},
}
