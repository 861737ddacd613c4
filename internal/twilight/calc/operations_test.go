package calc_test

import (
	"fmt"
	"testing"
)

func TestControlTakesALeadOfTheStability(t *testing.T) {
	gives(t, `"ask":"control","country":"Italy","influence":{"Italy":[3,1]}`, `"controller":"us","needs":[0,4]`)
	gives(t, `"ask":"control","country":"Italy","influence":{"Italy":[3,2]}`, `"controller":null,"needs":[1,3]`)
}

func TestInfluenceIsPricedPointByPoint(t *testing.T) {
	const q = `"ask":"place","side":"us","influence":{"Egypt":[0,3],"Israel":[1,0]},"placed":`
	gives(t, q+`[["Egypt",2]]`, `"ops":4`)
	gives(t, q+`[["Egypt",3]]`, `"ops":5,"out_of_reach":[]`)
	gives(t, q+`[["Egypt",1],["Israel",1],["Egitto",2]]`, `"ops":6`)
}

func TestInfluenceReachesNextToItsOwnSuperpower(t *testing.T) {
	gives(t, `"ask":"place","side":"us","placed":[["Cuba",1],["Finland",1]]`, `"ops":2,"out_of_reach":["Finland"]`)
	gives(t, `"ask":"place","side":"ussr","placed":[["Cuba",1],["Finland",1],["Cuba",1]]`, `"out_of_reach":["Cuba"]`)
}

func TestInfluencePlacedInARoundDoesNotExtendItsReach(t *testing.T) {
	gives(t, `"ask":"place","side":"us","influence":{"Israel":[1,0]},"placed":[["Egypt",1],["Libya",1]]`, `"ops":2,"out_of_reach":["Libya"]`)
}

func TestARealignmentCountsNeighboursTheSuperpowerAndTheLead(t *testing.T) {
	gives(t, `"ask":"realign","country":"Cuba","influence":{"Cuba":[0,3],"Haiti":[1,0],"Nicaragua":[0,1]},"dice":[4,2],"extra":[-1,0]`,
		`"modifiers":[2,2],"after":[0,2]`)
}

func TestARealignmentStopsAtZeroAndAddsNothing(t *testing.T) {
	gives(t, `"ask":"realign","side":"us","country":"Chile","influence":{"Chile":[1,1]},"dice":[6,1]`, `"after":[1,0]`)
	gives(t, `"ask":"realign","side":"us","country":"Chile","influence":{"Chile":[0,1]},"dice":[1,6]`, `"after":[0,1]`)
}

func TestARealignmentCanCostThePlayerWhoActs(t *testing.T) {
	gives(t, `"ask":"realign","side":"us","country":"Chile","influence":{"Chile":[3,3]},"dice":[2,4]`, `"after":[1,3]`)
}

func TestACoupRollsOneDieRemovesAndThenAdds(t *testing.T) {
	const q = `"ask":"coup","side":"ussr","country":"Iran","influence":{"Iran":[2,0]},"ops":3,`
	gives(t, q+`"die":1`, `"margin":0,"after":[2,0]`)
	gives(t, q+`"die":2`, `"margin":1,"after":[1,0]`)
	gives(t, q+`"die":6`, `"margin":5,"after":[0,3]`)
	gives(t, q+`"die":1,"modifier":-1`, `"margin":-1,"after":[2,0]`)
}

func TestMilitaryOperationsStopAtFive(t *testing.T) {
	const q = `"ask":"coup","side":"us","country":"Haiti","influence":{"Haiti":[0,1]},"die":1,"ops":1,"military":`
	gives(t, q+`3`, `"margin":0,"military":4`)
	gives(t, q+`5`, `"military":5`)
}

func TestOnlyACoupInABattlegroundLowersDefcon(t *testing.T) {
	const q = `"ask":"coup","side":"us","influence":{"Haiti":[0,1],"Cuba":[0,3]},"die":1,"ops":1,`
	gives(t, q+`"country":"Haiti","defcon":2`, `"defcon":2,"nuclear_war":false`)
	gives(t, q+`"country":"Cuba","defcon":3`, `"defcon":2,"nuclear_war":false`)
	says(t, gives(t, q+`"country":"Cuba","defcon":2`, `"defcon":1,"nuclear_war":true`), "the phasing player loses")
}

func TestDefconClosesEuropeThenAsiaThenTheMiddleEast(t *testing.T) {
	for country, least := range map[string]int{"Italy": 5, "Vietnam": 4, "Egypt": 3, "Angola": 2, "Cuba": 2, "Chile": 2} {
		for defcon := 2; defcon <= 5; defcon++ {
			at := fmt.Sprintf(`"country":%q,"defcon":%d`, country, defcon)
			gives(t, `"ask":"defcon",`+at, fmt.Sprintf(`"allowed":%t`, defcon >= least))
			at += fmt.Sprintf(`,"influence":{%q:[0,1]}`, country)
			for _, q := range []string{`"ask":"coup","side":"us","ops":1,`, `"ask":"realign","side":"us",`, `"ask":"realign","dice":[1,1],`} {
				if defcon >= least {
					gives(t, q+at, "")
				} else {
					refused(t, q+at, fmt.Sprintf("needs DEFCON %d or more", least))
				}
			}
		}
	}
}

func TestDefconRisesToAtMostFive(t *testing.T) {
	gives(t, `"ask":"defcon","defcon":3`, `"next_turn":4,"closed":["Europe","Asia"]`)
	gives(t, `"ask":"defcon","defcon":5`, `"next_turn":5,"closed":[]`)
}

func TestMissingMilitaryOperationsAreNetted(t *testing.T) {
	gives(t, `"ask":"military","defcon":4,"us":1,"ussr":3`, `"net_vp":-2`)
	gives(t, `"ask":"military","defcon":3,"us":7,"ussr":2`, `"net_vp":1`)
}

func TestTheFirstAndTheSecondInSpaceScoreDifferently(t *testing.T) {
	const q = `"ask":"space","own_box":6,"ops":3,`
	gives(t, q+`"opponent_box":6,"die":3`, `"success":true,"vp":4`)
	gives(t, q+`"opponent_box":7,"die":3`, `"success":true,"vp":2`)
	gives(t, q+`"opponent_box":0,"die":4`, `"success":false,"vp":0`)
}

func TestASecondSpaceAttemptNeedsBoxTwoAloneAndEndsWhenTheOtherArrives(t *testing.T) {
	const q = `"ask":"space","ops":2,"die":1,`
	gives(t, q+`"own_box":2,"opponent_box":1,"attempts":1`, `"success":true`)
	refused(t, q+`"own_box":2,"opponent_box":1,"attempts":2`, "one attempt a turn")
	refused(t, q+`"own_box":1,"opponent_box":0,"attempts":1`, "one attempt a turn")
	refused(t, q+`"own_box":3,"opponent_box":2,"attempts":1`, "one attempt a turn")
	says(t, gives(t, q+`"own_box":1,"opponent_box":2`, `"vp":0`), "ends the opponent’s ability")
}

func TestWithoutDiceTheAnswerIsTheExactChance(t *testing.T) {
	gives(t, `"ask":"coup","side":"us","country":"Cuba","influence":{"Cuba":[0,3]},"ops":3`, `"chance":0.5`)
	gives(t, `"ask":"coup","side":"ussr","country":"UK","influence":{"UK":[5,0]},"ops":4,"die":null`, `"chance":0`)
	gives(t, `"ask":"space","own_box":7,"opponent_box":0,"ops":4`, `"ways":2,"out_of":6`)
	says(t, gives(t, `"ask":"realign","side":"ussr","country":"Chile","influence":{"Chile":[1,1]}`, `"ways":15,"out_of":36`), "losing its own influence: 15 in 36 (42%)")
}
