package observed

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

const metadataFolder = "metadata"

// findings are what a folder has that may be a catalog or a table, going by names alone.
type findings struct {
	databases []string
	tables    []tableFolder
}

type tableFolder struct {
	// metadata has the paths of its metadata files, which are all in one folder.
	metadata []string
}

func (t tableFolder) metadataFolder() string { return path.Dir(t.metadata[0]) }

// folderOf returns the folder of the table that has a metadata file.
func folderOf(metadata string) string {
	folder := path.Dir(metadata)
	if path.Base(folder) == metadataFolder {
		return path.Dir(folder)
	}
	return folder
}

// search follows no link, and leaves out the folders that it cannot list.
func search(folder fs.FS) (found findings) {
	found.in(folder, ".")
	return found
}

func (f *findings) in(folder fs.FS, dir string) {
	entries, _ := fs.ReadDir(folder, dir)
	// A Python environment has tens of thousands of files, and some libraries' sample tables.
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == "pyvenv.cfg" }) && dir != "." {
		return
	}
	var own tableFolder
	var inside []string
	for _, entry := range entries {
		switch name := path.Join(dir, entry.Name()); {
		case isHidden(entry.Name()) || entry.Name() == "node_modules":
		case entry.IsDir():
			inside = append(inside, name)
		case isMetadataName(name) && strings.Contains(entry.Name(), ".metadata.json"): // other programs write run_metadata.json
			own.metadata = append(own.metadata, name)
		case isDatabaseName(name):
			f.databases = append(f.databases, name)
		}
	}
	if own.metadata != nil {
		f.tables = append(f.tables, own)
	}
	// A table's data folder may be huge, and holds no other table.
	if at := slices.Index(inside, path.Join(dir, metadataFolder)); at >= 0 {
		before := len(f.tables)
		f.in(folder, inside[at])
		inside = slices.Delete(inside, at, at+1)
		if len(f.tables) > before && f.tables[before].metadataFolder() == path.Join(dir, metadataFolder) {
			inside = slices.DeleteFunc(inside, func(name string) bool { return path.Base(name) == "data" })
		}
	}
	for _, name := range inside {
		f.in(folder, name)
	}
}
