package static

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

const styleSheet = "app.css"

// contentTypes stands in for package mime, whose answers depend on the host.
var contentTypes = map[string]string{
	"":      "text/plain; charset=utf-8", // licences
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".mjs":  "text/javascript; charset=utf-8",
	".json": "application/json",
	".png":  "image/png",
	".wasm": "application/wasm",
	".zip":  "application/zip",
	".svg":  "image/svg+xml",
}

type asset struct {
	contentType string
	version     string                   // hash of the asset's whole bundle
	bodies      map[string]func() []byte // by content coding
	// packed is set for an asset that is stored compressed, and reads it as it is stored.
	packed func() []byte
}

// load reads every asset of fsys, by name.
func load(fsys fs.FS) (map[string]*asset, error) {
	contents, err := readAll(fsys)
	if err != nil {
		return nil, err
	}
	if err := zipPython(contents); err != nil {
		return nil, err
	}
	versions := bundleVersions(contents)
	assets := make(map[string]*asset, len(contents))
	for stored, content := range contents {
		name, packed := strings.CutSuffix(stored, ".br")
		contentType, ok := contentTypes[path.Ext(name)]
		if !ok {
			return nil, fmt.Errorf("%s has no content type: add its extension to contentTypes", name)
		}
		found := &asset{contentType: contentType, version: versions[bundleOf(name)]}
		if packed {
			found.packed = readLater(fsys, stored)
			found.bodies = decodings(found.packed)
		} else {
			found.bodies = encodings(content)
		}
		assets[name] = found
	}
	return assets, nil
}

// readLater keeps a large file out of memory until somebody asks for it.
func readLater(fsys fs.FS, name string) func() []byte {
	return sync.OnceValue(func() []byte {
		content, _ := fs.ReadFile(fsys, name) // load has read it once already
		return content
	})
}

func readAll(fsys fs.FS) (map[string][]byte, error) {
	contents := map[string][]byte{}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(fsys, name)
		if path.Dir(name) == "css" {
			contents[styleSheet] = slices.Concat(contents[styleSheet], content, []byte("\n"))
		} else {
			contents[name] = content
		}
		return err
	})
	return contents, err
}

// bundleOf names the group of assets that share a version: a top folder, or one
// third-party library. Modules import each other by relative URL, so they need
// the same version; a change to our scripts must not expire Mermaid.
func bundleOf(name string) string {
	top, rest, _ := strings.Cut(name, "/")
	if top != "third_party" {
		return top
	}
	library, _, _ := strings.Cut(rest, "/")
	return top + "/" + library
}

func bundleVersions(contents map[string][]byte) map[string]string {
	listings := map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		bundle := bundleOf(name)
		listings[bundle] = fmt.Appendf(listings[bundle], "%x %s\n", sha256.Sum256(contents[name]), name)
	}
	versions := make(map[string]string, len(listings))
	for bundle, listing := range listings {
		sum := sha256.Sum256(listing)
		versions[bundle] = hex.EncodeToString(sum[:6])
	}
	return versions
}
