package calc_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
)

func TestAnImpossibleQuestionIsRefusedWithItsRule(t *testing.T) {
	const coup = `"ask":"coup","side":"us","country":"Cuba","influence":{"Cuba":[0,3]}`
	for question, words := range map[string]string{
		`"ask":"war"`:                                                 "It needs an “ask”",
		coup:                                                          "needs the key “ops”",
		coup + `,"ops":2,"dei":3`:                                     "has no key “dei”",
		coup + `,"ops":2.5`:                                           "“ops” has the wrong kind",
		coup + `,"ops":0`:                                             "Operations run from 1",
		coup + `,"ops":2,"die":0`:                                     "A die shows 1 to 6",
		coup + `,"ops":2,"defcon":1`:                                  "DEFCON is from 2 to 5",
		`"ask":"final","vp":-20`:                                      "already won",
		`"ask":"final","china_card":"china"`:                          "Use us or ussr",
		`"ask":"final","china_card":1`:                                "“china_card” has the wrong kind",
		`"ask":"final","china_card_vp":2`:                             "worth 1 or 0.5",
		`"ask":"region","region":"Oceania"`:                           "no region “Oceania”",
		`"ask":"control","country":"Columbia"`:                        "nearest name is Colombia",
		`"ask":"realign","country":"Cuba"`:                            "need the side that acts",
		`"ask":"place","side":"us","placed":[]`:                       "at least one country",
		`"ask":"place","side":"us","placed":["Cuba"]`:                 "not a country and its points",
		`"ask":"place","side":"us","placed":[["Cuba",-1]]`:            "from 1 to 20 points",
		`"ask":"final","influence":{"Iran":[1]}`:                      "Iran: [1] is not a pair",
		`"ask":"final","influence":{"Iran":[-1,0]}`:                   "influence runs from 0",
		`"ask":"final","influence":{"Italy":[1,0],"Italia":[2,0]}`:    "“Italy” is listed twice",
		`"ask":"coup","side":"us","country":"Cuba","ops":2`:           "needs enemy influence",
		`"ask":"realign","country":"Cuba","dice":[1,2]`:               "needs enemy influence",
		`"ask":"space","own_box":4,"opponent_box":0,"ops":2,"die":1`:  "at least 3 operations",
		`"ask":"space","own_box":8,"opponent_box":0,"ops":4,"die":1`:  "end of the space track",
		`"ask":"space","own_box":-1,"opponent_box":0,"ops":4,"die":1`: "runs from 0 to 8",
		`"ask":"defcon","defcon":3},{"ask":"defcon","defcon":6`:       "Question 2: ",
		"\"ask\":\"defcon\",\n\n\"defcon\":":                          "look at line 3",
	} {
		refused(t, question, words)
	}
}

func anyBoard(t *rapid.T) (b board.Board) {
	for c := range board.Countries() {
		b[c] = board.Pair{rapid.IntRange(0, 5).Draw(t, "us"), rapid.IntRange(0, 5).Draw(t, "ussr")}
	}
	return b
}

func TestAFinalQuestionComesBackFromItsJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		q := calc.Final{
			Influence: anyBoard(t), Track: rapid.IntRange(-19, 19).Draw(t, "track"), Formosan: rapid.Bool().Draw(t, "formosan"),
			ChinaCard: new(board.Side(rapid.IntRange(0, 1).Draw(t, "china"))), ChinaCardVP: 0.5,
		}
		data, _ := json.Marshal(q)
		if back, err := calc.Read(data); err != nil || !reflect.DeepEqual(back, []calc.Question{q}) {
			t.Fatalf("%v: %s", err, data)
		}
	})
}

func TestTheOddsOfARealignmentCountTheRollsThatRemoveInfluence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := board.Side(rapid.IntRange(0, 1).Draw(t, "side"))
		q := calc.Realign{Side: &side, Influence: anyBoard(t), Country: board.Country(rapid.IntRange(0, int(board.Brazil)).Draw(t, "country"))}
		q.Influence[q.Country][side.Enemy()]++
		odds, err := q.Answer()
		if err != nil {
			t.Fatal(err)
		}
		removing := 0
		for roll := range 36 {
			q.Dice = &board.Pair{1 + roll/6, 1 + roll%6}
			if a, _ := q.Answer(); a.(calc.RealignAnswer).After[side.Enemy()] < q.Influence[q.Country][side.Enemy()] {
				removing++
			}
		}
		if ways := odds.(calc.RealignAnswer).Ways; ways != removing {
			t.Fatalf("the odds say %d rolls, but %d remove influence", ways, removing)
		}
	})
}

func FuzzAnyQuestionIsAnsweredOrExplained(f *testing.F) {
	for _, seed := range []string{
		``, `[`, `null`, `[null]`, `7`, `{"ask":"final","influence":null,"china_card":null}`,
		`[{"ask":"realign","side":"us","country":"Cuba","influence":{"Cuba":[0,3]},"extra":[1,0]}]`,
		`[{"ask":"place","side":"us","placed":[["Cuba",1],null]},{"ask":"space","own_box":7,"opponent_box":8,"ops":4}]`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		questions, err := calc.Read(data)
		if err == nil {
			_, err = calc.AnswerAll(questions)
		}
		if err != nil && msg.CodeOf(err) == msg.CodeInternal {
			t.Errorf("%q: %s", data, i18n.For(i18n.English).Error(err))
		}
	})
}

func BenchmarkFinalScoring(b *testing.B) {
	var q calc.Final
	for c := range board.Countries() {
		q.Influence[c] = board.Pair{int(c) % 5, int(c) % 4}
	}
	for b.Loop() {
		if _, err := q.Score(); err != nil {
			b.Fatal(err)
		}
	}
}
