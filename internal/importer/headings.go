package importer

import (
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// The columns of a list of results, besides the fields of the game's score sheets.
const (
	roleRound    Role = listfile.Round
	roleTable    Role = listfile.Table
	roleScenario Role = listfile.Scenario
	roleScore    Role = "vp_both" // both totals in one cell
	roleSlot     Role = listfile.BracketSlot
)

func seated(stem string, s rules.Seat) Role { return Role(listfile.Seated(stem, s)) }

// playing is the column of whoever played a faction, in a list that goes by factions.
func playing(faction option) Role { return Role(listfile.Player + "_" + faction.id) }

// fieldWinner is the field of a score sheet that names the winner outright, if it has one.
const fieldWinner rules.FieldID = "winner"

// usualHeadings are what lists call fields that many games could have.
var usualHeadings = map[rules.FieldID]phrases{
	fieldWinner:        "won by,winning side,victor,result,vincitore,vince,esito,risultato",
	"ending":           "how the game ended,how it ended,how ended,ended by,end,end type,end mode,game end,win type,victory type,victory condition,how,come,come e finita,come e finita la partita,fine,tipo di vittoria",
	"turn":             "end turn,ending turn,final turn,last turn,turno finale,ultimo turno",
	rules.FieldForfeit: "no show,forfait,assente",
}

// pointsDoubt is that of totals headed "Points", which are as often those of the standings.
const pointsDoubt = 4

func resultsVocabulary(event *tournament.Event) *vocabulary {
	// Each player can be on a row in each round, and some rows are no games.
	const mostGames, spare = tournament.MaxRounds * tournament.MaxPlayers / 2, 2 * tournament.MaxPlayers
	games := min(mostGames, tournament.MaxRounds*len(event.Players()))
	v := newVocabulary(event, limit{
		rows: games + spare, cells: max(mostCells, 15*games), bytes: max(mostText, 60*games),
		exceeded: msg.Key("read.too_many_games").Int("Rounds", tournament.MaxRounds).Int("Players", len(event.Players())),
	})
	fields := fieldsOf(event)
	v.settle, v.questions = settleResults, questionsOf(fields)
	if _, inLeague := event.League(); inLeague {
		v.offerLeague()
	} else {
		v.offerOwn(roleRound, "rd,rnd,giornata,manche")
		v.offerOwn(roleTable, "tbl,board,tav")
	}
	for _, s := range rules.Seats() {
		v.offerSeated(listfile.Player, s)
	}
	v.learnSeated(listfile.Player, 0, "player,name,player name,p,giocatore,nome,g")
	v.learn(term{role: seated(listfile.Player, rules.A), doubt: 1}, "a", "home", "casa")
	v.learn(term{role: seated(listfile.Player, rules.B), doubt: 1}, "b", "away", "ospite", "trasferta", "opponent", "avversario", "loser", "losing player", "loser name", "perdente", "sconfitto")
	for _, f := range v.factions {
		v.offer(playing(f), msg.Key("role.playing").With("Faction", event.Game().FactionName(rules.Faction(f.id))))
		v.learn(term{role: playing(f)}, combine(phrases("player,giocatore").all(), f.names)...)
		v.learn(term{role: playing(f), doubt: 1}, f.names...)
	}
	for _, f := range fields {
		v.offerField(f)
	}
	v.learnSeated("vp", 0, "vp,vps,pv,victory points,punti vittoria")
	v.learnSeated("vp", scoreDoubt, "score,punteggio")
	v.learnSeated("vp", pointsDoubt, "points,pts,punti")
	v.offerOwn(roleScore, "")
	v.learn(term{role: roleScore, doubt: -2, fits: isScore},
		phrases("score,scores,final score,result,results,final result,outcome,vp,punteggio,punteggio finale,risultato,risultati,risultato finale,esito,pv").all()...)
	v.learn(term{role: Role(rules.Total(rules.A)), again: Role(rules.Total(rules.B)), doubt: pointsDoubt + 2, fits: isFigure}, "result", "risultato")
	// A game that goes by totals cannot take just a winner, and must say so.
	v.learn(term{role: roleScore, fits: isScore}, "winner", "vincitore")
	v.offerOwn(roleVerdict, "")
	v.offerSetting()
	return v
}

// offerSetting adds the columns that say how a game was set up.
func (v *vocabulary) offerSetting() {
	for _, s := range rules.ScenariosOf(v.event.Rules()) {
		v.scenarios = append(v.scenarios, option{string(s.ID), inEachLanguage(s.Name)})
	}
	if len(v.scenarios) > 0 {
		v.offerOwn(roleScenario, "mission,missione")
	}
	for _, s := range rules.Seats() {
		if len(v.factions) > 0 {
			v.offerSeated(listfile.Faction, s)
			v.learnSeated(listfile.Faction, 0, "faction,fazione")
			v.learn(term{role: seated(listfile.Faction, s), doubt: 2, fits: v.isFaction}, combine(phrases("side,army,schieramento,esercito").all(), seatMarks[s].all())...)
		}
		if v.event.Teams().Size() > 0 {
			v.offerSeated(listfile.Team, s)
		}
		v.offerSeated(listfile.CutSeed, s)
		v.offerSeated(listfile.CirclePlace, s)
	}
	for _, role := range []Role{roleSlot, listfile.DecisionKind, listfile.DecisionPlayer, listfile.DecisionFigure, listfile.DecisionReason} {
		v.offerOwn(role, "")
	}
}

func (v *vocabulary) offerSeated(stem string, s rules.Seat) {
	v.offer(seated(stem, s), msg.Key("role.seated."+stem).Str("Seat", seatLetter(s)))
}

func seatLetter(s rules.Seat) string { return strings.ToUpper(string(s.Who())) }

// seatMarks are the words by which a heading says whose column it is.
var seatMarks = [2]phrases{
	"a,1,player a,player 1,p1,giocatore a,giocatore 1,g1,home,casa,for,fatti",
	"b,2,player b,player 2,p2,giocatore b,giocatore 2,g2,away,ospite,trasferta,opponent,opp,avversario,against,subiti",
}

// learnSeated learns the headings of a pair of columns: "VP A", "Player 2 VP", or just "VP" twice.
func (v *vocabulary) learnSeated(stem string, doubt int, headings phrases) {
	for _, s := range rules.Seats() {
		v.learn(term{role: seated(stem, s), doubt: doubt}, combine(headings.all(), seatMarks[s].all())...)
		if len(v.factions) > 0 && stem != listfile.Player {
			v.learn(term{role: seated(stem, s), doubt: doubt, byFaction: true}, combine(headings.all(), v.factions[s].names)...)
		}
	}
	v.learn(term{role: seated(stem, rules.A), again: seated(stem, rules.B), doubt: doubt + 1}, headings.all()...)
}

// combine puts each of some words before and after each of some others.
func combine(some, others []string) (both []string) {
	for _, a := range some {
		for _, b := range others {
			both = append(both, a+" "+b, b+" "+a)
		}
	}
	return both
}

// offerField adds a question of the score sheet. Its headings outrank the list's own.
func (v *vocabulary) offerField(f rules.Field) {
	v.offer(Role(f.ID), f.Label)
	v.learn(term{role: Role(f.ID), doubt: -1}, inEachLanguage(f.Label)...)
	v.learn(term{role: Role(f.ID), doubt: 1}, usualHeadings[f.ID].all()...)
	if stem, ok := strings.CutSuffix(string(f.ID), "_a"); ok {
		v.learnSeated(stem, 0, phrases(stem))
	}
}

// fieldsOf lists the questions of every score sheet that an event has, each with a label that can
// stand alone. Where scenarios share an id, it comes once for each.
func fieldsOf(event *tournament.Event) (fields []rules.Field) {
	scenarios := rules.ScenariosOf(event.Rules())
	if len(scenarios) == 0 {
		scenarios = []rules.Scenario{{}}
	}
	for _, scenario := range scenarios {
		match := rules.Match{Scenario: scenario.ID, Knockout: true, Players: [2]rules.Player{{Name: "A"}, {Name: "B"}}}
		for _, section := range rules.FormFor(event.Rules(), match).Sections {
			for _, f := range section.Fields {
				switch {
				case f.ID == rules.Total(rules.A), f.ID == rules.Total(rules.B):
					f.Label = msg.Key("role.seated.vp").With("Seat", f.Label)
				case f.Label.Raw != "" && !section.Title.IsZero():
					f.Label = labelWithin(section.Title, f)
				}
				fields = append(fields, f)
				for _, part := range f.Parts {
					part.Label = labelWithin(f.Label, part)
					fields = append(fields, part)
				}
			}
		}
	}
	return fields
}

func labelWithin(title msg.Text, f rules.Field) msg.Text {
	return msg.Key("role.within").With("Title", title).With("Label", f.Label)
}
