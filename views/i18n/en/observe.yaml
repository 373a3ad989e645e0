observe.title: Inspector
observe.watching: "Watching `{{.path}}`. New commits appear by themselves. Témpano does not change your files."
observe.stale: This page cannot reach the server, so it may be out of date.
observe.tables: Tables
observe.no_tables: There is no Iceberg table here yet. The first one will appear as soon as it is created.
observe.commits: Commits
observe.commit: Commit {{.number}}
observe.between: From commit {{.from}} to commit {{.to}}
observe.commit_count:
  one: 1 commit
  other: "{{.n}} commits"
observe.latest: latest
observe.earlier: Previous commit
observe.later: Next commit
observe.compare: Compare two commits
observe.compare_from: From
observe.compare_to: To
observe.still: This is the table after this commit. There is no earlier version to compare it with.
observe.made_by: Made by {{.engine}}.
observe.made_by_deduced: Made with {{.engine}}, judging by how its metadata file is written.
observe.made_by_unknown: Its files do not say which engine made it.
observe.no_engine: unknown engine
observe.unread: "This could not be read:"
observe.unread_cell: not read
observe.uncounted: rows not counted
observe.maybe_expired: A later expiry of snapshots may have deleted this commit's files.
observe.rows_unknown: The rows could not be compared with certainty, so their changes are not shown.
observe.sample:
  one: "This is a sample of 1 row. The table: {{.total}}."
  other: "This is a sample of {{.n}} rows. The table: {{.total}}."
observe.first_rows: Only the first {{.n}} are listed.
observe.mapped: This file has no field ids. Its columns get theirs by name, from the table's property `schema.name-mapping.default`.
observe.sql: Query with SQL
observe.advice: Worth a look

verdict.files_unknown: some of its manifests can no longer be read, so what became of its files is not known

commit.created: table created
commit.oldest: oldest version on disk
commit.unread: cannot be read
commit.schema: schema
commit.spec: partitioning
commit.sort_order: sort order
commit.properties: properties
commit.format: format version
commit.refs: branches and tags
commit.expired: snapshots expired
commit.other: metadata

chosen.given: "The table is shown as `{{.name}}` describes it, because that is the file you gave. There may be later ones."
chosen.version_hint: "There is no catalog here. `{{.name}}` was taken as the current metadata file, because `version-hint.text` names it."
chosen.highest_version: "There is no catalog here. `{{.name}}` was taken as the current metadata file, because it has the highest version. Only a catalog knows whether it was committed."
chosen.last_updated: "There is no catalog here, and the names of the metadata files do not tell which is current. `{{.name}}` was taken, because it was updated last. Only a catalog knows whether it was committed."

advice.small_files: "{{.n}} small data files could be combined. A query has to open each of them."
advice.small_files_lesson: See the lesson on small files
advice.many_deletes:
  one: A delete file hides a large share of the rows. Every read has to apply it.
  other: "{{.n}} delete files have piled up. Every read has to apply them."
advice.many_deletes_lesson: See the lesson on row deletes
advice.old_snapshots:
  one: An old snapshot could be expired. It keeps its files on disk.
  other: "{{.n}} old snapshots could be expired. They keep their files on disk."
advice.old_snapshots_lesson: See how snapshots expire
advice.orphans:
  one: One file is an orphan, unless a write is under way. Nothing in the table leads to it.
  other: "{{.n}} files are orphans, unless a write is under way. Nothing in the table leads to them."
advice.orphans_lesson: See how orphans are removed

gap.missing: "The file `{{.name}}` is missing."
gap.outside: "`{{.name}}` is outside the folder or the zip that is being read, so it was not opened."
gap.damaged: "`{{.name}}` is damaged, or is not the kind of file that it should be: `{{.detail}}`."
gap.too_large: "`{{.name}}` takes more than the limit of {{.detail}} to read."
gap.too_nested: "`{{.name}}` is nested too deeply."
gap.too_slow: "Reading stopped at `{{.name}}`, after the limit of {{.detail}}."
gap.format: "`{{.name}}` is in a format that Témpano does not read: {{.detail}}."
gap.type: "The column `{{.name}}` has a type that Témpano does not read: `{{.detail}}`."
gap.no_field_ids: "`{{.name}}` has no field ids and the table has no name mapping, so its columns cannot be matched."
gap.too_many_rows: "This needs more rows of `{{.name}}` than can be read at once."
gap.not_in_catalog: "The folder `{{.name}}` has a table's files, but the catalog does not name it. It may have been dropped."
gap.zip_outside: "The zip's entry `{{.name}}` is a link, or would unpack outside its folder."
gap.zip_too_large: "The zip unpacks to more than {{.detail}}. It passes that limit at `{{.name}}`."
gap.zip_too_many_files: "`{{.name}}` has more than {{.detail}} files."

problem.unreadable.title: It could not be read.
problem.unreadable.text: "{{.why}}"
problem.no_such_commit.title: The table has no such commit.
problem.no_such_commit.text: Its metadata file may have been deleted, or the table may have been created again.
problem.not_observed.title: There is no such table here.
problem.not_observed.text: It may have been dropped or renamed.
problem.not_local.title: This address is not allowed.
problem.not_local.text: The inspector answers only at `localhost` or `127.0.0.1`.
