"""Arrow's exceptions."""


class ArrowException(Exception):
    """Any error of Arrow's."""


class ArrowInvalid(ValueError, ArrowException):
    """A value does not fit."""


class ArrowTypeError(TypeError, ArrowException):
    """A value is of the wrong kind."""
