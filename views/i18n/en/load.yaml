refusal.log_too_dense.what: The log has more values than this site can open at once.
refusal.log_too_dense.fix: About {{.limit}} rows of ten columns fit, and each element of a list, a map or a struct counts too. Use fewer rows, or undo a write.

progress.running: "Running the ops: {{.done}} of {{.total}}."
progress.rebuilding: "Rebuilding your table from your log: {{.done}} of {{.total}} ops."
problem.rebuilding.title: We are rebuilding your table from your log.
problem.rebuilding.text: "{{.done}} of {{.total}} ops are done. This page updates by itself; there is nothing for you to do."
