departure.null_collection: PyIceberg 0.11 reads a null list or map of structs as an empty one. In the files it is still null, as Témpano shows it.
departure.optional_map_value: iceberg-go stores a map's required value as optional in Parquet. The files have no null there.
departure.uuid_in_pyiceberg: PyIceberg 0.11 reads uuid columns, but fails to filter by them, and to return an empty result that has a nested uuid.
