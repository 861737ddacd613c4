package pdf

import (
	"io"

	"arbitro/internal/i18n"
	"arbitro/internal/judged"
	"arbitro/internal/letterhead"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// Options says how a document is printed. The zero value follows the event.
type Options struct {
	// Round 0 is the latest. For scenarios and table plans it is the one for which the hall is set
	// up, which between rounds is the next.
	Round    int
	Language i18n.Language // empty for the event's own
	Paper    string        // "a4" or "letter"; empty for the event's own

	Blank        bool // ScoreSheets: an empty one for each scenario in use, and not one for each game
	Certificates bool // Final: certificates follow it

	// Results are the judged scores and the prizes. Without them, the prizes are the event's awards.
	Results judged.Results

	// Only, if set, chooses the sheets to print among a document's [Document.Parts]. The table is 0 for a
	// sheet that is about the whole hall.
	Only func(part Part, table int) bool

	// Link, if set, returns the address that a game's score sheet shows as a QR code.
	Link func(tournament.Game) string
	// CaptainLink, if set, returns the address on the card of a team's captain.
	CaptainLink func(tournament.Squad) string
}

// book has the pages that an event and a friendly game have in common.
type book struct {
	*paper.Book
	briefings map[briefingKey][]paper.Strip // each is set only once
}

func newBook(pages *paper.Book) book { return book{pages, map[briefingKey][]paper.Strip{}} }

// job is one document of an event, being printed.
type job struct {
	book
	event   *tournament.Event
	view    *view.Presenter
	heading view.Heading
	options Options
}

func newJob(e *tournament.Event, o Options) (job, error) {
	pages, shown, err := letterhead.NewBook(e, o.Language, o.Paper)
	if err != nil {
		return job{}, err
	}
	return job{book: newBook(pages), event: e, view: shown, heading: shown.Heading(), options: o}, nil
}

// Write prints a document. The warnings name what it could not print as asked, such as characters
// that the font lacks, and the impossible scores in a final report. The same event always gives the
// same bytes, and calls may run concurrently.
func Write(w io.Writer, e *tournament.Event, d Document, o Options) (warnings []msg.Text, err error) {
	pages, err := Compose(e, d, o)
	if err != nil {
		return nil, err
	}
	if err := pages.WritePDF(w); err != nil {
		return nil, err
	}
	return pages.Warnings, nil
}

// Compose lays out the pages that Write prints, for a preview or a printer.
func Compose(e *tournament.Event, d Document, o Options) (*paper.Document, error) {
	if err := d.ready(e, o); err != nil {
		return nil, err
	}
	j, err := newJob(e, o)
	if err != nil {
		return nil, err
	}
	if err := j.print(d); err != nil {
		return nil, err
	}
	pages := j.Close(d.Name())
	if pages.Pages() == 0 && o.Only != nil {
		return nil, msg.Invalid(msg.Key("paper.no_pages"))
	}
	if d == Final || d == Certificates {
		pages.Warnings = append(pages.Warnings, e.DoubtWarnings()...)
	}
	return pages, nil
}

func (j job) print(d Document) error {
	switch d {
	case Pairings:
		return j.withRound(j.pairings)
	case ScoreSheets:
		if !j.options.Blank {
			return j.withRound(j.scoreSheets)
		}
		j.blankSheets()
	case RoundPack:
		return j.withRound(j.roundPack)
	case Scenarios:
		return j.scenarios(j.options.Round)
	case TablePlans:
		return j.tablePlans(j.options.Round)
	case Standings:
		return j.standings(j.options.Round)
	case CrossTable:
		return j.crossTable()
	case Clubs:
		return j.ranking(d, view.ClubRanking)
	case MatchSheets:
		return j.withRound(j.onlyMatchSheets)
	case TeamStandings:
		return j.ranking(d, view.TeamRanking)
	case TeamCross:
		return j.ranking(d, view.TeamCross)
	case CaptainCards:
		return j.captainCards()
	case Final:
		return j.final()
	case Certificates:
		j.certificates()
	case Ballots:
		j.ballots()
	case JudgeSheets:
		j.judgeSheets()
	case Timetable:
		j.timetable()
	case Reference:
		j.reference()
	case Bracket:
		j.Part, j.When, j.Imprint = j.Say.Text(d.Name()), j.roundTitle(j.event.LastRound()), j.fingerprint()
		return j.bracket()
	}
	return nil
}

// withRound prints something about the chosen round, which must be paired.
func (j job) withRound(pages func(view.Round) error) error {
	round, err := j.view.Round(j.options.Round)
	if err != nil {
		return err
	}
	j.When, j.Imprint = round.Title, j.fingerprint()
	return pages(round)
}

func (j job) fingerprint() string {
	return j.Say.Text(msg.Key("paper.fingerprint").Str("Fingerprint", j.event.Fingerprint()))
}
