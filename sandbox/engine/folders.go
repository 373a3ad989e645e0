package engine

import (
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// newFolder returns where a new table goes: NAMESPACE/NAME, as in PyIceberg. If another
// table is there, or has left files there, a number is added. In a shared folder, removing
// one table's orphans would delete the other's files.
// The path is relative, so that a downloaded copy opens and names no folder of the server.
func newFolder(name string, files []sandbox.File) string {
	namespace, own, _ := strings.Cut(name, ".")
	var taken []string
	for _, file := range files {
		if file.Kind == sandbox.MetadataFile {
			taken = append(taken, folderOf(file.Path))
		}
	}
	parent := path.Join(Folder, folderName(namespace))
	// Some file systems ignore letter case, and a manifest must name a file as a listing does.
	if i := slices.IndexFunc(taken, func(other string) bool { return strings.EqualFold(path.Dir(other), parent) }); i >= 0 {
		parent = path.Dir(taken[i])
	}
	folder := path.Join(parent, folderName(own))
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, folder) }); n++ {
		folder = fmt.Sprintf("%s/%s-%d", parent, folderName(own), n)
	}
	return folder
}

// folderOf returns the folder of the table that a metadata file belongs to.
func folderOf(metadataFile string) string { return path.Dir(path.Dir(metadataFile)) }

// folderName spells half of a table's name in ASCII. The engine percent-encodes
// anything else in the paths that it writes, but not in the table's location.
func folderName(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r > unicode.MaxASCII:
			return '_'
		}
		return r
	}, norm.NFD.String(name))
}

// partitionFolders returns a partition's path under data/. No reader depends on it, so names and
// values are cut short where the engine would fail on a name of over 255 bytes.
func partitionFolders(l *inspect.Layout, values []sandbox.Value) []string {
	escape := func(text string) string {
		const longest = 100
		for len(url.QueryEscape(text)) > longest {
			text = strings.ToValidUTF8(text[:min(len(text)-1, longest)], "")
		}
		if cut, endsInDot := strings.CutSuffix(text, "."); endsInDot { // which Windows would drop
			return url.QueryEscape(cut) + "%2E"
		}
		return url.QueryEscape(text)
	}
	folders := make([]string, len(l.Fields))
	for i, field := range l.Fields {
		folders[i] = escape(field.Name) + "=" + escape(sandbox.Text(field.Readable(values[i])))
	}
	return folders
}

// asSpelled joins folders to a path. Where the file system ignores letter case, city=lima
// may already exist as city=Lima, and a manifest must name a file as a listing does.
func (d *disk) asSpelled(dir string, folders []string) string {
	for _, folder := range folders {
		if wanted, err := d.root.Stat(dir + "/" + folder); err == nil {
			// If the listing fails, so will the write.
			entries, _ := os.ReadDir(filepath.Join(d.root.Name(), dir))
			for _, entry := range entries {
				if entry.Name() == folder || !strings.EqualFold(entry.Name(), folder) {
					continue
				}
				if found, err := entry.Info(); err == nil && os.SameFile(wanted, found) {
					folder = entry.Name()
				}
			}
		}
		dir += "/" + folder
	}
	return dir
}
