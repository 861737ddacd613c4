package web

import (
	"fmt"
	"hash/maphash"
	"net/http"

	"arbitro/rules"
	"arbitro/tournament"
)

// missionPicture returns the bytes of the picture that a game's mission has, if any.
func (v *visit) missionPicture(g tournament.Game) string {
	scenic, ok := v.event.Rules().(rules.Scenic)
	if !ok || !v.event.HasMissions() {
		return ""
	}
	return scenic.Briefing(g.Scenario, "").Picture
}

var pictureSeed = maphash.MakeSeed()

// pictureVersion tells pictures apart in their addresses, far faster than a digest would.
func pictureVersion(picture string) string {
	return fmt.Sprintf("%x", maphash.String(pictureSeed, picture))
}

// picture sends a mission's picture. An event's file could hold anything under that name, so only what
// is a PNG or a JPEG is sent.
func (v *visit) picture() error {
	g, err := v.gameInPath(v.event)
	if err != nil {
		return err
	}
	picture := []byte(v.missionPicture(g))
	kind := http.DetectContentType(picture)
	if kind != kindPNG && kind != "image/jpeg" {
		return v.missing()
	}
	if v.URL.Query().Has("v") {
		keep(v.w)
	}
	v.w.Header().Set("Content-Type", kind)
	_, _ = v.w.Write(picture) // the phone has gone
	return nil
}
