package msg

import (
	"errors"
	"strings"
)

// Code says what kind of trouble an error is. Front ends map it to an exit status or an HTTP status.
type Code int

// The kinds of trouble.
const (
	CodeInternal Code = iota // not one of ours: a bug, or a failure that nobody explained
	CodeInvalid              // the input is wrong
	CodeNotFound             // the input names something that does not exist
	CodeConflict             // the event is not in a state that allows it
	CodeStorage              // a file cannot be read or written
)

// Error is a failure that can be explained to the user in their language.
type Error struct {
	Code  Code
	Text  Text
	Cause error // optional, for errors.Is
}

// Invalid reports wrong input.
func Invalid(t Text) error { return &Error{Code: CodeInvalid, Text: t} }

// NotFound reports a name or number that matches nothing.
func NotFound(t Text) error { return &Error{Code: CodeNotFound, Text: t} }

// Conflict reports an action that the event's state does not allow.
func Conflict(t Text) error { return &Error{Code: CodeConflict, Text: t} }

// Storage reports a file that cannot be read or written.
func Storage(t Text, cause error) error { return &Error{Code: CodeStorage, Text: t, Cause: cause} }

// Within puts err into a sentence that says where it happened. That sentence takes it as the fact
// "Cause". A nil error stays nil.
func Within(where Text, err error) error {
	if err == nil {
		return nil
	}
	return &Error{Code: CodeOf(err), Text: where.With("Cause", TextOf(err)), Cause: err}
}

// AtLine is Within for a line of a file.
func AtLine(line int, err error) error { return Within(Key("import.line").Int("Line", line), err) }

// Error gives the key and the facts, for logs and failing tests. Users see a translation.
func (e *Error) Error() string { return e.Text.String() }

func (e *Error) Unwrap() error { return e.Cause }

// CodeOf returns the code of err, or CodeInternal if it has none.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return CodeInternal
}

// TextOf returns the explanation that err carries, or else its own message.
func TextOf(err error) Text {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Text
	}
	return Raw(err.Error())
}

// String gives the key and the facts, untranslated.
func (t Text) String() string {
	if t.Key == namedKey && len(t.Facts) > 0 {
		return t.Facts[0].Value.Raw // the id
	}
	var parts []string
	for _, fact := range t.Facts {
		parts = append(parts, fact.Name+"="+fact.Value.String())
	}
	for _, item := range t.Items {
		parts = append(parts, item.String())
	}
	head := t.Key + t.Raw + t.Words["en"]
	if len(parts) == 0 {
		return head
	}
	return head + "(" + strings.Join(parts, ", ") + ")"
}
