package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"runtime"
	"strconv"
	"strings"
	"sync"
)

// body is the content of a reply. It is compressed once, if anybody wants it so: a hall's Wi-Fi is
// slower than the organiser's laptop.
type body struct {
	kind   string
	plain  []byte
	packed func() []byte
}

const (
	kindHTML = "text/html; charset=utf-8"
	kindJSON = "application/json"
	kindSVG  = "image/svg+xml"
	kindPNG  = "image/png"
)

var processors = make(chan struct{}, runtime.GOMAXPROCS(0))

// takeProcessor waits for a turn at heavy work. In a rush, pages then queue instead of all being half
// made at once, which keeps the memory small and lets the desk's own work through.
func takeProcessor() (release func()) {
	processors <- struct{}{}
	return func() { <-processors }
}

var packers = sync.Pool{New: func() any {
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return packer
}}

func newBody(kind string, plain []byte) *body {
	return &body{kind, plain, sync.OnceValue(func() []byte {
		defer takeProcessor()()
		var packed bytes.Buffer
		packer := packers.Get().(*gzip.Writer)
		defer packers.Put(packer)
		packer.Reset(&packed)
		_, _ = packer.Write(plain) // a Buffer never fails
		_ = packer.Close()
		return packed.Bytes()
	})}
}

func (b *body) send(w http.ResponseWriter, r *http.Request, status int) {
	const worthPacking = 4 << 10 // less goes in the first few packets anyway
	h, content := w.Header(), b.plain
	if len(content) >= worthPacking && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		content = b.packed()
		h.Set("Content-Encoding", "gzip")
	}
	h.Set("Vary", "Accept-Encoding")
	h.Set("Content-Type", b.kind)
	h.Set("Content-Length", strconv.Itoa(len(content)))
	w.WriteHeader(status)
	_, _ = w.Write(content) // a phone that has gone cannot be told
}

// keep lets a browser keep a reply whose address changes whenever its content does.
func keep(w http.ResponseWriter) { w.Header().Set("Cache-Control", "max-age=86400") }

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:6])
}

//go:embed assets
var assetFiles embed.FS

// assets holds the style sheets, scripts and pictures by name. The system's own table of types is
// not asked, because Windows may call a script plain text.
var assets = sync.OnceValue(func() map[string]*body {
	kinds := map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": kindSVG}
	all := map[string]*body{}
	names, _ := fs.Glob(assetFiles, "assets/*") // the pattern is well formed
	for _, name := range names {
		content, _ := assetFiles.ReadFile(name) // just listed
		all[path.Base(name)] = newBody(kinds[path.Ext(name)], content)
	}
	return all
})

var assetsVersion = sync.OnceValue(func() string {
	contents := map[string][]byte{}
	for name, asset := range assets() {
		contents[name] = asset.plain
	}
	return digest(fmt.Append(nil, contents))
})

func serveAsset(w http.ResponseWriter, r *http.Request) {
	asset, ok := assets()[r.PathValue("name")]
	if !ok {
		http.NotFound(w, r)
		return
	}
	keep(w)
	asset.send(w, r, http.StatusOK)
}
