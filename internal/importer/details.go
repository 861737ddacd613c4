package importer

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arbitro/internal/entries"
	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// The columns of a sign-up sheet that go into a player's entry.
const (
	roleEmail      = Role(entries.Email)
	rolePhone      = Role(entries.Phone)
	roleNote       = Role(entries.Note)
	roleOwnFee     = Role(entries.OwnFee)
	rolePaid       = Role(entries.Paid)
	roleListPoints = Role(entries.ListPoints)

	roleList Role = "list" // its text, or whether it has been handed in
	// OwnField is the role of each column that is a field of the organiser's own, named by its heading.
	OwnField Role = "field"
)

var detailRoles = []Role{roleEmail, rolePhone, roleNote, rolePaid, roleOwnFee, roleListPoints, roleList, OwnField}

func (r Role) isDetail() bool {
	return slices.Contains(detailRoles, r) || slices.Contains(partnerRoles, r)
}

// offerDetails learns their headings apart from the others: "Paid" is as likely a cell as a heading, so it
// must not help to find the header.
func (v *vocabulary) offerDetails() {
	for _, role := range detailRoles {
		v.offerLabelled(role)
	}
	v.details = newVocabulary(v.event, v.limit)
	for role, headings := range map[Role]phrases{
		roleEmail:      "mail,email address,mail address,attendee email,indirizzo email,indirizzo mail,posta elettronica",
		rolePhone:      "telephone,tel,mobile,mobile phone,cell,cell phone,whatsapp,cellulare,recapito telefonico",
		roleNote:       "notes,comment,comments,remarks,nota,commenti,osservazioni",
		roleOwnFee:     "fee due,quota dovuta",
		roleListPoints: "army points,points list,points army,punti lista,punti esercito,punti armata",
		roleList:       "army list,lista esercito,lista armata",
	} {
		v.details.offerOwn(role, headings)
	}
	v.offerPartnerDetails()
	v.details.learn(term{role: rolePaid, fits: isPayment, mostly: true},
		phrases("paid,payment,fee paid,amount paid,total paid,have paid,pagato,pagata,pagamento,quota pagata,quota versata,importo pagato,versato,saldato").all()...)
	v.details.learn(term{role: roleListPoints, fits: isFigure, mostly: true}, "list", "lista")
	if v.event.Settings().Entry.ListPoints > 0 {
		v.details.learn(term{role: roleListPoints, fits: isFigure, mostly: true}, "points", "punti")
	}
}

// isPayment passes an amount that is unclear too, so that it is refused and not passed over.
func isPayment(cell string) bool {
	_, err := entries.ParsePayment(cell)
	return err == nil || strings.ContainsFunc(cell, unicode.IsDigit) && !datePattern().MatchString(cell)
}

// guessDetails gives roles to the columns that are still free. Private details are stored unasked only
// from a list whose headings are understood, as that of its names shows.
func (l *List) guessDetails() {
	if l.Header == NoHeader || !l.hasNames() {
		return
	}
	for column, role := range l.Roles {
		if role != Ignored {
			continue
		}
		if _, err := l.event.FindField(l.Heading(column)); err == nil {
			l.Roles[column] = OwnField
			continue
		}
		for _, t := range slices.Backward(l.details.meanings(l.Heading(column))) { // those with a test come last
			if !l.has(t.role) && (t.fits == nil || l.bearsOut(column, t)) {
				l.Roles[column] = t.role
				break
			}
		}
	}
}

func (l *List) hasNames() bool {
	return l.has(roleName) || l.has(roleFirst) || l.has(roleLast) || l.has(roleNickname) || l.has(seated(listfile.Person, rules.A))
}

// SpareColumns lists the columns that are passed over, and could be kept as fields of the organiser's own.
func (l *List) SpareColumns() (spare []int) {
	if l.details == nil {
		return nil
	}
	for _, column := range l.unusedColumns(nil) {
		if gist(l.Heading(column)) != "" && !l.isExport() {
			spare = append(spare, column)
		}
	}
	return spare
}

// KeepSpareColumns makes a field of each of SpareColumns.
func (l *List) KeepSpareColumns() {
	for _, column := range l.SpareColumns() {
		l.SetRole(column, OwnField)
	}
}

// fieldNames returns, by column, the name of the field that it holds, and the fields that the event lacks.
func (l *List) fieldNames() (names map[int]string, fresh []tournament.Field) {
	names = map[int]string{}
	taken := map[string]bool{}
	for column, role := range l.Roles {
		if role != OwnField {
			continue
		}
		name := plaintext.Shorten(plaintext.Tidy(l.Heading(column)), plaintext.AtMost(tournament.MaxNameLength-10))
		if name == "" || taken[tournament.NameKey(name)] {
			name = strings.TrimSpace(name + " #" + strconv.Itoa(column+1))
		}
		names[column], taken[tournament.NameKey(name)] = name, true
		if _, err := l.event.FindField(name); err != nil {
			fresh = append(fresh, tournament.Field{Name: name, Kind: l.fieldKind(column)})
		}
	}
	return names, fresh
}

// fieldKind never makes a choice: its options would be public, and a column may be of allergies.
func (l *List) fieldKind(column int) tournament.FieldKind {
	kind := tournament.TextField
	for _, row := range l.Rows[l.Header+1:] {
		if _, ok := plaintext.YesOrNo(row.Cell(column)); ok {
			kind = tournament.YesNoField
		} else if row.Cell(column) != "" {
			return tournament.TextField
		}
	}
	return kind
}

// formOf returns what a line says for a player's entry. An empty cell says nothing, so it erases nothing.
func (l *List) formOf(line int, fields map[int]string) (entries.Form, error) {
	at, _ := slices.BinarySearchFunc(l.Rows, line, func(r Row, line int) int { return r.Line - line }) // an entrant has its row
	form := entries.Form{Sheet: true}
	var problems msg.Problems
	for column, cell := range l.Rows[at].Cells {
		role := l.Roles[column]
		if cell == "" || !role.isDetail() {
			continue
		}
		if form.Details == nil {
			form.Details, form.Fields = map[entries.Detail]string{}, map[string]string{}
		}
		switch {
		case role == OwnField:
			form.Fields[fields[column]] = cell
		case role == roleList:
			problems.Add(l.about(role, readList(&form, cell)))
		case role == rolePaid:
			form.Details[entries.Paid] = cell
		case isNothing(cell):
		case role == roleListPoints:
			points, err := wholeNumber(cell)
			form.Details[entries.ListPoints] = strconv.Itoa(points)
			problems.Add(l.about(role, err))
		default:
			form.Details[entries.Detail(role)] = cell
		}
	}
	return form, msg.AtLine(line, problems.Err())
}

func readList(form *entries.Form, cell string) error {
	yes, isWord := plaintext.YesOrNo(cell)
	if yes {
		form.Details[entries.ListStatus] = string(entries.HandedIn)
	}
	if isWord || isNothing(cell) {
		return nil
	}
	content, err := entries.ReadContent([]byte(cell))
	if err == nil {
		form.List = &content
	}
	return err
}

// storedDetails says which personal details a sheet has for the event to store.
func (l *List) storedDetails(sheet entries.SignUps, fields map[int]string) (summary []msg.Text) {
	var stored []msg.Text
	for column, role := range l.Roles {
		label := msg.Key("role." + string(role))
		has := func(f entries.Form) bool {
			return f.Details[entries.Detail(role)] != "" || role == roleList && f.List != nil
		}
		if role == OwnField {
			field, _ := l.event.FindField(fields[column]) // a new one is private
			label, has = quoted(fields[column]), func(f entries.Form) bool { return !field.Public && f.Fields[fields[column]] != "" }
		}
		if role.isDetail() && slices.ContainsFunc(sheet.Rows, func(r entries.SignUp) bool { return (r.Known.ID == 0 || sheet.Update) && has(r.Form) }) {
			stored = append(stored, label)
		}
	}
	if len(stored) > 0 {
		summary = append(summary, msg.Key("summary.private").With("Details", msg.All(stored)))
	}
	if l.event.Settings().Entry.FeeCents == 0 && slices.ContainsFunc(sheet.Rows, paidInFull) {
		summary = append(summary, msg.Key("summary.no_fee"))
	}
	return summary
}

func paidInFull(row entries.SignUp) bool {
	payment, _ := entries.ParsePayment(row.Form.Details[entries.Paid]) // one that is unclear has been refused
	return payment.InFull
}
