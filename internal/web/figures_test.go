package web

import (
	"net/http"
	"testing"
)

func TestPhonesAndTheProjectorShowWinsByFaction(t *testing.T) {
	v := newVenue(t, "twilight-struggle", 6, 1, nil)
	v.get("/standings").is(http.StatusOK, "Points US USSR", "played as USSR")
	v.get("/display?show=standings").is(http.StatusOK, "US 1/1 USSR –", "US – USSR 0/1")
}
