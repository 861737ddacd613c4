package tournament

// Dismissal says that a result which was sent in has been set aside. The event knows no more of the
// submission than its id, and keeps that so that undo covers the decision.
type Dismissal struct {
	Submission int
}

// Key implements Record.
func (d Dismissal) Key() Key { return Key{first: d.Submission} }

// Dismiss sets a submission aside.
func (e *Event) Dismiss(submission int) { put(&e.state.Dismissals, Dismissal{submission}) }

// Dismissed reports whether a submission has been set aside.
func (e *Event) Dismissed(submission int) bool {
	_, found := search(e.state.Dismissals, Dismissal{submission}.Key())
	return found
}
