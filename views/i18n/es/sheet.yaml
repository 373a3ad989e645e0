refusal.ambiguous_date.what: En la fila {{.row}}, la fecha `{{.value}}` de `{{.name}}` puede empezar por el día o por el mes, y las demás no lo aclaran.
refusal.ambiguous_date.fix: Indica cuál va primero, o escribe las fechas como `2024-03-15`.

refusal.ambiguous_number.what: En la fila {{.row}}, el signo de `{{.value}}` en `{{.name}}` puede separar miles o decimales, y el resto de la columna no lo aclara.
refusal.ambiguous_number.fix: Indica si tus decimales van con coma o con punto.

refusal.not_text.what: "El archivo no es de texto: puede ser un ZIP, un PDF u otro formato binario."
refusal.not_text.fix: Usa un archivo CSV en UTF-8, o copia las celdas de tu hoja de cálculo y pégalas aquí.

refusal.workbook.what: El archivo es un libro de Excel o de otra hoja de cálculo, y aquí solo se lee CSV.
refusal.workbook.fix: Ábrelo y elige «Guardar como» o «Descargar», con el formato «CSV UTF-8». También puedes copiar las celdas y pegarlas aquí.

refusal.parquet_file.what: Esto es Parquet, y aquí solo puede ir texto.
refusal.parquet_file.fix: Usa un CSV aquí. En el laboratorio puedes elegir el archivo Parquet en vez de pegarlo.

refusal.header_is_data.what: "La fila {{.row}} parece tener datos, como `{{.value}}`, en vez de los nombres de las columnas."
refusal.header_is_data.fix: "Pon encima una fila con un nombre para cada columna. Si un valor contiene el separador, escríbelo entre comillas: `\"12,50\"`."

refusal.needs_offset.what: En la fila {{.row}}, `{{.value}}` no dice su zona horaria, y `{{.name}}` es de tipo {{.type}}.
refusal.needs_offset.why: Sin zona, esa hora sería un instante distinto en cada país.
refusal.needs_offset.fix: "Agrégale `Z` o su diferencia con UTC, como en `2024-03-15 09:30-05:00`, o usa el tipo timestamp."

refusal.bad_cell.what: En la fila {{.row}}, `{{.value}}` no sirve para `{{.name}}`, de tipo {{.type}}.
refusal.bad_cell.fix: Escríbelo como `{{.example}}`. Para un nulo, deja la celda vacía.

refusal.unclosed_quote.what: En la fila {{.row}}, la celda que empieza con `{{.value}}` abre comillas y no las cierra donde termina.
refusal.unclosed_quote.fix: "Cierra las comillas al final de la celda. Si son parte del texto, escríbelas dobles: `\"tubo de 2\"\"\"`."

refusal.no_header.what: No se encontró una fila de encabezados con los nombres de las columnas.
refusal.no_header.fix: "Pon encima de los datos una fila con estos nombres, separados por comas, punto y coma o tabulaciones: {{.columns}}."

refusal.unknown_header.what: El encabezado «{{.name}}», en la fila {{.row}}, no es una columna de la tabla.
refusal.unknown_header.why: Escribir filas nunca cambia el esquema, así que esos datos se perderían.
refusal.unknown_header.fix: "Agrega antes esa columna a la tabla (si el nombre lleva puntos, quítaselos), o usa solo estas: {{.columns}}."

refusal.repeated_header.what: La columna `{{.name}}` aparece más de una vez en los encabezados de la fila {{.row}}.
refusal.repeated_header.fix: Deja solo una, o corrige el nombre de la otra.

refusal.missing_header.what: En los encabezados de la fila {{.row}} falta `{{.name}}`, que es una columna obligatoria.
refusal.missing_header.fix: Agrégala al archivo, o hazla opcional en la tabla.

refusal.row_above_header.what: La fila {{.row}} parece tener datos, pero está encima de los encabezados de la fila {{.header}}.
refusal.row_above_header.fix: Si son datos, muévela debajo de los encabezados.

refusal.second_header.what: La fila {{.row}} repite los encabezados.
refusal.second_header.fix: "Borra esa fila: los encabezados van una sola vez."

refusal.extra_cell.what: En la fila {{.row}}, `{{.value}}` queda en una columna sin encabezado.
refusal.extra_cell.fix: "Ponle encabezado a esa columna o borra la celda. Si un valor contiene el separador, escríbelo entre comillas: `\"12,50\"`."

refusal.bad_number.what: "En la fila {{.row}}, `{{.value}}` no cabe en `{{.name}}`, de tipo {{.type}}: no es un número, o tiene demasiadas cifras o demasiados decimales."
refusal.bad_number.fix: Escríbelo sin letras, con el mismo signo decimal que los demás, o redondéalo. Para un nulo, deja la celda vacía.

refusal.bad_date.what: En la fila {{.row}}, `{{.value}}` no es una fecha válida para `{{.name}}`, de tipo {{.type}}.
refusal.bad_date.fix: "Escríbela como `2024-03-15` o `15/03/2024`. Un timestamp lleva además la hora, `2024-03-15 09:30`, y solo un timestamptz lleva la zona: `2024-03-15 09:30-05:00`."

refusal.bad_boolean.what: En la fila {{.row}}, `{{.value}}` no sirve para `{{.name}}`, de tipo {{.type}}.
refusal.bad_boolean.fix: Escribe `sí` o `no`, `true` o `false`, `1` o `0`.

refusal.short_year.what: En la fila {{.row}}, la fecha `{{.value}}` de `{{.name}}` no trae el año completo.
refusal.short_year.fix: Si el año es el último número, indica entre qué años caen las fechas. Si no, escríbelo con cuatro cifras.

refusal.mixed_dates.what: "La columna `{{.name}}` mezcla fechas que empiezan por el día y por el mes: `{{.other}}` en la fila {{.other_row}} y `{{.value}}` en la fila {{.row}}."
refusal.mixed_dates.fix: Escribe todas en el mismo orden, o como `2024-03-15`.

refusal.mixed_numbers.what: "La columna `{{.name}}` usa la coma y el punto de dos maneras: `{{.other}}` en la fila {{.other_row}} y `{{.value}}` en la fila {{.row}}."
refusal.mixed_numbers.fix: Escribe todos sus números con los mismos separadores.

refusal.mixed_delimiters.what: "La fila {{.row}} parece usar un separador distinto al de los encabezados: `{{.value}}`."
refusal.mixed_delimiters.fix: Usa el mismo separador en todas las filas.

refusal.split_number.what: La fila {{.row}} tiene más celdas que los encabezados, y `{{.value}}` parece un número partido por su coma.
refusal.split_number.fix: Si es un solo número, escríbelo entre comillas; si son dos, quita las comas que sobran al final de la fila.

refusal.total_row.what: "La fila {{.row}} parece el total de las anteriores, y contaría como un dato más: `{{.value}}`."
refusal.total_row.fix: Bórrala, o indica si se omite o se conserva.
refusal.unknown_encoding.what: No conocemos la codificación `{{.encoding}}`.
refusal.unknown_encoding.fix: "Usa un nombre de la IANA, como estos: {{.known}}."
refusal.wrong_encoding.what: El archivo tiene caracteres que no se pueden leer como `{{.encoding}}`.
refusal.wrong_encoding.fix: Elige otra codificación.
refusal.mixed_currencies.what: "La columna `{{.name}}` mezcla monedas: `{{.other}}` en la fila {{.other_row}} y `{{.value}}` en la fila {{.row}}."
refusal.mixed_currencies.fix: Pasa todos los montos a una sola, o pon la moneda en otra columna.
refusal.not_unicode.what: El texto no está en UTF-8, así que sus tildes se leerían mal.
refusal.not_unicode.fix: Guárdalo con la codificación UTF-8 y envíalo otra vez.
refusal.ambiguous_encoding.what: El archivo no dice su codificación. ¿Con cuál se lee bien?
refusal.ambiguous_encoding.fix: "Guárdalo como «CSV UTF-8», o indica su codificación: la de Excel en Windows es `encoding=windows-1252`."
refusal.ambiguous_header.what: Los nombres de las columnas pueden estar en la fila {{.row}}, `{{.value}}`, o en la {{.header}}, `{{.other}}`. Lo que quede encima de ellos se omite.
refusal.ambiguous_header.fix: Indica cuál es la fila de encabezados, con `header={{.row}}` o `header={{.header}}`.
refusal.empty_header.what: La fila {{.row}} está vacía, o no está entre las primeras del archivo.
refusal.empty_header.fix: Elige la fila que tiene los nombres de las columnas.
refusal.ambiguous_percent.what: En la fila {{.row}}, `{{.value}}` es un porcentaje, y `{{.name}}` solo guarda el número. ¿En qué escala?
refusal.ambiguous_percent.fix: Indica si 10 % es 0.1 (`percent=fraction`) o 10 (`percent=number`).
refusal.leading_zero.what: "En la fila {{.row}}, `{{.value}}` empieza por cero, y `{{.name}}`, de tipo {{.type}}, lo perdería: quedaría `{{.number}}`."
refusal.leading_zero.fix: Si es un código, guárdalo en una columna de tipo string. Si es una cantidad, quita el cero.

answer.header: Los nombres están en la fila {{.example}}
answer.no_header: "No hay encabezados: todo son datos"
answer.titles: "Es un título: omitirla"
answer.row_names_keep: La primera celda de cada fila es su nombre, como en R
answer.total_drop: "Es un total: omitirla"
answer.total_keep: "Es un dato: conservarla"
answer.zeros_drop: "Son cantidades: quitar los ceros"
answer.percent_fraction: 10 % es 0.1
answer.percent_number: 10 % es 10
answer.years_2000: De 2000 a 2099
answer.years_1930: De 1930 a 2029
answer.years_1900: De 1900 a 1999
answer.windows-1252: "{{.example}} (Windows)"
answer.macintosh: "{{.example}} (Mac)"
answer.ibm850: "{{.example}} (MS-DOS)"

layout.title: Cambiar cómo se lee
layout.header: Encabezados
layout.separator: Separador
layout.encoding: Codificación
layout.automatic_header: Automáticos
layout.automatic_separator: Automático
layout.automatic_encoding: Unicode
layout.row: Fila {{.row}}
layout.no_header: No hay
separator.tab: Tabulación
separator.semicolon: Punto y coma
separator.comma: Coma
separator.bar: Barra vertical
separator.none: Ninguno

sheet.skipped_total: Se omite la fila {{.row}} (`{{.example}}`), que es un total.
sheet.dropped_zeros: En `{{.column}}`, `{{.example}}` queda como `{{.value}}`.
sheet.missing_values:
  one: En `{{.column}}`, 1 celda sin dato (`{{.example}}`) queda nula.
  other: En `{{.column}}`, {{.n}} celdas sin dato, como `{{.example}}`, quedan nulas.
sheet.currency_signs: En `{{.column}}` se guarda solo el número de los montos como `{{.example}}`, sin la moneda.
sheet.lost_digits: "En `{{.column}}` se perdieron dígitos: la hoja de cálculo redondeó números como `{{.example}}` (fila {{.row}}), que queda como `{{.value}}`. Si son códigos, dale formato de texto a esa columna en el original y expórtalo otra vez."
sheet.assumed_mark: En `{{.column}}`, `{{.example}}` se leyó como `{{.value}}`.
sheet.kept_as_text: "`{{.column}}` queda como texto porque `{{.example}}` (fila {{.row}}) no es como el resto de sus celdas."
sheet.rounded: "El tipo de `{{.column}}` no puede guardar todos los dígitos: `{{.example}}` (fila {{.row}}) queda como `{{.value}}`. Un `decimal` o un `string` los conservaría."
sheet.kept_as_code: "`{{.column}}` queda como texto, para que códigos como `{{.example}}` se guarden tal cual."
sheet.skipped_titles:
  one: Se omite 1 fila de título (`{{.example}}`) que está encima de los encabezados.
  other: Se omiten {{.n}} filas de título, como `{{.example}}`, que están encima de los encabezados.

own.note: Suelta aquí un CSV o un Parquet, elígelo o pega celdas con los nombres de las columnas arriba. Sirve para crear tu propia tabla{{if .table}} o para agregar filas a `{{.table}}`{{end}}, y antes verás cómo queda.
own.note_several: Suelta aquí un CSV o un Parquet, elígelo o pega celdas con los nombres de las columnas arriba. Sirve para crear tu propia tabla o para agregar filas a la que elijas, y antes verás cómo queda.
own.target: Si agregas filas, irán a
own.drop: Suelta el archivo para ver cómo queda
own.new_table: Una tabla nueva con tus datos
own.new_table_note: Los tipos salen de las celdas. Cambia lo que quieras antes de crearla.
own.beside:
  one: Se agregará al laboratorio junto a `{{.table}}`, que queda como está.
  other: Se agregará al laboratorio junto a las otras {{.n}} tablas, que quedan como están.
own.new_columns:
  one: El archivo trae 1 columna que la tabla no tiene
  other: El archivo trae {{.n}} columnas que la tabla no tiene
own.new_columns_note: Un `append` nunca cambia el esquema, así que primero va un `add_column`. Las filas que ya están leerán `None`, sin reescribirse.
own.name_of: Nombre de {{.name}}
own.type_of: Tipo de {{.name}}
own.example: "Primera celda:"
own.table_name: lab.mi_tabla
own.create:
  one: Crear la tabla con 1 fila
  other: Crear la tabla con {{.n}} filas
own.extend:
  one: Agregar la columna y las filas
  other: Agregar las columnas y las filas
own.update: Ver con mis cambios
own.changed: "Con tus cambios, el archivo se lee así. Revísalo y confirma otra vez."
own.into_new: Mejor, crear una tabla nueva
own.into_wider: Mejor, agregar a la tabla actual
