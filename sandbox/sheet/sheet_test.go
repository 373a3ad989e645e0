package sheet_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tempano/sandbox"
	"tempano/sandbox/sheet"
	"tempano/views/i18n"
)

var schema = sandbox.Schema{
	{Name: "id", Type: sandbox.String},
	{Name: "país", Type: sandbox.String},
	{Name: "unit_count", Type: sandbox.Long},
	{Name: "n", Type: sandbox.Int},
	{Name: "price", Type: sandbox.Decimal(10, 2)},
	{Name: "x", Type: sandbox.Double},
	{Name: "day", Type: sandbox.Date},
	{Name: "at", Type: sandbox.Timestamp},
	{Name: "open", Type: sandbox.Boolean},
	{Name: "instant", Type: sandbox.TimestampTZ},
	{Name: "clock", Type: sandbox.Time},
	{Name: "key", Type: sandbox.UUID},
	{Name: "bytes", Type: sandbox.Binary},
	{Name: "tags", Type: "list<string>"},
	{Name: "place", Type: "struct<city: string, zip: int>"},
}

func read(text string, options sheet.Options) ([]sandbox.Row, *sandbox.Refusal) {
	parsed, refusal := sheet.Parse([]byte(text), schema, options, sandbox.DefaultLimits())
	return parsed.Rows, refusal
}

func encode(e encoding.Encoding, text string) string {
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return encoded
}

const clean = "id,país,unit_count,price,day,open\n007,Perú,1200,1250.50,2024-03-15,true\n\"a\nb\",,7,-3.00,2024-04-03,false\n"

var sameAsClean = map[string]string{
	"clean":           clean,
	"semicolons":      strings.ReplaceAll(clean, ",", ";"),
	"tabs":            strings.ReplaceAll(clean, ",", "\t"),
	"sep line":        "sep=^\n" + strings.ReplaceAll(clean, ",", "^"),
	"padding":         strings.ReplaceAll(clean, ",", " ,\u00A0"),
	"BOM":             "\uFEFF" + clean,
	"UTF-16 LE":       encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
	"UTF-16 BE":       encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
	"month names":     strings.NewReplacer("2024-03-15", "15-mar-2024", "2024-04-03", `"April 3, 2024"`).Replace(clean),
	"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
	"CR":              strings.ReplaceAll(clean, "\n", "\r"),
	"no last newline": strings.TrimSpace(clean),
	"titles":          "País\n\"Ventas\" de marzo; Lima, Cusco\nExportado:,2024-05-01\n\n" + clean,
	"code fence":      "```csv\n" + clean + "```\n",
	"empty rows and columns": ",,,\n,id,país,unit_count,price,day,open,,\n\n,007,Perú,1200,1250.50,2024-03-15,true,,\n" +
		" , ,\n,\"a\nb\",,7,-3.00,2024-04-03,false,,\n\n",
	"every cell quoted": `"id","país","unit_count","price","day","open"` + "\n" +
		`"007","Perú","1,200","1,250.50","3/15/2024","TRUE"` + "\n\"a\nb\"," + `"","7"," -3 ","4/3/2024","0"`,
	"in Spanish": " OPEN ;Day;PAI\u0301S;Unit Count;price;ID\nSí;15/3/2024;Perú;1.200;1.250,5;007\nFALSO;03.04.2024;;7;-3;\"a\nb\"\n",
}

func TestEveryFormGivesTheSameRows(t *testing.T) {
	want := []sandbox.Row{
		{"id": "007", "país": "Perú", "unit_count": json.Number("1200"), "price": "1250.50", "day": "2024-03-15", "open": true},
		{"id": "a\nb", "unit_count": json.Number("7"), "price": "-3.00", "day": "2024-04-03", "open": false},
	}
	for name, text := range sameAsClean {
		if rows, refusal := read(text, sheet.Options{}); !reflect.DeepEqual(rows, want) {
			t.Errorf("%s: got %v, %v", name, rows, refusal)
		}
	}
}

func TestValues(t *testing.T) {
	for _, c := range []struct {
		text, column, want string
		options            sheet.Options
	}{
		{text: "id\n=1+1\n5\" nail\n\"El Sol\" norte\nLima, Perú\n\" a \"\"b\"\"\"\nNULL", column: "id", want: `=1+1|5" nail|"El Sol" norte|Lima, Perú| a "b"|NULL`},
		{text: "id\nM\xE9xico\nS\xCD\x85", column: "id", want: "México|SÍ…", options: sheet.Options{Encoding: "windows-1252"}},
		{text: "id\n" + strings.Repeat(" ", 2000) + "Perú", column: "id", want: "Perú"},
		{text: "id,n\na,1\nb,2\nTotal ventas,3", column: "n", want: "1|2", options: sheet.Options{Total: sheet.Drop}},
		{text: "id,n\na,1\nb,2\nTotal ventas,3", column: "n", want: "1|2|3", options: sheet.Options{Total: sheet.Keep}},
		{text: "id,n\na,1\nb,2\nTotal,3\nMáximo,2", column: "n", want: "1|2|2", options: sheet.Options{Total: sheet.Drop}},
		{text: "id,n\na,1\nb,2\nc,3", column: "n", want: "1|2|3"},
		{text: "id,n\na,1\nb,2\n,4", column: "n", want: "1|2|4"},
		{text: "id,n\na,1\nb,2\n,3", column: "n", want: "1|2|3", options: sheet.Options{Guess: true}},
		{text: "id,n\na,1\nb,7\nTotal Play,5", column: "n", want: "1|7|5"},
		{text: "a,1\nid,n\nb,2", column: "n", want: "2", options: sheet.Options{Header: 2}},
		{text: "n\n08001\n0", column: "n", want: "8001|0", options: sheet.Options{Zeros: sheet.Drop}},
		{text: "x\n10%\n-0,5 %\n1250%\n0,2", column: "x", want: "0.1|-0.005|12.5|0.2", options: sheet.Options{Percent: sheet.Fraction}},
		{text: "n\n10%", column: "n", want: "10", options: sheet.Options{Percent: sheet.Number}},
		{text: "price\n12,50 €\n -   € \n€ -\n-", column: "price", want: "12.50|0.00|0.00|null"},
		{text: "day\n15/03/24\n1-ene-98", column: "day", want: "2024-03-15|1998-01-01", options: sheet.Options{Years: 1930}},
		{text: "price\n(980.25)\n$ (5)\n($1,200.00)", column: "price", want: "-980.25|-5.00|-1200.00"},
		{text: "day\n15/03/24", column: "day", want: "1924-03-15", options: sheet.Options{Years: 1900}},
		{
			text:   "day\n15-MAR-2024\nviernes, 15 de marzo de 2024\nMar 15, 2024\n15 Mar. 2024\nFri Mar 15 2024\n15mar2024\n1° de setiembre del 2024\n2024-dic-01",
			column: "day", want: strings.Repeat("2024-03-15|", 6) + "2024-09-01|2024-12-01",
		},
		{text: "at\n15 ago 2024 9:30 p. m.\nAugust 2nd, 2024 at 9:30 AM", column: "at", want: "2024-08-15T21:30:00|2024-08-02T09:30:00"},
		{text: "id,n\nTotal,1\nb,2\nTotal,5", column: "n", want: "1|2|5"},
		{text: "id,n,unit_count\na,1,2,\nb,3,4,", column: "n", want: "1|3"},
		{text: "id,n\na\nb,2", column: "n", want: "null|2"},
		{text: "x\n1.234\n1,5\n1 234,5\n1\u00A0234\n\u22122,5E+3\n,5", column: "x", want: "1234|1.5|1234.5|1234|-2500|0.5"},
		{text: "x\n1.234\n0.125", column: "x", want: "1.234|0.125"},
		{text: "x\n1,234\n1,234,567", column: "x", want: "1234|1234567"},
		{text: "x;price\n1.234;2,50", column: "x", want: "1234", options: sheet.Options{Guess: true}},
		{text: "x;n\n1.234;2.500", column: "x", want: "1234", options: sheet.Options{Guess: true}},
		{text: "n;x\n14.000;-33.4489", column: "n", want: "14000", options: sheet.Options{Decimal: sheet.DecimalComma}},
		{text: "n\nNA\n#N/D\ns/d\nSin dato\n-\nNULL\n3", column: "n", want: "null|null|null|null|null|null|3"},
		{text: "id;day;open\nNA;n/a;NA", column: "id", want: "NA"},
		{text: "n\n$1.000.000\n-$ 2.500\n$-7\n12 $", column: "n", want: "1000000|-2500|-7|12"},
		{text: "price\nS/. 1,250.50\nS/ 3", column: "price", want: "1250.50|3.00"},
		{text: "price;n;x;unit_count\n12,50\u00A0€;₡500;R$ 2,5;Gs. 7", column: "price", want: "12.50"},
		{text: "Pais;UNIT. count\nPerú;3", column: "unit_count", want: "3"},
		{text: "pais\nPeru\u0301", column: "país", want: "Perú"},
		{text: encode(charmap.Macintosh, "país\nPeñalolén"), column: "país", want: "Peñalolén", options: sheet.Options{Encoding: "macintosh"}},
		{text: encode(charmap.CodePage850, "país\nPeñalolén"), column: "país", want: "Peñalolén", options: sheet.Options{Encoding: "ibm850"}},
		{text: "x;price\n1.234;2,50\n1.5;3", column: "x", want: "1.234|1.5"},
		{text: "x\n1,234", column: "x", want: "1.234", options: sheet.Options{Decimal: sheet.DecimalComma}},
		{text: "x\n1,234", column: "x", want: "1234", options: sheet.Options{Decimal: sheet.DecimalPoint}},
		{text: "n\n1.234\n1.000", column: "n", want: "1234|1000"},
		{text: "unit_count\n9.223.372.036.854.775.807", column: "unit_count", want: "9223372036854775807"},
		{text: "day\n05/05/2024\n2024/3/4\n2024-03-04 0:00", column: "day", want: "2024-05-05|2024-03-04|2024-03-04"},
		{text: "day\n03-04-2024\n13-4-2024", column: "day", want: "2024-04-03|2024-04-13"},
		{text: "day,at\n03/04/2024,4/13/2024 9:30", column: "day", want: "2024-03-04"},
		{text: "day\n03/04/2024", column: "day", want: "2024-04-03", options: sheet.Options{Dates: sheet.DayFirst}},
		{text: "day\n03/04/2024", column: "day", want: "2024-03-04", options: sheet.Options{Dates: sheet.MonthFirst}},
		{text: "day\n03/04/2024\n13/04/2024", column: "day", want: "2024-04-03|2024-04-13", options: sheet.Options{Dates: sheet.MonthFirst}},
		{
			text: "at\n15/3/2024 9:30 p.\u00A0m.\n15/3/2024, 12:05:10 AM\n2024-03-15T09:30:00.250\n15/3/2024", column: "at",
			want: "2024-03-15T21:30:00|2024-03-15T00:05:10|2024-03-15T09:30:00.250000|2024-03-15T00:00:00",
		},
		{text: "instant\n15/3/2024 9:30 p. m. -05:00\n4/3/2024 1:00 UTC", column: "instant", want: "2024-03-16T02:30:00+00:00|2024-03-04T01:00:00+00:00"},
		{text: "clock\n9:30\n12:05:10,5 a.m.", column: "clock", want: "09:30:00|00:05:10.500000"},
		{text: "key\nF79C3E09-677C-4BBD-A479-3F349CB785E7\nNA", column: "key", want: "f79c3e09-677c-4bbd-a479-3f349cb785e7|null"},
		{text: "bytes\n0x00FF", column: "bytes", want: "00ff"},
		{text: "tags\n[“a”, null]\n[]\nnull", column: "tags", want: `["a",null]|[]|null`},
		{text: "id,place\na,\"{\"\"zip\"\": 7}\"", column: "place", want: `{"city":null,"zip":7}`},
		{text: "open\nsi\u0301\nSI\nVerdadero\n1\nNo", column: "open", want: "true|true|true|true|false"},
	} {
		rows, refusal := read(c.text, c.options)
		var got []string
		for _, row := range rows {
			got = append(got, sandbox.Text(row[c.column]))
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%q: got %q, %v; want %s", c.text, got, refusal, c.want)
		}
	}
}

var strict = sandbox.Schema{
	{Name: "id", Type: sandbox.Int, Required: true},
	{Name: "ID", Type: sandbox.String, Required: true, Default: "none"},
}

// Each want is a code and some of its arguments.
var refusals = []struct {
	text, want string
	schema     sandbox.Schema
	options    sheet.Options
}{
	{text: "id,price\nqueso,1.255", want: "ambiguous_number name=price"},
	{text: "id,price\nqueso,1.255", want: "bad_number", options: sheet.Options{Decimal: sheet.DecimalPoint}},
	{text: "id,n\nqueso,1.255", want: "ambiguous_number"},
	{text: "id;n\nqueso;1,255", want: "ambiguous_number"},
	{text: "n;x\n14.000;-33.4489", want: "ambiguous_number name=n"},
	{text: "x;price\n-33.448;2,50", want: "ambiguous_number name=x"},
	{text: "n\nUS$5\n€7", want: "mixed_currencies other=US$5 row=3"},
	{text: "n\n(1)", want: "bad_number"},
	{text: "n\n5 L", want: "bad_number"},
	{text: "id\nNA", want: "missing_required row=2", schema: strict},
	{text: "id\na", want: "unknown_encoding", options: sheet.Options{Encoding: "klingon"}},
	{text: "id\nPer\xFA", want: "wrong_encoding", options: sheet.Options{Encoding: "utf-8"}},
	{text: "ano,x\n1,2", want: "unknown_header", schema: sandbox.Schema{{Name: "año", Type: sandbox.Int}, {Name: "a-no", Type: sandbox.Int}, {Name: "x", Type: sandbox.Int}}},
	{text: "day\n05/05/2024\n03/04/2024", want: "ambiguous_date row=3 name=day day_first=2024-04-03 month_first=2024-03-04"},
	{text: "day\n2024-03-15\n03/04/2024", want: "ambiguous_date row=3"},
	{text: "x\n1.234", want: "ambiguous_number value=1.234 comma=1234 point=1.234"},
	{text: "id;x\na;1,234", want: "ambiguous_number"},
	{text: "n\n1.000", want: "ambiguous_number"},
	{text: "x;price;n\n1.234;1,5;2.0", want: "ambiguous_number name=x"},
	{text: "day\n4/13/2024\n13/4/2024", want: "mixed_dates other_row=2 row=3"},
	{text: "x\n1,5\n2.5", want: "mixed_numbers other=1,5 value=2.5"},
	{text: "n\n1,234\n2.345", want: "mixed_numbers"},
	{text: "day\n15/03/24", want: "short_year"},
	{text: "day\n15-mar-24", want: "short_year"},
	{text: "day\n03/04/24", want: "ambiguous_date", options: sheet.Options{Years: 2000}},
	{text: "day\n31-feb-2024", want: "bad_date"},
	{text: "day\n15-xyz-2024", want: "bad_date"},
	{text: "day\nmarzo 2024", want: "bad_date"},
	{text: "x\n10%", want: "ambiguous_percent value=10%"},
	{text: "n\n10%", want: "bad_number", options: sheet.Options{Percent: sheet.Fraction}},
	{text: "n\n08001", want: "leading_zero value=08001 number=8001"},
	{text: "price\n007", want: "leading_zero"},
	{text: "id\nLima\nPe\x96alol\x8En", want: "ambiguous_encoding macintosh=Peñalolén windows-1252=Pe–alolŽn"},
	{text: "\uFEFFid\nM\xE9xico", want: "ambiguous_encoding"},
	{text: "id,price\na,1.10\nb,2.20\nTotal ventas,3.30", want: "total_row row=4"},
	{text: "id,n\na,1\nb,4\nImporte total,5", want: "total_row row=4"},
	{text: "id,n\na,1\nb,4\n,5", want: "total_row row=4"},
	{text: "id,n\na,1\nb,4\nTotal,5\nFuente: caja", want: "total_row row=4"},
	{text: "n,id,price\n1,a,1.10\n2,b,2.20\n7,Total,3.30", want: "total_row row=4"},
	{text: "n\n$08001", want: "leading_zero row=2"},
	{text: "n,price\n1,1.10\n2,2.20\nTOTAL,9", want: "total_row row=4"},
	{text: "id,país,n\na,Perú,5\nb,Chile,7\nTotal,,4", want: "total_row row=4"},
	{text: "id,país\na,Perú\nb,Chile\nTotal,2", want: "total_row row=4"},
	{text: "id\na\nb\nTotal de tiendas: 2", want: "total_row row=4"},
	{text: "pan\nid\nleche", want: "row_above_header row=1"},
	{text: "a,,1\nid,país,n\nb,Perú,2", want: "row_above_header row=1"},
	{text: "id,n\nr1,a,1\nr2,b,2", want: "extra_cell row_names=true"},
	{text: "day\n30/02/2024", want: "bad_date"},
	{text: "day\n15/03/2024 9:30", want: "bad_date"},
	{text: "at\n2024-03-15T09:30:00-05:00", want: "bad_date"},
	{text: "at\n2024-03-15 13:30 pm", want: "bad_date"},
	{text: "Title\n\nid,n\n\"a\nb\",1\n\nc,x", want: "bad_number row=6 name=n value=x"},
	{text: "sep=;\nn\n3000000000", want: "bad_number row=2"},
	{text: "price\n1.234\n2.50", want: "bad_number row=2"},
	{text: "n;x\n1.234;2.5", want: "ambiguous_number name=n"},
	{text: "x\n12 34", want: "bad_number"},
	{text: "open\nquizás", want: "bad_boolean"},
	{text: "PK\x03\x04id", want: "not_text"},
	{text: "PK\x03\x04\x00xl/workbook.xml", want: "workbook"},
	{text: "\xD0\xCF\x11\xE0", want: "workbook"},
	{text: "PAR1\x15\x00PAR1", want: "parquet_file"},
	{text: "t\n25:00", want: "bad_cell", schema: sandbox.Schema{{Name: "t", Type: "time"}}},
	{text: "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", want: "not_text"},
	{text: "id,país\na,\"b\nc,d", want: "unclosed_quote row=2"},
	{text: "id,país\na,\"b\nc,\"d\"", want: "unclosed_quote row=2"},
	{text: "id,\"país\na,b", want: "unclosed_quote row=1"},
	{text: "a,b\n1,2", want: "no_header"},
	{text: "id,ciudad\na,b", want: "unknown_header name=ciudad"},
	{text: "Id\n1", want: "no_header", schema: strict},
	{text: "id,n,ID\na,1,b", want: "repeated_header name=id"},
	{text: "ID\na", want: "missing_header name=id", schema: strict},
	{text: "id,ID\n1,\n\n\"\",b", want: "missing_required row=4 name=id", schema: strict},
	{text: "a,1\nid,n\nb,2", want: "row_above_header row=1 header=2"},
	{text: "id,país\na,b\nid,país\nc,d", want: "second_header row=3"},
	{text: "id,price\na,12,50", want: "extra_cell row=2 value=50"},
	{text: "id,,n\na,b,1", want: "extra_cell value=b"},
	{text: "id,n\na,1\nb;2", want: "mixed_delimiters row=3"},
	{text: "id,price,país\na,3,Perú\nb,12,50,", want: "split_number row=3 value=12,50"},
	{text: "id,price\na,1.10\nb,2.20\nTotal,3.30", want: "total_row row=4"},
	{text: " \n", want: "no_rows"},
	{text: "id,n\n,\n", want: "no_rows"},
	{text: "n\n" + strings.Repeat("x\n", 20_001), want: "too_many_rows limit=20000"},
}

func TestRefusalsNameTheCauseInEveryLanguage(t *testing.T) {
	untested := sheet.Codes()
	for _, c := range refusals {
		if c.schema == nil {
			c.schema = schema
		}
		want := strings.Fields(c.want)
		parsed, refusal := sheet.Parse([]byte(c.text), c.schema, c.options, sandbox.DefaultLimits())
		if parsed.Rows != nil || refusal == nil || string(refusal.Code) != want[0] {
			t.Errorf("%.60q: got %v, %v; want %s", c.text, parsed.Rows, refusal, c.want)
			continue
		}
		for _, arg := range want[1:] {
			if name, value, _ := strings.Cut(arg, "="); refusal.Args[name] != value {
				t.Errorf("%.60q: got %v; want %s", c.text, refusal, arg)
			}
		}
		for _, language := range i18n.Languages() {
			if words := i18n.For(language).Explain(refusal).String(); strings.Contains(words, "⟦") || strings.Contains(words, "<no value>") {
				t.Errorf("%s in %s: %s", refusal.Code, language, words)
			}
		}
		untested = slices.DeleteFunc(untested, func(code sandbox.Code) bool { return code == refusal.Code })
	}
	if len(untested) > 0 {
		t.Errorf("no case for %v", untested)
	}
}

func TestWhatWasAssumedOrLostIsNoted(t *testing.T) {
	for text, want := range map[string]sheet.Note{
		"n\nNA\n1\n-":              {Kind: sheet.MissingValues, Column: "n", Count: 2, Row: 2, Example: "NA"},
		"unit_count\n7,70123E+12":  {Kind: sheet.LostDigits, Column: "unit_count", Count: 1, Row: 2, Example: "7,70123E+12", Value: "7701230000000"},
		"x\n0.1\n9007199254740993": {Kind: sheet.Rounded, Column: "x", Count: 1, Row: 3, Example: "9007199254740993", Value: "9007199254740992"},
		"n\n$5":                    {Kind: sheet.CurrencySigns, Column: "n", Count: 1, Row: 2, Example: "$5"},
		"n\n1.234":                 {Kind: sheet.AssumedMark, Column: "n", Count: 1, Row: 2, Example: "1.234", Value: "1234"},
		"Ventas\n\nn\n5":           {Kind: sheet.SkippedTitles, Count: 1, Row: 1, Example: "Ventas"},
	} {
		parsed, refusal := sheet.Parse([]byte(text), schema, sheet.Options{}, sandbox.DefaultLimits())
		if !slices.Equal(parsed.Notes, []sheet.Note{want}) {
			t.Errorf("%q: got %+v, %v", text, parsed.Notes, refusal)
		}
	}
}

func TestEachColumnCanHaveItsOwnDecimalMark(t *testing.T) {
	marks := map[string]sheet.Options{"n": {Decimal: sheet.DecimalComma}, "x": {Decimal: sheet.DecimalPoint}}
	parsed, refusal := sheet.Parse([]byte("n;x\n14.000;-33.448"), schema, sheet.Options{ByColumn: marks}, sandbox.DefaultLimits())
	if want := []sandbox.Row{{"n": json.Number("14000"), "x": json.Number("-33.448")}}; !reflect.DeepEqual(parsed.Rows, want) {
		t.Errorf("got %v, %v", parsed.Rows, refusal)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range sameAsClean {
		f.Add(text)
	}
	for _, c := range refusals {
		f.Add(c.text[:min(len(c.text), 100)])
	}
	codes := append(sheet.Codes(), sandbox.NoRows, sandbox.TooManyRows)
	f.Fuzz(func(t *testing.T, text string) {
		rows, refusal := read(text, sheet.Options{Dates: sheet.DayFirst, Decimal: sheet.DecimalComma})
		if refusal != nil {
			if !slices.Contains(codes, refusal.Code) || refusal.Code == sheet.AmbiguousDate || refusal.Code == sheet.AmbiguousNumber {
				t.Fatalf("unlisted code, or a question already answered: %v", refusal)
			}
			return
		}
		cells, refusal := schema.Cells(rows)
		if refusal != nil || len(rows) == 0 {
			t.Fatalf("%v: %v", rows, refusal)
		}
		for i, row := range rows {
			for j, field := range schema {
				if row[field.Name] != cells[i][j] {
					t.Fatalf("%v is not canonical", row)
				}
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, n := range []int{2_000, 20_000} {
		text := "id;país;n;price;day;open\n" + strings.Repeat("S01;\"Perú\";1200;1.250,50;15/03/2024;sí\n", n)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if rows, refusal := read(text, sheet.Options{}); len(rows) != n {
					b.Fatal(refusal)
				}
			}
		})
	}
}
