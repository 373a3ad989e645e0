package python

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

func init() {
	kinds[sandbox.CreateTable] = createTable
	kinds[sandbox.RenameTable] = renameTable
	kinds[sandbox.DropTable] = dropTable
	kinds[sandbox.UpgradeFormat] = upgradeFormat
	kinds[sandbox.CreateNamespace] = createNamespaceKind
	kinds[sandbox.DropNamespace] = dropNamespace
}

var createNamespaceKind = kind{
	code: func(_ *writer, st *step) (setup, action block) {
		if st.refusedAs(sandbox.NamespaceExists) {
			return nil, call("catalog.create_namespace", atom(quote(st.Op.Name))).lines()
		}
		return nil, call("catalog.create_namespace_if_not_exists", atom(quote(st.Op.Name))).lines()
	},
	raises:    map[sandbox.Code]string{sandbox.NamespaceExists: "NamespaceAlreadyExistsError"},
	asserts:   assertsNothing,
	onCatalog: true,
}

var dropNamespace = kind{
	code: func(_ *writer, st *step) (setup, action block) {
		return nil, call("catalog.drop_namespace", atom(quote(st.Op.Name))).lines()
	},
	raises: map[sandbox.Code]string{sandbox.NoSuchNamespace: "NoSuchNamespaceError", sandbox.NamespaceInUse: "NamespaceNotEmptyError"},
	judge: func(st *step) {
		// The code of a table that was never committed has still created its namespace.
		triedTable := func(e sandbox.Entry) bool {
			return e.Op.Kind == sandbox.CreateTable && e.Op.Uncommitted && namespaceOf(e.Op.Table) == st.Op.Name
		}
		if st.refusedAs(sandbox.NoSuchNamespace) && slices.ContainsFunc(st.earlier, triedTable) {
			st.omit(playgroundRule)
		}
	},
	asserts:   assertsNothing,
	onCatalog: true,
}

var createTable = kind{
	code: func(w *writer, st *step) (setup, action block) {
		fields, args := declared(st.Op.Columns, new(0)), atoms(quote(st.Op.Table), "schema")
		setup = w.schema(fields).after("schema = ").lines()
		if len(st.Op.PartitionBy) > 0 {
			setup = concat(setup, w.partitionSpec(st.Op, fields).after("spec = ").lines())
			args = append(args, atom("partition_spec=spec"))
		}
		if len(st.Op.Properties) > 0 {
			args = append(args, properties(st.Op.Properties).named("properties"))
		}

		action = createNamespace(st.Op.Table)
		if st.Op.Uncommitted {
			return setup, concat(action, call("transaction = catalog.create_table_transaction", args...).lines(), w.neverCommitted())
		}
		action = concat(action, call("table = catalog.create_table", args...).lines())
		if st.Op.FormatVersion == 3 {
			action = concat(action, w.upgrade(mainHandle, 3))
		}
		return setup, action
	},
	raises: map[sandbox.Code]string{sandbox.TableExists: "TableAlreadyExistsError"},
	judge: func(st *step) {
		_, invalid := rules.Outline{}.Apply(st.Op, sandbox.DefaultLimits())
		switch {
		case st.Refusal != nil && (!st.tables.hasName(st.Op.Table) || st.Op.Uncommitted || invalid != nil):
			st.omit(playgroundRule)
		case st.Refusal == nil && st.Op.FormatVersion == 3:
			st.flag(formatV3)
		}
		st.flag(when(st.table != 0 && st.tables.hadName(st.Op.Table), sharedFolder)...)
	},
	asserts: assertsNothing,
}

var renameTable = kind{
	code: func(_ *writer, st *step) (setup, action block) {
		from := cmp.Or(st.now.Table, st.Op.Table)
		if namespaceOf(from) != namespaceOf(st.Op.NewName) {
			action = createNamespace(st.Op.NewName)
		}
		return nil, concat(action, call("table = catalog.rename_table", quoted([]string{from, st.Op.NewName})...).lines())
	},
	raises: map[sandbox.Code]string{sandbox.TableExists: "TableAlreadyExistsError"},
	judge: func(st *step) {
		// PyIceberg lets a table be renamed to its own name.
		if st.Refusal != nil && (st.Op.NewName == st.now.Table || !st.tables.hasName(st.Op.NewName)) {
			st.omit(playgroundRule)
		}
		judgeCatalogCall(st)
	},
	asserts:   assertsNothing,
	onCatalog: true,
}

var dropTable = kind{
	code: func(_ *writer, st *step) (setup, action block) {
		return nil, call("catalog.drop_table", atom(quote(cmp.Or(st.now.Table, st.Op.Table)))).lines()
	},
	judge:     judgeCatalogCall,
	asserts:   assertsNothing,
	onCatalog: true,
}

// judgeCatalogCall leaves out an op that is never committed, because the call cannot be staged.
func judgeCatalogCall(st *step) {
	if st.Op.Uncommitted && st.Refusal == nil {
		st.skip()
	}
}

func namespaceOf(table string) string {
	namespace, _, _ := strings.Cut(table, ".")
	return namespace
}

func createNamespace(table string) block {
	return call("catalog.create_namespace_if_not_exists", atom(quote(namespaceOf(table)))).lines()
}

var upgradeFormat = kind{
	code: func(w *writer, st *step) (setup, action block) {
		return nil, w.upgrade(st.handle, st.Op.FormatVersion)
	},
	raises: valueErrors(sandbox.BadFormatVersion, sandbox.FormatDowngrade),
	judge: func(st *step) {
		// Upgrading to v2 changes nothing, so it is the same committed or not.
		switch to := st.Op.FormatVersion; {
		case (to == 3 && st.Op.Uncommitted) || (st.Refusal != nil && (to == 2 || to == 3)):
			st.omit(formatV3)
		case to == 3:
			st.flag(formatV3)
		}
	},
	asserts: assertsNothing,
}

// upgrade lets PyIceberg refuse format v3, which it cannot write. It takes defaults
// on v2, so its table still ends with the same schema and rows.
func (w *writer) upgrade(handle string, version int) block {
	lines := block{"with " + handle + ".transaction() as transaction:", fmt.Sprintf("%stransaction.upgrade_table_version(%d)", indent, version)}
	if version != 3 {
		return lines
	}
	return concat(block{"try:"}, lines.prefixed(indent), block{"except ValueError:", indent + "pass  # " + w.translate("python.note.stays_v2")})
}
