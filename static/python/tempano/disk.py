"""Shows the warehouse's files in Python's own file system, for scripts that list or hash them.

Each file has its real name and size, and gets its real bytes when it is opened.
"""

import base64
import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tempano.link import Run, departing

_CHANGES = {"os.remove", "os.rename", "os.truncate", "shutil.rmtree", "shutil.move"}


class Mirror:
    """The files of one run's warehouse."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._home = Path.cwd()
        self._files: dict[Path, str] = {}
        self._fetched: set[Path] = set()
        self._folders: list[Path] = []
        self._lesson_files: list[Path] = []
        self._working = False

    @contextlib.contextmanager
    def _unwatched(self) -> Iterator[None]:
        self._working = True
        try:
            yield
        finally:
            self._working = False

    def update(self) -> None:
        """Follows the run's list of files, and its place for the warehouse."""
        shown = {self._run.shown_path(path).removeprefix("file://"): path for path in self._run.files}
        self._show({_absolute(self._home / local): path for local, path in shown.items() if "://" not in local})

    def clear(self) -> None:
        """Leaves only the files that the script wrote."""
        self._show({})
        for file in self._lesson_files:
            file.unlink(missing_ok=True)

    def _show(self, wanted: dict[Path, str]) -> None:
        with self._unwatched():
            for file in self._files.keys() - wanted.keys():
                file.unlink(missing_ok=True)
                self._fetched.discard(file)
            for folder in sorted(self._folders, reverse=True):
                if not any(folder in file.parents for file in wanted):
                    self._folders.remove(folder)
                    with contextlib.suppress(OSError):  # the script has put something in it
                        folder.rmdir()
            for file in wanted.keys() - self._files.keys():
                self._folders += [folder for folder in file.parents if not folder.exists()]
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(bytes(self._run.files[wanted[file]]))
            self._files = wanted

    def watch(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Is an audit hook, which Python calls before it opens or changes any file."""
        if (event != "open" and event not in _CHANGES) or self._working or isinstance(arguments[0], int):
            return
        path = _absolute(os.fsdecode(arguments[0]))
        if event != "open" or arguments[2] & (os.O_WRONLY | os.O_RDWR):
            if any(path == file or path in file.parents for file in self._files):
                raise departing(PermissionError(f"only Iceberg can change {arguments[0]} in Témpano"), "no_deleting")
        elif path in self._files and path not in self._fetched:
            self._fetch(path, "file", self._files[path])
            self._fetched.add(path)
        elif path.suffix in {".csv", ".tsv"} and not path.exists():
            self._fetch(path, "lesson_file", os.fsdecode(arguments[0]))
            self._lesson_files.append(path)

    def _fetch(self, file: Path, do: str, name: str) -> None:
        with self._unwatched():
            if content := self._run.call(do, path=name).get("content"):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(base64.b64decode(content))


def _absolute(path: str | Path) -> Path:
    return Path(os.path.normpath(Path(path).absolute()))
