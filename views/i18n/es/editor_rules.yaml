# Notes on what PyIceberg demands of typed code, where the forms are more lenient.
editor.note.filter_text: "PyIceberg lee los filtros con más rigor que los formularios. Pon el texto entre comillas simples rectas, y los nombres de columna con tildes, eñes o espacios entre comillas dobles: `\"año\" = 2025`. Escribe los números sin exponente, y usa valores de una sola clase en una lista `IN`."
editor.note.filter_value: "PyIceberg no convierte ese valor al tipo de la columna. Escríbelo con esta forma: `{{.name}}`."
editor.note.float_filter: La columna `{{.name}}` es `float`, y solo guarda el número más cercano que cabe en 32 bits. PyIceberg compara el mínimo y el máximo de cada archivo con el número exacto de tu filtro, así que el resultado no es el que sugieren los dígitos. Filtra por un rango, o guarda los montos exactos en un `decimal`.
editor.note.float_files: Témpano redondeó tu número a 32 bits para todos los archivos. PyIceberg 0.11.1 lo hace solo para algunos de estos, así que quita otras filas cuando filtras así por `{{.name}}`.
editor.note.upsert_columns: "Un `upsert` reemplaza filas enteras, así que necesita todas las columnas de la tabla, en su mismo orden. Crea las filas con `schema=table.schema().as_arrow()`."
editor.note.upsert_after_change: PyIceberg 0.11.1 compara las filas de un `upsert` con el esquema de la última escritura, y el esquema cambió desde entonces. Usa en su lugar `overwrite` con un `overwrite_filter` sobre las claves.
editor.note.upsert_duplicates: Témpano rechaza un `upsert` siempre que dos filas de la tabla tienen su clave. PyIceberg 0.11.1 solo lo nota si están en el mismo archivo; si no, sigue adelante.
editor.note.committed_twice: "Hiciste commit de `{{.name}}` dos veces, y el primero sí llegó a la tabla. Un bloque `with` hace commit al terminar, así que no llames a `commit()` dentro de él."
editor.note.partition_column: La tabla está particionada por `{{.name}}`, así que tus filas necesitan esa columna, aunque solo tenga nulos.
