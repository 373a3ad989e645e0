package engine

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
)

func (b *bench) contents(path string) sandbox.Contents {
	b.t.Helper()
	contents, err := b.Contents(b.t.Context(), b.state, path)
	check(b.t, err)
	return contents
}

func (b *bench) tree(at sandbox.State) sandbox.Tree {
	b.t.Helper()
	tree, err := b.Tree(b.t.Context(), at)
	check(b.t, err)
	return tree
}

func TestTree(t *testing.T) {
	b := newBench(t, createStores, loadStores, `{"op":"append","rows":[{"store_id":"S04"}]}`, where("delete", "city = 'Lima'"),
		`{"op":"append","commit":false,"rows":[{"store_id":"S05"}]}`)
	tree := b.tree(b.state)
	var statuses [][]string
	for _, snapshot := range tree.Snapshots {
		var found []string
		for _, manifest := range snapshot.Manifests {
			for _, entry := range manifest.Entries {
				found = append(found, entry.Status)
			}
		}
		statuses = append(statuses, slices.Sorted(slices.Values(found)))
	}
	wantJSON(t, "entries", statuses, `[["added"],["added","added"],["added","added","deleted"]]`)
	if tree.Metadata != b.state.Pointer || len(tree.Previous) != 3 || len(tree.Stray) != 3 {
		t.Errorf("tree: %+v", tree)
	}
	if !slices.Contains(tree.Snapshots[1].Manifests, tree.Snapshots[0].Manifests[0]) {
		t.Error("two snapshots do not share their manifest")
	}
	wantJSON(t, "stray rows", b.contents(tree.Stray[0]).Parquet.Rows, `[["S05",null]]`)
	for _, name := range tree.Stray[1:] {
		if len(b.contents(name).Avro.Entries) == 0 {
			t.Errorf("%s has no entries", name)
		}
	}
	if earlier := b.tree(b.outcomes[1].State); len(earlier.Snapshots) != 1 || len(earlier.Stray) != 0 {
		t.Errorf("an earlier tree: %+v", earlier)
	}
	wantJSON(t, "no table", b.tree(sandbox.State{}), toJSON(t, sandbox.Tree{}))
}

func TestContents(t *testing.T) {
	b := newBench(t, `{"op":"create_table","table":"k.t","columns":[{"name":"v","type":"int","required":true},
		{"name":"p","type":"decimal(5,2)"},{"name":"s","type":"string"},{"name":"d","type":"date"}]}`,
		`{"op":"append","rows":[{"v":-1,"p":"-1.28","s":"ñ","d":"2024-03-15"},{"v":5,"p":"2.56"}]}`,
		`{"op":"update_column","name":"v","type":"long"}`, `{"op":"rename_column","name":"p","to":"price"}`)
	snapshot := b.tree(b.state).Snapshots[0]

	metadata := b.contents(b.state.Pointer).Metadata
	if !strings.Contains(metadata.JSON, `"name": "price"`) || strings.Contains(metadata.PreviousJSON, "price") || metadata.PreviousPath != b.outcomes[2].State.Pointer {
		t.Errorf("metadata: %+v", metadata)
	}
	if first := b.contents(b.outcomes[0].State.Pointer).Metadata; first.PreviousPath != "" {
		t.Errorf("the first metadata file follows %s", first.PreviousPath)
	}

	listed := b.contents(snapshot.ManifestList).Avro.Entries[0]
	if listed.Path != snapshot.Manifests[0].Path || !slices.Contains(listed.Fields, sandbox.AvroField{Name: "added_snapshot_id", Value: snapshot.ID}) {
		t.Errorf("manifest list: %+v", listed)
	}

	manifest := b.contents(listed.Path).Avro
	entry := manifest.Entries[0]
	wantJSON(t, "the manifest's schema", manifest.Schema, toJSON(t, b.outcomes[1].State.Schema))
	wantJSON(t, "statistics", entry.Stats, `[{"ID":1,"Values":2,"Nulls":0,"Lower":-1,"Upper":5},{"ID":2,"Values":2,"Nulls":0,"Lower":"-1.28","Upper":"2.56"},`+
		`{"ID":3,"Values":2,"Nulls":1,"Lower":"ñ","Upper":"ñ"},{"ID":4,"Values":2,"Nulls":1,"Lower":"2024-03-15","Upper":"2024-03-15"}]`)
	for _, field := range []sandbox.AvroField{{Name: "status", Value: "1 (added)"}, {Name: "record_count", Value: "2"}} {
		if !slices.Contains(entry.Fields, field) {
			t.Errorf("no %v in %v", field, entry.Fields)
		}
	}

	parquet := b.contents(entry.Path).Parquet
	wantJSON(t, "stored rows", parquet.Rows, `[[-1,"-1.28","ñ","2024-03-15"],[5,"2.56",null,null]]`)
	for i, column := range parquet.Columns {
		if column.Field != manifest.Schema[i] || column.Bytes == 0 || column.Physical == "" {
			t.Errorf("column: %+v", column)
		}
	}

	for _, name := range []string{CatalogFile, Folder, "../" + entry.Path, ""} {
		if _, err := b.Contents(t.Context(), b.state, name); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestReadSeesTheTableAsItWas(t *testing.T) {
	b := newBench(t, createStores, loadStores, addCountry, where("delete", "city = 'Lima'"))
	result, err := b.Read(t.Context(), b.outcomes[1].State, parseOp(t, where("scan", "city = 'Lima'")))
	check(t, err)
	wantJSON(t, "rows", result.Rows, `[["S02","Lima"]]`)

	_, err = b.Read(t.Context(), b.outcomes[1].State, parseOp(t, where("scan", "country IS NULL")))
	if refusal, refused := errors.AsType[*sandbox.Refusal](err); !refused || refusal.Code != sandbox.NoSuchColumn {
		t.Errorf("error: %v", err)
	}
	if _, err := b.Read(t.Context(), b.state, parseOp(t, loadStores)); err == nil {
		t.Error("Read ran an append")
	}
}

func TestANameThatParquetEscapesIsNotARename(t *testing.T) {
	for _, names := range [][]string{{"Fecha de venta", "1st", "año", "🧊", "n.º", "two\nlines", "a_7"}, {"a b", "a_x20b", "c"}} {
		create, row := sandbox.Op{Kind: sandbox.CreateTable, Table: "k.t"}, sandbox.Row{}
		for _, name := range names {
			create.Columns, row[name] = append(create.Columns, sandbox.Column{Name: name, Type: sandbox.String}), "x"
		}
		last := len(names) - 1
		b := newBench(t, toJSON(t, create), toJSON(t, sandbox.Op{Kind: sandbox.Append, Rows: []sandbox.Row{row}}),
			toJSON(t, sandbox.Op{Kind: sandbox.RenameColumn, Name: names[last], NewName: "a"}))
		for i, link := range sandbox.Join(b.state.Schema, *b.contents(b.state.LiveData()[0].Path).Parquet) {
			if (link.Reading == sandbox.ReadRenamed) != (i == last) {
				t.Errorf("%q, stored as %q, is read as %s", link.Table.Name, link.File.Name, link.Reading)
			}
		}
	}
}

func TestANamesakeIsFoundUnderItsEscapedName(t *testing.T) {
	b := newBench(t, `{"op":"create_table","table":"k.t","columns":[{"name":"id","type":"int"},{"name":"a b","type":"int"}]}`,
		`{"op":"append","rows":[{"id":1}]}`, `{"op":"drop_column","name":"a b"}`, `{"op":"add_column","name":"a b","type":"int"}`)
	if link := sandbox.Join(b.state.Schema, *b.contents(b.state.LiveData()[0].Path).Parquet)[1]; link.Namesake != 2 {
		t.Errorf("link: %+v", link)
	}
}
