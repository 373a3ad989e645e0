lesson.number: Lección {{.number}}
lesson.step: Paso {{.number}}
lesson.mistake: Error común {{.number}}
lesson.exercise: Ejercicio {{.number}}
lesson.mistakes: Errores comunes
lesson.mistakes_note: Comételos a propósito. Cada uno corre en su propia copia de la tabla.
lesson.exercises: Ejercicios
lesson.exercises_note: Cada uno tiene su propia copia de la tabla, y se evalúa por cómo queda.
lesson.engine: El código que ves es PyIceberg. Aquí el motor de Témpano hace las mismas operaciones sobre archivos reales; donde los dos difieren, te lo decimos.
lesson.setup: Cómo llega la tabla a esta lección
lesson.setup_note: Aquí se prepara sola con tu primer clic. Para seguir la lección en tu computadora, ejecuta esto primero en una carpeta vacía.
lesson.tally: "Completado: {{.done}} de {{.total}}"
lesson.complete: Lección completada
lesson.neighbours: Otras lecciones
lesson.previous: "← Anterior"
lesson.next: Siguiente →
lesson.back_to: Volver al
lesson.map: Mapa del módulo
lesson.outdated: Hay una versión nueva de esta lección. Puedes terminar la que empezaste, o pasar a la nueva desde el primer paso.
lesson.update: Empezar la versión nueva
lesson.challenge: Sin pasos ni guía

step.run: Ejecutar el paso {{.number}}
step.running: Ejecutando…
step.done: Ejecutado
step.catch_up:
  one: Ejecutar el paso anterior y este
  other: Ejecutar los {{.n}} pasos anteriores y este
step.make_mistake: Cometer el error
step.undone: Se deshizo.
step.reset: Los pasos se reiniciaron.

prediction.title: Predice (opcional)
prediction.right: Así es.
prediction.wrong: No exactamente.

code.copy: Copiar
code.copied: Copiado
code.selected: Seleccionado
code.output: Lo que imprime
code.no_output: Este código no imprime nada.
code.output_cut: Se muestran las primeras {{.n}} líneas.
code.differs: "Una diferencia:"
code.opening: Script completo

exercise.start: La tabla de partida
exercise.show_rows: Ver sus filas
exercise.hint: Pista {{.number}} de {{.total}}
exercise.reveal: Ver la solución
exercise.solution: Solución
exercise.reset: Empezar de nuevo
exercise.evidence: Desde el inicio del ejercicio
exercise.goals: Objetivos
exercise.solved: Resuelto
exercise.unsolved: Aún no está resuelto.
exercise.met: Cumplido
exercise.unmet: Sin cumplir
exercise.found: "Ahora: {{.found}}"
exercise.score: "Bytes de datos escritos (cuantos menos, mejor):"
exercise.best: "Tu mejor marca: {{.bytes}}"
exercise.compare: Comparar con una respuesta modelo
exercise.model: Respuesta modelo
exercise.not_graded: "Tu respuesta no se califica: compárala tú con esta."
exercise.missing: "Falta: {{.goal}}"

condition.row_count: "Filas en la tabla: {{.want}}"
condition.history: "Entradas en el historial: {{.want}}"
condition.snapshots: "Snapshots en la tabla: {{.want}}"
condition.current_snapshot: "Número del snapshot actual: {{.want}}"
condition.format_version: "Versión de formato: {{.want}}"
condition.live_data_files: "Archivos de datos en uso: {{.want}}"
condition.data_files_on_disk: "Archivos de datos en el disco: {{.want}}"
condition.new_snapshots: "Snapshots nuevos: {{.want}}"
condition.new_files: "Archivos nuevos: {{.want}}"
condition.new_data_files: "Archivos de datos nuevos: {{.want}}"
condition.new_metadata_files: "Archivos de metadata nuevos: {{.want}}"
condition.data_untouched_true: Los archivos de datos son los mismos, byte a byte
condition.data_untouched_false: Se escribió algún archivo de datos
condition.committed_true: Hubo un commit
condition.committed_false: No hubo ningún commit
condition.refused: Un intento fue rechazado con el código `{{.code}}`
condition.refused_none: Ninguna operación fue rechazada
condition.column: Existe la columna `{{.name}}`
condition.column_type: "`{{.name}}` es de tipo {{.want}}"
condition.column_required_true: "`{{.name}}` es obligatoria"
condition.column_required_false: "`{{.name}}` es opcional"
condition.column_id: "`{{.name}}` tiene el field id {{.want}}"
condition.column_new_id_true: "`{{.name}}` tiene un field id nuevo"
condition.column_new_id_false: "`{{.name}}` tiene un field id que ya existía"
condition.column_default: El valor por defecto de `{{.name}}` es `{{.want}}`
condition.no_column: No existe la columna `{{.name}}`
condition.columns: "Las columnas son, en orden: `{{.want}}`"
condition.values: "`{{.name}}` vale `{{.want}}` en todas las filas"
condition.rows: "Filas en la tabla: {{.want}}"
condition.rows_has: Hay una fila donde {{.want}}
condition.scan_columns: Tu última lectura tiene las columnas `{{.want}}`
condition.scan_rows: "Filas en tu última lectura: {{.want}}"
condition.scan_rows_has: Tu última lectura tiene una fila donde {{.want}}
condition.in_order: Pasaste por la etapa `{{.id}}`
condition.tried: Intentaste {{.attempt}}
condition.filter_rows: "Filas que cumplen tu último filtro: {{.want}}"
condition.filter_rows_has: Tu último filtro encuentra una fila donde {{.want}}
condition.data_kept_true: Los archivos de datos del inicio siguen en uso, sin reescribir
condition.data_kept_false: Algún archivo de datos del inicio dejó de usarse
condition.only_columns_change: Las demás columnas siguen como estaban
condition.only_rows_change: Las demás filas siguen como estaban
exercise.changed: "Cambió: {{.found}}"
exercise.near_miss: "Casi: escribiste `{{.got}}` y se pide `{{.want}}`. Fíjate en las tildes, las mayúsculas y los espacios."
exercise.way_back: "Si tomaste un camino sin salida, deshaz los últimos pasos o empieza de nuevo: no cuenta en tu contra."
lesson.outline: Índice
lesson.whole: Ver toda la lección en una página
lesson.pages: Páginas de la lección
lesson.to_lessons: ← Lecciones
lesson.item_done: Hecho
lesson.end: Resumen de la lección
lesson.mistake_note: "Comételo a propósito: corre en su propia copia de la tabla."
prediction.recorded: Anotado. Ahora compruébalo
prediction.yours: "Tu predicción:"
prediction.happened: "Lo que pasó:"
end.finished: Terminaste la lección
end.unfinished: Esto es lo que te falta
end.proved: Lo que comprobaste en tu tabla
end.predictions:
  one: "Predicciones acertadas: {{.right}} de 1."
  other: "Predicciones acertadas: {{.right}} de {{.n}}."
end.next: La siguiente lección
step.edit: Editar y ejecutar
exercise.in_python: Resolverlo en Python
exercise.open_script: Abrir el script en el editor
exercise.read_script: Leer el script aquí
exercise.or_forms: Si prefieres no descargar Python, consigue el mismo resultado con el formulario.
lesson.skip: Saltar
step.run_through: Ejecutar del {{.first}} al {{.last}}
step.earlier:
  one: Falta el paso anterior, así que se ejecutará primero.
  other: Faltan los {{.n}} pasos anteriores, así que se ejecutarán primero.
end.diagram: El paso clave, en un diagrama
