sqlcode.script: Vuelve a construir tus tablas de Témpano en Spark. Ejecútalo en una carpeta vacía, con Java 17 o 21.
sqlcode.none: Témpano no tiene SQL para esta operación.
sqlcode.too_long: Estas filas son demasiado largas para mostrarlas como SQL.
sqlcode.uncommitted: "SQL no puede expresar esto: una sentencia no puede escribir sus archivos y omitir el commit."
sqlcode.second_writer: "SQL no puede expresar esto: una sentencia siempre parte de la tabla actual, nunca de una que cargó antes."
sqlcode.no_defaults: "SQL no puede expresar esto: Spark no puede darle un valor por defecto a una columna de Iceberg."
sqlcode.no_equality: "SQL no puede expresar esto: Spark lee los equality deletes, pero no los escribe."
sqlcode.no_text: "El log guarda las filas que cambió esta sentencia, pero no todo su texto."
sqlcode.no_generator: "SQL no puede expresar esto: Témpano inventa estos pedidos y los agrega como lo haría INSERT INTO."
sqlcode.no_atomic_edit: "SQL no puede expresar esto: un ALTER TABLE hace un solo tipo de cambio."
sqlcode.no_transaction: "SQL no puede expresar esto: cada sentencia hace su propio commit."
sqlcode.twin_names: "SQL no puede expresar esto: por defecto, para Spark dos nombres que solo cambian en las mayúsculas son el mismo."
sqlcode.inner_snapshot: Spark no tiene ese snapshot, porque crea uno solo donde PyIceberg crea varios.
sqlcode.own_refusal: Témpano rechaza esta operación. Spark podría aceptarla, así que va comentada.
sqlcode.refused: Esta operación se rechazó y no cambió nada.
sqlcode.placeholder: "Reemplaza <tabla#N> por el id del snapshot N de esa tabla."
sqlcode.several_commits: En SQL, cada sentencia hace su propio commit.
sqlcode.one_snapshot: Aquí Spark crea un solo snapshot. El botón sigue a PyIceberg, que puede crear más.
sqlcode.text_instead: Spark no puede declarar los tipos time y uuid, así que STRING ocupa su lugar.
sqlcode.rewrite_all: Sin rewrite-all, Spark no toca los archivos pequeños cuando son pocos.
sqlcode.old_orphans: Spark solo borra los archivos de más de tres días. El botón no espera.

code.in_python: Código Python
code.in_sql: Código SQL
take.script.sql: vuelve a construir las tablas con Spark SQL
sqlcode.reserved_name: Una columna se llama igual que una columna de metadatos de Spark, como _file. Spark falla al leerla, así que cámbiale el nombre.
sqlcode.no_table: Esta operación no indica a qué tabla se aplica.
