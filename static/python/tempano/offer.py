"""Tells what the real libraries have and these do not from what is simply misspelled.

real_names.json lists the public names of the real modules and classes. A test keeps it true.
"""

import importlib
import json
import sys
from collections.abc import Callable, Sequence
from importlib.abc import MetaPathFinder
from pathlib import Path
from typing import Any, NoReturn

from tempano.link import departing

_OTHER_LIBRARIES = {"pandas", "numpy", "polars", "duckdb", "pyspark", "sqlalchemy", "rich"}


class NotOfferedError(NotImplementedError):
    """Something that works in the real libraries, and not here."""

    __module__ = "tempano"


def not_offered(name: str) -> NotOfferedError:
    """Returns the error for a real feature that is missing here."""
    return departing(NotOfferedError(f"{name} is not offered in Témpano"), "not_offered", name)


def refuse_arguments(method: str, **given: object) -> None:
    """Raises for the first argument that has a value, so that none is ever ignored."""
    for name, value in given.items():
        if value is not None and value is not False and value != {}:
            raise not_offered(f"{method}({name}=…)")


def install() -> None:
    """Makes every real name that is missing here raise NotOfferedError."""
    real: dict[str, str] = json.loads(Path(__file__).with_name("real_names.json").read_text())
    sys.meta_path.append(_MissingModules({*real.pop("modules").split(), *_OTHER_LIBRARIES}))
    for owner, names in real.items():
        module_name, _, class_name = owner.partition(":")
        module = importlib.import_module(module_name)
        if not class_name:
            vars(module)["__getattr__"] = _module_getattr(module_name, names.split())
            continue
        ours = getattr(module, class_name)
        for name in set(names.split()).difference(dir(ours)):
            setattr(ours, name, _Missing(f"{class_name}.{name}"))


def _module_getattr(module: str, real_names: list[str]) -> Callable[[str], NoReturn]:
    def getattr_(name: str) -> NoReturn:
        if name in real_names:
            raise not_offered(f"{module}.{name}")
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return getattr_


class _Missing:
    """An attribute that raises, unless the object has one of its own by that name."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> NoReturn:
        raise not_offered(self._name)


class _MissingModules(MetaPathFinder):
    """Is asked last, so only about modules that are not here."""

    def __init__(self, names: set[str]) -> None:
        self._names = names

    def find_spec(self, fullname: str, path: Sequence[str] | None, target: Any = None) -> None:
        if fullname in self._names:
            error = ModuleNotFoundError(f"{fullname} is not offered in Témpano", name="tempano")
            raise departing(error, "not_offered", fullname)
