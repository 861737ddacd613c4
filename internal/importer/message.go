package importer

import (
	"cmp"
	"slices"
	"strings"
)

// A roster may be a message or a note rather than a table: it has a greeting, titles, numbers before
// the names and remarks after them.

// section is a part of a roster under a title, which says something of all who are in it.
type section struct {
	status, faction string
	names           string // those on the title's own line
}

// sectionOf returns the section that a row is the title of, if it is one.
func (l *List) sectionOf(r Row) *section {
	const (
		reserves phrases = waiting + ",reserves,reserve list,substitutes,subs,riserve,lista riserve,lista delle riserve,panchina,in attesa"
		absent   phrases = "not coming,not attending,absent,cancelled,cancellations,withdrawn,dropped,assenti,ritirati,non vengono,non partecipano"
		present  phrases = "confirmed,coming,attending,confermati,presenti"
	)
	cells := r.filled()
	title, names, colon := strings.Cut(cells[0], ":")
	if role := l.Roles[slices.Index(r.Cells, cells[0])]; len(cells) > 1 && !colon || len(title) > longestPhrase || role == roleFaction || role == roleStatus {
		return nil
	}
	names = strings.Trim(strings.Join(append([]string{names}, cells[1:]...), ", "), "*_, ")
	title = aside().ReplaceAllString(title, "")
	isName := func(t term) bool { return t.role == roleName }
	switch faction, named := exactly(title, l.factions); {
	case gist(title) == "":
	case reserves.hasWords(title), colon && reserve.hasWords(title):
		return &section{status: "waiting list", names: names}
	case absent.hasWords(title):
		return &section{status: "no", names: names}
	case undecided.hasWords(title):
		return &section{status: "maybe", names: names}
	case names != "":
	case named && len(words(title)) == 1:
		return &section{faction: faction}
	case present.hasWords(title), slices.ContainsFunc(l.terms[gist(title)], isName):
		return &section{}
	}
	return nil
}

// message reads the rows of a roster in the light of those around them.
type message struct {
	*List
	column  int  // of the names
	lone    bool // there is no other column to tell a player's row by
	table   bool // most rows have several cells, and not just a comma in a sentence
	items   map[int]item
	marked  bool
	section section
}

// newMessage returns nil for an export or a file from T3, whose names are just as they are meant.
func (l *List) newMessage() *message {
	if l.isExport() || l.has(roleRef) {
		return nil
	}
	m := &message{List: l, column: max(slices.Index(l.Roles, roleName), slices.Index(l.Roles, roleFirst))}
	if l.Header == NoHeader {
		m.lone = !slices.ContainsFunc(l.Roles, func(role Role) bool { return role != Ignored && role != roleName })
	} else {
		m.lone = len(l.Rows[l.Header].filled()) == 1
	}
	several := 0
	for _, r := range l.Rows {
		several += min(1, len(r.Cells)-1)
	}
	m.table = 2*several > len(l.Rows)
	if m.column >= 0 {
		m.items, m.marked = l.items(m.column)
	}
	return m
}

// read leaves in a record what it says of a player, which is nothing if it is a title or a sentence.
func (m *message) read(r record) {
	if s := m.sectionOf(r.Row); s != nil {
		clear(r.values)
		if s.names == "" {
			m.section = *s
		} else if !isNothing(s.names) {
			r.values[roleName], r.values[roleStatus] = s.names, s.status
		}
		return
	}
	it := m.items[r.Line]
	if it.mark == unmarked && m.isAside(r.Row) {
		clear(r.values)
		m.section.faction = ""
		return
	}
	if m.column >= 0 {
		role := m.Roles[m.column]
		if it.mark != unmarked && (m.marked || m.lone && it.mark != bareNumber) {
			r.values[role] = it.text
		}
		if m.lone {
			r.values[role] = m.bareName(r, r.values[role])
		}
	}
	if name := r.name(); name != "" && m.isPlaceholder(name) {
		clear(r.values)
	} else if name != "" {
		r.values[roleStatus] = cmp.Or(m.section.status, r.values[roleStatus])
		r.values[roleFaction] = cmp.Or(r.values[roleFaction], m.section.faction)
	}
}

// isAside reports whether a row that has no mark is something other than a player.
func (m *message) isAside(r Row) bool {
	const titles phrases = "tournament,league,signups,championship,players,roster,members,entries,registrations,attendees,participants,player list,soci,membri,elenco,lista,torneo,campionato,iscritti,iscrizioni,partecipanti"
	cells := r.filled()
	switch {
	case len(cells) == 1 && m.isFootnote(r):
		return true
	case !m.lone:
		return len(cells) == 1 && isProse(cells[0])
	case m.marked, (len(cells) == 1 || !m.table) && isProse(strings.Join(cells, ", ")):
		return true
	case r.Line != m.Rows[0].Line || len(m.Rows) == 1:
		return false
	}
	apart := len(m.Rows) > 2 && m.Rows[1].Line > r.Line+1 && m.Rows[2].Line == m.Rows[1].Line+1
	return apart || titles.has(cells[0]) || isHeadingLike(cells[0]) && len(words(cells[0])) < 3 || slices.ContainsFunc(words(cells[0]), titles.has)
}

var loneFigure = pattern(`(?:^| )\d[\d/.]*(?: |$)`)

// isFootnote reports whether a row stands below an empty line and has a figure in it, unlike the
// first name: "12 players", "Updated 3 December".
func (m *message) isFootnote(r Row) bool {
	at, _ := slices.BinarySearchFunc(m.Rows, r.Line, func(row Row, line int) int { return row.Line - line })
	first := m.Rows[m.Header+1]
	apart := r.Line-first.Line > at-m.Header-1
	return m.Header != NoHeader && apart && loneFigure().MatchString(r.filled()[0]) && !loneFigure().MatchString(first.Cell(max(m.column, 0)))
}

var (
	remark = pattern(`^(.+?)(?: ?\(([^()]+)\)| [-–—] ([^-–—]+))$`)
	ticks  = pattern(`[\s\pZ\p{Cf}\x{fe0f}✅✔✓☑👍💰💶]+$`)
	stress = pattern(`^(?:\*+([^*]+)\*+|~+([^~]+)~+)$`)
)

// bareName clears a name of what a message puts around it, and keeps in the record what that says.
func (m *message) bareName(r record, name string) string {
	if strings.Contains(name, "@") {
		name = strings.Trim(address().ReplaceAllString(name, ""), " -–")
	}
	name = ticks().ReplaceAllString(name, "")
	if parts := stress().FindStringSubmatch(name); parts != nil {
		name = parts[1] + parts[2]
		if parts[2] != "" { // struck out
			r.values[roleStatus] = "no"
		}
	}
	for range 2 { // a faction and a status
		parts := remark().FindStringSubmatch(name)
		if parts == nil {
			break
		}
		said := parts[2] + parts[3]
		if faction, ok := exactly(said, m.factions); ok {
			name, r.values[roleFaction] = parts[1], faction
		} else if len(gist(said)) > 2 && attendanceOf(said) != unclear { // "(2)" and "(N)" tell namesakes apart
			name, r.values[roleStatus] = parts[1], cmp.Or(r.values[roleStatus], said)
		}
	}
	return name
}
