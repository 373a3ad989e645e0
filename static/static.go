// Package static embeds the style sheets, scripts and images, and serves them
// compressed under URLs that change with their content.
package static

import (
	"embed"
	"fmt"
	"strings"
	"sync"
)

// Mermaid is the asset name of Mermaid's entry module.
const Mermaid = "third_party/mermaid/mermaid.esm.min.mjs"

const urlPrefix = "/static/"

// The patterns for Python name the files, because a folder would leave out __init__.py.
//
//go:embed css editor img js lab observe third_party/*/*
//go:embed python/*.js python/*/*.json python/*/*.py python/*/*/*.py python/*/*/*/*.py
var files embed.FS

var embedded = sync.OnceValue(func() map[string]*asset {
	assets, err := load(files)
	if err != nil {
		panic(fmt.Sprintf("static: %v", err))
	}
	return assets
})

// Path returns the root-relative URL of an asset, such as
// /static/1f3a9c0b7d2e/js/app.js for "js/app.js". The name "app.css" is all of
// css/*.css, joined in name order. Path panics on an unknown name.
func Path(name string) string {
	return urlPrefix + mustFind(name).version + "/" + name
}

// Has reports whether Handler has an asset at urlPath.
func Has(urlPath string) bool {
	found, _ := resolve(urlPath)
	return found != nil
}

func mustFind(name string) *asset {
	found, ok := embedded()[name]
	if !ok {
		panic(fmt.Sprintf("static: no asset named %q", name))
	}
	return found
}

// resolve returns the asset at urlPath, or nil, and the version in the URL.
func resolve(urlPath string) (found *asset, version string) {
	rest, ok := strings.CutPrefix(urlPath, urlPrefix)
	if !ok {
		return nil, ""
	}
	version, name, _ := strings.Cut(rest, "/")
	return embedded()[name], version
}
