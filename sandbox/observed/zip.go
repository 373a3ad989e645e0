package observed

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"tempano/sandbox"
)

// openZip reads a zip where it is, and unpacks nothing to disk. An entry cannot give more
// bytes than it declares, so the declared sizes are all there is to check.
func openZip(file io.ReaderAt, size int64, name string, limits Limits) (fs.FS, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, sandbox.Damaged(name, err)
	}
	left := uint64(limits.ZipBytes)
	for i, entry := range archive.File {
		if !utf8.ValidString(entry.Name) {
			entry.Name, _ = charmap.CodePage437.NewDecoder().String(entry.Name) // it takes any byte
		}
		entry.Name = strings.ReplaceAll(entry.Name, `\`, "/") // as some programs on Windows write it
		switch {
		case isAbsolute(entry.Name) || slices.Contains(strings.Split(entry.Name, "/"), "..") || entry.Mode()&fs.ModeSymlink != 0:
			return nil, sandbox.Gap{Reason: sandbox.GapZipOutside, Name: entry.Name}
		case entry.UncompressedSize64 > left:
			return nil, sandbox.Gap{Reason: sandbox.GapZipTooLarge, Name: entry.Name, Detail: sandbox.ByteSize(limits.ZipBytes)}
		case i >= limits.ZipFiles:
			return nil, sandbox.Gap{Reason: sandbox.GapZipTooManyFiles, Name: name, Detail: strconv.Itoa(limits.ZipFiles)}
		case strings.Count(entry.Name, "/") > deepestFolder:
			return nil, sandbox.Gap{Reason: sandbox.GapTooNested, Name: entry.Name}
		}
		left -= entry.UncompressedSize64
	}
	return archive, nil
}

const deepestFolder = 64
