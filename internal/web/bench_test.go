package web

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
)

// BenchmarkMakeAPage makes and compresses each page of a 512-player event afresh.
func BenchmarkMakeAPage(b *testing.B) {
	v := newVenue(b, ww2, 512, 2, nil)
	for name, path := range map[string]string{"player": "/", "pairings": "/pairings", "standings": "/standings", "display": DisplayPath, "sheet": v.link(1)} {
		request := httptest.NewRequest(http.MethodGet, path, nil)
		request.Header.Set("Accept-Encoding", "gzip")
		request.Header.Set("Cookie", meCookie+"="+url.PathEscape(v.name(100, 0)))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				v.server.publish().pages.Clear()
				page := httptest.NewRecorder()
				v.server.http.Handler.ServeHTTP(page, request)
				b.ReportMetric(float64(page.Body.Len()), "bytes-sent")
			}
		})
	}
}
