"""Stands in for pyiceberg-core where it is not installed.

PyIceberg needs that compiled package to write any partition but an identity one.
The stand-in applies PyIceberg's own transforms to one value at a time.
"""

import importlib.util
from collections.abc import Callable
from typing import Any

import pyarrow as pa
from pyiceberg import transforms
from pyiceberg.io.pyarrow import schema_to_pyarrow
from pyiceberg.types import IcebergType


def transform_each(self: Any, source: IcebergType) -> Callable[[pa.Array], pa.Array]:
    scalar = self.transform(source)
    keeps_type = isinstance(self, transforms.TruncateTransform)
    result = schema_to_pyarrow(source) if keeps_type else pa.int32()
    return lambda values: pa.array([scalar(value) for value in values.to_pylist()], result)


def install() -> bool:
    """Installs the stand-in if it is needed, and returns whether it was."""
    if importlib.util.find_spec("pyiceberg_core"):
        return False
    for name in ("Year", "Month", "Day", "Hour", "Bucket", "Truncate"):
        getattr(transforms, name + "Transform").pyarrow_transform = transform_each
    return True
