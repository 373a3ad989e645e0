refusal.ambiguous_date.what: En la fila {{.row}}, la fecha `{{.value}}` de `{{.name}}` puede empezar por el día o por el mes, y las demás no lo aclaran.
refusal.ambiguous_date.fix: Indica cuál va primero, o escribe las fechas como `2024-03-15`.

refusal.ambiguous_number.what: En la fila {{.row}}, el signo de `{{.value}}` en `{{.name}}` puede separar miles o decimales, y el resto de la columna no lo aclara.
refusal.ambiguous_number.fix: Indica si tus decimales van con coma o con punto.

refusal.not_text.what: "El archivo no es de texto: puede ser un libro de Excel, un ZIP u otro formato binario."
refusal.not_text.fix: Ábrelo en tu hoja de cálculo y guárdalo como CSV, o copia las celdas y pégalas aquí.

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
refusal.row_above_header.fix: Muévela debajo de los encabezados, o bórrala si es un título.

refusal.second_header.what: La fila {{.row}} repite los encabezados.
refusal.second_header.fix: "Borra esa fila: los encabezados van una sola vez."

refusal.extra_cell.what: En la fila {{.row}}, `{{.value}}` queda en una columna sin encabezado.
refusal.extra_cell.fix: "Ponle encabezado a esa columna o borra la celda. Si un valor contiene el separador, escríbelo entre comillas: `\"12,50\"`."

refusal.bad_number.what: "En la fila {{.row}}, `{{.value}}` no cabe en `{{.name}}`, de tipo {{.type}}: no es un número, o tiene demasiadas cifras o demasiados decimales."
refusal.bad_number.fix: Escríbelo sin letras, con el mismo signo decimal que los demás, o redondéalo. Para un nulo, deja la celda vacía.

refusal.bad_date.what: En la fila {{.row}}, `{{.value}}` no es una fecha válida para `{{.name}}`, de tipo {{.type}}.
refusal.bad_date.fix: "Escríbela como `2024-03-15` o `15/03/2024`. Solo un timestamp lleva hora, y sin zona horaria: `2024-03-15 09:30`."

refusal.bad_boolean.what: En la fila {{.row}}, `{{.value}}` no sirve para `{{.name}}`, de tipo {{.type}}.
refusal.bad_boolean.fix: Escribe `sí` o `no`, `true` o `false`, `1` o `0`.

refusal.short_year.what: En la fila {{.row}}, la fecha `{{.value}}` de `{{.name}}` no trae el año completo.
refusal.short_year.fix: Escribe el año con cuatro cifras, como en `15/03/2024`.

refusal.mixed_dates.what: "La columna `{{.name}}` mezcla fechas que empiezan por el día y por el mes: `{{.other}}` en la fila {{.other_row}} y `{{.value}}` en la fila {{.row}}."
refusal.mixed_dates.fix: Escribe todas en el mismo orden, o como `2024-03-15`.

refusal.mixed_numbers.what: "La columna `{{.name}}` usa la coma y el punto de dos maneras: `{{.other}}` en la fila {{.other_row}} y `{{.value}}` en la fila {{.row}}."
refusal.mixed_numbers.fix: Escribe todos sus números con los mismos separadores.

refusal.mixed_delimiters.what: "La fila {{.row}} parece usar un separador distinto al de los encabezados: `{{.value}}`."
refusal.mixed_delimiters.fix: Usa el mismo separador en todas las filas.

refusal.split_number.what: La fila {{.row}} tiene más celdas que los encabezados, y `{{.value}}` parece un número partido por su coma.
refusal.split_number.fix: Si es un solo número, escríbelo entre comillas; si son dos, quita las comas que sobran al final de la fila.

refusal.total_row.what: La fila {{.row}} es el total de las anteriores, y en la tabla contaría como un dato más.
refusal.total_row.fix: Borra esa fila, o cambia su etiqueta si quieres guardarla.
refusal.unknown_encoding.what: No conocemos la codificación `{{.encoding}}`.
refusal.unknown_encoding.fix: "Usa un nombre de la IANA, como estos: {{.known}}."
refusal.wrong_encoding.what: El archivo tiene caracteres que no se pueden leer como `{{.encoding}}`.
refusal.wrong_encoding.fix: Elige otra codificación.
refusal.mixed_currencies.what: "La columna `{{.name}}` mezcla monedas: `{{.other}}` en la fila {{.other_row}} y `{{.value}}` en la fila {{.row}}."
refusal.mixed_currencies.fix: Pasa todos los montos a una sola, o pon la moneda en otra columna.
sheet.assumed_encoding: El archivo no dice su codificación y se leyó como Windows-1252. Si `{{.example}}` no se ve bien, elige otra.
sheet.missing_values:
  one: En `{{.column}}`, 1 celda sin dato (`{{.example}}`) queda nula.
  other: En `{{.column}}`, {{.n}} celdas sin dato, como `{{.example}}`, quedan nulas.
sheet.currency_signs: En `{{.column}}` se guarda solo el número de los montos como `{{.example}}`, sin la moneda.
sheet.lost_digits: "En `{{.column}}` se perdieron dígitos: la hoja de cálculo redondeó números como `{{.example}}` (fila {{.row}}), que queda como `{{.value}}`. Si son códigos, dale formato de texto a esa columna en el original y expórtalo otra vez."
sheet.assumed_mark: En `{{.column}}`, `{{.example}}` se leyó como `{{.value}}`.
