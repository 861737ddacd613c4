package importer

import "strings"

// attendance is what a roster says about whether a player is coming.
type attendance int

const (
	unclear attendance = iota
	isComing
	isAbsent
	isWaiting
	isUndecided
)

const (
	waiting   phrases = "waitlist,wait list,waitlisted,waiting list,on the waiting list,standby,stand by,lista d attesa,lista di attesa,lista attesa,in lista d attesa"
	reserve   phrases = "reserve,riserva"
	undecided phrases = "maybe,maybes,not sure,tentative,interested,invited,forse,in forse,non so,non so ancora,da confermare"
)

var pauses = strings.NewReplacer("!", ",", "(", ",", " - ", ",")

func attendanceOf(cell string) attendance {
	const (
		coming phrases = yes + ",attending,checked in,confirmed,registered,going,coming,accepted,approved,paid,unpaid,not paid,active,i ll be there," +
			"partecipa,partecipo,partecipante,partecipera,partecipero,ci sono,ci saro,presente,confermo,confermato,confermata,iscritto,iscritta," +
			"registrato,registrata,pagato,non pagato,da pagare,attivo,check in effettuato"
		absent phrases = no + ",not attending,not coming,not going,cancelled,canceled,refunded,transferred,deleted,declined,withdrawn,dropped," +
			"can t make it,non partecipa,non partecipo,non partecipante,non partecipera,non posso,non vengo,non viene,non ci saro," +
			"annullato,annullata,cancellato,cancellata,rimborsato,rimborsata,trasferito,assente,ritirato,ritirata"
		regret phrases = "sorry,sadly,unfortunately,purtroppo,mi dispiace,mi spiace,spiacente"
	)
	if cell == "" {
		return isComing
	}
	// A form's answer goes on: "Yes, I'll be there", "Sorry, can't make it".
	opening, _, _ := strings.Cut(pauses.Replace(cell), ",")
	first, rest, _ := strings.Cut(opening, " ")
	switch {
	case coming.has(opening), yes.has(first) && coming.has(rest), gist(first) == "yes", gist(cell) == "" && strings.ContainsAny(cell, "✅✔✓☑"):
		return isComing
	case absent.has(opening), regret.has(opening), (no.has(first) || regret.has(first)) && absent.has(rest):
		return isAbsent
	case undecided.has(opening):
		return isUndecided
	case waiting.has(opening), reserve.has(opening):
		return isWaiting
	}
	return unclear
}

// offerAttendance adds the column that says who is coming.
func (v *vocabulary) offerAttendance() {
	const (
		asking phrases = "attend,attending,attendance,coming,come,can attend,able attend,going attend,can make it,participate,participating,take part,rsvp," +
			"partecipa,partecipi,parteciperai,partecipazione,puoi partecipare,confermi partecipazione,conferma partecipazione,presenza,conferma presenza," +
			"confermi presenza,sarai presente,ci sarai,vieni,verrai"
		occasion phrases = ",tournament,event,al torneo,all evento"
	)
	v.offerOwn(roleStatus, "stato partecipante,stato del partecipante")
	v.learn(term{role: roleStatus, doubt: 1}, combine(asking.all(), occasion.all())...)
	isClear := func(cell string) bool { return attendanceOf(cell) != unclear }
	v.learn(term{role: roleStatus, doubt: 2, fits: isClear}, phrases("status,registration status,ticket status,stato,stato iscrizione").all()...)
}
