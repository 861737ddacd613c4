package importer

import (
	"cmp"
	"slices"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// The columns of a roster.
const (
	roleName     Role = listfile.Name
	roleFirst    Role = "first_name"
	roleLast     Role = "last_name"
	roleNickname Role = "nickname" // stands in for a name that is missing
	roleClub     Role = listfile.Club
	roleFaction  Role = listfile.Faction
	roleUnits    Role = listfile.Units
	roleRating   Role = listfile.Rating
	roleStatus   Role = "attendee_status"
	rolePin      Role = listfile.PinnedTable
	roleStandIn  Role = listfile.StandIn
	roleActive   Role = listfile.Active
	roleRef      Role = listfile.T3Ref
)

func tooManyPlayers() msg.Text { return msg.Key("player.limit").Int("Limit", tournament.MaxPlayers) }

func rosterVocabulary(event *tournament.Event) *vocabulary {
	// Twice as many rows as players leaves room for those who are not coming.
	v := newVocabulary(event, limit{rows: 2 * tournament.MaxPlayers, cells: mostCells, bytes: mostText, exceeded: tooManyPlayers()})
	v.settle = settleRoster
	v.offerNames()
	if len(event.Game().Factions) > 0 {
		v.offerOwn(roleFaction, "factions,fazioni")
		v.learn(term{role: roleFaction, doubt: 1, fits: v.isFaction}, phrases("side,allegiance,schieramento,lato").all()...)
		// A column of nations and regiments may have "Axis" in it by chance.
		v.learn(term{role: roleFaction, doubt: 2, fits: v.isFaction, mostly: true}, phrases("army,force,esercito,armata").all()...)
	}
	if _, ok := event.Rules().(rules.Armies); ok {
		v.offerOwn(roleUnits, "unit count,army size,units army,army units,unita esercito,unita armata")
	}
	v.offerArmy()
	v.offerOwn(roleRating, "elo,elo rating,area rating,current rating,punteggio elo,punti elo")
	v.offerPeople()
	v.offerTeams()
	v.offerDetails()
	v.offerAttendance()
	v.offerOwn(rolePin, "")
	v.offerOwn(roleStandIn, "")
	v.offerOwn(roleRef, "")
	v.offerOwn(roleActive, "")
	return v
}

// offerNames adds the columns that say who somebody is, and of which club.
func (v *vocabulary) offerNames() {
	v.offerOwn(roleName, "names,full name,player,players,player name,player full name,participant,participants,participant name,attendee,attendee name,"+
		"entrant,entrants,competitor,name and surname,name surname,surname and name,first and last name,first name and last name,real name,"+
		"nomi,nome e cognome,nome cognome,cognome e nome,cognome nome,nome completo,nominativo,nominativi,giocatore,giocatori,giocatrice,"+
		"nome giocatore,partecipante,partecipanti,iscritto,iscritti,come ti chiami")
	v.learn(term{role: roleName, doubt: 1}, phrases("member,members,member name,attendees,competitors,socio,soci,membro,membri,nome socio").all()...)
	v.offerOwn(roleFirst, "first,given name,forename,attendee first name,player first name,nome partecipante")
	v.offerOwn(roleLast, "last,surname,family name,attendee last name,attendee surname,player last name,cognome partecipante,cognome giocatore")
	v.offerOwn(roleNickname, "nick,alias,handle,nomignolo,pseudonimo")
	v.offerOwn(roleClub, "clubs,club name,name club,club team,club or team,team club,club group,club or group,association,associazione,associazione ludica,"+
		"circolo,societa,nome club,nome associazione,club associazione,club o associazione,associazione club,associazione o club")
	v.learn(term{role: roleClub, doubt: 1}, (teamHeadings + ",group,affiliation,nome gruppo,gruppo,gruppo di gioco,gruppo gioco,ludoteca").all()...)
}

func settleRoster(l *List) {
	l.guessDetails()
	if !l.isExport() {
		l.ignore(roleActive) // which in a club's own list may say anything
	} else if column := slices.Index(l.Rows[l.Header].Cells, "pin"); column >= 0 { // as JSON has it
		l.SetRole(column, rolePin)
	}
	switch {
	case l.Header == NoHeader, !slices.ContainsFunc(l.Roles, func(role Role) bool { return role != Ignored }),
		len(l.Rows[l.Header].filled()) == 1 && l.has(roleName): // which may be a title, over any column
		l.findPlainNames()
	case l.has(roleFirst) && l.has(roleLast):
		l.ignore(roleName)
	}
}

// entrants returns the players of a roster, and a summary of what was passed over. Beside an error it
// returns them as far as they are clear, so that the event can check those too.
func (l *List) entrants() (list []tournament.Entrant, summary []msg.Text, err error) {
	if !l.hasNames() {
		return nil, nil, l.noNames()
	}
	leftOut, message := map[attendance][]string{}, l.newMessage()
	summary, err = l.walk(func(r record) (bool, error) {
		if message != nil {
			message.read(r)
		}
		name, status := r.name(), attendanceOf(r.values[roleStatus])
		switch {
		case name == "" && r.values[roleClub]+r.values[roleFaction] == "", r.joined && len(list) > 0 && list[len(list)-1].Name == name:
			return false, nil
		case status == unclear:
			return false, l.about(roleStatus, msg.Invalid(msg.Key("read.status").Str("Value", plaintext.Excerpt(r.values[roleStatus]))))
		case status != isComing && (status != isWaiting || l.event.Settings().Entry.Capacity == 0):
			leftOut[status] = append(leftOut[status], plaintext.Excerpt(name))
			return true, nil
		}
		profile, err := l.profile(r)
		waits := status == isWaiting
		list = append(list, tournament.Entrant{
			Line: r.Line, Profile: profile, People: r.people(),
			Dropped: !waits && no.has(r.values[roleActive]), Waiting: waits, Placed: !waits && l.isExport(),
		})
		return true, cmp.Or(err, l.readTeam(r, &list[len(list)-1]))
	})
	if renamed := l.tellApart(list); len(renamed) > 0 {
		summary = append(summary, msg.Key("t3.namesakes").With("Names", named(renamed)))
	}
	switch {
	case len(list) > tournament.MaxPlayers:
		return nil, nil, msg.AtLine(list[tournament.MaxPlayers].Line, msg.Invalid(tooManyPlayers()))
	case err != nil:
		return list, nil, err
	case len(list)+len(leftOut) == 0:
		return nil, nil, l.lacking("read.no_rows")
	}
	for status, key := range []string{isAbsent: "summary.absent", isWaiting: "summary.waiting", isUndecided: "summary.undecided"} {
		if names := leftOut[attendance(status)]; len(names) > 0 {
			summary = append(summary, msg.Key(key).With("Names", named(names)))
		}
	}
	return list, summary, nil
}

// name puts a name together. A column headed "Name" beside a first or a last name is the other half,
// unless it holds both.
func (r record) name() string {
	name, first, last := r.values[roleName], r.values[roleFirst], r.values[roleLast]
	if len(name) > len(first) && strings.HasPrefix(name, first+" ") {
		first = ""
	}
	if len(name) > len(last) && strings.HasSuffix(name, " "+last) {
		last = ""
	}
	return r.pairName(cmp.Or(strings.TrimSpace(first+" "+strings.TrimSpace(name+" "+last)), r.values[roleNickname]))
}

func (l *List) profile(r record) (p tournament.Profile, err error) {
	const noClub phrases = "no club,nessun club,independent,indipendente"
	p = tournament.Profile{Name: r.name(), Ref: r.values[roleRef], StandIn: yes.has(r.values[roleStandIn])}
	// Those who write "none" are not club-mates, to be kept apart.
	if club := r.values[roleClub]; !isNothing(club) && !noClub.has(club) {
		p.Club = club
	}
	var problems msg.Problems
	p.Army, p.Faction, err = l.armyAndFaction(r)
	problems.Add(err)
	p.Units, err = l.number(r, roleUnits)
	problems.Add(err)
	p.Rating, err = l.number(r, roleRating)
	problems.Add(err)
	p.Pin, err = l.number(r, rolePin)
	problems.Add(err)
	return p, problems.Err()
}
