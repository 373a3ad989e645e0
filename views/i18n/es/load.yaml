refusal.log_too_dense.what: El log tiene más valores de los que este sitio puede abrir de una vez.
refusal.log_too_dense.fix: Caben unas {{.limit}} filas de diez columnas, y cada elemento de una lista, un mapa o un struct también cuenta. Usa menos filas, o deshaz alguna escritura.
