package sqlcode

import (
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
)

func init() {
	kinds[sandbox.CreateTag], kinds[sandbox.CreateBranch], kinds[sandbox.DropRef] = createRef("TAG"), createRef("BRANCH"), dropRef
	kinds[sandbox.Rollback], kinds[sandbox.ExpireSnapshots], kinds[sandbox.Compact] = rollback, expireSnapshots, compact
	kinds[sandbox.FastForward] = func(st *step) {
		st.call("fast_forward", "branch => "+text(sandbox.MainBranch), "to => "+text(st.Op.Name))
	}
	kinds[sandbox.RemoveOrphans] = func(st *step) {
		st.note(oldOrphans)
		st.call("remove_orphan_files")
	}
}

// call calls one of Iceberg's procedures on the op's table.
func (st *step) call(procedure string, arguments ...string) {
	st.add("CALL system." + procedure + "(\n  " + strings.Join(append([]string{"table => " + text(st.table())}, arguments...), ",\n  ") + "\n)")
}

func createRef(kind string) func(*step) {
	return func(st *step) {
		change := "CREATE " + kind + " " + Name(st.Op.Name)
		if st.Op.Snapshot == nil {
			st.alter(change)
		} else {
			st.addWithVersion("ALTER TABLE "+st.table()+"\n"+change+" AS OF VERSION ", *st.Op.Snapshot, "")
		}
	}
}

func dropRef(st *step) {
	kind := "BRANCH"
	if ref, _ := st.before.Ref(st.Op.Name); ref.Kind == sandbox.Tag {
		kind = "TAG"
	}
	st.alter("DROP " + kind + " " + Name(st.Op.Name))
}

func rollback(st *step) {
	if st.Op.Snapshot == nil {
		return
	}
	if id := st.snapshot(*st.Op.Snapshot); id != "" {
		st.call("rollback_to_snapshot", "snapshot_id => "+id)
	}
}

func expireSnapshots(st *step) {
	if ids := slices.DeleteFunc(each(st.Op.Snapshots, st.snapshot), func(id string) bool { return id == "" }); len(ids) > 0 {
		st.call("expire_snapshots", "snapshot_ids => array("+list(ids)+")")
	}
}

func compact(st *step) {
	op, options := st.Op, sandbox.Properties{}
	condition, parses := st.condition()
	if !parses {
		return
	}
	if op.Strategy == "" {
		options[sandbox.RewriteAllOption] = "true"
		st.note(rewriteAll)
	}
	maps.Copy(options, op.Options)
	var arguments []string
	if op.Strategy == sandbox.SortStrategy || op.By != nil || (op.Strategy == "" && st.before.SortOrder != nil) {
		arguments = append(arguments, "strategy => 'sort'")
	}
	if len(op.By) > 0 {
		arguments = append(arguments, "sort_order => "+text(st.orderOf(op.By)))
	}
	if condition != "" {
		arguments = append(arguments, "where => "+text(condition))
	}
	if len(options) > 0 {
		arguments = append(arguments, "options => map("+pairs(options, ", ")+")")
	}
	st.call("rewrite_data_files", arguments...)
}
