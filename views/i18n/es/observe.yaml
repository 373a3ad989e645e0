observe.title: Inspector
observe.watching: "Observando `{{.path}}`. Los commits nuevos aparecen solos. Témpano no modifica tus archivos."
observe.stale: Esta página no logra comunicarse con el servidor, así que puede estar desactualizada.
observe.tables: Tablas
observe.no_tables: Aquí todavía no hay ninguna tabla Iceberg. La primera aparecerá en cuanto se cree.
observe.commits: Commits
observe.commit: Commit {{.number}}
observe.between: Del commit {{.from}} al commit {{.to}}
observe.commit_count:
  one: 1 commit
  other: "{{.n}} commits"
observe.latest: el último
observe.earlier: Commit anterior
observe.later: Commit siguiente
observe.compare: Comparar dos commits
observe.compare_from: Desde
observe.compare_to: Hasta
observe.still: Así quedó la tabla tras este commit. No hay una versión anterior con la cual compararla.
observe.made_by: Lo hizo {{.engine}}.
observe.made_by_deduced: Se hizo con {{.engine}}, a juzgar por cómo está escrito su archivo de metadata.
observe.made_by_unknown: Sus archivos no dicen qué motor lo hizo.
observe.no_engine: motor desconocido
observe.unread: "Esto no se pudo leer:"
observe.unread_cell: sin leer
observe.uncounted: filas sin contar
observe.maybe_expired: Puede que los archivos de este commit se hayan borrado después, al expirar snapshots.
observe.rows_unknown: Las filas no se pudieron comparar con certeza, así que no se muestran sus cambios.
observe.sample:
  one: "Esta es una muestra de 1 fila. La tabla: {{.total}}."
  other: "Esta es una muestra de {{.n}} filas. La tabla: {{.total}}."
observe.first_rows: Solo se muestran las primeras {{.n}}.
observe.mapped: Este archivo no tiene field ids. Sus columnas los reciben por nombre, de la propiedad `schema.name-mapping.default` de la tabla.
observe.sql: Consultar con SQL
observe.advice: Vale la pena revisar

verdict.files_unknown: algunos de sus manifests ya no se pueden leer, así que no se sabe qué pasó con sus archivos

commit.created: tabla creada
commit.oldest: versión más antigua en el disco
commit.unread: no se puede leer
commit.schema: esquema
commit.spec: particionado
commit.sort_order: orden de las filas
commit.properties: propiedades
commit.format: versión del formato
commit.refs: ramas y tags
commit.expired: snapshots expirados
commit.other: metadata

chosen.given: "La tabla se muestra como la describe `{{.name}}`, porque ese es el archivo que indicaste. Puede haber otros posteriores."
chosen.version_hint: "Aquí no hay catálogo. Se tomó `{{.name}}` como archivo de metadata actual, porque es el que indica `version-hint.text`."
chosen.highest_version: "Aquí no hay catálogo. Se tomó `{{.name}}` como archivo de metadata actual, porque tiene la versión más alta. Solo un catálogo sabe si su commit se completó."
chosen.last_updated: "Aquí no hay catálogo, y los nombres de los archivos de metadata no dicen cuál es el actual. Se tomó `{{.name}}`, porque es el más reciente. Solo un catálogo sabe si su commit se completó."

advice.small_files: "Hay {{.n}} archivos de datos pequeños que se podrían combinar. Una consulta tiene que abrir cada uno."
advice.small_files_lesson: Ver la lección de archivos pequeños
advice.many_deletes:
  one: Un archivo de borrados oculta buena parte de las filas. Cada lectura tiene que aplicarlo.
  other: "Se han acumulado {{.n}} archivos de borrados. Cada lectura tiene que aplicarlos."
advice.many_deletes_lesson: Ver la lección de borrado de filas
advice.old_snapshots:
  one: Hay un snapshot viejo que podría expirar. Mantiene sus archivos en el disco.
  other: "Hay {{.n}} snapshots viejos que podrían expirar. Mantienen sus archivos en el disco."
advice.old_snapshots_lesson: Ver cómo expiran los snapshots
advice.orphans:
  one: Hay un archivo huérfano, salvo que haya una escritura en curso. Nada en la tabla lleva a él.
  other: "Hay {{.n}} archivos huérfanos, salvo que haya una escritura en curso. Nada en la tabla lleva a ellos."
advice.orphans_lesson: Ver cómo se borran los huérfanos

gap.missing: "Falta el archivo `{{.name}}`."
gap.outside: "`{{.name}}` está fuera de la carpeta o del zip que se está leyendo, así que no se abrió."
gap.damaged: "`{{.name}}` está dañado, o no es el tipo de archivo que debería ser: `{{.detail}}`."
gap.too_large: "Leer `{{.name}}` requiere más que el límite de {{.detail}}."
gap.too_nested: "`{{.name}}` tiene demasiados niveles de anidamiento."
gap.too_slow: "La lectura se detuvo en `{{.name}}`, al llegar al límite de {{.detail}}."
gap.format: "`{{.name}}` está en un formato que Témpano no lee: {{.detail}}."
gap.type: "La columna `{{.name}}` tiene un tipo que Témpano no lee: `{{.detail}}`."
gap.no_field_ids: "`{{.name}}` no tiene field ids y la tabla no tiene un name mapping, así que no se pueden identificar sus columnas."
gap.too_many_rows: "Esto necesita más filas de `{{.name}}` de las que se pueden leer de una vez."
gap.not_in_catalog: "La carpeta `{{.name}}` tiene archivos de una tabla, pero el catálogo no la nombra. Puede que se haya eliminado."
gap.zip_outside: "La entrada `{{.name}}` del zip es un enlace, o se descomprimiría fuera de su carpeta."
gap.zip_too_large: "El zip ocupa más de {{.detail}} al descomprimirse. Pasa ese límite en `{{.name}}`."
gap.zip_too_many_files: "`{{.name}}` tiene más de {{.detail}} archivos."

problem.unreadable.title: No se pudo leer.
problem.unreadable.text: "{{.why}}"
problem.no_such_commit.title: La tabla no tiene ese commit.
problem.no_such_commit.text: Puede que su archivo de metadata se haya borrado, o que la tabla se haya creado de nuevo.
problem.not_observed.title: Aquí no hay una tabla con ese nombre.
problem.not_observed.text: Puede que se haya eliminado o renombrado.
problem.not_local.title: Esta dirección no está permitida.
problem.not_local.text: El inspector solo responde en `localhost` o `127.0.0.1`.
