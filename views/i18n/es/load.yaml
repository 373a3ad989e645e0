refusal.log_too_dense.what: El log tiene más valores de los que este sitio puede abrir de una vez.
refusal.log_too_dense.fix: Caben unas {{.limit}} filas de diez columnas, y cada elemento de una lista, un mapa o un struct también cuenta. Usa menos filas, o deshaz alguna escritura.
refusal.code_too_long.what: Escritas en Python, las filas de tu log ocuparían más de {{.limit}}.
refusal.code_too_long.fix: Descarga warehouse.zip, que PyIceberg abre tal cual, o log.json. Tu tabla no cambió.

progress.running: "Ejecutando las operaciones: {{.done}} de {{.total}}."
progress.rebuilding: "Reconstruyendo tu tabla a partir de tu log: {{.done}} de {{.total}} operaciones."
problem.rebuilding.title: Estamos reconstruyendo tu tabla a partir de tu log.
problem.rebuilding.text: "Van {{.done}} de {{.total}} operaciones. Esta página se actualiza sola; no tienes que hacer nada."
