package web

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/gamefile"
	"arbitro/internal/hall"
)

const tankDay = "../../docs/examples/tank-day.toml"

// replaceGame changes some words of the event's game file, and gives it a picture to name.
func (v *venue) replaceGame(old, replacement, picture string) {
	file := v.Event().Game().File
	file.Text, _, _ = strings.Cut(strings.Replace(file.Text, old, replacement, 1), "[[example]]")
	file.Pictures = map[string]string{"hill.png": picture}
	game, err := gamefile.Read(file)
	v.must(desk.Receipt{}, err)
	v.must(v.Confirmed().ReplaceGame(v.t.Context(), game))
}

func TestAMissionIsShownWithItsPictureAndNothingElseIsSentAsOne(t *testing.T) {
	v := newVenue(t, tankDay, 4, 0, nil)
	v.get("/tables/1/1").is(http.StatusOK, "A hill stands", "a quarter of the army size", "Red")
	v.get("/tables/1/1/picture").is(http.StatusNotFound)
	var picture bytes.Buffer
	v.must(desk.Receipt{}, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 6, 4))))
	v.replaceGame("turns = 6", `picture = "hill.png"`, picture.String())
	if !strings.Contains(v.get("/tables/1/1").body, `src="/tables/1/1/picture?v=`) || v.get("/tables/1/1/picture").body != picture.String() {
		t.Error("the picture is not shown")
	}
	v.replaceGame("", "", "<script>alert(1)</script>")
	v.get("/tables/1/1/picture").is(http.StatusNotFound)
}

func TestASheetThatWasOpenWhileTheGameFileWasReplacedComesBack(t *testing.T) {
	v := newVenue(t, tankDay, 4, 0, trusting)
	sheet := url.Values{"destroyed_a": {"500"}, "destroyed_b": {"450"}, "hill": {"none"}, fieldTerms: {string(hall.TermsOf(v.Event(), v.game(1)))}}
	v.replaceGame(">= 100", ">= 50", "")
	v.post(v.link(1), sheet).is(http.StatusConflict, "points 3–0")
	if v.game(1).Finished() {
		t.Error("it was recorded under a rule that nobody saw")
	}
}

func TestThePhoneAsksInThePrintedOrder(t *testing.T) {
	v := newVenue(t, "operation-ww2", 2, 0, nil)
	page := v.get(v.link(1)).body
	if retreat := strings.Index(page, `name="retreat"`); retreat < 0 || retreat > strings.Index(page, `name="kills_a"`) {
		t.Error("a retreat, which is first on paper, is not first")
	}
}
