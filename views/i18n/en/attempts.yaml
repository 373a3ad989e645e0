tried.required_true: as required
tried.required_false: as optional
tried.default: with `{{.value}}` as its default
tried.default_null: with no default
tried.commit_false: with no commit
tried.type: with the type {{.value}}
tried.where: with the filter `{{.value}}`
tried.where_null: with no filter
tried.to: to `{{.value}}`
tried.branch: on the branch `{{.value}}`
tried.ref: from `{{.value}}`
tried.snapshot: with snapshot {{.value}}
tried.other: with `{{.value}}` as its “{{.key}}”
tried.other_null: with no “{{.key}}”

goal.refused_commit_conflict: A commit was refused because another writer came first
goal.refused_required_needs_default: A required column with no default was refused
goal.refused_default_needs_v3: A default was refused on format v2
goal.refused_illegal_type_change: A change of type was refused
goal.refused_unknown_row_column: A row was refused for a column that the table lacks
goal.refused_repeated_key: An upsert with a repeated key was refused
goal.cell: "`{{.name}}` is `{{.value}}`"
