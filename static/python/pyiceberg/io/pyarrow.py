"""The one conversion that scripts import from here."""

import pyarrow as pa
from pyiceberg._arrow import arrow_field
from pyiceberg.schema import Schema
from tempano.offer import refuse_arguments


def schema_to_pyarrow(schema: Schema, metadata: object = None, include_field_ids: bool = True) -> pa.Schema:
    refuse_arguments("schema_to_pyarrow", metadata=metadata)
    return pa.schema([arrow_field(field, include_field_ids) for field in schema.fields])
