"""Turns the server's refusals into the exceptions that PyIceberg raises for the same mistakes."""

from pyarrow import ArrowInvalid
from pyiceberg.exceptions import ValidationError
from tempano import link
from tempano.link import Json


class RefusedError(ValueError):
    """A refusal that PyIceberg does not make, or makes in words that depend on its insides."""

    __module__ = "tempano"


# By the refusal's code, or by the op's kind and that code. A message is filled from the
# refusal's arguments and from what the caller adds.
_EXCEPTIONS: dict[str, tuple[type[Exception], str]] = {
    "no_such_column": (ValueError, "Could not find field with name {name}, case_sensitive=True"),
    "move_column no_such_column": (ValueError, "Cannot move {missing}"),
    "set_identifier no_such_column": (
        ValueError,
        "Cannot find identifier field {name}. In case of deletion, update the identifier fields first.",
    ),
    "identifier_in_use": (
        ValueError,
        "Cannot find identifier field {name}. In case of deletion, update the identifier fields first.",
    ),
    "add_column column_exists": (ValueError, "Cannot add column, name already exists: {name}"),
    "column_exists": (ValueError, "Invalid schema, multiple fields for name {name}{ids}"),
    "required_needs_default": (ValueError, "Incompatible change: cannot add required column: {name}"),
    "bad_default": (ValueError, "Invalid default value: Could not convert {value} into a {type}"),
    "not_a_struct": (ValueError, "Cannot add column '{leaf}' to non-struct type: {name}"),
    "illegal_type_change": (ValidationError, "Cannot change column type: {name}: {from} -> {to}"),
    "optional_to_required": (ValueError, "Cannot change column nullability: {name}: optional -> required"),
    "move_after_itself": (ValueError, "Cannot move {name} {side} itself"),
    "move_across_structs": (ValueError, "Cannot move field {name} to a different struct"),
    "drop_column change_conflict": (ValueError, "Cannot delete a column that has updates: {name}"),
    "rename_column change_conflict": (ValueError, "Cannot rename a column that will be deleted: {name}"),
    "update_column change_conflict": (ValueError, "Cannot update a column that will be deleted: {name}"),
    "update_schema change_conflict": (StopIteration, ""),
    "partition_source": (ValidationError, "Cannot find source column for partition field: {field}"),
    "missing_required": (ArrowInvalid, "Column '{leaf}' is declared non-nullable but contains nulls"),
    "format_downgrade": (ValueError, "Cannot downgrade v{from} table to v{to}"),
    "bad_format_version": (ValueError, "Unsupported table format version: {version}"),
    "not_ancestor": (ValueError, "Cannot roll back to snapshot, not an ancestor of the current state: {id}"),
    "not_a_branch": (ValueError, "{name} is a tag, not a branch. Tags cannot be targets for producing snapshots"),
    "snapshot_in_use": (ValueError, "Snapshot with ID {id} is protected and cannot be expired."),
    "scan no_such_ref": (ValueError, "Cannot scan unknown ref={name}"),
    "upsert_needs_key": (
        ValueError,
        "Join columns could not be found, please set identifier-field-ids or pass in explicitly.",
    ),
    "repeated_key": (ValueError, "Duplicate rows found in source dataset based on the key columns. No upsert executed"),
    "ambiguous_key": (ValueError, "Target table has duplicate rows, aborting upsert"),
    "transform_type": (ValueError, "{transform} cannot transform {type} values from {name}"),
    "no_such_partition": (ValueError, "No such partition field: {name}"),
    "partition_exists": (
        ValueError,
        "Duplicate partition field for ${column}=$Reference(name='{column}'), ${field} already exists",
    ),
}


def exception_for(refusal: Json, kind: str, **more: object) -> Exception:
    """Returns what to raise when an op of that kind is refused."""
    code, arguments = refusal["code"], refusal.get("args", {})
    words = {"ids": "", "leaf": arguments.get("name", "").rpartition(".")[2], **arguments}
    for key in words.keys() & {"type", "from", "to"}:
        words[key] = words[key].replace(",", ", ") if words[key].startswith("decimal") else words[key]
    if "value" in words:
        words["value"] = words["value"].strip('"')
    try:
        error_class, message = _EXCEPTIONS.get(f"{kind} {code}") or _EXCEPTIONS[code]
        error = error_class(message.format_map(words | more))
    except KeyError:
        error = RefusedError(" ".join([code, *(f"{key}={value!r}" for key, value in arguments.items())]))
        link.current().own_refusal = refusal
    if code == "ambiguous_key":
        link.current().note("upsert_duplicates")
    return caused_by(error, refusal)


def caused_by(error: Exception, refusal: Json) -> Exception:
    """Has the page explain a refusal, if the script does not catch its error."""
    vars(error)["_refusal"] = refusal
    return error
