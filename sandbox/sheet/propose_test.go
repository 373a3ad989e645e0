package sheet_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/sheet"
	"tempano/views/i18n"
)

// described is "name type=first value" for each column, and then the notes or the refusal.
func described(parsed sheet.Sheet, refusal *sandbox.Refusal) string {
	if refusal != nil {
		return string(refusal.Code)
	}
	var parts []string
	for _, field := range parsed.Columns {
		parts = append(parts, fmt.Sprintf("%s %s=%s", field.Name, field.Type, sandbox.Text(parsed.Rows[0][field.Name])))
	}
	for _, note := range parsed.Notes {
		parts = append(parts, string(note.Kind))
	}
	return strings.Join(parts, "; ")
}

func TestATableIsProposedFromTheCells(t *testing.T) {
	for text, want := range map[string]string{
		"a\n007\n12":                     "a string=007; kept_as_code",
		"a\n+573001234567":               "a string=+573001234567; kept_as_code",
		"a\n987 654 321":                 "a string=987 654 321; kept_as_code",
		"a\n12E3":                        "a string=12E3; kept_as_code",
		"a\n12345678901234567890":        "a string=12345678901234567890",
		"a\nQ1\nQ2":                      "a string=Q1; kept_as_code",
		"a\nL1\nL03":                     "a string=L1; kept_as_code",
		"a\nQ 150\nQ 20":                 "a int=150; currency_signs",
		"a\n9007199254740993\n1.5e3":     "a double=9007199254740992; rounded",
		"a\n0\n1":                        "a int=0",
		"a\n-5\nNA\n3000000000":          "a long=-5; missing_values",
		"a\n1\n2\ntres":                  "a string=1; kept_as_text",
		"a;b\n12,5;$1.250.000":           "a decimal(12,2)=12.50; b int=1250000; currency_signs",
		"a\n-33.4489":                    "a double=-33.4489",
		"a\n0.1234567890123456789":       "a decimal(20,19)=0.1234567890123456789",
		"a\n1.234":                       "ambiguous_number",
		"a\n1,5\n2.5":                    "ambiguous_header",
		"a\n12345678901234.567":          "a decimal(17,3)=12345678901234.567",
		"a\n15-mar-2024":                 "a date=2024-03-15",
		"a\n15/03/24":                    "short_year",
		"a\n10%":                         "ambiguous_percent",
		"a;b\n- €;x\n12,50 €;y":          "a decimal(12,2)=0.00; b string=x; currency_signs",
		"007,Ana\n008,Beto":              "header_is_data",
		"Ventas\nid,n\na,1":              "id string=a; n int=1; skipped_titles",
		"Ventas\n\nid,país\na,Perú":      "id string=a; país string=Perú; skipped_titles",
		"a;b\n1,5;x\n2.5;y":              "mixed_numbers",
		"a\nSí\nno":                      "a boolean=true",
		"a\n15/03/2024":                  "a date=2024-03-15",
		"a\n03/04/2024":                  "ambiguous_date",
		"a\n2024-03-15\n2024-03-16 9:30": "a timestamp=2024-03-15T00:00:00",
		"a\n2025-03-04T22:30:00-05:00":   "a timestamptz=2025-03-05T03:30:00+00:00",
		"a\n2025-03-04 22:30Z\n2025-03-04 1:00 +0530\n2025-03-04 1:00:00-03": "a timestamptz=2025-03-04T22:30:00+00:00",
		"a\n2025-03-04T22:30:00Z\n2025-03-04T22:30:00":                       "a string=2025-03-04T22:30:00Z",
		"a\n9:30 p. m.": "a time=21:30:00",
		"a,b\nx,":       "a string=x; b string=null",
		"Nro. local,a,a,\"dos\nlíneas\"\n1,x,y,z": "Nro_local int=1; a string=x; a_2 string=y; dos líneas string=z",
		",a,b\n0,x,y":                          "col_1 int=0; a string=x; b string=y",
		"Ventas, marzo\n\na;b;c\nx;1,5;z":      "a string=x; b decimal(12,2)=1.50; c string=z; skipped_titles",
		"Informe,,\nFecha:,hoy,\na,b,c\nx,y,z": "ambiguous_header",
		"país,2020,2021\nPerú,1,2":             "país string=Perú; 2020 int=1; 2021 int=2",
		"Lima,12\nQuito,13":                    "header_is_data",
		"a,b\n1,2\n1,2,3":                      "extra_cell",
		"a,b\nx,1\ny,2\nTotal,3":               "total_row",
		"a,b\n":                                "no_rows",
		"a,b\n\"x,1\ny,2":                      "unclosed_quote",
	} {
		parsed, refusal := sheet.Propose([]byte(text), nil, nil, sheet.Options{}, sandbox.DefaultLimits())
		if got := described(parsed, refusal); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
		for _, language := range i18n.Languages() {
			if refusal != nil && strings.Contains(i18n.For(language).Explain(refusal).String(), "<no value>") {
				t.Errorf("%q: the message lacks an argument in %s", text, language)
			}
		}
	}
}

func TestRowsThatMayBeDataAreNotTakenForTitles(t *testing.T) {
	first := sheet.Options{Header: 1}
	for _, c := range []struct {
		text, question string
		answer         sheet.Options
		want           string
		rows           int
	}{
		{"Apellidos y nombre\nPérez, Juan\nGómez, Ana", "ambiguous_header", first, "Apellidos y nombre string=Pérez, Juan", 2},
		{"Apellidos y nombre\n\nPérez, Juan\nGómez, Ana", "ambiguous_header", first, "Apellidos y nombre string=Pérez, Juan", 2},
		{"producto\npan\nleche\nsal, fina\nté", "ambiguous_header", first, "producto string=pan", 4},
		{"producto\npan\n\nsal,fina\nté", "ambiguous_header", sheet.Options{Separator: "none"}, "producto string=pan", 3},
		{"producto;\npan;\nleche;agotado\nsal;3\nté;4", "ambiguous_header", sheet.Options{Header: sheet.NoHeader}, "col_1 string=producto; col_2 string=null; kept_as_text", 5},
		{"notas\npan\nsal,fina\nazúcar,2\nté,3", "ambiguous_header", sheet.Options{Separator: "none"}, "notas string=pan", 4},
		{"precio\n1,5\n2,5", "ambiguous_header", first, "precio decimal(12,2)=1.50", 2},
		{"Lista\nnombre;ciudad\nAna;Lima", "ambiguous_header", sheet.Options{Header: 2}, "nombre string=Ana; ciudad string=Lima; skipped_titles", 1},
		{"a,b\nr1,x,1\nr2,y,2", "ambiguous_header", sheet.Options{Header: 1, RowNames: sheet.Keep}, "col_1 string=r1; a string=x; b int=1", 2},
		{"Lima,12\nQuito,13", "header_is_data", sheet.Options{Header: sheet.NoHeader}, "col_1 string=Lima; col_2 int=12", 2},
		{"país,12\nPerú,13", "header_is_data", first, "país string=Perú; 12 int=13", 1},
	} {
		if got := described(sheet.Propose([]byte(c.text), nil, nil, sheet.Options{}, sandbox.DefaultLimits())); got != c.question {
			t.Errorf("%q: got %s, want %s", c.text, got, c.question)
		}
		parsed, refusal := sheet.Propose([]byte(c.text), nil, nil, c.answer, sandbox.DefaultLimits())
		if got := described(parsed, refusal); got != c.want || len(parsed.Rows) != c.rows {
			t.Errorf("%q, answered: got %s and %d rows, want %s and %d", c.text, got, len(parsed.Rows), c.want, c.rows)
		}
	}
}

func TestAProposalTakesChangesAndAnswers(t *testing.T) {
	table := sandbox.Schema{{ID: 1, Name: "id", Type: sandbox.String, Required: true}}
	for _, c := range []struct {
		text, want string
		changes    sheet.Changes
		answers    sheet.Options
	}{
		{text: "ID;n\n7;007", want: "id string=7; n string=007; kept_as_code"},
		{text: "id;n\n7;007", changes: sheet.Changes{"n": {Name: "units", Type: "LONG"}}, want: "leading_zero"},
		{text: "id;n\n7;007", changes: sheet.Changes{"n": {Name: "units", Type: "LONG"}}, answers: sheet.Options{Zeros: sheet.Drop}, want: "id string=7; units long=7; dropped_zeros"},
		{text: "id;n\n7;12,5%", answers: sheet.Options{Percent: sheet.Fraction}, want: "id string=7; n double=0.125"},
		{text: "id;n\n7;10%", answers: sheet.Options{Percent: sheet.Number}, want: "id string=7; n int=10"},
		{text: "id;n\n7;1.234", changes: sheet.Changes{"n": {Name: "m"}}, answers: sheet.Options{Decimal: "comma"}, want: "id string=7; m int=1234"},
		{text: "id;n\n7;1.234", answers: sheet.Options{Decimal: "point"}, want: "id string=7; n double=1.234"},
		{text: "id;n\n7;x", changes: sheet.Changes{"n": {Type: sandbox.Int}}, want: "bad_number"},
		{text: "id;n\n7;2025-03-04 9:00", changes: sheet.Changes{"n": {Type: "timestamptz"}}, want: "needs_offset"},
		{text: "id;n\n7;x", changes: sheet.Changes{"n": {Name: "id"}}, want: "column_exists"},
	} {
		parsed, refusal := sheet.Propose([]byte(c.text), table, c.changes, sheet.Options{ByColumn: map[string]sheet.Options{"n": c.answers}}, sandbox.DefaultLimits())
		if got := described(parsed, refusal); got != c.want || len(parsed.New) != 1 {
			t.Errorf("%q with %v: got %s and %v, want %s", c.text, c.changes, got, parsed.New, c.want)
		}
	}
}

func TestAFileIsSizedBeforeItsNamesAreCopiedIntoRows(t *testing.T) {
	var wide sandbox.Schema
	for i := range 100 {
		wide = append(wide, sandbox.Field{Name: fmt.Sprintf("c%0127d", i), Type: sandbox.Int})
	}
	data := []byte(strings.Join(wide.Names(), ",") + strings.Repeat("\n"+strings.Repeat("1,", 99)+"1", 20_000))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, parsing := sheet.Parse(data, wide, sheet.Options{}, sandbox.DefaultLimits())
	_, proposing := sheet.Propose(data, nil, nil, sheet.Options{}, sandbox.DefaultLimits())
	runtime.ReadMemStats(&after)
	if parsing == nil || proposing == nil || parsing.Code != sandbox.LogTooLarge || proposing.Code != sandbox.LogTooLarge {
		t.Errorf("got %v and %v", parsing, proposing)
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 64<<20 {
		t.Errorf("allocated %d MB", allocated>>20)
	}
}

// Every row of a file is its header, one of its rows, or in a note.
func FuzzProposeAccountsForEveryRow(f *testing.F) {
	for _, text := range []string{"Ventas\n\na,b\nx,1\nTotal,1", "a,b\nr,x,1", "a\n1,5\n2,5", ",a\n0,15-mar-24\n1,10%"} {
		for header := range 4 {
			f.Add(text, header-1)
		}
	}
	f.Fuzz(func(t *testing.T, text string, header int) {
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~' || strings.ContainsRune("\"`=;|", r)) }) {
			return // its lines would not be its rows
		}
		options := sheet.Options{Header: header, Separator: "comma", RowNames: sheet.Keep, Total: sheet.Drop, Percent: sheet.Fraction, Years: 2000}
		parsed, refusal := sheet.Propose([]byte(text), nil, nil, options, sandbox.DefaultLimits())
		left := -len(parsed.Rows)
		for line := range strings.Lines(text) {
			left += min(len(strings.Trim(line, " ,\n")), 1)
		}
		for _, note := range parsed.Notes {
			if note.Kind == sheet.SkippedTitles || note.Kind == sheet.SkippedTotal {
				left -= note.Count
			}
		}
		if header != sheet.NoHeader {
			left--
		}
		if refusal == nil && left != 0 {
			t.Fatalf("%d rows are missing", left)
		}
	})
}
