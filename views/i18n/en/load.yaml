refusal.log_too_dense.what: The log has more values than this site can open at once.
refusal.log_too_dense.fix: About {{.limit}} rows of ten columns fit, and each element of a list, a map or a struct counts too. Use fewer rows, or undo a write.
refusal.code_too_long.what: Written as Python, the rows of your log would take more than {{.limit}}.
refusal.code_too_long.fix: Download warehouse.zip, which PyIceberg opens as it is, or log.json. Your table has not changed.

progress.running: "Running the ops: {{.done}} of {{.total}}."
progress.rebuilding: "Rebuilding your table from your log: {{.done}} of {{.total}} ops."
problem.rebuilding.title: We are rebuilding your table from your log.
problem.rebuilding.text: "{{.done}} of {{.total}} ops are done. This page updates by itself; there is nothing for you to do."
