refusal.log_too_dense.what: The log has more values than this site can open at once.
refusal.log_too_dense.fix: About {{.limit}} rows of ten columns fit, and each element of a list, a map or a struct counts too. Use fewer rows, or undo a write.
