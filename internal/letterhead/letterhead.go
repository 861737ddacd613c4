// Package letterhead starts a document of an event, with its name, date, place and logo on every page.
package letterhead

import (
	"cmp"

	"arbitro/internal/i18n"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// NewBook returns an empty book, and the event as it is shown in the book's language. An empty language
// or paper size is the event's own.
func NewBook(e *tournament.Event, language i18n.Language, size string) (*paper.Book, *view.Presenter, error) {
	language, err := i18n.Parse(cmp.Or(string(language), e.Settings().Language))
	if err != nil {
		return nil, nil, err
	}
	shown := view.New(e, language)
	heading := shown.Heading()
	book, err := paper.NewBook(heading.Name, language, cmp.Or(size, e.Settings().Paper))
	if err != nil {
		return nil, nil, err
	}
	book.Details = view.Join(heading.Game, heading.Date, heading.Place)
	if logos := e.Attachments(tournament.Logo); len(logos) > 0 {
		book.UseLogo([]byte(logos[0].Data))
	}
	return book, shown, nil
}
