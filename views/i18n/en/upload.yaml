upload.title: Inspect a table
upload.link: Do you have an Iceberg table from another engine? Upload its zip and see each commit.
upload.lead: Upload the zip of an Iceberg table or of a whole warehouse, from PyIceberg, Spark, Trino or any other engine. You will see what each commit did. Your lab stays as it is.
upload.file: A zip of up to {{.limit}}
upload.send: Upload
upload.drop: Drop the zip to see its tables
upload.change: replace or delete
upload.delete: Delete this zip
upload.kept: The zip is kept for {{.life}} after you last open this page, or less if the server runs short of space. It is in no backup.
upload.larger: For a larger table, run `tempano inspect PATH` on your own machine.

problem.no_table_in_zip.title: The zip has no Iceberg table.
problem.no_table_in_zip.text: Zip the table's whole folder, with its `metadata` and `data` folders.
