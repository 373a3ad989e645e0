site.description: Learn Apache Iceberg on a real table, in your browser.
site.skip: Skip to the content
site.nav: Main
site.lab: Lab
site.language: English
site.engine: Témpano runs every op on real Iceberg files. Apache Iceberg is a trademark of The Apache Software Foundation.
site.more: More

action.back: Go back
action.home: Go to the module's map
action.retry: Try again
action.undo: Undo
action.download: Download

home.eyebrow: Apache Iceberg, hands on
home.title: See what changes inside an Iceberg table
home.lead: Predict what each change will do, run it on a real Iceberg table of your own, and check in its files what changed and what did not. Nothing to install.
home.start: Start
home.start_at: Go to lesson {{.number}}
home.continue: Continue
home.map: The lessons

lesson.passage: Explanation

kind.catalog: Catalog
kind.metadata: Metadata
kind.manifest_list: Manifest list
kind.manifest: Manifest
kind.data: Parquet

layer.metadata: A JSON file with the schemas and the snapshots, which are the versions of the data.
layer.manifest_list: "One for each snapshot: it says which manifests make it up."
layer.manifest: Lists data files, with statistics for each column.
layer.data: The rows. Each column carries its field id.

count.columns:
  one: 1 column
  other: "{{.n}} columns"
count.rows:
  one: 1 row
  other: "{{.n}} rows"
count.ops:
  one: 1 op
  other: "{{.n}} ops"
count.more:
  one: and 1 more
  other: and {{.n}} more
count.files:
  one: 1 file
  other: "{{.n}} files"

pager.range: "{{.first}}–{{.last}} of {{.total}}"
pager.first: First page
pager.previous: Previous page
pager.next: Next page
pager.last: Last page
action.redo: Redo
home.minutes: "{{.minutes}} min"
home.example_note: Your table will look like this. The picture comes from a real run of a lesson.
home.free: On your own
home.python_card: Paste the guide's scripts or write your own, and run them on your table with nothing to install.
fold.show: Show
