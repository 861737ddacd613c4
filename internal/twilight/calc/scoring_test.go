package calc_test

import "testing"

const (
	// The USSR has every battleground of these regions, and in Asia one more country.
	redAsia   = `"North Korea":[0,3],"South Korea":[0,3],"Japan":[0,4],"India":[0,3],"Pakistan":[0,2],"Thailand":[0,2],"Burma":[0,2]`
	redEurope = `"France":[0,3],"Italy":[0,2],"West Germany":[0,4],"East Germany":[0,3],"Poland":[0,3]`
)

func region(name, influence string) string {
	return `"ask":"region","region":"` + name + `","influence":{` + influence + `}`
}

func TestARegionScoresOnlyTheBestLevel(t *testing.T) {
	for influence, want := range map[string]string{
		``:                             "0",
		`"Haiti":[1,0]`:                "1",  // presence
		`"Panama":[2,0]`:               "2",  // no domination without a country that is no battleground
		`"Panama":[2,0],"Haiti":[1,0]`: "4",  // domination
		`"Cuba":[0,3],"Haiti":[0,1]`:   "-5", // and one for being next to the US
		`"Cuba":[3,0],"Panama":[2,0],"Mexico":[2,0]`:                                                   "8", // control needs no other country
		`"Panama":[2,0],"Haiti":[1,0],"Nicaragua":[0,1],"Guatemala":[0,1]`:                             "1", // as many countries each
		`"Cuba":[3,0],"Panama":[2,0],"Mexico":[2,0],"Haiti":[0,1],"Nicaragua":[0,1],"Guatemala":[0,1]`: "3",
	} {
		gives(t, region("Central America", influence), `"winner":null,"net_vp":`+want)
	}
}

func TestControlOfEuropeWinsTheGame(t *testing.T) {
	gives(t, region("Europa", redEurope), `"winner":"ussr"`)
}

func TestSoutheastAsiaGivesTwoForThailandAndOneForTheRest(t *testing.T) {
	gives(t, region("Southeast Asia", `"Thailand":[2,0],"Indonesia":[1,0],"Vietnam":[0,1],"India":[0,3]`), `"net_vp":2`)
}

func TestFormosanResolutionMakesOnlyAUSTaiwanABattleground(t *testing.T) {
	const formosan = `,"formosan":true`
	gives(t, region("Asia", `"Taiwan":[3,0],"Australia":[4,0]`), `"net_vp":3`)
	gives(t, region("Asia", `"Taiwan":[3,0],"Australia":[4,0]`)+formosan, `"net_vp":8`)
	gives(t, region("Asia", `"Taiwan":[0,3],"Australia":[0,4]`)+formosan, `"net_vp":-3`)
	// It is also one more battleground that the USSR would need for control.
	gives(t, region("Asia", redAsia+`,"Taiwan":[3,0]`), `"net_vp":-13`)
	gives(t, region("Asia", redAsia+`,"Taiwan":[3,0]`)+formosan, `"net_vp":-10`)
}

func TestShuttleDiplomacyTakesOneBattlegroundAndOneCountry(t *testing.T) {
	const shuttle, influence = `,"shuttle":true`, `"Iran":[0,2],"Iraq":[0,3],"Syria":[0,2],"Jordan":[2,0],"Lebanon":[1,0]`
	gives(t, region("Middle East", influence), `"net_vp":-4`)
	gives(t, region("Middle East", influence)+shuttle, `"net_vp":-1`)
	gives(t, region("Middle East", `"Iran":[0,2]`)+shuttle, `"net_vp":0`)
	gives(t, region("Middle East", `"Syria":[0,2]`)+shuttle, `"net_vp":-3`)
	gives(t, region("Africa", `"Angola":[0,1]`)+shuttle, `"net_vp":-2`)
}

func TestShuttleDiplomacyTakesJapansAdjacencyAndSaysThatThisIsDoubtful(t *testing.T) {
	gives(t, region("Asia", redAsia), `"net_vp":-16`)
	says(t, gives(t, region("Asia", redAsia)+`,"shuttle":true`, `"net_vp":-12`), "Only one source")
}

func final(influence, rest string) string {
	return `"ask":"final","influence":{` + influence + `},` + rest
}

func TestShuttleDiplomacyDoesNothingInFinalScoring(t *testing.T) {
	gives(t, final(redAsia, `"shuttle":true`), `"vp":-16`)
}

func TestFinalScoringCountsSoutheastAsiaOnlyAsPartOfAsia(t *testing.T) {
	gives(t, final(`"Thailand":[2,0],"Vietnam":[1,0]`, `"vp":0`), `"vp":8`)
}

func TestTwentyVPNeitherStopFinalScoringNorClampIt(t *testing.T) {
	gives(t, final(`"Poland":[3,0],`+redAsia+`,"Cuba":[0,3],"Chile":[0,3],"Angola":[0,1],"Iran":[0,2]`, `"vp":19,"china_card":"ussr"`), `"vp":-5,"winner":"ussr"`)
	gives(t, final(redAsia, `"vp":-19,"china_card":"ussr"`), `"vp":-36`)
}

func TestControlOfEuropeWinsFinalScoringWhateverTheTrack(t *testing.T) {
	gives(t, final(redEurope, `"vp":19,"china_card":"us"`), `"winner":"ussr","europe_control":true`)
}

func TestTheChinaCardGivesOneVPOrAHalfAndZeroIsADraw(t *testing.T) {
	gives(t, final(``, `"vp":-1,"china_card":"us"`), `"vp":0,"winner":"draw"`)
	says(t, gives(t, final(``, `"vp":-1,"china_card":"us","china_card_vp":0.5`), `"vp":-0.5,"winner":"ussr"`), "The USSR wins by ½ VP")
	says(t, gives(t, final(``, `"vp":10,"china_card":"us","china_card_vp":0.5`), `"vp":10.5`), "The US wins by 10½ VP")
}

func TestBothSidesPointsFromOneCardAreNetted(t *testing.T) {
	gives(t, region("Asia", `"Japan":[4,0],"India":[0,3],"Pakistan":[0,2]`), `"net_vp":-1`)
}
