package pdf

import (
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/tournament"
)

// Save prints a document to a file, which is written whole or not at all. It replaces an older PDF,
// but no other kind of file.
func Save(path string, e *tournament.Event, d Document, o Options) (warnings []msg.Text, err error) {
	return paper.Save(path, func() (*paper.Document, error) { return Compose(e, d, o) })
}
