package ww2

import (
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
)

const (
	axis   rules.Faction = "axis"
	allies rules.Faction = "allies"
)

// nations lists the armies that sign-up sheets name. Italy and Finland changed sides, and count as Axis.
func nations() []rules.Army {
	nation := func(faction rules.Faction, english, italian, aliases string) rules.Army {
		return rules.Army{Name: msg.Text{Words: map[string]string{"en": english, "it": italian}}, Aliases: strings.Split(aliases, ","), Faction: faction}
	}
	// inItalian declines an adjective whose endings are -o, -a, -i and -e.
	inItalian := func(stem string) string { return "," + stem + "o," + stem + "a," + stem + "i," + stem + "e" }
	return []rules.Army{
		nation(axis, "Germany", "Germania", "German,Germans,Wehrmacht,Afrika Korps,DAK,tedesco,tedesca,tedeschi,tedesche"),
		nation(axis, "Italy", "Italia", "Italian,Italians,Regio Esercito,RSI"+inItalian("italian")),
		nation(axis, "Japan", "Giappone", "Japanese,giapponese,giapponesi"),
		nation(axis, "Finland", "Finlandia", "Finn,Finns,Finnish,finlandese,finlandesi"),
		nation(axis, "Hungary", "Ungheria", "Hungarian,Hungarians,ungherese,ungheresi"),
		nation(axis, "Romania", "Romania", "Romanian,Romanians"+inItalian("rumen")+inItalian("romen")),
		nation(allies, "United States", "Stati Uniti", "US,USA,USMC,America,American,Americans,statunitense,statunitensi"+inItalian("american")),
		nation(allies, "Great Britain", "Gran Bretagna", "UK,GB,United Kingdom,Britain,British,Brits,England,English,Commonwealth,"+
			"Regno Unito,Inghilterra,inglese,inglesi,britannico,britannica,britannici,britanniche"),
		nation(allies, "Soviet Union", "Unione Sovietica", "USSR,URSS,Soviet,Soviets,Russia,Russian,Russians,Red Army,Armata Rossa,"+
			"sovietico,sovietica,sovietici,sovietiche"+inItalian("russ")),
		nation(allies, "France", "Francia", "French,francese,francesi"),
		nation(allies, "Poland", "Polonia", "Polish,Poles,polacco,polacca,polacchi,polacche"),
		nation(allies, "Canada", "Canada", "Canadian,Canadians,canadese,canadesi"),
		nation(allies, "Australia", "Australia", "Australian,Australians,ANZAC"+inItalian("australian")),
		nation(allies, "New Zealand", "Nuova Zelanda", "New Zealanders,neozelandese,neozelandesi"),
		nation(allies, "Greece", "Grecia", "Greek,Greeks,greco,greca,greci,greche"),
		nation(allies, "China", "Cina", "Chinese,cinese,cinesi"),
	}
}
