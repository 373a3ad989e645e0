"""Prints static/python/tempano/real_names.json, when it runs on the real libraries."""

import importlib
import json
import pkgutil

import pyiceberg

OWNERS = """pyiceberg.catalog pyiceberg.exceptions pyiceberg.expressions pyiceberg.io pyiceberg.io.pyarrow
    pyiceberg.manifest pyiceberg.partitioning pyiceberg.schema pyiceberg.table pyiceberg.table.snapshots
    pyiceberg.transforms pyiceberg.types pyiceberg.catalog.sql:SqlCatalog pyiceberg.manifest:DataFile
    pyiceberg.partitioning:PartitionSpec pyiceberg.schema:Schema pyiceberg.table:Table pyiceberg.table:Transaction
    pyiceberg.table:CreateTableTransaction pyiceberg.table:DataScan pyiceberg.table.inspect:InspectTable
    pyiceberg.table.snapshots:Snapshot pyiceberg.table.update.schema:UpdateSchema
    pyiceberg.table.update.spec:UpdateSpec pyiceberg.table.update.snapshot:ManageSnapshots
    pyiceberg.transforms:Transform pyiceberg.table.metadata:TableMetadataV2 pyiceberg.types:NestedField
    pyiceberg.table.sorting pyiceberg.table.upsert_util"""

# Any version of pyarrow has these. Its whole list changes with each release.
ARROW = {
    "pyarrow": """RecordBatch RecordBatchReader date64 decimal256 dictionary duration float16 nulls record_batch repeat
        scalar time32 uint8 uint16 uint32 uint64 unify_schemas concat_arrays types""",
    "pyarrow:Table": """drop_null filter flatten from_batches from_pandas from_struct_array group_by itercolumns join
        nbytes to_batches to_pandas to_reader to_string to_struct_array validate""",
    "pyarrow:ChunkedArray": """chunk chunks drop_null fill_null filter flatten index is_null is_valid sort take to_numpy
        to_pandas value_counts""",
    "pyarrow:Array": "drop_null fill_null filter index is_null is_valid sort sum take to_numpy to_pandas value_counts",
    "pyarrow:Schema": "empty_table from_pandas insert metadata remove_metadata set to_string with_metadata",
}
ARROW_MODULES = ["compute", "csv", "dataset", "feather", "fs", "ipc", "json", "parquet", "types"]


def find(owner):
    module, _, name = owner.partition(":")
    found = importlib.import_module(module)
    return getattr(found, name) if name else found


def public_names(owner):
    found = find(owner)
    names = [name for name in {*dir(found), *getattr(found, "model_fields", ())} if not name.startswith("_")]
    names = [name for name in names if name.isidentifier()]  # some versions of pydantic add "Model[int]"
    if ":" in owner:
        return names
    return [name for name in names if getattr(getattr(found, name), "__module__", "") == owner]


def modules_in(path, prefix):
    for module in pkgutil.iter_modules([path]):
        yield prefix + module.name
        if module.ispkg:
            yield from modules_in(f"{path}/{module.name}", f"{prefix}{module.name}.")


real = {owner.removesuffix("V2"): public_names(owner) for owner in OWNERS.split()}
for owner, names in ARROW.items():
    real[owner] = [name for name in names.split() if hasattr(find(owner), name)]
real["modules"] = [*modules_in(pyiceberg.__path__[0], "pyiceberg."), *(f"pyarrow.{name}" for name in ARROW_MODULES)]
print(json.dumps({owner: " ".join(sorted(names)) for owner, names in real.items()}, indent=1))
