problem.run_interrupted.title: La tabla cambió mientras corría tu código.
problem.run_interrupted.text: Puede que la hayas cambiado en otra pestaña. Ejecuta el código de nuevo.
problem.code_too_long.title: El código es demasiado largo para guardarlo.
problem.code_too_long.text: Se guardan hasta {{.limit}}. Vuelve atrás y cópialo a un archivo.

editor.title: Escribe tu código
editor.lead_lab: Cada ejecución empieza sin variables, como un script, y trabaja sobre el warehouse de tu laboratorio.
editor.lead_step: Cambia lo que quieras. Trabajas sobre una copia de la tabla, tal como estaba antes de este paso.
editor.what_runs: Este Python es real y corre en tu navegador. Aquí `pyiceberg` y `pyarrow` son versiones pequeñas, propias de Témpano, que trabajan sobre tu tabla real.
editor.to_forms: ← Laboratorio con formularios
editor.to_lesson: ← Volver a la lección
editor.use_forms: Sigue con los botones y formularios.
editor.go_on: Seguir con la lección
editor.timeline: "Tu código:"
editor.label: Código Python
editor.symbols: Símbolos y nombres
editor.indent: Aumentar la sangría
editor.outdent: Reducir la sangría
editor.suggestion: Tab completa con
editor.keys: Ctrl+Enter ejecuta. Tab completa un nombre o pone sangría. Esc sale del editor.
editor.run: Ejecutar
editor.stop: Detener
editor.restore: Código inicial
editor.restore_back: Recuperar el mío
editor.earlier: Otras versiones de tu código ({{.count}})
editor.earlier_why: Estaban guardadas y otro código ocupó su lugar, por ejemplo desde otra pestaña.
editor.earlier_use: Usar esta versión
editor.fresh: Empezar cada ejecución con la tabla inicial
editor.size: "La primera vez que ejecutes se descarga Python: unos {{.size}}. Luego queda en tu navegador."
editor.waiting: Aquí aparecerá lo que imprima tu código.
editor.loading: Descargando Python (unos {{.size}})…
editor.starting: Iniciando Python…
editor.silent: El código no imprimió nada.
editor.unchanged: Esta ejecución no cambió la tabla.
editor.last_scan: "Tu última lectura con filtro. Archivos abiertos: {{.opened}}. Omitidos: {{.skipped}}."
editor.warehouse: Tu warehouse
editor.no_table: Está vacío. Crea una tabla con tu código.
editor.empty: Empezar con el warehouse vacío
editor.restart: Volver a la tabla inicial
editor.emptied: El warehouse está vacío. Ya puedes ejecutar tu código.
editor.restarted: La tabla volvió a su estado inicial. Ya puedes ejecutar tu código.
editor.undone: Se deshizo la última ejecución.
editor.redone: Se rehízo lo que habías deshecho.

editor.event.stopped: Detuviste la ejecución. Los commits que ya había hecho se conservan.
editor.event.timeout: La ejecución se detuvo a los 30 segundos. Revisa si hay un bucle que no termina. Los commits que ya había hecho se conservan.
editor.event.no_answer: El servidor no responde o va muy lento. Revisa tu conexión y pulsa Ejecutar. Si el código es el mismo, la nueva ejecución reemplaza a esta, así que nada se escribe dos veces.
editor.event.cut: La salida se cortó en 100 KB. Imprime menos filas, por ejemplo con scan(limit=10).
editor.event.too_long: "Tu código supera los {{.limit}}: se puede ejecutar, pero no se guarda en el servidor. Cópialo a un archivo."
editor.event.unsaved: Tus últimos cambios todavía no llegaron al servidor. Se enviarán cuando vuelva la conexión.
editor.event.crashed: Python se cerró de golpe, quizá por falta de memoria. Se iniciará de nuevo cuando ejecutes.
editor.event.no_download: No se pudo descargar o iniciar Python. Revisa tu conexión y pulsa Ejecutar otra vez.
editor.event.no_wasm: Este navegador no tiene WebAssembly, y Python lo necesita.
editor.event.needs_script: Para ejecutar Python hace falta JavaScript.
editor.event.no_script: "Tu código se guardó, pero no se ejecutó: para eso hace falta JavaScript."

editor.note.uncommitted: Preparaste un cambio con `{{.name}}`, pero no hiciste commit, así que no llegó a la tabla. Si lo querías, usa un bloque `with` o termina con su commit.
editor.note.not_offered: "`{{.name}}` existe en las bibliotecas reales, pero Témpano no lo ofrece. Prueba en SQL, que ofrece más, o descarga `script.py` o `warehouse.zip` y sigue en tu computadora."
editor.note.exists: "`{{.name}}` ya existe en este warehouse. Puedes usar lo que hay, con `catalog.load_table(...)`, o empezar de nuevo."
editor.note.sample_removed: Quitamos la tabla de ejemplo porque tu código crea la suya. Se ejecutó en un warehouse vacío.
editor.note.no_deleting: Aquí el código no puede borrar ni cambiar a mano los archivos de una tabla. `drop_table` la quita del catálogo. Para empezar de nuevo, usa este botón.
editor.note.no_table: No hay una tabla llamada `{{.name}}`. Revisa el nombre, o créala con `catalog.create_table(...)`.
editor.note.no_namespace: El namespace `{{.name}}` no existe. Créalo antes con `catalog.create_namespace(...)`.
editor.note.mismatch: El esquema de tus filas no coincide con el de la tabla en `{{.name}}`. Arrow supone que toda columna admite nulos y que todo entero es de 64 bits. Crea las filas con `schema=table.schema().as_arrow()`.
editor.note.not_arrow: "Las filas deben ir en una tabla de Arrow: `pa.Table.from_pylist(filas, schema=table.schema().as_arrow())`."
editor.note.type_class: "A `{{.name}}` le faltan los paréntesis: escribe `{{.name}}()`."
editor.note.several_commits: Témpano guardó `{{.name}}` en varios commits, y PyIceberg usa uno solo. La tabla queda igual, pero con más archivos de metadata y otros ids de esquema o de especificación.
editor.note.null_filter: La columna `{{.name}}` admite nulos. Témpano sigue a SQL, donde un nulo no cumple ninguna comparación; con este filtro, PyIceberg 0.11.1 puede incluir esas filas. Agrega `IS NOT NULL` para que coincidan.
editor.note.own_method: "`{{.name}}` es propio de Témpano. PyIceberg 0.11.1 no lo tiene; en producción lo hace un motor como Spark."
editor.not_yet: El ejercicio todavía no está resuelto.
editor.note.offline: No hubo respuesta del servidor. Revisa tu conexión y pulsa Ejecutar. Si el código es el mismo, la nueva ejecución reemplaza a esta, así que nada se escribe dos veces.
editor.note.curly_quotes: "Esa línea tiene comillas curvas, que Python no entiende. Cámbialas por comillas rectas: `\"` o `'`."
editor.note.no_input: Aquí `input()` no puede leer del teclado. Escribe el valor en una variable.
editor.note.no_catalog: "El catálogo necesita su configuración: `load_catalog(\"kiosko\", type=\"sql\", uri=\"sqlite:///kiosko_catalog.db\", warehouse=\"kiosko_warehouse\")`."
editor.note.table_name: Al nombre `{{.name}}` le falta su namespace. Escríbelo con un punto, como `kiosko.{{.name}}`.
editor.note.table_gone: "`{{.name}}` se eliminó o cambió de nombre después de que este objeto la cargara. Vuelve a cargar la tabla con el nombre que tiene ahora."
editor.note.no_snapshot: "La tabla no tiene un snapshot con el id `{{.name}}`. Los ids cambian cada vez, así que léelos con código: `table.snapshots()[0].snapshot_id`."
