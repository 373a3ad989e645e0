package observed

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

var (
	localScheme = regexp.MustCompile(`^(?i:file):(//)?`)
	otherScheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]+://`)
	drive       = regexp.MustCompile(`^[a-zA-Z]:/`)
)

func isAbsolute(name string) bool { return strings.HasPrefix(name, "/") || drive.MatchString(name) }

// plain spells a location as a clean path, so that file:///a, file:/a and /a are one. A
// bucket's object begins with "//". Its scheme is left out, since s3, s3a and s3n are one too.
func plain(location string) string {
	location = strings.ReplaceAll(location, `\`, "/")
	if scheme := otherScheme.FindString(location); scheme != "" && !localScheme.MatchString(scheme) {
		return "/" + path.Clean("/"+location[len(scheme):])
	}
	if location = localScheme.ReplaceAllString(location, ""); drive.MatchString(location) {
		location = "/" + location
	}
	return path.Clean(location)
}

// mount says that the locations under a plain prefix are in a folder of the warehouse.
type mount struct{ prefix, folder string }

func (m mount) locate(location string) (string, bool) {
	rest, under := strings.CutPrefix(location, strings.TrimSuffix(m.prefix, "/")+"/")
	if m.prefix == "." {
		rest, under = location, !isAbsolute(location)
	}
	name := path.Join(m.folder, rest)
	return name, under && fs.ValidPath(name)
}

// widened returns the mount for the folder that was copied along with a table. If
// /old/wh/db/t is now at backup/db/t, then /old/wh is at backup.
func (m mount) widened() mount {
	for m.folder != "." && path.Base(m.prefix) == path.Base(m.folder) {
		m = mount{strings.TrimSuffix(strings.TrimSuffix(m.prefix, path.Base(m.prefix)), "/"), path.Dir(m.folder)}
	}
	m.prefix = cmp.Or(m.prefix, ".")
	return m
}

// locator turns the locations in a table's files into paths in the warehouse's folder.
type locator struct {
	mounts []mount // the likeliest first
	// exists reports whether the folder has a file.
	exists func(string) bool
}

// locate takes the first mount that has the file, or else the first that would. A location
// that is under none comes back as something that is no valid path.
func (l *locator) locate(location string) string {
	cleaned, likeliest := plain(location), ""
	for _, m := range l.mounts {
		if name, under := m.locate(cleaned); under && l.exists(name) {
			return name
		} else if under && likeliest == "" {
			likeliest = name
		}
	}
	switch {
	case likeliest != "":
		return likeliest
	case fs.ValidPath(location):
		return "/" + strings.TrimPrefix(cleaned, "/")
	}
	return location
}

// bySuffix finds a catalog's metadata file in a warehouse that has moved: by the longest
// end of its location that is in the catalog's folder, or in one above it. The file's name
// has a UUID, so no other is taken for it.
func bySuffix(location, catalogFolder string, exists func(string) bool) (string, bool) {
	for rest, more := strings.TrimLeft(plain(location), "/"), true; more; _, rest, more = strings.Cut(rest, "/") {
		for dir := catalogFolder; ; dir = path.Dir(dir) {
			if name := path.Join(dir, rest); exists(name) {
				return name, true
			}
			if dir == "." {
				break
			}
		}
	}
	return "", false
}
