package diagram_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/views/diagram"
	"tempano/views/i18n"
)

const quoted = `"(?:[\pL\pN ,·…→–_.]|#\d+;|<br>)+"`

// allowedLine is all the syntax that a diagram may hold.
var allowedLine = regexp.MustCompile(`^(?:flowchart LR|  (?:acc(?:Title|Descr): [\pL\pN .,:()_-]+|class n\d+ [a-z]+|` +
	`n\d+\[` + quoted + `\]|n\d+ (?:-->|==>|===|-\.->|~~~)(?:\|` + quoted + `\|)? n\d+))$`)

func wantOnlyOurSyntax(t *testing.T, d diagram.Diagram) {
	t.Helper()
	for line := range strings.SplitSeq(strings.TrimSuffix(d.Source, "\n"), "\n") {
		if !allowedLine.MatchString(line) || strings.Contains(line, "direction T") || strings.Contains(line, ":fa-") {
			t.Errorf("stray syntax in %q", line)
		}
	}
}

func FuzzNamesStayText(f *testing.F) {
	for _, name := range []string{`a"]-->x["`, "<b>b</b>", "`c`", "%% d", "direction TB", "fa:fa-user", "fab:fa-github", "e\nend", "#35;#;", "🧊", "$$x$$", "%%{init:{}}%%", "", " ", "\xff"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		schema := sandbox.Schema{{ID: 1, Name: name}, {ID: 3, Name: name + "2", Default: name}}
		file := sandbox.ParquetContents{Columns: []sandbox.ParquetColumn{{Field: sandbox.Field{ID: 1, Name: name + "1"}}, {Field: sandbox.Field{ID: 2, Name: name}}}}
		after := sandbox.State{Table: name, Schema: schema, Rows: [][]sandbox.Value{{name, name}}, RowCount: 1}
		wantOnlyOurSyntax(t, diagram.FieldIDs(i18n.For("es"), sandbox.Join(schema, file)))
		after.Refs = []sandbox.Ref{{Name: name, Kind: sandbox.Tag}}
		after.Specs = []sandbox.Spec{{Fields: []sandbox.PartitionField{{SourceID: 1, Name: name, Transform: sandbox.Identity}}}}
		after.Files = []sandbox.File{{Kind: sandbox.DataFile, Live: true, Partition: &sandbox.Partition{Values: []sandbox.PartitionValue{{Name: name, Value: name}}}}}
		wantOnlyOurSyntax(t, diagram.Change(i18n.For("es"), sandbox.Compare(sandbox.State{}, after), nil))
		wantOnlyOurSyntax(t, diagram.Partitions(i18n.For("es"), sandbox.Compare(sandbox.State{}, after), nil))
	})
}

// appends is a table after that many appends, each of one file.
func appends(count int) (state sandbox.State, tree sandbox.Tree) {
	state.Table, state.Pointer = "a.b", fmt.Sprintf("%05d-x.metadata.json", count)
	tree.Metadata = state.Pointer
	var manifests []*sandbox.TreeManifest
	for i := range count {
		id := fmt.Sprint(i + 1)
		snapshot := sandbox.Snapshot{ID: id, Parent: state.CurrentSnapshot, Operation: "append"}
		manifests = append(manifests, &sandbox.TreeManifest{Path: "manifest" + id, Entries: []sandbox.TreeEntry{{Path: "data" + id, Status: "added"}}})
		tree.Snapshots = append(tree.Snapshots, sandbox.TreeSnapshot{Snapshot: snapshot, ManifestList: "list" + id, Manifests: manifests})
		state.Snapshots, state.CurrentSnapshot = append(state.Snapshots, snapshot), id
		state.Files = append(state.Files,
			sandbox.File{Path: "data" + id, Kind: sandbox.DataFile, Live: true, Sequence: int64(i), Holds: sandbox.Range{Lower: id, Upper: id}},
			sandbox.File{Path: "manifest" + id, Kind: sandbox.ManifestFile}, sandbox.File{Path: "list" + id, Kind: sandbox.ManifestListFile})
	}
	return state, tree
}

func TestDiagramsOfALargeTableStaySmallAndKeepWhatMatters(t *testing.T) {
	es := i18n.For("es")
	before, _ := appends(299)
	after, tree := appends(300)
	after.Specs = []sandbox.Spec{{Fields: []sandbox.PartitionField{{Name: "p", Transform: sandbox.Identity}}}}
	for i, file := range after.Files {
		after.Files[i].Partition = &sandbox.Partition{Values: []sandbox.PartitionValue{{Name: "p", Value: file.Path}}}
	}
	diff := sandbox.Compare(before, after)
	links := make([]sandbox.Link, 100)
	for i := range links {
		field := sandbox.Field{ID: i + 1, Name: "same"}
		links[i] = sandbox.Link{Reading: sandbox.ReadByID, Table: field, File: field}
	}
	links[90].Reading, links[90].Table.Name = sandbox.ReadRenamed, "renamed"
	writes := slices.Repeat([]sandbox.Write{{Entry: sandbox.Entry{Op: sandbox.Op{Kind: sandbox.Append}}, Committed: true}}, 300)

	for _, test := range []struct {
		diagram.Diagram
		want []string
	}{
		{diagram.Tree(es, diff, tree), []string{"b<br>300<br>#43; nuevo", "otros 298", "Hay 298 snapshots más"}},
		{diagram.Snapshots(es, diff, tree, &sandbox.ScanResult{Snapshot: "2"}), []string{"<br>b 1<br>b 2\"", "<br>300 archivos de datos", `|"y 295 más"|`}},
		{diagram.Writers(es, diff, writes, make([]string, 500)), []string{"500 archivos sueltos", "Metadata 00299", "Metadata 00300"}},
		{diagram.Partitions(es, diff, nil), []string{"data300", "294 particiones más"}},
		{diagram.FieldIDs(es, links), []string{"id 91<br>renamed", "Hay 94 columnas más"}},
	} {
		wantOnlyOurSyntax(t, test.Diagram)
		if nodes := strings.Count(test.Source, `["`); nodes > 14 || len(test.Source) > 3000 {
			t.Errorf("%d nodes in\n%s", nodes, test.Source)
		}
		for _, text := range test.want {
			if !strings.Contains(test.Source, text) {
				t.Errorf("no %q in\n%s", text, test.Source)
			}
		}
	}
}
