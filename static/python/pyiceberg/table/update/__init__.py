"""What the builders of changes share."""

from __future__ import annotations

from typing import Self

from pyiceberg.exceptions import CommitFailedException
from pyiceberg.table.metadata import TableMetadata
from tempano import link
from tempano.link import Json, explained
from tempano.refusals import caused_by, exception_for


class Target:
    """A table or a transaction, which changes are committed to."""

    def _version(self) -> TableMetadata:
        raise NotImplementedError

    def _commit(self, op: Json, start: TableMetadata | None = None) -> None:
        """Commits an op that was made from a version, by default the one that is loaded."""
        raise NotImplementedError


def run_op(op: Json, start: TableMetadata, commits_staged: bool = False) -> TableMetadata:
    """Runs an op, and returns the table's new version or raises as PyIceberg would."""
    answer = start._call("run", op=op, commits_staged=commits_staged)
    refusal = answer.get("refusal")
    if refusal and refusal["code"] in {"no_table", "no_such_table"}:
        error = CommitFailedException("Requirement failed: current table metadata is missing")
        raise explained(error, "table_gone", start._table)
    if refusal and refusal["code"] == "commit_conflict":
        raise caused_by(requirement_failed(op, start, TableMetadata(answer["version"])), refusal)
    if refusal:
        raise exception_for(refusal, op["op"], **_more_words(refusal, op, start))
    return TableMetadata(answer["version"])


def requirement_failed(change: Json, start: TableMetadata, now: TableMetadata) -> CommitFailedException:
    """Returns PyIceberg's error for a change to a table that has changed since."""
    if start.table_uuid != now.table_uuid and _looks_the_same(change, start, now):
        return CommitFailedException(f"Table UUID does not match: {start.table_uuid} != {now.table_uuid}")
    return CommitFailedException(f"Requirement failed: {_what_changed(change, start, now)}")


def _changes_schema(op: Json) -> bool:
    return str(op["op"]).endswith(("_column", "_schema", "_name", "_identifier"))


def _looks_the_same(op: Json, start: TableMetadata, now: TableMetadata) -> bool:
    """PyIceberg checks what an op requires before it checks that the name is still the same table's."""
    if op["op"].endswith("_partition"):
        return start.last_partition_id == now.last_partition_id
    if _changes_schema(op):
        return start.current_schema_id == now.current_schema_id
    branch = op.get("branch", "main")
    return start.refs.get(branch) == now.refs.get(branch)


def _what_changed(op: Json, start: TableMetadata, now: TableMetadata) -> str:
    if op["op"].endswith("_partition"):
        ids = f"expected {start.last_partition_id}, found {now.last_partition_id}"
        return f"last assigned partition id has changed: {ids}"
    branch = op.get("branch", "main")
    expected, found = start.refs.get(branch), now.refs.get(branch)
    if expected and not found and not _changes_schema(op) and start.table_uuid != now.table_uuid:
        return f"branch or tag {branch} is missing, expected {expected.snapshot_id}"
    if _changes_schema(op) or found is None or found == expected:
        return f"current schema id has changed: expected {start.current_schema_id}, found {now.current_schema_id}"
    if expected is None:
        return f"branch {branch} was created concurrently"
    return f"branch {branch} has changed: expected id {expected.snapshot_id}, found {found.snapshot_id}"


def _more_words(refusal: Json, op: Json, start: TableMetadata) -> Json:
    """Finds what PyIceberg's messages name and the server's refusals do not."""
    arguments, words = refusal.get("args", {}), dict[str, object]()
    for snapshot in start.snapshots:
        if str(snapshot.sequence_number) == arguments.get("snapshot"):
            words["id"] = snapshot.snapshot_id
    for field in start.spec().fields:
        if field.name == arguments.get("partition", arguments.get("name")):
            words["field"] = field
    renamed = [change["name"] for change in op.get("changes", [op]) if change.get("to") == arguments.get("name", "")]
    schema = start.schema()
    clashing = {name for name in [*renamed, arguments.get("name")] if isinstance(name, str) and name in schema._by_name}
    if len(clashing) == 2:
        ids = [str(field.field_id) for field in schema.fields if field.name in clashing]
        words["ids"] = ": " + " and ".join(ids)
    return words


class Update:
    """Gathers changes until commit(), or until the end of its with block."""

    _method = ""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._start = target._version()
        self._changes: list[Json] = []
        self._sent: list[Json] = []
        """The changes that an earlier commit() made."""

    def _stage(self, change: Json) -> Self:
        self._changes.append(change)
        if self not in link.current().staged:
            link.current().staged.append(self)
        return self

    def _settle(self) -> None:
        """Takes the update off the list of those that were forgotten."""
        if self in link.current().staged:
            link.current().staged.remove(self)

    def _ops(self) -> list[Json]:
        return self._changes

    def commit(self) -> None:
        self._settle()
        ops = self._ops()
        if self._sent and (error := self._second_commit_error(self._target._version())):
            raise explained(error, "committed_twice", self._method)
        for i, op in enumerate(ops):
            self._target._commit(op, None if i else self._start)
            if i:
                link.current().note("several_commits", self._method)
        self._sent, self._changes = self._sent + self._changes, []

    def _second_commit_error(self, now: TableMetadata) -> Exception | None:
        """PyIceberg sends an update's changes again, and so finds that the first commit got there before."""
        return None

    def _abandon(self) -> None:
        link.current().note("uncommitted", self._method)
        for op in self._ops()[:1]:
            self._start._call("run", op={**op, "commit": False})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        """As in PyIceberg, this commits what was staged even if the block raised."""
        self.commit()
