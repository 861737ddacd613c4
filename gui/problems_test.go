package gui

import (
	"testing"
)

func TestThePreviewOfAListShowsAllOfItsProblems(t *testing.T) {
	o := atPlainRound(t)
	o.drops("round.csv", "Round,Player A,Player B,Score\n2,Alfa Sample,Zulu,9-4\n2,Bravo Sample,Charlie Sample,soon\n2,Delta Sample,Yankee,1-0\n")
	o.sees("There are 3 problems", "“Zulu”", "“soon”", "“Yankee”")
}
