package importer

import (
	"cmp"
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Role is what a column holds. It is also that column's heading in an export.
type Role string

// Ignored is the role of a column that is passed over.
const Ignored Role = "ignore"

// Choice is a role that a column can be given.
type Choice struct {
	Role  Role
	Label msg.Text
}

// vocabulary is what the headings of one kind of list can say, in one event.
type vocabulary struct {
	event     *tournament.Event
	limit     limit
	choices   []Choice
	factions  []option
	scenarios []option          // for results only
	questions []question        // for results only
	terms     map[string][]term // by the gist of the heading
	details   *vocabulary       // for a roster only: the headings of private details
	settle    func(*List)       // corrects the roles in the light of one another
	met       map[string][]term // the meanings of the cells that were tried as headings
}

// term is one meaning of a heading.
type term struct {
	role   Role
	doubt  int                    // of the columns that claim a role, those with the least have it
	again  Role                   // the role of a second column with the same heading, if it differs
	fits   func(cell string) bool // if set, the heading alone is too vague: a cell of the column must pass
	mostly bool                   // at least half of the cells must

	byFaction bool // the heading names a seat by its faction
}

func newVocabulary(event *tournament.Event, most limit) *vocabulary {
	return &vocabulary{
		event: event, limit: most, factions: factionOptions(event.Game()),
		terms: map[string][]term{}, met: map[string][]term{}, choices: []Choice{{Ignored, msg.Key("role.ignore")}},
	}
}

// offer adds a role, which its own id and its label both name.
func (v *vocabulary) offer(role Role, label msg.Text) {
	if !slices.ContainsFunc(v.choices, func(c Choice) bool { return c.Role == role }) {
		v.choices = append(v.choices, Choice{role, label})
	}
	v.learn(term{role: role}, append(inEachLanguage(label), string(role))...)
}

// offerLabelled adds a role that no heading names until it is learnt.
func (v *vocabulary) offerLabelled(role Role) {
	v.choices = append(v.choices, Choice{role, msg.Key("role." + string(role))})
}

// offerOwn adds one of the roles that do not come from the game.
func (v *vocabulary) offerOwn(role Role, headings phrases) {
	v.offer(role, msg.Key("role."+string(role)))
	v.learn(term{role: role}, headings.all()...)
}

func (v *vocabulary) learn(t term, headings ...string) {
	for _, heading := range headings {
		if key := gist(heading); key != "" {
			v.terms[key] = append(v.terms[key], t)
		}
	}
}

var aside = pattern(`(?s)[(\[（].*|\n.*`)

// meanings returns what a heading can mean. A form's question is cut down to its subject: "Which
// club do you play for? (optional)" is "club".
func (v *vocabulary) meanings(heading string) []term {
	const longest = 200
	heading = heading[:min(len(heading), longest)]
	terms, met := v.met[heading]
	if !met {
		terms = v.lookUp(heading)
		v.met[heading] = terms
	}
	return terms
}

func (v *vocabulary) lookUp(heading string) []term {
	const filler phrases = "what,which,is,are,s,your,you,the,do,does,will,would,be,to,for,of,in,with,from,if,any,please,enter,choose,select," +
		"play,playing,bring,bringing,belong,represent,like,want,prefer,preferred,optional,required,how,many,number,no,gaming," +
		"qual,quale,quali,quante,che,e,il,la,lo,l,tuo,tua,di,del,della,dell,a,con,per,se,hai,inserisci,indica,scegli,scelta,preferita," +
		"giochi,giocherai,porti,porterai,appartieni,appartenenza,fai,parte,vuoi,giocare,facoltativo,obbligatorio,numero,n,eventuale"
	short := aside().ReplaceAllString(heading, "")
	for _, key := range []string{gist(heading), gist(short), strings.Join(slices.DeleteFunc(words(short), filler.has), "")} {
		if terms := v.terms[key]; len(terms) > 0 {
			return terms
		}
	}
	return nil
}

// headerWithin is how many rows a header is looked for in.
const headerWithin = 30

// findHeader returns the row that names the most roles, and how many it names.
func (v *vocabulary) findHeader(rows []Row) (header, most int) {
	header = NoHeader
	for i, row := range rows[:min(len(rows), headerWithin)] {
		roles := map[Role]bool{}
		for column, cell := range row.Cells {
			if terms := v.meanings(cell); len(terms) > 0 {
				if at := slices.IndexFunc(terms, func(t term) bool { return t.again != "" }); at >= 0 && slices.Index(row.Cells, cell) < column {
					roles[terms[at].again] = true
				}
				roles[terms[0].role] = true
			}
		}
		// In a plain list, "Nick" is a player.
		if len(row.filled()) == 1 && !roles[roleName] && !roles[roleFirst] && !roles[roleLast] {
			continue
		}
		// A lone word can be a title, such as "Players", with the header still to come.
		afterTitle := most == 1 && i == header+1 && len(rows[header].filled()) == 1
		if len(roles) > most || len(roles) == most && afterTitle {
			header, most = i, len(roles)
		}
	}
	return header, most
}

// guessRoles gives the columns the roles that their headings claim, the surest claims first.
func (l *List) guessRoles() {
	type claim struct {
		term
		column int
	}
	const mostVague = 8 // for one role, since each is tried on a whole column
	var claims []claim
	vague := map[Role]int{}
	for column := range l.Roles {
		for _, t := range l.meanings(l.Heading(column)) {
			if t.fits != nil {
				vague[t.role]++
			}
			if t.fits == nil || vague[t.role] <= mostVague && l.bearsOut(column, t) {
				claims = append(claims, claim{t, column})
			}
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(a.doubt, b.doubt) })
	holders := map[Role]claim{}
	for _, c := range claims {
		if first, taken := holders[c.role]; taken && c.again != "" && gist(l.Heading(first.column)) == gist(l.Heading(c.column)) {
			c.role = c.again
		}
		if first, taken := holders[c.role]; l.Roles[c.column] == Ignored && (!taken || first.doubt == c.doubt) {
			l.Roles[c.column], holders[c.role] = c.role, c
		}
	}
}

// bearsOut reports whether a column's cells show that it holds what a vague heading may mean. An odd
// cell does not change that: it is refused when its row is read.
func (l *List) bearsOut(column int, t term) bool {
	const enough = 1000
	var fitting, odd, met int
	for _, row := range l.Rows[l.Header+1:] {
		switch cell := row.Cell(column); {
		case cell == "", cell == l.Heading(column):
			continue
		case len(cell) <= maxValue && t.fits(cell):
			fitting++
		case !isNothing(cell):
			odd++
		}
		met++
		if met == enough {
			break
		}
	}
	return fitting > 0 && (!t.mostly || fitting >= odd)
}
