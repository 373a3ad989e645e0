package inspect

import (
	"path"
	"slices"
	"strings"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

// KindOf tells what a file is by its name, because nothing points at a stray file.
func KindOf(name string) sandbox.FileKind {
	switch {
	case path.Ext(name) == ".json" || strings.HasSuffix(name, ".json.gz"):
		return sandbox.MetadataFile
	case path.Ext(name) == ".puffin":
		return sandbox.DeletionVectors
	case strings.HasSuffix(name, "-eq-deletes.parquet"):
		return sandbox.EqualityDeletes
	case strings.HasSuffix(name, "-deletes.parquet"):
		return sandbox.PositionDeletes
	case path.Ext(name) != ".avro":
		return sandbox.DataFile
	case strings.HasPrefix(path.Base(name), "snap-"):
		return sandbox.ManifestListFile
	}
	return sandbox.ManifestFile
}

// KindOfEntry tells what a file is by its manifest's record, whatever its name.
func KindOfEntry(file iceberg.DataFile) sandbox.FileKind {
	switch {
	case file.ContentType() == iceberg.EntryContentData:
		return sandbox.DataFile
	case file.ContentType() == iceberg.EntryContentEqDeletes:
		return sandbox.EqualityDeletes
	case file.FileFormat() == iceberg.PuffinFile:
		return sandbox.DeletionVectors
	}
	return sandbox.PositionDeletes
}

// FindFile searches a list that is sorted by path.
func FindFile(files []sandbox.File, name string) (int, bool) {
	return slices.BinarySearchFunc(files, name, func(f sandbox.File, name string) int { return strings.Compare(f.Path, name) })
}

// metadataBefore lists the metadata files older than the given one, oldest first.
func metadataBefore(files []sandbox.File, name string) (names []string) {
	given := listedAs(files, name)
	older := slices.DeleteFunc(slices.Clone(files), func(file sandbox.File) bool {
		return file.Kind != sandbox.MetadataFile || sandbox.CompareVersions(file, given) >= 0
	})
	slices.SortFunc(older, sandbox.CompareVersions)
	for _, file := range older {
		names = append(names, file.Path)
	}
	return names
}

// listedAs has only the path for a file that the list lacks.
func listedAs(files []sandbox.File, name string) sandbox.File {
	if i, listed := FindFile(files, name); listed {
		return files[i]
	}
	return sandbox.File{Path: name}
}

// PreviousMetadata returns the file that the given one replaced, or "".
func PreviousMetadata(files []sandbox.File, name string) string {
	older := metadataBefore(files, name)
	if len(older) == 0 {
		return ""
	}
	return older[len(older)-1]
}

// InHistory reports whether the catalog names a file, or once did.
func InHistory(file sandbox.File, at sandbox.State) bool {
	return file.Kind == sandbox.MetadataFile && sandbox.CompareVersions(file, listedAs(at.Files, at.Pointer)) <= 0
}
