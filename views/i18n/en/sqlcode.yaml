sqlcode.script: Builds your Témpano tables again in Spark. Run it in an empty folder, with Java 17 or 21.
sqlcode.none: Témpano has no SQL for this operation.
sqlcode.too_long: These rows are too long to show as SQL.
sqlcode.uncommitted: "SQL cannot express this: a statement cannot write its files and leave out the commit."
sqlcode.second_writer: "SQL cannot express this: a statement always starts from the current table, never from one that it loaded earlier."
sqlcode.no_defaults: "SQL cannot express this: Spark cannot give an Iceberg column a default value."
sqlcode.no_equality: "SQL cannot express this: Spark reads equality deletes, but does not write them."
sqlcode.no_text: "The log has the rows that this statement changed, but not all of its text."
sqlcode.no_generator: "SQL cannot express this: Témpano makes up these orders, and appends them as INSERT INTO would."
sqlcode.no_atomic_edit: "SQL cannot express this: one ALTER TABLE makes only one kind of change."
sqlcode.no_transaction: "SQL cannot express this: each statement makes its own commit."
sqlcode.twin_names: "SQL cannot express this: by default, Spark takes two names that differ only in letter case for the same one."
sqlcode.inner_snapshot: Spark has no such snapshot, because it makes only one where PyIceberg makes several.
sqlcode.own_refusal: Témpano refuses this operation. Spark may accept it, so it is commented out.
sqlcode.refused: This operation was refused, and changed nothing.
sqlcode.placeholder: "Replace <table#N> with the id of that table's snapshot N."
sqlcode.several_commits: In SQL, each statement makes its own commit.
sqlcode.one_snapshot: Spark makes one snapshot here. PyIceberg, which the button follows, may make more.
sqlcode.text_instead: Spark cannot declare the types time and uuid, so STRING takes their place.
sqlcode.rewrite_all: Without rewrite-all, Spark leaves a few small files as they are.
sqlcode.old_orphans: Spark deletes only files that are over three days old. The button does not wait.

code.in_python: Python code
code.in_sql: SQL code
take.script.sql: builds the tables again in Spark SQL
sqlcode.reserved_name: A column has the name of one of Spark's metadata columns, such as _file. Spark fails when it reads that column, so rename it.
sqlcode.no_table: This op does not say which table it is for.
