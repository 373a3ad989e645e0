package i18n

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"

	"tempano/sandbox"
)

// FileName is what every page calls a file, since its own name is random.
type FileName struct {
	// Subject is a data file's table, or the kind of any other file.
	Subject string
	// Detail is the range of a data file's first column, or a metadata file's version.
	Detail string
	// Fingerprint is the start of the file's SHA-256, which tells it from others with the
	// same title. A metadata file needs none.
	Fingerprint string
}

// FileName names one of a table's files.
func (t *Translator) FileName(table string, file sandbox.File) FileName {
	const digits, longestTable = 6, 20
	if file.SHA256 == "" && file.Bytes > 0 { // the files of a large foreign table are not hashed
		file.SHA256 = fmt.Sprintf("%x", sha256.Sum256([]byte(file.Path)))
	}
	name := FileName{Subject: t.FileKind(file), Fingerprint: file.SHA256[:min(digits, len(file.SHA256))]}
	switch holds := RangeText(file.Holds, "–", 12); {
	case file.Kind == sandbox.MetadataFile:
		name.Detail, name.Fingerprint = MetadataVersion(file.Path), ""
	case file.Kind == sandbox.DataFile && holds != "":
		name.Subject, name.Detail = sandbox.Clip(table[strings.LastIndex(table, ".")+1:], longestTable), holds
	}
	return name
}

// FileKind says what a file is. A data file goes by its format.
func (t *Translator) FileKind(file sandbox.File) string {
	if file.InOtherFormat() {
		return strings.ToUpper(path.Ext(file.Path)[1:])
	}
	return t.Text("kind." + string(file.Kind))
}

// Title is the name without its fingerprint, such as "ventas 1–3".
func (n FileName) Title() string { return strings.TrimSpace(n.Subject + " " + n.Detail) }

func (n FileName) String() string { return strings.TrimSpace(n.Title() + " " + n.Fingerprint) }

// RangeText writes a range with at most that many characters for each end, or "" if it is unknown.
func RangeText(r sandbox.Range, dash string, most int) string {
	if r.Lower == nil || r.Upper == nil {
		return ""
	}
	// A bound of a long text may be cut inside a character.
	end := func(v sandbox.Value) string { return sandbox.Clip(strings.ToValidUTF8(sandbox.Text(v), ""), most) }
	if sandbox.Same(r.Lower, r.Upper) {
		return end(r.Lower)
	}
	return end(r.Lower) + dash + end(r.Upper)
}

// MetadataVersion is the number that begins a metadata file's name.
func MetadataVersion(file string) string {
	const longest = 12
	version, _, _ := strings.Cut(path.Base(file), ".")
	version, _, _ = strings.Cut(version, "-")
	return sandbox.Clip(version, longest)
}
