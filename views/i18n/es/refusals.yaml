refusal.in_op: "Operación {{.at}} del log: {{.what}}"

refusal.bad_json.what: "El texto no es JSON válido: falla en la línea {{.line}}."
refusal.bad_json.fix: Revisa las comas, las comillas y las llaves de esa línea.

refusal.not_an_object.what: Se esperaba un objeto JSON, entre llaves.
refusal.not_an_object.fix: Descarga un `log.json` del laboratorio para ver el formato.

refusal.not_a_log.what: "El archivo no es un log de Témpano: necesita `version` y una lista `ops`."
refusal.not_a_log.fix: Elige el `log.json` que descargaste de una lección o del laboratorio.

refusal.unknown_log_version.what: El log dice ser de la versión `{{.version}}`, y este servidor lee hasta la {{.known}}.
refusal.unknown_log_version.fix: Corrige `version` o ábrelo en un Témpano más reciente.

refusal.unknown_op.what: No existe la operación «{{.op}}».
refusal.unknown_op.fix: "Usa en `op` una de estas: {{.known}}."

refusal.unknown_field.what: El campo `{{.field}}` no va aquí.
refusal.unknown_field.fix: "Los campos posibles son: {{.known}}."

refusal.bad_field.what: El campo `{{.field}}` no admite el valor `{{.value}}`.
refusal.bad_field.fix: Revisa si debe ser un texto, un número, una lista o `true`/`false`.

refusal.no_table.what: Todavía no hay ninguna tabla en este warehouse.
refusal.no_table.why: Toda operación parte del metadata al que apunta el catálogo, y aún no apunta a ninguno.
refusal.no_table.fix: Crea la tabla primero.

refusal.table_exists.what: Ya existe la tabla `{{.table}}`.
refusal.table_exists.why: Crear una tabla nunca reemplaza a otra, y cada warehouse de Témpano guarda una sola.
refusal.table_exists.fix: Modifica la que tienes, o empieza con un warehouse vacío.

refusal.bad_table_name.what: «{{.table}}» no sirve como nombre de tabla.
refusal.bad_table_name.why: El catálogo identifica una tabla por su namespace y su nombre, y aquí los dos se convierten en carpetas.
refusal.bad_table_name.fix: "Escríbelo como `kiosko.ventas`: dos partes de hasta 60 letras, números, guiones o guiones bajos."

refusal.no_columns.what: La tabla no tiene ninguna columna.
refusal.no_columns.why: Sin columnas no habría dónde guardar las filas.
refusal.no_columns.fix: Dale nombre y tipo al menos a una.

refusal.bad_format_version.what: No se puede usar la versión de formato {{.version}}.
refusal.bad_format_version.why: La versión decide qué puede guardar el metadata, y este motor trabaja con la 2 y la 3.
refusal.bad_format_version.fix: Elige la 2 o la 3.

refusal.format_downgrade.what: La tabla no puede bajar del formato v{{.from}} al v{{.to}}.
refusal.format_downgrade.why: Un lector de la versión anterior no entendería lo que ya se escribió con la nueva.
refusal.format_downgrade.fix: Sigue en v{{.from}}, o crea otra tabla y copia los datos.

refusal.empty_name.what: La columna necesita un nombre.
refusal.empty_name.why: Los archivos usan el field id, pero las consultas llaman a cada columna por su nombre.
refusal.empty_name.fix: Escribe un nombre, como `country`.

refusal.dotted_name.what: El nombre `{{.name}}` lleva un punto.
refusal.dotted_name.why: "Iceberg lo permite, pero el punto también separa una estructura de sus campos. Para evitar esa confusión, Témpano no lo acepta: el límite es nuestro."
refusal.dotted_name.fix: Cambia el punto por un guion bajo.

refusal.column_exists.what: Ya hay una columna llamada `{{.name}}`.
refusal.column_exists.why: Con dos nombres iguales, una consulta no sabría qué field id leer.
refusal.column_exists.fix: Elige otro nombre, o renombra primero la que existe.

refusal.no_such_column.what: No hay ninguna columna llamada «{{.name}}».
refusal.no_such_column.why: Los nombres se buscan tal cual, con sus mayúsculas, en el esquema que se está leyendo; un nombre anterior ya no cuenta.
refusal.no_such_column.fix: "Usa una de estas: {{.columns}}."

refusal.last_column.what: "`{{.name}}` es la única columna que queda."
refusal.last_column.why: Una tabla sin columnas no se podría leer ni escribir.
refusal.last_column.fix: Agrega otra columna antes de eliminar esta.

refusal.unknown_type.what: «{{.type}}» no es un tipo que se pueda usar aquí.
refusal.unknown_type.why: Iceberg define sus propios tipos para que todos los motores lean lo mismo, y Témpano ofrece los más comunes.
refusal.unknown_type.fix: Usa string, boolean, int, long, float, double, date, timestamp o decimal(p,s), con p de 1 a 38 y s no mayor que p.

refusal.required_needs_default.what: No se puede agregar `{{.name}}` como obligatoria sin un valor por defecto.
refusal.required_needs_default.why: Nadie vuelve a los archivos ya escritos para darle un valor, así que esas filas tendrían un nulo en una columna que lo prohíbe. La regla vale incluso con la tabla vacía.
refusal.required_needs_default.fix: Agrégala como opcional, o dale un valor por defecto (necesita el formato v3).

refusal.default_needs_v3.what: "`{{.name}}` no puede tener un valor por defecto en una tabla de formato v2."
refusal.default_needs_v3.why: "Los valores por defecto llegaron con el formato v3: un lector de v2 los ignoraría y vería nulos."
refusal.default_needs_v3.fix: Sube la tabla al formato v3 y vuelve a intentarlo.

refusal.bad_default.what: "`{{.value}}` no sirve como valor por defecto de `{{.name}}`, que es de tipo {{.type}}."
refusal.bad_default.why: El valor por defecto se lee como si estuviera en cada fila, así que debe ser del tipo de la columna.
refusal.bad_default.fix: "Escribe un valor de ese tipo: `42`, `1250.50`, `true`, `2024-03-15` o `2024-03-15T09:30:00`, según el caso."

refusal.default_unsupported.what: Témpano no puede guardar ese valor por defecto para `{{.name}}` ({{.type}}).
refusal.default_unsupported.why: Iceberg sí lo permite, pero iceberg-go, el motor de este sitio, lo guardaría mal y verías un resultado falso.
refusal.default_unsupported.fix: Agrega la columna sin valor por defecto, o usa otro tipo.

refusal.illegal_type_change.what: "`{{.name}}` no puede pasar de {{.from}} a {{.to}}."
refusal.illegal_type_change.why: "Los archivos viejos no se reescriben, así que solo valen los cambios que los leen sin perder nada: int a long, float a double y más precisión en un decimal con la misma escala. El formato v3 admite además date a timestamp, pero ni iceberg-go ni PyIceberg lo hacen todavía."
refusal.illegal_type_change.fix: Agrega una columna con el tipo nuevo, copia los valores y elimina la anterior.

refusal.optional_to_required.what: "`{{.name}}` es opcional y no puede volverse obligatoria sin forzar el cambio."
refusal.optional_to_required.why: Un cambio de esquema no lee los datos, así que Iceberg no puede saber si hay nulos, aunque hoy no haya ninguno. En PyIceberg se puede forzar con `allow_incompatible_changes=True`, bajo tu responsabilidad; Témpano no lo ofrece.
refusal.optional_to_required.fix: Déjala opcional, o agrega una columna obligatoria nueva con un valor por defecto (formato v3).

refusal.nothing_to_update.what: No indicaste qué cambiar en `{{.name}}`.
refusal.nothing_to_update.fix: Elige un tipo, si es obligatoria o una descripción.

refusal.move_needs_target.what: Falta un único destino para `{{.name}}`.
refusal.move_needs_target.fix: Elige el principio de la tabla o la columna a la que debe seguir.

refusal.move_after_itself.what: "`{{.name}}` no puede ir después de sí misma."
refusal.move_after_itself.why: La posición nueva se indica con respecto a otra columna.
refusal.move_after_itself.fix: Elige otra columna, o el principio de la tabla.

refusal.no_rows.what: No hay ninguna fila que escribir.
refusal.no_rows.fix: Llena al menos una fila.

refusal.unknown_row_column.what: La fila {{.row}} trae `{{.name}}`, que no es una columna de la tabla.
refusal.unknown_row_column.why: "Escribir filas nunca cambia el esquema: los datos se adaptan a la tabla, y no al revés."
refusal.unknown_row_column.fix: "Agrega antes esa columna, o usa solo estas: {{.columns}}."

refusal.missing_required.what: A la fila {{.row}} le falta un valor en `{{.name}}`.
refusal.missing_required.why: "La columna es obligatoria: quien la lea cuenta con que nunca tiene nulos."
refusal.missing_required.fix: Dale un valor, o haz opcional la columna.

refusal.bad_value.what: En la fila {{.row}}, `{{.value}}` no cabe en `{{.name}}`, que es de tipo {{.type}}.
refusal.bad_value.why: Iceberg no convierte ni recorta valores al escribir.
refusal.bad_value.fix: Escribe un valor de ese tipo (`42`, `1250.50`, `true`, `2024-03-15`, `2024-03-15T09:30:00`), o amplía el tipo si el número es muy grande.

refusal.filter_missing.what: Falta el filtro que dice qué filas borrar.
refusal.filter_missing.fix: Escribe uno, como `city = 'Lima'`.

refusal.filter_syntax.what: No se entiende el filtro {{if .near}}en el carácter {{.position}}, cerca de `{{.near}}`{{else}}porque termina antes de tiempo{{end}}.
refusal.filter_syntax.fix: "Compara una columna con un valor, y pon los textos entre comillas simples: `city = 'Lima' AND country IS NULL`."

refusal.filter_value.what: No se puede comparar `{{.name}}`, de tipo {{.type}}, con `{{.value}}`.
refusal.filter_value.why: El valor se convierte al tipo de la columna para compararlo con las estadísticas de cada archivo.
refusal.filter_value.fix: Pon entre comillas simples los textos y las fechas (`'2024-03-15'`), y sin comillas los números.

refusal.filter_null.what: Comparar `{{.name}}` con NULL nunca encuentra filas.
refusal.filter_null.why: "Un nulo es un valor desconocido: no es igual ni distinto a nada."
refusal.filter_null.fix: Usa `IS NULL` o `IS NOT NULL`.

refusal.no_such_snapshot.what: "No existe ese snapshot: la tabla tiene {{.count}}."
refusal.no_such_snapshot.why: Solo las escrituras de datos crean snapshots; un cambio de esquema no.
refusal.no_such_snapshot.fix: Elige uno de la lista; se numeran desde 1.

refusal.not_ancestor.what: El snapshot {{.snapshot}} no es un antepasado del actual.
refusal.not_ancestor.why: Un rollback solo retrocede por la línea que lleva al snapshot actual.
refusal.not_ancestor.fix: Elige un antepasado. Ese snapshot aún se puede leer con time travel.

refusal.bad_base.what: No se puede partir de la operación {{.base}}.
refusal.bad_base.why: Un segundo escritor solo puede cargar una versión de la tabla que ya existió.
refusal.bad_base.fix: Elige una operación anterior; se numeran desde 0.

refusal.commit_conflict.what: Otro escritor hizo commit primero, y este commit fue rechazado.
refusal.commit_conflict.why: "Cada commit exige que siga igual aquello de lo que partió: el snapshot actual si escribe datos, o el esquema si lo cambia. Eso cambió, y aceptarlo pisaría el trabajo de otro. Un cambio que no toca lo mismo sí entra."
refusal.commit_conflict.fix: Vuelve a cargar la tabla y repite la operación.

refusal.too_many_columns.what: La tabla pasaría del límite de {{.limit}} columnas de este sitio.
refusal.too_many_columns.fix: Elimina alguna columna que no uses.

refusal.name_too_long.what: El nombre pasa del límite de {{.limit}} caracteres de este sitio.
refusal.name_too_long.fix: Usa uno más corto.

refusal.filter_too_long.what: El filtro pasa del límite de {{.limit}} caracteres de este sitio.
refusal.filter_too_long.fix: Acórtalo; `IN (…)` ocupa menos que varios `OR`.

refusal.filter_too_deep.what: El filtro pasa del límite de {{.limit}} niveles anidados de este sitio.
refusal.filter_too_deep.fix: Quita algunos paréntesis o `NOT`.

refusal.too_many_rows.what: La tabla pasaría del límite de {{.limit}} filas de este sitio.
refusal.too_many_rows.fix: Escribe menos filas, o borra algunas primero.

refusal.too_many_ops.what: El log pasaría del límite de {{.limit}} operaciones de este sitio.
refusal.too_many_ops.fix: Deshaz alguna, o descarga tu trabajo y empieza de nuevo.

refusal.log_too_large.what: El log pasaría del límite de {{.limit}} de este sitio.
refusal.log_too_large.fix: Usa menos filas, o descarga tu trabajo y empieza de nuevo.

refusal.too_many_log_rows.what: El log pasaría del límite de {{.limit}} filas de este sitio, sumando todas sus operaciones.
refusal.too_many_log_rows.fix: Usa menos filas, o descarga tu trabajo y empieza de nuevo.

refusal.warehouse_full.what: Tu warehouse pasaría del límite de {{.limit}} de este sitio.
refusal.warehouse_full.why: Iceberg conserva los archivos viejos para el time travel, así que borrar filas no libera espacio.
refusal.warehouse_full.fix: Deshaz algunas operaciones, o descarga tu trabajo y empieza de nuevo.

refusal.op_timeout.what: La operación pasó del límite de {{.limit}} de este sitio y se canceló.
refusal.op_timeout.fix: Tu tabla no cambió. Vuelve a intentarlo, con menos filas si puedes.

refusal.load_timeout.what: Cargar ese log pasó del límite de {{.limit}} de este sitio y se canceló.
refusal.load_timeout.fix: Tu laboratorio no cambió. Vuelve a intentarlo, con menos operaciones o menos filas si puedes.
refusal.recorded.what: Esta operación fue rechazada cuando se guardó el log.
refusal.recorded.why: Un log reconstruye siempre la misma tabla, así que sigue rechazada aunque aquí pudiera aceptarse.
refusal.recorded.fix: Si quieres probarla, ejecútala de nuevo.
