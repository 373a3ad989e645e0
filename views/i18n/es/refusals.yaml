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

refusal.no_table.what: No hay ninguna tabla en este warehouse.
refusal.no_table.why: Toda operación parte del metadata al que apunta el catálogo, y ahora no apunta a ninguno.
refusal.no_table.fix: Crea una tabla primero.

refusal.table_exists.what: Ya existe la tabla `{{.table}}`.
refusal.table_exists.why: En el catálogo cada nombre es de una sola tabla, y crear o renombrar una nunca reemplaza a otra.
refusal.table_exists.fix: Elige otro nombre, o elimina antes esa tabla.

refusal.no_such_table.what: No existe la tabla `{{.table}}`.
refusal.no_such_table.why: El catálogo no tiene ese nombre. Puede que la tabla se haya renombrado o eliminado.
refusal.no_such_table.fix: "Elige una de las que hay: {{.tables}}."

refusal.which_table.what: Hay varias tablas, y la operación no dice cuál es la suya.
refusal.which_table.why: Una operación solo cambia la tabla que nombra.
refusal.which_table.fix: "Indica en `table` una de estas: {{.tables}}."

refusal.too_many_tables.what: Un warehouse admite hasta {{.limit}} tablas.
refusal.too_many_tables.why: Es un límite de Témpano, no de Iceberg.
refusal.too_many_tables.fix: Elimina una tabla que ya no necesites, o empieza con un warehouse vacío.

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
refusal.dotted_name.fix: Cambia el punto por un guion bajo.

refusal.column_exists.what: Ya hay una columna llamada `{{.name}}`.
refusal.column_exists.why: Con dos nombres iguales, una consulta no sabría qué field id leer.
refusal.column_exists.fix: Elige otro nombre, o renombra primero la que existe.

refusal.no_such_column.what: No hay ninguna columna llamada «{{.name}}».
refusal.no_such_column.why: Los nombres se buscan{{if not .any_case}} tal cual, con sus mayúsculas,{{end}} en el esquema que se está leyendo; un nombre anterior ya no cuenta.
refusal.no_such_column.fix: "Usa una de estas: {{.columns}}."

refusal.last_column.what: "`{{.name}}` es la única columna que queda."
refusal.last_column.why: Una tabla o un struct sin columnas no se podría leer ni escribir.
refusal.last_column.fix: Agrega otra columna antes de eliminar esta.

refusal.unknown_type.what: «{{.type}}» no es un tipo que se pueda usar aquí.
refusal.unknown_type.why: Iceberg define sus propios tipos para que todos los motores lean lo mismo, y Témpano ofrece los más comunes.
refusal.unknown_type.fix: "Usa string, boolean, int, long, float, double, date, time, timestamp, timestamptz, uuid, binary o decimal(p,s), con p de 1 a 38 y s no mayor que p. O anídalos: `struct<street: string, number: int>`, `list<string>`, `map<string, int>`."

refusal.required_needs_default.what: No se puede agregar `{{.name}}` como obligatoria sin un valor por defecto.
refusal.required_needs_default.why: Nadie vuelve a los archivos ya escritos para darle un valor, así que esas filas tendrían un nulo en una columna que lo prohíbe. La regla vale incluso con la tabla vacía.
refusal.required_needs_default.fix: Agrégala como opcional, o dale un valor por defecto (necesita el formato v3).

refusal.default_needs_v3.what: "`{{.name}}` no puede tener un valor por defecto en una tabla de formato v2."
refusal.default_needs_v3.why: "Los valores por defecto llegaron con el formato v3: un lector de v2 los ignoraría y vería nulos."
refusal.default_needs_v3.fix: Sube la tabla al formato v3 y vuelve a intentarlo.

refusal.bad_default.what: "`{{.value}}` no sirve como valor por defecto de `{{.name}}`, que es de tipo {{.type}}."
refusal.bad_default.why: El valor por defecto se lee como si estuviera en cada fila, así que debe ser del tipo de la columna.
refusal.bad_default.fix: Escribe un valor de ese tipo{{if .example}}, como `{{.example}}`{{end}}.

refusal.default_unsupported.what: Témpano no puede guardar ese valor por defecto para `{{.name}}` ({{.type}}).
refusal.default_unsupported.why: Iceberg sí lo permite, pero iceberg-go, que este sitio usa, lo guardaría mal y verías un resultado falso.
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
refusal.move_needs_target.fix: Elige el principio, o la columna a la que debe seguir o preceder.

refusal.move_after_itself.what: "`{{.name}}` no puede ir antes ni después de sí misma."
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
refusal.bad_value.fix: Escribe un valor de ese tipo{{if .example}}, como `{{.example}}`{{else}}, o amplía el tipo si es un número muy grande{{end}}.

refusal.filter_missing.what: Falta el filtro que dice qué filas borrar.
refusal.filter_missing.fix: Escribe uno, como el del ejemplo.

refusal.filter_syntax.what: No se entiende el filtro {{if .near}}en el carácter {{.position}}, cerca de `{{.near}}`{{else}}porque termina antes de tiempo{{end}}.
refusal.filter_syntax.fix: "{{if .spaced}}Un nombre con espacios necesita comillas dobles: si `{{.spaced}}` es una columna, escribe `\"{{.spaced}}\"`. {{end}}Compara una columna con un valor. Los textos van entre comillas simples{{if not .spaced}}, y un nombre de columna con espacios, entre comillas dobles{{end}}."

refusal.filter_value.what: No se puede comparar `{{.name}}`, de tipo {{.type}}, con `{{.value}}`.
refusal.filter_value.why: El valor se convierte al tipo de la columna para compararlo con las estadísticas de cada archivo.
refusal.filter_value.fix: Pon entre comillas simples los textos y las fechas, y sin comillas los números.{{if .example}} Este tipo se escribe como `'{{.example}}'`.{{end}}

refusal.filter_null.what: Comparar `{{.name}}` con NULL nunca encuentra filas.
refusal.filter_null.why: "Un nulo es un valor desconocido: no es igual ni distinto a nada."
refusal.filter_null.fix: Usa `IS NULL` o `IS NOT NULL`.

refusal.no_such_snapshot.what: "{{if .expired}}El snapshot {{.snapshot}} expiró, y ya no se puede usar.{{else}}No existe ese snapshot: la tabla tiene {{.count}}.{{end}}"
refusal.no_such_snapshot.why: "{{if .expired}}Expirar un snapshot lo quita del metadata, y con él se va su time travel.{{else}}Solo las escrituras de datos crean snapshots; un cambio de esquema no.{{end}}"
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
refusal.warehouse_full.why: Iceberg conserva los archivos viejos para el time travel, así que borrar filas no libera espacio. Aquí cuentan también los que eliminó una expiración, porque Témpano los guarda aparte para poder deshacerla.
refusal.warehouse_full.fix: Deshaz algunas operaciones, o descarga tu trabajo y empieza de nuevo.

refusal.op_timeout.what: La operación pasó del límite de {{.limit}} de este sitio y se canceló.
refusal.op_timeout.fix: Tu tabla no cambió. Vuelve a intentarlo, con menos filas si puedes.

refusal.load_timeout.what: Cargar ese log pasó del límite de {{.limit}} de este sitio y se canceló.
refusal.load_timeout.fix: Tu laboratorio no cambió. Vuelve a intentarlo, con menos operaciones o menos filas si puedes.
refusal.recorded.what: Esta operación fue rechazada cuando se guardó el log.
refusal.recorded.why: Un log reconstruye siempre la misma tabla, así que sigue rechazada aunque aquí pudiera aceptarse.
refusal.recorded.fix: Si quieres probarla, ejecútala de nuevo.

refusal.bad_change.what: "«{{.op}}» no puede ir tal cual dentro de `update_schema`."
refusal.bad_change.fix: "Usa una de estas, sin `commit` ni `base`: {{.known}}."

refusal.no_changes.what: No hay ningún cambio de esquema que confirmar.
refusal.no_changes.fix: Agrega al menos un cambio.

refusal.change_conflict.what: "`{{.name}}` se elimina y se modifica en el mismo commit."
refusal.change_conflict.why: Los cambios de un commit se aplican juntos, y estos dos se contradicen.
refusal.change_conflict.fix: Quita uno de los dos, o hazlos en commits separados.

refusal.not_a_struct.what: "`{{.name}}` es de tipo {{.type}}, y no tiene campos propios."
refusal.not_a_struct.why: Solo un struct tiene campos con nombre.
refusal.not_a_struct.fix: Elige un struct, o una lista o un map de structs.

refusal.fixed_field.what: "`{{.name}}` no se puede renombrar, mover, describir ni eliminar."
refusal.fixed_field.why: Toda lista tiene un `element`, y todo map, un `key` y un `value`.
refusal.fixed_field.fix: Cambia la lista o el map completos. Sí puedes ampliar su tipo o hacerlo opcional.

refusal.map_key.what: Las claves de `{{.name}}` no se pueden cambiar.
refusal.map_key.why: Al cambiarlas, dos claves distintas podrían volverse iguales.
refusal.map_key.fix: Cambia el `value`, o agrega otro map y copia los datos.

refusal.move_across_structs.what: "`{{.name}}` no puede ir junto a `{{.target}}`: no están en el mismo struct."
refusal.move_across_structs.why: Los archivos ya escritos guardan cada campo dentro de su struct, y mover no los reescribe.
refusal.move_across_structs.fix: Elige un campo del mismo nivel.

refusal.ambiguous_name.what: "`{{.name}}` sería el nombre de dos campos distintos."
refusal.ambiguous_name.why: Un punto puede ser parte de un nombre o separar un struct de su campo, y una consulta no sabría cuál leer.
refusal.ambiguous_name.fix: Elige otro nombre para uno de los dos.

refusal.nested_default.what: "`{{.name}}` es un struct, una lista o un map, y aquí no admite un valor por defecto."
refusal.nested_default.why: "El formato v3 lo contempla, pero Témpano no lo ofrece: el límite es nuestro."
refusal.nested_default.fix: Agrégala como opcional y sin valor por defecto. Un campo simple que agregues después a un struct sí puede tenerlo.

refusal.bad_identifier.what: "`{{.name}}` no puede identificar una fila."
refusal.bad_identifier.why: "Un identificador tiene siempre un valor, que se compara con exactitud: debe ser obligatorio y de un tipo simple que no sea float ni double, fuera de listas, maps y structs opcionales."
refusal.bad_identifier.fix: Elige una columna obligatoria, como un código o un número entero.

refusal.identifier_in_use.what: "`{{.name}}` identifica las filas, así que no se puede eliminar ni volver opcional."
refusal.identifier_in_use.why: Las filas se quedarían sin identificador.
refusal.identifier_in_use.fix: Cambia primero las columnas identificadoras.

refusal.upsert_needs_key.what: El upsert no sabe por qué columnas buscar cada fila.
refusal.upsert_needs_key.why: Necesita una clave para decidir si una fila se actualiza o se inserta.
refusal.upsert_needs_key.fix: Indica las columnas de la clave, o declara antes un identificador.

refusal.bad_key.what: "`{{.name}}` no sirve como clave de un upsert."
refusal.bad_key.why: Una clave tiene un único valor simple por fila.
refusal.bad_key.fix: Elige una columna que no sea un struct, una lista ni un map, ni esté dentro de una lista o un map.

refusal.null_key.what: La fila {{.row}} no tiene valor en `{{.name}}`, que es parte de la clave.
refusal.null_key.why: Un nulo no es igual a nada, así que nunca encontraría la fila que debe actualizar.
refusal.null_key.fix: Dale un valor, o agrega esa fila con `append`.

refusal.repeated_key.what: La fila {{.row}} repite la clave `{{.key}}` = `{{.value}}`.
refusal.repeated_key.why: Con dos versiones de la misma fila, el upsert no sabría cuál conservar.
refusal.repeated_key.fix: Deja una sola fila por clave.

refusal.ambiguous_key.what: La tabla ya tiene más de una fila con `{{.key}}` = `{{.value}}`.
refusal.ambiguous_key.why: Iceberg no exige que un identificador sea único, y `append` no lo comprueba. El upsert no sabe cuál de ellas actualizar.
refusal.ambiguous_key.fix: Borra las filas con esa clave y repite el upsert.

refusal.filter_nested.what: "No se puede comparar `{{.name}}` completo: es de tipo {{.type}}."
refusal.filter_nested.why: Un filtro compara valores simples.
refusal.filter_nested.fix: Compara un campo de un struct, como `address.number > 10`, o usa `IS NULL`.

refusal.filter_pattern.what: Ese `LIKE` no se puede aplicar a `{{.name}}`.
refusal.filter_pattern.why: Iceberg solo busca por el comienzo de un texto, que es lo que puede comparar con el mínimo y el máximo de cada archivo.
refusal.filter_pattern.fix: "Usa una columna de texto y un solo `%`, al final: `city LIKE 'Li%'`."

refusal.bad_transform.what: "«{{.transform}}» no es una transformación que se pueda usar aquí."
refusal.bad_transform.fix: Usa identity, year, month, day, hour, bucket[N] o truncate[N], con N mayor que 0.

refusal.transform_type.what: "`{{.transform}}` no se puede aplicar a `{{.name}}`, de tipo {{.type}}."
refusal.transform_type.why: "Cada transformación está definida para ciertos tipos: year, month y day, para fechas; hour, para timestamps; truncate, para textos, enteros y decimales."
refusal.transform_type.fix: Elige otra transformación u otra columna.

refusal.inside_collection.what: No se puede particionar por `{{.name}}`, que está dentro de una lista o un map.
refusal.inside_collection.why: Cada fila va a una sola partición, y ahí puede haber muchos valores por fila.
refusal.inside_collection.fix: Elige una columna o un campo de un struct.

refusal.partition_exists.what: La tabla ya se particiona por `{{.transform}}` de `{{.column}}`, con el nombre `{{.name}}`.
refusal.partition_exists.why: Otro campo igual no separaría nada, y de dos unidades de tiempo basta la más fina.
refusal.partition_exists.fix: Quita primero `{{.name}}`.

refusal.partition_name_taken.what: El nombre `{{.name}}` quedaría repetido entre los campos de partición y las columnas.
refusal.partition_name_taken.why: Solo una partición identity puede llamarse como su propia columna. Cuentan también los campos de partición anteriores, que siguen en el metadata.
refusal.partition_name_taken.fix: Elige otro nombre.

refusal.no_such_partition.what: No hay ningún campo de partición llamado «{{.name}}».
refusal.no_such_partition.fix: "{{if .partitions}}Usa uno de estos: {{.partitions}}.{{else}}La tabla no está particionada.{{end}}"

refusal.partition_source.what: "No se puede eliminar `{{.name}}`: de ahí sale la partición `{{.partition}}`."
refusal.partition_source.why: Sin esa columna no se sabría a qué partición va cada fila nueva.
refusal.partition_source.fix: Quita primero el campo de partición.

refusal.partition_overflow.what: "`{{.transform}}` de `{{.value}}` no cabe en el tipo de `{{.name}}`."
refusal.partition_overflow.why: La transformación redondea hacia abajo, y el resultado queda por debajo del mínimo del tipo.
refusal.partition_overflow.fix: Usa otro valor u otra transformación.

refusal.bad_ref_name.what: "«{{.name}}» no sirve como nombre de un tag o un branch."
refusal.bad_ref_name.fix: Escribe un nombre, como `audit`, sin espacios al principio ni al final.

refusal.ref_exists.what: Ya hay un tag o un branch llamado `{{.name}}`.
refusal.ref_exists.why: Tags y branches comparten sus nombres, y `main` es siempre el branch principal.
refusal.ref_exists.fix: Elige otro nombre.

refusal.no_such_ref.what: No hay ningún tag ni branch llamado «{{.name}}».
refusal.no_such_ref.fix: "Créalo primero, o usa uno de estos: {{.refs}}."

refusal.not_a_branch.what: "`{{.name}}` es un tag, no un branch."
refusal.not_a_branch.why: Un tag queda fijo en su snapshot; solo un branch avanza con las escrituras.
refusal.not_a_branch.fix: Crea un branch en ese snapshot y úsalo.

refusal.main_ref.what: "`main` no se puede eliminar."
refusal.main_ref.why: Es el branch que indica el snapshot actual de la tabla.
refusal.main_ref.fix: Elige otro tag o branch.

refusal.not_fast_forward.what: "`main` no puede avanzar hasta `{{.name}}`."
refusal.not_fast_forward.why: Un fast-forward solo vale si el snapshot actual es un antepasado del branch. Si `main` siguió por su lado, esos cambios se perderían; si expiró un snapshot intermedio, ya no se puede comprobar.
refusal.not_fast_forward.fix: Crea otro branch desde el snapshot actual y repite ahí la escritura.

refusal.ref_and_snapshot.what: Una lectura no puede usar a la vez un snapshot y un tag o un branch.
refusal.ref_and_snapshot.fix: Elige solo uno de los dos.

refusal.snapshot_in_use.what: "El snapshot {{.snapshot}} no puede expirar: `{{.ref}}` apunta a él."
refusal.snapshot_in_use.why: Los tags y los branches, también `main`, protegen su snapshot y los archivos que necesita.
refusal.snapshot_in_use.fix: Elige otro snapshot, o elimina antes ese tag o branch si no es `main`.

refusal.nothing_to_expire.what: No indicaste qué snapshots deben expirar.
refusal.nothing_to_expire.fix: Elige al menos uno.

refusal.twin_partition.what: La tabla ya tiene un campo de partición de tipo {{.type}}, `{{.name}}`, y Témpano no admite otro.
refusal.twin_partition.why: "Iceberg lo permite, pero iceberg-go, que este sitio usa, no puede escribir ese manifest: el límite es nuestro."
refusal.twin_partition.fix: Usa bucket[N], o quita antes el otro campo.

refusal.float_partition.what: Témpano no particiona por `{{.name}}`, que es de tipo {{.type}}.
refusal.float_partition.why: "Iceberg lo permite, pero los motores no coinciden al comparar esos valores y un filtro podría perder filas: el límite es nuestro."
refusal.float_partition.fix: Particiona por un entero, un decimal, un texto o una fecha.

refusal.filter_in_collection.what: Témpano no filtra por `{{.name}}`, que está dentro de una lista o un map.
refusal.filter_in_collection.why: "Un motor de consultas como Spark puede hacerlo después de leer los archivos. Aquí no se ofrece: el límite es nuestro."
refusal.filter_in_collection.fix: Filtra por una columna o por un campo de un struct.

refusal.too_deep.what: El tipo pasa del límite de {{.limit}} niveles anidados de este sitio.
refusal.too_deep.fix: Usa menos structs, listas o maps uno dentro de otro.

refusal.too_many_nested_fields.what: La tabla pasaría del límite de {{.limit}} campos anidados de este sitio.
refusal.too_many_nested_fields.fix: Elimina algún campo que no uses.

refusal.too_many_nested_values.what: La tabla pasaría del límite de {{.limit}} valores dentro de structs, listas y maps de este sitio, contando los nulos.
refusal.too_many_nested_values.fix: Usa menos filas, menos campos o listas más cortas.

refusal.too_many_changes.what: El commit pasa del límite de {{.limit}} cambios de esquema de este sitio.
refusal.too_many_changes.fix: Repártelos en varios commits.

refusal.too_many_partitions.what: La operación pasaría del límite de {{.limit}} particiones por escritura de este sitio.
refusal.too_many_partitions.why: Cada partición necesita su propio archivo, y tantos archivos pequeños también vuelven lenta una tabla real.
refusal.too_many_partitions.fix: Usa una partición más gruesa, como month en vez de day, o escribe las filas por partes.

refusal.too_many_partition_fields.what: La tabla pasaría del límite de {{.limit}} campos de partición de este sitio.
refusal.too_many_partition_fields.fix: Quita alguno primero.

refusal.partition_value_too_long.what: Un valor de `{{.name}}` pasa del límite de {{.limit}} bytes por valor de partición de este sitio.
refusal.partition_value_too_long.fix: Particiona con truncate[N] o bucket[N], o usa un valor más corto.

refusal.too_many_files.what: La tabla pasaría del límite de {{.limit}} archivos de datos de este sitio.
refusal.too_many_files.why: Cada escritura agrega al menos un archivo por partición, y los viejos se conservan para el time travel.
refusal.too_many_files.fix: Compacta la tabla y luego expira sus snapshots viejos, usa una partición más gruesa o un tamaño de archivo mayor, o deshaz algunas operaciones.

refusal.too_many_refs.what: La tabla pasaría del límite de {{.limit}} tags y branches de este sitio.
refusal.too_many_refs.fix: Elimina alguno que no uses.

refusal.in_change: "Cambio {{.change}}: {{.what}}"
refusal.version1.why: Este log es de la versión 1, que no lo admitía, y un log reconstruye siempre la misma tabla.
refusal.version1.fix: Cambia `version` a 2 en el log, o ejecuta la operación de nuevo en el laboratorio.
