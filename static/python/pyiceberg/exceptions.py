"""The exceptions that scripts catch."""


class CommitFailedException(Exception):
    """Another writer committed first."""


class NamespaceAlreadyExistsError(Exception):
    """The namespace has been created before."""


class NamespaceNotEmptyError(Exception):
    """The namespace still has a table."""


class NoSuchNamespaceError(Exception):
    """The namespace has not been created."""


class NoSuchPropertyException(Exception):
    """The catalog lacks a setting."""


class NoSuchTableError(Exception):
    """The table has not been created."""


class ResolveError(Exception):
    """One type cannot be read as another."""


class TableAlreadyExistsError(Exception):
    """The table has been created before."""


class ValidationError(Exception):
    """A change is not one that Iceberg allows."""
