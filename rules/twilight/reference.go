package twilight

import (
	"fmt"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/terms"
	"arbitro/rules"
)

func (g game) Reference() []rules.Topic {
	turn := topic("turn", "defcon_rises deal headline action_rounds military_check held_cards china_turns next_turn")
	turn.Steps = true
	defcon := topic("defcon", "defcon_limits defcon_loss military")
	space := topic("space", "space_card space_roll space_ability")
	space.Table = spaceTable()
	scoring := topic("scoring", "levels presence domination region_control bonus southeast formosan shuttle")
	scoring.Table = regionTable()
	event := topic("event", "adjudication")
	event.Items = append([]msg.Text{g.setUp()}, event.Items...)
	victory := topic("victory", "twenty europe nuclear held_loss final")
	victory.Items = append(victory.Items, msg.Key("twilight.rule.china").With("VP", msg.Key("setting."+terms.ChinaCardVP+"."+g.chinaCardVP)))
	return []rules.Topic{
		turn,
		topic("cards", "one_use enemy_event lasting starred china_card"),
		topic("influence", "control cost reach"),
		topic("realignment", "realign_target realign_roll realign_result"),
		topic("coup", "coup_target coup_roll coup_result coup_after"),
		defcon, space, scoring, victory, event,
	}
}

// topic lists some rules, by the last word of their keys.
func topic(title, items string) rules.Topic {
	t := rules.Topic{Title: msg.Key("twilight.topic." + title)}
	for item := range strings.FieldsSeq(items) {
		t.Items = append(t.Items, msg.Key("twilight.rule."+item))
	}
	return t
}

func headings(names string) (row []msg.Text) {
	for name := range strings.FieldsSeq(names) {
		row = append(row, msg.Key("twilight.column."+name))
	}
	return row
}

func spaceTable() [][]msg.Text {
	table := [][]msg.Text{headings("box ops roll vp ability")}
	for _, box := range board.SpaceTrack() {
		vp := msg.Raw("–")
		if box.First > 0 {
			vp = msg.Raw(fmt.Sprintf("%d/%d", box.First, box.Second))
		}
		table = append(table, []msg.Text{msg.Number(box.Number), msg.Number(box.Ops), msg.Raw(fmt.Sprintf("1–%d", box.Roll)), vp, box.Ability})
	}
	return table
}

func regionTable() [][]msg.Text {
	table := [][]msg.Text{headings("region presence domination control")}
	for _, r := range board.Regions() {
		worth := r.Worth()
		control := msg.Number(worth.Control)
		if r == board.Europe {
			control = msg.Key("twilight.column.wins")
		}
		table = append(table, []msg.Text{r.Name(), msg.Number(worth.Presence), msg.Number(worth.Domination), control})
	}
	return table
}
