package python

import (
	"fmt"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

var createTable = kind{
	code: func(w *writer, st *step) (setup, action block) {
		fields, args := declared(st.Op.Columns, new(0)), atoms(quote(st.Op.Table), "schema")
		setup = w.schema(fields).after("schema = ").lines()
		if len(st.Op.PartitionBy) > 0 {
			setup = concat(setup, w.partitionSpec(st.Op, fields).after("spec = ").lines())
			args = append(args, atom("partition_spec=spec"))
		}

		namespace, _, _ := strings.Cut(st.Op.Table, ".")
		action = call("catalog.create_namespace_if_not_exists", atom(quote(namespace))).lines()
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
		case st.Refusal != nil && (st.Op.Table != st.now.Table || st.Op.Uncommitted || invalid != nil):
			st.omit(playgroundRule)
		case st.Refusal == nil && st.Op.FormatVersion == 3:
			st.flag(formatV3)
		}
	},
	asserts: assertsNothing,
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
