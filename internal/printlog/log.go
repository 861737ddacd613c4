package printlog

import (
	"encoding/json"
	"os"
	"path/filepath"

	"arbitro/internal/disk"
	"arbitro/pdf"
	"arbitro/tournament"
)

const fileName = ".printed.json"

// Log is kept among an event's PDFs, and not in its file: paper is not undone with a change.
type Log struct {
	Fingerprint string         `json:"fingerprint"` // of the event, since another may take its file's name
	Round       int            `json:"round"`       // the latest whose sheets were printed
	Sheets      []entry        `json:"sheets"`      // that round's, with no digest if it was left out
	OnTable     map[int]string `json:"on_table"`    // the digest of each table's latest scenario sheet
}

// Load reads the log in a folder. One that is missing, damaged or another event's is empty, which at
// worst costs some paper.
func Load(folder string, e *tournament.Event) Log {
	var log Log
	data, err := os.ReadFile(filepath.Join(folder, fileName))
	if err != nil || json.Unmarshal(data, &log) != nil || log.Fingerprint != e.Fingerprint() || log.OnTable == nil {
		return Log{Fingerprint: e.Fingerprint(), OnTable: map[int]string{}}
	}
	return log
}

// Record notes in a folder's log that some of a round's sheets were printed. Those that are left out were
// not wanted, and never count as changed, unless they were printed before or are lying on their tables.
func Record(folder string, c *Contents, printed func(pdf.Part, int) bool) error {
	if c.round < c.event.LastRound() { // a copy for the records, which goes on no table
		return nil
	}
	log := Load(folder, c.event)
	known := log.digests(c.round)
	var sheets []entry
	for _, e := range c.entries {
		switch isPrinted := printed(e.Part, e.Table); {
		case e.Part == pdf.PartScenarios && (isPrinted || log.lies(c, e)):
			log.OnTable[e.Table] = e.Digest
		case !isPrinted:
			e.Digest = known[e.Sheet]
		}
		sheets = append(sheets, e)
	}
	if c.round == c.event.LastRound() {
		log.Round, log.Sheets = c.round, sheets
	}
	data, err := json.Marshal(log)
	if err != nil {
		return err
	}
	return disk.Save(filepath.Join(folder, fileName), data)
}

// digests returns nil if nothing of a round has been printed.
func (l Log) digests(round int) map[Sheet]string {
	if round != l.Round || round == 0 {
		return nil
	}
	known := make(map[Sheet]string, len(l.Sheets))
	for _, e := range l.Sheets {
		known[e.Sheet] = e.Digest
	}
	return known
}

// Lying returns the tables on which the right scenario sheet lies already. Of a table whose sheet was never
// printed from here, it takes the sheet of its last game to be there.
func (l Log) Lying(c *Contents) (tables []int) {
	if c.round < c.event.LastRound() {
		return nil
	}
	for _, e := range c.entries {
		if e.Part == pdf.PartScenarios && l.lies(c, e) {
			tables = append(tables, e.Table)
		}
	}
	return tables
}

func (l Log) lies(c *Contents, e entry) bool {
	if digest, known := l.OnTable[e.Table]; known {
		return digest == e.Digest
	}
	return c.earlierSheet(e.Table) == e.Digest
}

// Changed returns the sheets that no longer say what they did when the round was printed. A table
// whose game is over needs none.
func (l Log) Changed(c *Contents) (sheets []Sheet) {
	known := l.digests(c.round)
	if known == nil {
		return nil
	}
	for _, e := range c.entries {
		was, seen := known[e.Sheet]
		if unwanted := seen && was == ""; unwanted || was == e.Digest || e.Part == pdf.PartScenarios && l.lies(c, e) {
			continue
		}
		if g, err := c.event.GameAt(c.round, e.Table); err != nil || !g.Finished() {
			sheets = append(sheets, e.Sheet)
		}
	}
	return sheets
}
