package backup

import "os"

// Copies is where a file's content is to be found, apart from the file itself.
type Copies struct {
	Backups     []string // on both shelves
	Unreachable []string // backups that were never finished, and a shelf that cannot be read
}

// Copies looks on the shelf and on the second one.
func (s Shelf) Copies() (c Copies) {
	shelves := []Shelf{s}
	if second, chosen := s.Second(); chosen {
		shelves = append(shelves, second)
	}
	for _, shelf := range shelves {
		if _, err := os.ReadDir(shelf.folder); err != nil && (shelf != s || !os.IsNotExist(err)) {
			c.Unreachable = append(c.Unreachable, shelf.folder)
		}
		for _, b := range shelf.List() {
			c.Backups = append(c.Backups, b.Path)
		}
		for _, b := range shelf.list(draftExtension) {
			c.Unreachable = append(c.Unreachable, b.Path)
		}
	}
	return c
}
