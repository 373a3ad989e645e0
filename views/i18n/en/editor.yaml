problem.run_interrupted.title: The table changed while your code was running.
problem.run_interrupted.text: You may have changed it in another tab. Run the code again.
problem.code_too_long.title: The code is too long to save.
problem.code_too_long.text: Up to {{.limit}} is saved. Go back and copy it to a file.

editor.title: Write your own code
editor.lead_lab: Each run starts with no variables, as a script does, and works on your lab's warehouse.
editor.lead_step: Change whatever you like. You are working on a copy of the table, as it was before this step.
editor.what_runs: This Python is real, and runs in your browser. The `pyiceberg` and `pyarrow` here are small ones of Témpano's own, which work on your real table.
editor.to_forms: ← The lab's forms
editor.to_lesson: ← Back to the lesson
editor.use_forms: Go on with the buttons and forms.
editor.go_on: Go on with the lesson
editor.timeline: "Your code:"
editor.label: Python code
editor.symbols: Symbols and names
editor.indent: Indent
editor.outdent: Outdent
editor.suggestion: Tab completes with
editor.keys: Ctrl+Enter runs. Tab completes a name or indents. Esc leaves the editor.
editor.run: Run
editor.stop: Stop
editor.restore: Starting code
editor.restore_back: Bring mine back
editor.earlier: Other versions of your code ({{.count}})
editor.earlier_why: These were saved, and then other code took their place, for example from another tab.
editor.earlier_use: Use this version
editor.fresh: Start each run from the starting table
editor.size: The first run downloads Python, about {{.size}}. It then stays in your browser.
editor.waiting: What your code prints will appear here.
editor.loading: Downloading Python (about {{.size}})…
editor.starting: Starting Python…
editor.silent: The code printed nothing.
editor.unchanged: This run did not change the table.
editor.last_scan: "Your last read with a filter. Files opened: {{.opened}}. Skipped: {{.skipped}}."
editor.warehouse: Your warehouse
editor.no_table: It is empty. Create a table with your code.
editor.empty: Start with an empty warehouse
editor.restart: Go back to the starting table
editor.emptied: The warehouse is empty. You can run your code now.
editor.restarted: The table is back at its start. You can run your code now.
editor.undone: The last run was undone.
editor.redone: What you had undone was redone.

editor.event.stopped: You stopped the run. The commits that it had made are kept.
editor.event.timeout: The run was stopped after 30 seconds. Look for a loop that never ends. The commits that it had made are kept.
editor.event.no_answer: The server is not answering, or is very slow. Check your connection and press Run. If the code is the same, the new run takes the place of this one, so nothing is written twice.
editor.event.cut: The output was cut at 100 KB. Print fewer rows, for example with scan(limit=10).
editor.event.too_long: Your code is over {{.limit}}, so it can run but is not saved on the server. Copy it to a file.
editor.event.unsaved: Your last changes have not reached the server yet. They are sent when the connection comes back.
editor.event.crashed: Python ended suddenly, perhaps for lack of memory. It will start again when you run.
editor.event.no_download: Python could not be downloaded or started. Check your connection and press Run again.
editor.event.no_wasm: This browser has no WebAssembly, which Python needs.
editor.event.needs_script: Running Python takes JavaScript.
editor.event.no_script: Your code was saved but not run, since that takes JavaScript.

editor.note.uncommitted: You staged a change with `{{.name}}` and never committed it, so it did not reach the table. If you meant it to, use a `with` block or end with its commit.
editor.note.not_offered: "`{{.name}}` exists in the real libraries, but Témpano does not offer it. Try it in SQL, which offers more, or download `script.py` or `warehouse.zip` and continue on your own computer."
editor.note.exists: "`{{.name}}` already exists in this warehouse. You can use what is there, with `catalog.load_table(...)`, or start again."
editor.note.sample_removed: We removed the sample table because your code creates its own. It ran in an empty warehouse.
editor.note.no_deleting: Code cannot delete or change a table's files by hand here. `drop_table` takes a table out of the catalog. To start again, use this button.
editor.note.no_table: There is no table named `{{.name}}`. Check the name, or create it with `catalog.create_table(...)`.
editor.note.no_namespace: The namespace `{{.name}}` does not exist. Create it first with `catalog.create_namespace(...)`.
editor.note.mismatch: The schema of your rows does not match the table's at `{{.name}}`. Arrow assumes that every column takes nulls, and that every integer has 64 bits. Make the rows with `schema=table.schema().as_arrow()`.
editor.note.not_arrow: "Rows must be in an Arrow table: `pa.Table.from_pylist(rows, schema=table.schema().as_arrow())`."
editor.note.type_class: "`{{.name}}` lacks its parentheses: write `{{.name}}()`."
editor.note.several_commits: Témpano stored `{{.name}}` in several commits, where PyIceberg makes one. The table ends the same, but with more metadata files and other schema or spec ids.
editor.note.null_filter: The column `{{.name}}` takes nulls. Témpano follows SQL, where a null meets no comparison; with this filter, PyIceberg 0.11.1 may include those rows. Add `IS NOT NULL` to make them agree.
editor.note.own_method: "`{{.name}}` is Témpano's own. PyIceberg 0.11.1 does not have it; in production an engine such as Spark does this."
editor.not_yet: The exercise is not solved yet.
editor.note.offline: The server did not answer. Check your connection and press Run. If the code is the same, the new run takes the place of this one, so nothing is written twice.
editor.note.curly_quotes: "That line has curly quotes, which Python does not read. Change them to straight ones: `\"` or `'`."
editor.note.no_input: "`input()` cannot read the keyboard here. Put the value in a variable."
editor.note.no_catalog: "The catalog needs its settings: `load_catalog(\"kiosko\", type=\"sql\", uri=\"sqlite:///kiosko_catalog.db\", warehouse=\"kiosko_warehouse\")`."
editor.note.table_name: The name `{{.name}}` lacks its namespace. Write it with a dot, as in `kiosko.{{.name}}`.
editor.note.table_gone: "`{{.name}}` was dropped or renamed after this object loaded it. Load the table again, by the name that it has now."
editor.note.no_snapshot: "The table has no snapshot with the id `{{.name}}`. Ids differ every time, so read them with code: `table.snapshots()[0].snapshot_id`."
