package lessons

import (
	"bytes"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// MaxImageBytes keeps a page usable on slow mobile data.
const MaxImageBytes = 500_000

const svgType = "image/svg+xml"

var (
	imageExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}
	rasterTypes     = []string{"image/png", "image/jpeg", "image/gif", "image/webp"}
)

// Image is a picture from a lesson's folder.
type Image struct {
	// Name changes with the content, so that a browser can keep the image for ever.
	Name        string
	ContentType string
	Data        []byte
}

// Image finds an image by its Name.
func (l *Lesson) Image(name string) (Image, bool) {
	for _, image := range l.images {
		if image.Name == name {
			return image, true
		}
	}
	return Image{}, false
}

func isImageFile(name string) bool {
	return slices.Contains(imageExtensions, strings.ToLower(path.Ext(name)))
}

// readImage reports a file that a browser could not show, or that is too large.
func readImage(file string, data []byte, r reporter) Image {
	sum, extension := sha256.Sum256(data), strings.ToLower(path.Ext(file))
	image := Image{Name: fmt.Sprintf("%x%s", sum[:8], extension), ContentType: http.DetectContentType(data), Data: data}
	switch {
	case len(data) > MaxImageBytes:
		r.report(0, fmt.Sprintf("the image has %d bytes, and the limit is %d", len(data), MaxImageBytes), "scale it down, or save it as WebP")
	case extension == ".svg" && isSVG(data):
		image.ContentType = svgType
	case extension == ".svg":
		r.report(0, "a browser cannot show this as an SVG image", `begin it with <svg xmlns="http://www.w3.org/2000/svg">, and save it as UTF-8`)
	case !slices.Contains(rasterTypes, image.ContentType):
		r.report(0, "this is not a PNG, JPEG, GIF or WebP image", "export it again in one of those formats")
	}
	return image
}

// isSVG looks at the root element. Without a namespace, browsers draw nothing.
func isSVG(data []byte) bool {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false // drawing programs declare entities of their own
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for {
		token, err := decoder.Token()
		if err != nil {
			return false
		}
		if root, found := token.(xml.StartElement); found {
			return root.Name.Local == "svg" && root.Name.Space != ""
		}
	}
}

// imageFile returns the file that a Markdown image names, as editors write it:
// "./mi%20foto.png" is "mi foto.png".
func imageFile(destination []byte) string {
	name := string(destination)
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	return norm.NFC.String(strings.TrimPrefix(name, "./"))
}
