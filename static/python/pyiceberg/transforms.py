"""The transforms that partition a table. Only the server applies them."""

from pyiceberg.types import explain_class
from tempano.offer import not_offered


class Transform:
    """Any transform. It prints as the table's metadata spells it."""

    root = ""

    def __str__(self) -> str:
        return self.root

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={value}" for name, value in vars(self).items() if name != "root")
        return f"{type(self).__name__}({arguments})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Transform) and self.root == other.root

    def __hash__(self) -> int:
        return hash(self.root)


class IdentityTransform(Transform):
    root = "identity"


class YearTransform(Transform):
    root = "year"


class MonthTransform(Transform):
    root = "month"


class DayTransform(Transform):
    root = "day"


class HourTransform(Transform):
    root = "hour"


class BucketTransform(Transform):
    def __init__(self, num_buckets: int) -> None:
        self.num_buckets, self.root = num_buckets, f"bucket[{num_buckets}]"


class TruncateTransform(Transform):
    def __init__(self, width: int) -> None:
        self.width, self.root = width, f"truncate[{width}]"


def parse_transform(given: Transform | str) -> Transform:
    """Takes a transform, or its text."""
    if isinstance(given, Transform):
        return given
    if not isinstance(given, str):
        raise explain_class(TypeError(f"Expected a transform, got: {given!r}"), given)
    name, _, parameter = given.removesuffix("]").partition("[")
    for candidate in Transform.__subclasses__():
        if candidate.__name__ == f"{name.title()}Transform":
            return candidate(*([int(parameter)] if parameter else []))
    raise not_offered(f'transform="{given}"')
