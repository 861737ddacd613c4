// Package paper lays out pages and paints them as a PDF or as images. It knows nothing of an event.
//
// A document is a [Book]. Its content is first set as strips, whose heights are known before they are
// drawn: [Canvas.Paragraph], [Canvas.Table] and [Canvas.Section] make them, and a [Strip] can draw
// anything else. [Book.Flow] then deals them onto pages, and [Book.Close] returns the [Document]:
//
//	book, err := paper.NewBook("Sample Cup", i18n.English, "a4")
//	book.Begin("Door list", "")
//	book.Flow(book.Table(names, book.Measure())...)
//	err = book.Close(title).WritePDF(w)
//
// Lengths are in millimetres from a page's top left corner, and type sizes in points. Every mark is a
// line, a rectangle, a circle, a line of text, a QR code or the logo. The marks are recorded once and
// played to either painter, pdf.go or raster.go, so a preview cannot differ from the PDF.
package paper
