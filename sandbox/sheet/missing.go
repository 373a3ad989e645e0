package sheet

import (
	"slices"
	"strings"
)

// missingSpellings are how R, pandas, databases, spreadsheets and statistics
// offices write that a cell has no value, as fold leaves them.
var missingSpellings = strings.Fields(`na n/a n.a. <na> nan nat null (null) nulo none nil \n #n/a #n/d #n/disp
	nd n/d n.d. sd s/d s.d. s/i s.i. sin_dato sin_datos sin_información sin_informacion no_aplica no_disponible
	- -- --- – — . .. ... … ?`)

func isMissing(text string) bool {
	const longest = 24 // bytes; it spares folding most cells
	return len(text) <= longest && !isDigits(text) && slices.Contains(missingSpellings, fold(text))
}
