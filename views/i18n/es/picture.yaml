picture.title: Tu tabla
picture.example: Un ejemplo
picture.waiting: Aún no existe. Aparecerá aquí cuando ejecutes el primer paso.
picture.show: Ver la tabla de partida
picture.pointer: puntero
picture.none: ninguno todavía
picture.expired: expirado
picture.columns: Columnas de hoy
picture.inside: En el Parquet `{{.hash}}`
picture.in_file: "en el archivo:"
picture.absent: no está
picture.not_read: ya no se lee
picture.text: El catálogo apunta al metadata {{.version}}, que describe {{.columns}}.
picture.text_snapshot: Su snapshot actual es el {{.position}}, que lee {{.rows}} de {{.files}}.
picture.text_no_snapshot: Todavía no tiene ningún snapshot actual.
picture.more_columns:
  one: y 1 columna más
  other: y {{.n}} columnas más
picture.more_metadata:
  one: "… 1 más: un archivo de metadata anterior"
  other: "… {{.n}} más: archivos de metadata anteriores"
picture.more_snapshots:
  one: "… 1 más: otro snapshot"
  other: "… {{.n}} más: otros snapshots"
picture.file_opened:
  one: abierto
  other: abiertos
picture.file_skipped:
  one: omitido
  other: omitidos
picture.file_in_use:
  one: en uso
  other: en uso
picture.file_same:
  one: igual
  other: iguales
picture.file_new:
  one: nuevo
  other: nuevos
picture.file_altered:
  one: alterado
  other: alterados
picture.file_retired:
  one: retirado
  other: retirados
picture.file_unused:
  one: sin uso
  other: sin uso
picture.file_stray:
  one: suelto
  other: sueltos
picture.file_deleted:
  one: borrado
  other: borrados
picture.file_other_ref:
  one: otra ref
  other: otra ref
picture.refs: Refs
picture.spec: Se parte por
picture.partitions: Particiones
picture.no_partition: sin partición
picture.tag: tag → {{.position}}
picture.branch: rama → {{.position}}
picture.past: Así estaba
picture.more: "{{.n}} más"
picture.read: leído
picture.strays: Sueltos
picture.columns_then: Columnas del snapshot {{.position}}
