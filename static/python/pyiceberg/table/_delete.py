"""Which rows a delete or an overwrite removes."""

import warnings
from pathlib import Path

from pyiceberg._filter import Filter, bind, tests_of, text_of
from pyiceberg._parser import parse
from pyiceberg._statistics import Statistics
from pyiceberg.expressions import AlwaysFalse, filter_text
from pyiceberg.manifest import DataFile, data_files
from pyiceberg.table.metadata import TableMetadata
from tempano import link
from tempano.link import Json
from tempano.offer import not_offered

_LIBRARY = str(Path(__file__).parent.parent)


def removing(op: Json, given: object, version: TableMetadata, more_rows: bool) -> Json:
    """Gives an op the filter that removes the rows which PyIceberg would."""
    schema, branch = version.schema(), op.get("branch", "main")
    with version._explaining(lambda: {**op, "where": filter_text(given)}):
        expression = parse(given)
        where = bind(expression, schema)
    files = data_files(version._manifests_of(version.snapshot_by_name(branch)))
    whole, opened = [], []
    for file in files:
        statistics = Statistics(file, schema)
        if statistics.must_match(where):
            whole.append(file)
        elif statistics.may_match(where):
            statistics.check_readable(where)
            opened.append(file)
    if not (whole or opened or more_rows) and (op["op"] == "delete" or expression != AlwaysFalse()):
        warnings.warn("Delete operation did not match any records", stacklevel=2, skip_file_prefixes=(_LIBRARY,))
    if where is True and op["op"] == "overwrite":
        return op
    if more_rows and any(test.inexact for test in tests_of(where)):
        raise not_offered("transaction(): append + delete(float)")  # which rows go depends on the staged files
    if files and any(test.inexact for test in tests_of(where)):
        return {**op, "where": _with_floats(where, version, branch, whole, opened)}
    return {**op, "where": text_of(where, schema)}


def _with_floats(
    where: Filter, version: TableMetadata, branch: str, whole: list[DataFile], opened: list[DataFile]
) -> str:
    """Finds the reading of a float's digits that removes from each file what PyIceberg does."""

    def matches(text: str) -> dict[str, int]:
        answer = version._call("run", op={"op": "scan", "where": text, "ref": branch})
        counts = zip(answer.get("scan", {}).get("opened", ()), answer.get("matched", ()), strict=True)
        return {path: count for path, count in counts if count}

    rounded, exact = (text_of(where, version.schema(), round_floats) for round_floats in (True, False))
    found = matches(rounded)
    wanted = {file._path: found[file._path] for file in opened if file._path in found}
    wanted |= {file._path: file.record_count for file in whole}
    if wanted == found:
        return rounded
    column = next(test.field.name for test in tests_of(where) if test.inexact)
    link.current().note("float_filter", column)
    if not wanted:
        return "FALSE"
    if matches(exact) == wanted:
        return exact
    link.current().note("float_files", column)
    return rounded
