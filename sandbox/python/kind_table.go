package python

import (
	"fmt"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// PyIceberg cannot write format v3, but it takes defaults on v2. So the table
// stays on v2, and still ends with the same schema and rows.
var createTable = kind{
	code: func(w *writer, st *step) (setup, action block) {
		fields := make([]expr, len(st.Op.Columns))
		for i, column := range st.Op.Columns {
			args := atoms(strconv.Itoa(i+1), quote(column.Name), w.icebergType(column.Type))
			if column.Required {
				args = append(args, atom("required=True"))
			}
			fields[i] = call(w.use("pyiceberg.types", "NestedField"), args...)
		}
		setup = call("schema = "+w.use("pyiceberg.schema", "Schema"), fields...).lines()

		namespace, _, _ := strings.Cut(st.Op.Table, ".")
		action = call("catalog.create_namespace_if_not_exists", atom(quote(namespace))).lines()
		args := atoms(quote(st.Op.Table), "schema")
		if st.Op.Uncommitted {
			return setup, concat(action, call("transaction = catalog.create_table_transaction", args...).lines(), w.neverCommitted())
		}
		return setup, concat(action, call("table = catalog.create_table", args...).lines())
	},
	raises: map[sandbox.Code]string{sandbox.TableExists: "TableAlreadyExistsError"},
	judge: func(st *step) {
		_, invalid := sandbox.Outline{}.Apply(st.Op, sandbox.DefaultLimits())
		switch {
		case st.Refusal != nil && (st.Op.Table != st.now.Table || st.Op.Uncommitted || invalid != nil):
			st.omit(playgroundRule)
		case st.Refusal == nil && st.Op.FormatVersion == 3:
			st.differences = union(st.differences, formatV3)
		}
	},
}

var upgradeFormat = kind{
	code: func(_ *writer, st *step) (setup, action block) {
		upgrade := fmt.Sprintf("transaction.upgrade_table_version(%d)", st.Op.FormatVersion)
		return nil, block{"with " + st.handle + ".transaction() as transaction:", indent + upgrade}
	},
	raises: valueErrors(sandbox.BadFormatVersion, sandbox.FormatDowngrade),
	judge: func(st *step) {
		// Upgrading to v2 changes nothing, so it is the same committed or not.
		if st.Op.FormatVersion == 3 || (st.Refusal != nil && st.Op.FormatVersion == 2) {
			st.omit(formatV3)
		}
	},
}
