op.update: "Update rows"
op.update_about: "`update` gives new values to the rows that match a filter."
op.edit_rows: "Change rows"
op.set_properties: "Properties"
op.set_properties_about: "`set_properties` changes how the table is written from now on. It touches no data file."
op.set_sort_order: "Sort order"
op.set_sort_order_about: "`set_sort_order` sorts the rows of the files that you write or compact from now on."
op.generate_orders: "Generate orders"
op.generate_orders_about: "`generate_orders` adds made-up orders of Kiosko's, in one commit or in many. It fills whichever of these columns the table has: `order_id`, `store_id`, `customer_id`, `product_id`, `quantity`, `unit_price`, `total`, `order_date` and `ordered_at`."

form.set: "New values"
form.set_hint: "An empty box leaves its column as it is. Type `None` for a null and `''` for an empty text."
form.update_where: "Filter (optional)"
form.update_where_hint: "With no filter, every row changes."
form.equality: "Write equality deletes, without reading the table"
form.with: "Metadata columns"
form.delete_mode: "On delete"
form.update_mode: "On update"
form.merge_mode: "On merge or upsert"
form.target_bytes: "File size, in bytes"
form.target_bytes_hint: "Digits only, such as `6000`. Leave it empty to keep it as it is."
form.compact_bytes: "File size, in bytes (optional)"
form.compact_bytes_hint: "Digits only, such as `6000`."
form.sort_by: "Sort by"
form.then_by: "Then by (optional)"
form.compact_by: "Sort by (optional)"
form.compact_by_hint: "If you choose none, the table's order is used."
form.unsorted: "(no order)"
form.descending: "{{.name}}, descending"
form.count: "Orders"
form.commits: "Commits (optional)"
form.start: "First order number (optional)"
form.seed: "Seed (optional)"
form.seed_hint: "The same seed gives the same orders."

kind.position_deletes: "Position deletes"
kind.equality_deletes: "Equality deletes"
kind.deletion_vectors: "Deletion vectors"

layer.position_deletes: "A Parquet file that names deleted rows, by their file and position. The rows are still in that file."
layer.equality_deletes: "A Parquet file of keys. It hides the rows that have those keys and were written before it."
layer.deletion_vectors: "A Puffin file. Each vector is a bitmap of the deleted positions of one data file."

count.rows_before_deletes:
  one: "{{.rows}}, before 1 delete"
  other: "{{.rows}}, before {{.n}} deletes"

deletes.entries: "The deletes that it records"
deletes.hides:
  one: "Hides 1 row of"
  other: "Hides {{.n}} rows of"
deletes.positions: "Positions, from 0"
deletes.position: "Position"
deletes.deleted: "deleted"
deletes.struck:
  one: "The row at position {{.positions}} is deleted, and struck out here. It is still in the file, and reads leave it out."
  other: "{{.n}} rows are deleted, and struck out here. They are still in the file, and reads leave them out. Their positions are {{.positions}}."
deletes.go_to: "Go to position {{.position}}"
deletes.hidden_by:
  one: "1 row is hidden by"
  other: "{{.n}} rows are hidden by"
deletes.hides_none: "It hides no row of the current snapshot."
deletes.sequence: "Its sequence number is {{.sequence}}, so it applies only to data files with a lower one."

count.data_files:
  one: "1 data file"
  other: "{{.n}} data files"
count.delete_files:
  one: "1 delete file"
  other: "{{.n}} delete files"

picture.sequence: "sequence {{.sequence}}"
picture.hides:
  one: "hides {{.hidden}} of {{.rows}}"
  other: "hide {{.hidden}} of {{.rows}}"
picture.hides_none:
  one: "hides no row"
  other: "hide no row"

scan.files_and_deletes: "Data files opened:\u00A0{{.opened}}. Skipped:\u00A0{{.skipped}}. Delete files:\u00A0{{.deletes}}."
scan.applied: "deletes applied"

diff.deletes_added: "new delete files"

verdict.sorted: "new files are sorted by `{{.order}}`"
verdict.unsorted: "new files are no longer sorted"
verdict.property_set: "the property `{{.name}}` is now `{{.value}}`"
verdict.property_removed: "the property `{{.name}}` was removed"
verdict.position_deletes_written:
  one: "one position delete file was written"
  other: "{{.n}} position delete files were written"
verdict.equality_deletes_written:
  one: "one equality delete file was written"
  other: "{{.n}} equality delete files were written"
verdict.deletion_vectors_written:
  one: "one Puffin file of deletion vectors was written"
  other: "{{.n}} Puffin files of deletion vectors were written"
verdict.deletes_retired:
  one: "one delete file is no longer used"
  other: "{{.n}} delete files are no longer used"

python.note.own_snapshot: "This delete's snapshot is used later. An empty append makes sure that there is one."
python.note.no_metadata_columns: "PyIceberg 0.11.1 does not offer _file, _pos or _row_id, so it reads only the table's columns. In Spark, name them in the SELECT."
python.note.read_keys: "PyIceberg cannot scan this table, but it can list the equality deletes, and PyArrow reads their keys."
reading.title: "How to read the result with PyIceberg"
reading.about: "After this has run here, download `warehouse.zip`, unzip it, and run this in its folder."
python.difference.spark_snapshots: "Here Témpano made the one snapshot that Spark makes. PyIceberg leaves the same rows, but may make other snapshots."
python.difference.dynamic_overwrite: "PyIceberg 0.11.1 overwrites only identity partitions dynamically, and also deletes rows of earlier specs. It may fail or leave other rows."
python.difference.no_update: "PyIceberg 0.11.1 has no update or merge. The code reads the rows, changes them and overwrites them: the rows end the same, in other snapshots."
python.difference.no_merge_on_read: "PyIceberg 0.11.1 writes no delete files. It uses copy-on-write, and leaves the same rows. It can read those that Témpano writes."
python.difference.equality_deletes: "PyIceberg 0.11.1 neither writes nor applies equality deletes. Overwriting those keys leaves the same rows, by rewriting files. To scan a table that has them, use Spark, or compact it first."
python.difference.file_layout: "PyIceberg 0.11.1 does not sort the rows that it writes, and splits files by their size in memory. The rows end the same, in other files."

refusal.merge_on_read.what: "The field `{{.field}}` does not go here."
refusal.merge_on_read.why: "Copy-on-write or merge-on-read is a property of the table, not of each op."
refusal.merge_on_read.fix: "Remove that field, and use `set_properties` with `write.delete.mode`, `write.update.mode` or `write.merge.mode`."

refusal.nothing_to_set.what: "No column was given a new value."
refusal.nothing_to_set.fix: "Give the new value of at least one column."

refusal.bad_assignment.what: "`{{.name}}` cannot be assigned."
refusal.bad_assignment.why: "It is inside a list or a map, or the same op already gives it a value."
refusal.bad_assignment.fix: "Assign the whole column, once."

refusal.bad_edit.what: "Edit {{.row}} is not of the expected shape."
refusal.bad_edit.fix: "Give it an object in `old`, in `new` or in both, or only in `kept`."

refusal.no_such_row.what: "The table does not have the row `{{.value}}`, or not that many times."
refusal.no_such_row.fix: "Read the table, and copy the whole row as it is."

refusal.equality_key.what: "`{{.name}}` is a {{.type}}, and cannot be the key of an equality delete."
refusal.equality_key.why: "The specification allows no floating-point number in that key."
refusal.equality_key.fix: "Choose another column, or upsert without equality deletes."

refusal.lineage_needs_v3.what: "This table has no `{{.name}}`."
refusal.lineage_needs_v3.why: "Row lineage exists from format v3."
refusal.lineage_needs_v3.fix: "Upgrade the table to v3. Rows get their ids with the next write."

refusal.metadata_filter.what: "This filter cannot use `{{.name}}`, which is a metadata column."
refusal.metadata_filter.why: "Spark allows it: the limit is ours."
refusal.metadata_filter.fix: "Write the query in SQL, or filter on one of these: {{.columns}}."

refusal.no_properties.what: "No property was given."
refusal.no_properties.fix: "Choose at least one."

refusal.bad_property.what: "`{{.name}}` does not take the value `{{.value}}`."
refusal.bad_property.fix: "It takes: {{.allowed}}."

refusal.unknown_property.what: "Témpano would not honour `{{.name}}`, so it does not take it."
refusal.unknown_property.why: "Iceberg has many more settings: the limit is ours."
refusal.unknown_property.fix: "Use one of these: {{.known}}."

refusal.bad_sort_column.what: "Rows cannot be sorted by `{{.name}}`."
refusal.bad_sort_column.why: "An order uses each column once, and only those that have one primitive value in each row."
refusal.bad_sort_column.fix: "Choose a column that is not repeated, is not a struct, a list or a map, and is not inside a list or a map."

refusal.sort_source.what: "`{{.name}}` cannot be dropped: the table is sorted by it."
refusal.sort_source.fix: "Change or remove the sort order first."

refusal.needs_sort_order.what: "No column was given to sort by."
refusal.needs_sort_order.fix: "Give the columns of the order."

refusal.not_orders.what: "This table cannot take Kiosko's orders."
refusal.not_orders.why: "It needs some of their columns, and any other must be optional and have no default."
refusal.not_orders.fix: "Create a table with some of these: {{.columns}}."

refusal.bad_order_count.what: "Each commit needs at least one order."
refusal.bad_order_count.fix: "Say how many orders you want, and no more commits than orders."

refusal.too_many_commits.what: "This site takes up to {{.limit}} commits in one op."
refusal.too_many_commits.fix: "Use fewer commits."

refusal.too_many_stored_rows.what: "The data files would go over this site's limit of {{.limit}} rows."
refusal.too_many_stored_rows.why: "With merge-on-read, deleted rows stay in their files, and count too."
refusal.too_many_stored_rows.fix: "Compact the table."
