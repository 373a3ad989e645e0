departure.null_collection: PyIceberg 0.11 lee como vacíos una lista o un map de structs que son nulos. En los archivos siguen siendo nulos, como los muestra Témpano.
departure.optional_map_value: iceberg-go guarda como opcional en Parquet el valor obligatorio de un map. Los archivos no tienen nulos ahí.
departure.uuid_in_pyiceberg: PyIceberg 0.11 lee las columnas uuid, pero falla al filtrar por ellas y al devolver un resultado vacío con un uuid anidado.
