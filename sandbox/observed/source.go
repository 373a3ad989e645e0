// Package observed reads a warehouse that other programs write. It has no log: its files
// are the truth, and its history is its metadata files. Nothing here writes to it.
//
// Its files are a stranger's, so only Source.Version and FilesVersion may be called outside a child process.
package observed

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Source says where a warehouse is.
type Source struct {
	// Path is a warehouse's folder, a table's, a SQLite catalog, a metadata file or a zip.
	Path string

	// Prefix is set by a caller that keeps the catalog itself, and gives it as Tables. It is
	// the location, such as s3://bucket/prefix, for which the folder at Path stands.
	Prefix string
	Tables []Pointer
	// Engines may name the program that committed a metadata file, by the file's location.
	Engines map[string]string
}

// Pointer is a row of a catalog.
type Pointer struct{ Name, Metadata string }

// Limits bound what reading a warehouse may take.
type Limits struct {
	// FileBytes is the largest file that is held in memory whole, once it is decompressed.
	FileBytes int64
	// ZipBytes and ZipFiles bound what a zip unpacks to.
	ZipBytes int64
	ZipFiles int
	// MemoryBytes is what the reader has. Its cache and its decoded rows each take a share.
	MemoryBytes int64
}

// Version returns a text that changes with each commit. It decodes no file.
func (s Source) Version() string {
	digest := sha256.New()
	if s.Prefix != "" {
		_, _ = fmt.Fprintf(digest, "%q", s.Tables) // a hash takes any write
	} else {
		s.stamp(digest)
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

// stamp writes the size and the time of each file that a commit changes. What cannot be
// listed is left out, and reading the warehouse reports it.
func (s Source) stamp(to io.Writer) {
	write := func(folder fs.FS, names ...string) {
		for _, name := range names {
			if info, err := fs.Stat(folder, name); err == nil {
				_, _ = fmt.Fprintln(to, name, info.Size(), info.ModTime().UnixNano())
			}
		}
	}
	writeCatalog := func(folder fs.FS, name string) {
		for _, suffix := range sqliteSuffixes {
			write(folder, name+suffix)
		}
	}
	if info, err := os.Stat(s.Path); err != nil || !info.IsDir() {
		writeCatalog(os.DirFS(filepath.Dir(s.Path)), filepath.Base(s.Path))
		return
	}
	folder := os.DirFS(s.Path)
	found := search(folder)
	for _, catalog := range found.databases {
		writeCatalog(folder, catalog)
	}
	for _, table := range found.tables {
		write(folder, append(table.metadata, path.Join(table.metadataFolder(), hintFile))...)
	}
}

// FilesVersion returns a text that changes when any file in a table's folder comes, grows or
// goes. It decodes none, but it lists them all, so it is for when a reading has lacked one.
func (s Source) FilesVersion() string {
	dir, digest := s.Path, sha256.New()
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		if !isMetadataName(dir) && !isDatabaseName(dir) {
			return s.Version() // a zip is one file
		}
		dir = filepath.FromSlash(folderOf(filepath.ToSlash(dir)))
	}
	folder := os.DirFS(dir)
	for _, table := range search(folder).tables {
		// What cannot be listed is left out, as in stamp.
		_ = fs.WalkDir(folder, folderOf(table.metadata[0]), func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				if info, err := entry.Info(); err == nil {
					_, _ = fmt.Fprintln(digest, name, info.Size(), info.ModTime().UnixNano())
				}
			}
			return nil
		})
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

func isDatabaseName(name string) bool {
	return slices.Contains([]string{".db", ".sqlite", ".sqlite3"}, path.Ext(name))
}

func isMetadataName(name string) bool {
	name = path.Base(name)
	return !isHidden(name) && (strings.HasSuffix(name, "metadata.json") || strings.HasSuffix(name, ".metadata.json.gz"))
}

// isHidden is true of what systems and Hadoop leave beside files, such as .DS_Store and .crc files.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }
