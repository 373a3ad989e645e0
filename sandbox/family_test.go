package sandbox

import (
	"slices"
	"testing"
)

func TestEveryFamilyIsDescribedWhole(t *testing.T) {
	for _, f := range families {
		if f.canonical == nil || f.compare == nil || f.notation == 0 {
			t.Errorf("%s lacks a canonical form, an order or a notation", f.name)
		}
		if _, fits := Type(f.name).Value(Type(f.name).FromText(f.example)); f.example != "" && !fits {
			t.Errorf("the example of %s does not fit it", f.name)
		}
	}
}

func TestEveryKeyOfEveryOpHasAField(t *testing.T) {
	for _, kind := range Kinds() {
		for _, key := range kind.Keys() {
			if (&Op{Kind: kind}).field(key) == nil && key != "commit" {
				t.Errorf("%s has no field for %q", kind, key)
			}
		}
	}
}

func TestNestedFieldsAreFollowedByID(t *testing.T) {
	before := Schema{{ID: 1, Name: "address", Fields: &Schema{{ID: 2, Name: "street"}, {ID: 3, Name: "zip"}}}}
	after := before.Clone()
	after[0].Children()[0].Name = "road"
	after[0].Children()[1] = Field{ID: 4, Name: "zip"}

	var got []string
	for _, field := range Compare(State{Schema: before}, State{Schema: after}).Fields {
		got = append(got, JSONText([]any{field.Parent, field.Field().ID, field.Change}))
	}
	if want := []string{`[0,1,"changed"]`, `[1,2,"changed"]`, `[1,4,"added"]`, `[1,3,"removed"]`}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	var paths []string
	for path := range after.All() {
		paths = append(paths, List(path))
	}
	if !slices.Equal(paths, []string{"address", "address, road", "address, zip"}) || !before.Equal(before.Clone()) {
		t.Errorf("the paths are %q, or a clone differs", paths)
	}
}
