// Package paper lays out pages and writes them as a PDF. It knows nothing of an event.
//
// A document is a [Book]. Its content is first set as strips, whose heights are known before they are
// drawn: [Canvas.Paragraph], [Canvas.Table] and [Canvas.Section] make them, and a [Strip] can draw
// anything else. [Book.Flow] then deals them onto pages, and [Book.Finish] writes the file:
//
//	book, err := paper.NewBook("Sample Cup", i18n.English, "a4")
//	book.Begin("Door list", "")
//	book.Flow(book.Table(names, book.Measure())...)
//	warnings, err := book.Finish(w, title)
//
// Lengths are in millimetres from a page's top left corner, and type sizes in points. Every mark is a
// line, a rectangle, a circle, a line of text or a picture, and canvas.go alone hands these to gofpdf.
package paper
