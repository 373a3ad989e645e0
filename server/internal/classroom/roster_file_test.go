package classroom

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tempano/sandbox/sheet"
	"tempano/server/domain"
)

func TestARosterIsReadAsPeopleSaveIt(t *testing.T) {
	want := []domain.Expected{{StudentID: "007", Name: "Inés Muñoz"}, {StudentID: "A-12", Name: "Beto Paz"}}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("id\tname\r\n007\tInés Muñoz\r\nA-12\tBeto Paz\r\n")
	for name, file := range map[string]string{
		"clean":                  "student_id,name\n007,Inés Muñoz\nA-12,Beto Paz\n",
		"Excel in Spanish":       "sep=;\r\nCódigo;Nombre completo;Nota\r\n007;Inés Muñoz;4,5\r\n;;\r\nA-12;Beto Paz;3\r\n",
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
		if got, err := parseRoster([]byte(file), sheet.Options{}, 5); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	got, err := parseRoster([]byte("Estudiante\nMuñoz, Inés\n"), sheet.Options{}, 5)
	if err != nil || !slices.Equal(got, []domain.Expected{{Name: "Muñoz, Inés"}}) {
		t.Errorf("only names: %q, %v", got, err)
	}
}

func TestCanvasExportsLoadWithoutTheirExtraRows(t *testing.T) {
	const extras = ",,,,,Manual Posting\n    Points Possible,,,,,10.00\n"
	for file, want := range map[string]domain.Expected{
		"Student,ID,SIS User ID,SIS Login ID,Section,Tarea (7)\n" + extras + "\"Rojas, Ana\",41,A001,arojas,S1,9\n\"Student, Test\",99,,4c96f8,S1,\n": {StudentID: "A001", Name: "Rojas, Ana"},
		"Student,ID,SIS User ID,SIS Login ID,Section,Tarea (7)\n" + extras + "\"Rojas, Ana\",41,,arojas,S1,9\n":                                       {StudentID: "arojas", Name: "Rojas, Ana"},
		"LastName,FirstName,ID,SIS Login ID,Section,Tarea (7)\n" + extras + "Rojas,Ana,41,arojas,S1,9\nStudent,Test,99,4c96f8,S1,\n":                  {StudentID: "arojas", Name: "Rojas Ana"},
	} {
		if got, err := parseRoster([]byte(file), sheet.Options{}, 5); err != nil || !slices.Equal(got, []domain.Expected{want}) {
			t.Errorf("%q: %q, %v", file, got, err)
		}
	}
}

func TestACanvasStudentWithOnlyALoginHasARow(t *testing.T) {
	const file = "Student,ID,SIS User ID,SIS Login ID,Tarea (7)\n    Puntos posibles,,,,10\nAna,41,A001,arojas,9\nBeto,42,,bpaz,\n"
	want := []domain.Expected{{StudentID: "A001", Name: "Ana"}, {StudentID: "bpaz", Name: "Beto"}}
	if got, err := parseRoster([]byte(file), sheet.Options{}, 5); err != nil || !slices.Equal(got, want) {
		t.Errorf("%q, %v", got, err)
	}
}

func TestARosterThatCannotBeReadSaysWhy(t *testing.T) {
	for file, want := range map[string]string{
		"PK\x03\x04xl/":                    "workbook",
		" \n":                              "roster: empty",
		"id,name\n":                        "roster: empty",
		"007,Ana\n":                        "roster: header",
		"dni,id,name\n1,2,Ana\n":           "roster: columns",
		"id,name\n1,Paz, Ana\n":            `extra_cell row="2"`,
		"id,name\n1,\"Ana\n2,Beto\n":       `unclosed_quote row="2"`,
		"id,name\n1,A\x01na\n":             "roster: cell at row 2",
		"id,name\n1,Mu\xf1oz\n":            "ambiguous_encoding",
		"1,Ana\nid,name\n2,Beto\n":         "row_above_header",
		"id,name,a,b\n1,Ana,,\nTotal,,,4":  `total_row row="3"`,
		"id;name\n2,02312E+11;Ana\n":       "roster: rounded at row 2",
		"id,name\na1,Ana\n\nA1,Beto\n":     "roster: repeated at row 4",
		"id,name\n1,Ana\n2,Beto\n3,Carl\n": "roster: too_long",
	} {
		if _, err := parseRoster([]byte(file), sheet.Options{}, 2); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}
