package filter

import (
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
)

var filterSchema = sandbox.Schema{
	{ID: 1, Name: "city", Type: sandbox.String}, {ID: 2, Name: "staff", Type: sandbox.Int}, {ID: 3, Name: "visits", Type: sandbox.Long},
	{ID: 4, Name: "rent", Type: sandbox.Decimal(4, 2)}, {ID: 5, Name: "área", Type: sandbox.Float}, {ID: 6, Name: `is "open"`, Type: sandbox.Boolean},
	{ID: 7, Name: "day", Type: sandbox.Date}, {ID: 8, Name: "seen", Type: sandbox.Timestamp},
}

var filterRows = [][]sandbox.Value{
	{"Lima", json.Number("2"), json.Number("9007199254740993"), "1.00", sandbox.FloatValue(float64(float32(0.1))), true, "2024-03-15", "2024-03-15T09:30:00"},
	{"O'Higgins", json.Number("10"), json.Number("9007199254740992"), "1.01", sandbox.FloatValue(2), false, "2023-12-31", "2024-03-15T09:30:00.000001"},
	{"l’été", json.Number("-3"), json.Number("-10"), "-10.50", json.Number("-0"), false, "0999-01-01", "2024-03-14T23:59:59"},
	make([]sandbox.Value, 8),
}

func bindTestFilter(text string) (Filter, *sandbox.Refusal) {
	filter, refusal := Parse(text, sandbox.DefaultLimits())
	if refusal != nil {
		return filter, refusal
	}
	return filter.Bind(filterSchema)
}

func TestFilterMatches(t *testing.T) {
	for text, want := range map[string][]int{
		" ":                  {0, 1, 2, 3},
		"true":               {0, 1, 2, 3},
		"FALSE":              nil,
		"false or staff = 2": {0},
		"city = 'Lima'":      {0},
		"city == ‘Lima’":     {0},
		"“city”\u00a0=\u202f‘O’’Higgins’":      {1},
		"city = 'O''Higgins'":                  {1},
		"city = 'l’été'":                       {2},
		"city <> 'Lima'":                       {1, 2},
		"city > 'Z'":                           {2},
		"not city = 'Lima'":                    {1, 2},
		"NOT NOT city != 'Lima'":               {1, 2},
		"city Is Null":                         {3},
		"city is not null":                     {0, 1, 2},
		"city in ('Lima', 'Quito')":            {0},
		"city not in ('Lima')":                 {1, 2},
		"staff < 5":                            {0, 2},
		"5 < staff":                            {1},
		"staff>=-3":                            {0, 1, 2},
		"staff = '10'":                         {1},
		"staff = 1e1":                          {1},
		"staff in (2.5, 10)":                   {1},
		"staff not in (2.5)":                   {0, 1, 2},
		"staff < 5000000000":                   {0, 1, 2},
		"visits > 9007199254740992":            {0},
		"rent > 1.005":                         {1},
		"rent = 1":                             {0},
		"rent < -9":                            {2},
		"área = 0.1":                           {0},
		"área = 0":                             {2},
		`"is ""open""" = TRUE`:                 {0},
		`true > "is ""open"""`:                 {1, 2},
		"day >= '2024-01-01'":                  {0},
		"seen > '2024-03-15 09:30'":            {1},
		"seen < '2024-03-15'":                  {2},
		"staff = 2 or staff = 10 and rent < 0": {0},
		"(staff = 2 or staff = 10) and rent>1": {1},
		"staff = 2 or city is null":            {0, 3},
		"not (staff = 2 or staff = 10)":        {2},
		"not (staff = 2 and city is not null)": {1, 2, 3},
	} {
		filter, refusal := bindTestFilter(text)
		if refusal != nil {
			t.Errorf("%s: %v", text, refusal)
			continue
		}
		var got []int
		for i, row := range filterRows {
			if filter.Matches(row) {
				got = append(got, i)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s matches rows %v, want %v", text, got, want)
		}
	}
}

func TestFilterRefusals(t *testing.T) {
	for text, want := range map[string]*sandbox.Refusal{
		"city =":                                 sandbox.Refuse(sandbox.FilterSyntax, "position", 7, "near", ""),
		"área = = 1":                             sandbox.Refuse(sandbox.FilterSyntax, "position", 8, "near", "="),
		"city = Lima":                            sandbox.Refuse(sandbox.FilterSyntax, "position", 8, "near", "Lima"),
		"city = 'Lima":                           sandbox.Refuse(sandbox.FilterSyntax, "position", 8, "near", "'Lima"),
		"fecha de venta = 1":                     sandbox.Refuse(sandbox.FilterSyntax, "position", 7, "near", "de", "spaced", "fecha de venta"),
		"city ilike 'L%'":                        sandbox.Refuse(sandbox.FilterSyntax, "position", 6, "near", "ilike"),
		"staff = 1; drop":                        sandbox.Refuse(sandbox.FilterSyntax, "position", 10, "near", ";"),
		"staff = 1,5":                            sandbox.Refuse(sandbox.FilterSyntax, "position", 10, "near", ","),
		"staff in ()":                            sandbox.Refuse(sandbox.FilterSyntax, "position", 11, "near", ")"),
		"(staff = 1":                             sandbox.Refuse(sandbox.FilterSyntax, "position", 11, "near", ""),
		"1 = 1":                                  sandbox.Refuse(sandbox.FilterSyntax, "position", 5, "near", "1"),
		"staff '=' 1":                            sandbox.Refuse(sandbox.FilterSyntax, "position", 7, "near", "'='"),
		"\u200b":                                 sandbox.Refuse(sandbox.FilterSyntax, "position", 2, "near", ""),
		"city = null":                            sandbox.Refuse(sandbox.FilterNull, "name", "city"),
		"NULL != city":                           sandbox.Refuse(sandbox.FilterNull, "name", "city"),
		"city not in ('a', null)":                sandbox.Refuse(sandbox.FilterNull, "name", "city"),
		"city = 5":                               sandbox.Refuse(sandbox.FilterValue, "name", "city", "type", "string", "value", "5"),
		"staff in (1, 'x')":                      sandbox.Refuse(sandbox.FilterValue, "name", "staff", "type", "int", "value", `"x"`),
		"staff > 1e9999":                         sandbox.Refuse(sandbox.FilterValue, "name", "staff", "type", "int", "value", "1e9999"),
		"day = '2024-02-30'":                     sandbox.Refuse(sandbox.FilterValue, "name", "day", "type", "date", "value", `"2024-02-30"`),
		"City = 'Lima'":                          sandbox.Refuse(sandbox.NoSuchColumn, "name", "City", "columns", sandbox.List(filterSchema.Names())),
		strings.Repeat("é", 2001):                sandbox.Refuse(sandbox.FilterTooLong, "limit", 2000),
		strings.Repeat("(", 33):                  sandbox.Refuse(sandbox.FilterTooDeep, "limit", 32),
		strings.Repeat("not ", 33) + "staff = 1": sandbox.Refuse(sandbox.FilterTooDeep, "limit", 32),
	} {
		if _, got := bindTestFilter(text); got == nil || got.Error() != want.Error() {
			t.Errorf("%.40s: got %v, want %v", text, got, want)
		}
	}
	if _, refusal := bindTestFilter(strings.Repeat("(", 32) + "staff = 1" + strings.Repeat(")", 32)); refusal != nil {
		t.Errorf("at the depth limit: %v", refusal)
	}
}

func TestFilterIsExactForNumbersThatTheColumnCannotHold(t *testing.T) {
	orders := map[string][]int{"<": {-1}, "<=": {-1, 0}, "=": {0}, "!=": {-1, 1}, ">": {1}, ">=": {0, 1}}
	literals := strings.Fields("-1e30 -2147483648.5 -100 -99.995 -99.985 -0.001 0 0.001 2.5 99.985 99.995 100 2147483647.5 1e30")
	for position, cells := range map[int]string{
		1: "-2147483648 -100 -1 0 2 3 2147483647",
		2: "-9223372036854775808 -2147483649 0 9223372036854775807",
		3: "-99.99 -99.98 -0.01 0 0.01 2.5 99.98 99.99",
	} {
		field := filterSchema[position]
		for symbol, accepted := range orders {
			for _, literal := range literals {
				text := fmt.Sprintf("%s %s %s", field.Name, symbol, literal)
				filter, refusal := bindTestFilter(text)
				row := make([]sandbox.Value, len(filterSchema))
				if refusal != nil || filter.Matches(row) || negate(filter).Matches(row) {
					t.Fatalf("%s is refused (%v), or is not unknown for null", text, refusal)
				}
				for cell := range strings.FieldsSeq(cells) {
					row[position] = field.Type.FromText(cell)
					x, _ := new(big.Rat).SetString(cell)
					y, _ := new(big.Rat).SetString(literal)
					if want := slices.Contains(accepted, x.Cmp(y)); filter.Matches(row) != want {
						t.Errorf("%s on %s: want %v", text, cell, want)
					}
				}
			}
		}
	}
}

func FuzzParseFilter(f *testing.F) {
	f.Add("not (city in ('a''b', ‘c’) or 2.5 <= staff) and “área” is not null")
	f.Add("rent != -1e3 OR seen = '2024-01-01' AND false")
	f.Fuzz(func(t *testing.T, text string) {
		filter, refusal := bindTestFilter(text)
		if refusal != nil {
			return
		}
		checkCanonicalLiterals(t, filter)
		for _, row := range filterRows {
			if filter.Matches(row) && negate(filter).Matches(row) {
				t.Errorf("both the filter and its negation match %v", row)
			}
		}
	})
}

func checkCanonicalLiterals(t *testing.T, filter Filter) {
	t.Helper()
	for _, literal := range filter.Literals {
		if value, fits := filter.Field.Type.Value(literal); !fits || value != literal || literal == nil {
			t.Errorf("%#v is not a canonical %s", literal, filter.Field.Type)
		}
	}
	for _, operand := range filter.Operands {
		checkCanonicalLiterals(t, operand)
	}
}
