package tournament

import (
	"slices"

	"arbitro/internal/msg"
)

// aboutTables lists the sentences that speak of a round or a table, and that a league can come to say.
// Each has a counterpart "in_league.KEY" that speaks of games.
var aboutTables = []string{
	"change.disputes", "change.game_changed", "change.game_pending", "change.result_meanwhile", "consequence.rescored",
	"doubt.game", "doubt.none", "hall.accepted_already", "hall.at_table", "hall.dismissed_already", "hall.overruled",
	"hall.report_rescored", "hall.reports_lost", "hall.reports_turned", "hall.terms_changed", "import.twice",
	"log.accepted_all", "log.dismissed", "log.factions_swapped", "log.paired", "log.result", "log.result_cleared",
	"log.result_confirmed", "log.result_corrected", "outlook.game", "report.table", "round.game_gone", "round.no_result",
	"round.save_anyway", "round.table", "settings.clash_game", "web.disputed",
	"document.pairings.audience", "paper.campaigns", "serving.advice", "serving.no_reports.review", "verify.replayed",
	"chat.table", "fate.waiting.advice", "hall.to_decide", "web.own.games",
}

// Worded returns a text as this event says it: a league speaks of games, and not of rounds and tables.
func (e *Event) Worded(t msg.Text) msg.Text {
	if !e.isLeague() {
		return t
	}
	return reword(t, "in_league.", aboutTables)
}

// reword puts a prefix before some keys, wherever a text has them.
func reword(t msg.Text, prefix string, keys []string) msg.Text {
	if slices.Contains(keys, t.Key) {
		t.Key = prefix + t.Key
	}
	t.Facts, t.Items = slices.Clone(t.Facts), slices.Clone(t.Items)
	for i, fact := range t.Facts {
		t.Facts[i].Value = reword(fact.Value, prefix, keys)
	}
	for i, item := range t.Items {
		t.Items[i] = reword(item, prefix, keys)
	}
	return t
}
