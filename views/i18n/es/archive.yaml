python.archive.spark.install: "Spark 4.1 también lo abre. Necesita Java 17:"
python.archive.spark.open: "Ejecuta este código desde la misma carpeta. Lee el archivo de metadatos al que apunta hoy el catálogo, así que Spark no puede escribir en la tabla:"
python.archive.spark.limits: 'Para leer una rama o un tag, pon `.option("versionAsOf", "su_nombre")` antes de `.load`. Spark rechaza una tabla que tenga una columna `time`, o una columna que se llame como una de las suyas, por ejemplo `_row_id`.'
python.archive.trino: Trino 434 no lo abre, porque sus rutas son relativas.
