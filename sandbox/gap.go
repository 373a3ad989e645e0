package sandbox

import (
	"slices"
	"strings"
)

// Gap is something that could not be read of a table that another program wrote. It is
// also the error of the reading.
type Gap struct {
	Reason GapReason `json:"reason"`
	// Name is that of the file, the column or the table.
	Name string `json:"name"`
	// Detail is a limit, a type, a format or a decoder's own words.
	Detail string `json:"detail,omitempty"`
}

// GapReason says why. Its message is "gap.REASON".
type GapReason string

// The reasons.
const (
	GapMissing         GapReason = "missing"
	GapOutside         GapReason = "outside" // of the path that was given
	GapDamaged         GapReason = "damaged"
	GapTooLarge        GapReason = "too_large"
	GapTooNested       GapReason = "too_nested"
	GapTooSlow         GapReason = "too_slow"
	GapFormat          GapReason = "format" // of a file, such as ORC
	GapType            GapReason = "type"   // of a column, such as variant
	GapNoFieldIDs      GapReason = "no_field_ids"
	GapTooManyRows     GapReason = "too_many_rows" // for one answer to decode
	GapNotInCatalog    GapReason = "not_in_catalog"
	GapZipOutside      GapReason = "zip_outside"
	GapZipTooLarge     GapReason = "zip_too_large"
	GapZipTooManyFiles GapReason = "zip_too_many_files"
)

// GapReasons lists every reason.
func GapReasons() []GapReason {
	return []GapReason{
		GapMissing, GapOutside, GapDamaged, GapTooLarge, GapTooNested, GapTooSlow, GapFormat, GapType,
		GapNoFieldIDs, GapTooManyRows, GapNotInCatalog, GapZipOutside, GapZipTooLarge, GapZipTooManyFiles,
	}
}

func (g Gap) Error() string {
	return strings.TrimSpace(g.Name + ": " + string(g.Reason) + " " + g.Detail)
}

// Damaged is the gap of a file that failed to decode.
func Damaged(name string, cause error) Gap {
	const longest = 200
	line, _, _ := strings.Cut(cause.Error(), "\n")
	return Gap{GapDamaged, name, Clip(strings.ToValidUTF8(line, "?"), longest)}
}

// Gaps is a list with no repeats.
type Gaps []Gap

// Add keeps only the first thousand or so, since no page or reader takes in more.
func (g *Gaps) Add(gaps ...Gap) {
	const most = 1000
	for _, gap := range gaps {
		if len(*g) < most && !slices.Contains(*g, gap) {
			*g = append(*g, gap)
		}
	}
}

// Uncounted is the RowCount of a state whose rows could not all be counted.
const Uncounted = -1

// Unread is the Value of a cell whose column has a type that cannot be read.
type Unread struct{}

// MarshalJSON is for text such as a diagram's. A state's JSON leaves such columns out.
func (Unread) MarshalJSON() ([]byte, error) { return []byte(`"?"`), nil }

// NestedDeeperThan reports whether JSON has more than that many arrays and objects inside
// each other, without decoding it.
func NestedDeeperThan(text []byte, most int) bool {
	depth := 0
	for i := 0; i < len(text) && depth <= most; i++ {
		switch text[i] {
		case '"':
			i = endOfString(text, i)
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
	}
	return depth > most
}
