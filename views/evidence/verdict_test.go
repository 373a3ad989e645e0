package evidence

import (
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/views/i18n"
)

func TestTheVerdictFollowsTheBytesAndNotTheOp(t *testing.T) {
	state := func(pointer, hash string) sandbox.State {
		return sandbox.State{Table: "a.b", Pointer: pointer, Files: []sandbox.File{{Path: "x.parquet", Kind: sandbox.DataFile, SHA256: hash}}}
	}
	for hash, want := range map[string]string{"same": "El archivo Parquet quedó idéntico", "other": "Un archivo que ya existía cambió"} {
		e := Evidence{Comparison: sandbox.Comparison{
			Diff:    sandbox.Compare(state("1", "same"), state("2", hash)),
			Entries: []sandbox.Entry{{Op: sandbox.Op{Kind: sandbox.AddColumn}}},
		}}
		got := e.Verdict(i18n.For("es")).String()
		if !strings.HasPrefix(got, want) || strings.Contains(got, "idéntico") != (hash == "same") {
			t.Errorf("with the %s hash: %s", hash, got)
		}
	}
}

func TestANullLooksLikeNoText(t *testing.T) {
	seen := map[string]bool{}
	for _, value := range []sandbox.Value{nil, "", " ", "None"} {
		var html strings.Builder
		if err := Cell(value).Render(t.Context(), &html); err != nil {
			t.Fatal(err)
		}
		if seen[html.String()] || strings.Contains(html.String(), `class="none"`) != (value == nil) {
			t.Errorf("%#v is shown as %s", value, html.String())
		}
		seen[html.String()] = true
	}
}
