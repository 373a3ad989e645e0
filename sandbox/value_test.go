package sandbox_test

import (
	"encoding/json"
	"testing"

	"tempano/sandbox"
)

func TestCanonicalValues(t *testing.T) {
	const refused = ""
	for columnType, cases := range map[sandbox.Type]map[string]string{
		sandbox.String:  {`"ñ"`: `"ñ"`, `""`: `""`, `null`: `null`, `1`: refused, `true`: refused, `["a"]`: refused, `{}`: refused},
		sandbox.Boolean: {`false`: `false`, `"true"`: refused, `1`: refused},
		sandbox.Int:     {`2.0`: `2`, `1e3`: `1000`, `-0`: `0`, `-2147483648`: `-2147483648`, `2147483648`: refused, `2.5`: refused, `"2"`: refused},
		sandbox.Long:    {`9223372036854775807`: `9223372036854775807`, `9223372036854775808`: refused, `1e999999999`: refused},
		sandbox.Float:   {`0.1`: `0.10000000149011612`, `2.50`: `2.5`, `1e39`: refused},
		sandbox.Double:  {`0.1`: `0.1`, `1e39`: `1e+39`, `1e309`: refused, `"NaN"`: refused},
		"decimal(5,2)":  {`"1.5"`: `"1.50"`, `1.5`: `"1.50"`, `"-0"`: `"0.00"`, `"-999.990"`: `"-999.99"`, `"1000"`: refused, `"0.001"`: refused, `"1,5"`: refused},
		"decimal(2,2)":  {`"0.99"`: `"0.99"`, `"1"`: refused},
		sandbox.Date:    {`"2024-02-29"`: `"2024-02-29"`, `"2023-02-29"`: refused, `"0000-01-01"`: refused, `"2024-03-15T00:00"`: refused, `19797`: refused},
		sandbox.Timestamp: {
			`"2024-03-15 09:30"`: `"2024-03-15T09:30:00"`, `"2024-03-15"`: `"2024-03-15T00:00:00"`, `"2024-03-15T09:30:00.5"`: `"2024-03-15T09:30:00.500000"`,
			`"2024-03-15T09:30:00.0000001"`: refused, `"2024-03-15T09:30:00Z"`: refused,
		},
	} {
		for given, want := range cases {
			var value sandbox.Value
			if err := sandbox.DecodeJSON([]byte(given), &value); err != nil {
				t.Fatal(err)
			}
			value, fits := columnType.Value(value)
			if got, _ := json.Marshal(value); fits != (want != refused) || fits && string(got) != want {
				t.Errorf("%s as %s: got %s, %v; want %s", given, columnType, got, fits, want)
			}
			if fits && value != nil && columnType.FromText(sandbox.Text(value)) != value {
				t.Errorf("%s as %s does not survive being typed", given, columnType)
			}
		}
	}
}

func TestAnExponentOfZeroChangesNoNumber(t *testing.T) {
	texts := []string{""}
	for i := 0; len(texts[i]) < 6; i++ {
		for _, next := range "-+.07x" {
			texts = append(texts, texts[i]+string(next))
		}
	}
	for _, columnType := range []sandbox.Type{sandbox.Int, "decimal(3,1)", "decimal(2,2)", "decimal(2,0)"} {
		for _, text := range texts {
			got, fits := columnType.Value(json.Number(text))
			if want, wantFits := columnType.Value(json.Number(text + "e0")); fits != wantFits || fits && got != want {
				t.Fatalf("%q as %s: got %v, %v; want %v, %v", text, columnType, got, fits, want, wantFits)
			}
		}
	}
}

func TestCanonicalTypes(t *testing.T) {
	for given, want := range map[sandbox.Type]sandbox.Type{
		" LONG ": "long", "Decimal( 9 , 2 )": "decimal(9,2)", "decimal(38,38)": "decimal(38,38)",
		"": "", "varchar": "", "decimal": "", "decimal(39,0)": "", "decimal(0,0)": "", "decimal(2,3)": "",
	} {
		if got, known := given.Canonical(); known != (want != "") || known && got != want {
			t.Errorf("%q: got %q, %v", given, got, known)
		}
	}
}

func TestOnlyWideningIsAPromotion(t *testing.T) {
	allowed := map[sandbox.Type]sandbox.Type{sandbox.Int: sandbox.Long, sandbox.Float: sandbox.Double, "decimal(5,2)": "decimal(9,2)"}
	types := append(sandbox.SimpleTypes(), "decimal(5,2)", "decimal(9,2)", "decimal(12,3)")
	for _, from := range types {
		for _, to := range types {
			if want := from == to || allowed[from] == to; from.PromotesTo(to) != want {
				t.Errorf("%s to %s: want %v", from, to, want)
			}
		}
	}
}

func TestByteSize(t *testing.T) {
	for n, want := range map[int64]string{0: "0 B", 1500: "1500 B", 256 << 10: "256 KB", 32 << 20: "32 MB", 1 << 40: "1024 GB"} {
		if got := sandbox.ByteSize(n); got != want {
			t.Errorf("%d: got %s, want %s", n, got, want)
		}
	}
}

func TestClipCountsCharacters(t *testing.T) {
	for text, want := range map[string]string{"": "", "año": "año", "años": "añ…", "🧊🧊🧊🧊": "🧊🧊…"} {
		if got := sandbox.Clip(text, 3); got != want {
			t.Errorf("%q is clipped to %q, want %q", text, got, want)
		}
	}
}
