package classroom

import (
	"errors"
	"slices"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tempano/server/internal/store"
)

func TestARosterIsReadAsPeopleSaveIt(t *testing.T) {
	want := []store.Expected{{StudentID: "007", Name: "Inés Muñoz"}, {StudentID: "A-12", Name: "Beto Paz"}}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("id\tname\r\n007\tInés Muñoz\r\nA-12\tBeto Paz\r\n")
	for name, file := range map[string]string{
		"clean":                  "student_id,name\n007,Inés Muñoz\nA-12,Beto Paz\n",
		"Excel in Spanish":       "sep=;\r\nC\xf3digo;Nombre completo;Nota\r\n007;In\xe9s Mu\xf1oz;4,5\r\n;;\r\nA-12;Beto Paz;3\r\n",
		"UTF-16":                 utf16,
		"old line ends":          "\uFEFFName,ID\rInés Muñoz,007\rBeto Paz,A-12",
		"a title above":          "Lista de curso\n\nID, Nombre\n 007 , \"Inés  Muñoz\"\nA-12,Beto Paz,,\n",
		"a gradebook's export":   "id,First name,Last name,ID number,Email address\n4,Inés,Muñoz,007,a@x.test\n5,Beto,Paz,A-12,b@x.test\n",
		"ids protected as text":  "id,name\n\"=\"\"007\"\"\",Inés Muñoz\n'A-12,Beto Paz\n",
		"a row that comes twice": "id,name\n007,Inés Muñoz\nA-12,Beto Paz\n007,Inés Muñoz\n",
		"rows of only signs":     "id,name\n---,---\n007,Inés Muñoz\nA-12,Beto Paz\n```\n",
		"headings that repeat":   "id,name\n007,Inés Muñoz\nid,name\nA-12,Beto Paz\n",
		"a cell of two lines":    "id,name,nota\n007,\"Inés\nMuñoz\",\"a,\nb, c, d\"\nA-12,Beto Paz,\n",
	} {
		if got, err := parseRoster([]byte(file), 5); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	got, err := parseRoster([]byte("Estudiante\nMuñoz, Inés\n"), 5)
	if err != nil || !slices.Equal(got, []store.Expected{{Name: "Muñoz, Inés"}}) {
		t.Errorf("only names: %q, %v", got, err)
	}
}

func TestARosterThatCannotBeReadSaysWhy(t *testing.T) {
	for file, want := range map[string]RosterError{
		"PK\x03\x04":                       {Code: "workbook"},
		" \n":                              {Code: "empty"},
		"id,name\n":                        {Code: "empty"},
		"007,Ana\n":                        {Code: "header"},
		"dni,id,name\n1,2,Ana\n":           {Code: "columns"},
		"id,name\n1,Paz, Ana\n":            {Code: "ragged", Row: 2},
		"id,name\n1,\"Ana\n2,Beto\n":       {Code: "quotes", Row: 2},
		"id,name\n1,A\x00na\n":             {"cell", 2, "A\x00na"},
		"id;name\n2,02312E+11;Ana\n":       {"rounded", 2, "2,02312E+11"},
		"id,name\na1,Ana\n\nA1,Beto\n":     {"repeated", 4, "A1"},
		"id,name\n1,Ana\n2,Beto\n3,Carl\n": {"too_long", 4, "2"},
	} {
		_, err := parseRoster([]byte(file), 2)
		if got, _ := errors.AsType[RosterError](err); got != want {
			t.Errorf("%q: got %#v, want %#v", file, err, want)
		}
	}
}
