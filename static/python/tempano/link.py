"""The calls that one run of a script makes to the server, and what it will report."""

import json
import time
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

Json = dict[str, Any]
Post = Callable[[str], str]

_ENGINE_FOLDER = "kiosko_warehouse"
_RETRIED_STATUSES = {"0", "429", "502", "503", "504"}
_RETRY_SECONDS = (0.2, 1, 2, 4, 8)


class ServerError(Exception):
    """The server could not be reached, or could not answer."""


class Staged(Protocol):
    """A change that waits for its commit."""

    def _abandon(self) -> None:
        """Is called if the script ends first."""


class Run:
    """One run of a script."""

    def __init__(self, post: Post, run_id: str, namespaces: list[str]) -> None:
        self._post = post
        self._id = run_id
        self.logged = 0
        """How many of the run's ops are in the log."""
        self.tables: list[str] = []
        """The names of the warehouse's tables, sorted."""
        self.files: dict[str, int] = {}
        """The size of each file in the warehouse, by the engine's path."""
        self.namespaces = set(namespaces)
        """Those that hold no table. The warehouse makes a namespace only with its table."""
        self.warehouse = _ENGINE_FOLDER
        """Where the script believes that the warehouse is."""
        self.found_table = ""
        """The last table of which table_exists has said yes."""
        self.own_refusal: Json | None = None
        """The last refusal that PyIceberg would not have made."""
        self.staged: list[Staged] = []
        self.on_files: Callable[[], None] = lambda: None
        self.report: Json = {"notes": [], "differences": []}

    def call(self, do: str, **arguments: object) -> Json:
        """Asks the server. It runs nothing twice, so a call with no answer is sent again."""
        body = json.dumps({"do": do, "run": self._id, "logged": self.logged, **arguments})
        status, _, text = self._post(body).partition(" ")
        for seconds in _RETRY_SECONDS:
            if status not in _RETRIED_STATUSES:
                break
            time.sleep(seconds)
            status, _, text = self._post(body).partition(" ")
        try:
            answer: Json = json.loads(text)
        except ValueError:
            raise explained(ServerError("Témpano did not answer"), "offline") from None
        if status != "200":
            raise ServerError(answer.get("message", status))
        self.logged = answer["logged"]
        for difference in answer.get("differences", ()):
            self.differ(difference)
        if "null_column" in answer:
            self.note("null_filter", answer["null_column"])
        if "listing" in answer:
            self._follow(answer["listing"])
        return answer

    def _follow(self, listing: Json) -> None:
        """A namespace outlives its last table, as in PyIceberg."""
        known = self.all_namespaces()
        self.tables, self.files = listing["tables"], listing["files"]
        self.namespaces = known - {table.partition(".")[0] for table in self.tables}
        self.on_files()

    def all_namespaces(self) -> set[str]:
        """Returns those with tables too."""
        return self.namespaces | {table.partition(".")[0] for table in self.tables}

    def note(self, kind: str, name: str = "") -> None:
        """Asks the page to show the message "editor.note.KIND"."""
        note = {"kind": kind, "name": name[:200]}
        if note not in self.report["notes"] and len(self.report["notes"]) < 10:
            self.report["notes"].append(note)

    def differ(self, difference: str) -> None:
        """Asks the page to flag a known difference from PyIceberg."""
        if difference not in self.report["differences"]:
            self.report["differences"].append(difference)

    def shown_path(self, path: str) -> str:
        """Moves one of the engine's paths to where the script put the warehouse."""
        return self.warehouse + path.removeprefix(_ENGINE_FOLDER)

    def engine_path(self, path: str) -> str:
        """Is the inverse of shown_path."""
        return _ENGINE_FOLDER + path.removeprefix(self.warehouse)


_runs: list[Run] = []


def begin(run: Run) -> None:
    """Makes a run the current one."""
    _runs[:] = [run]


def current() -> Run:
    """Returns the run that is under way."""
    return _runs[0]


E = TypeVar("E", bound=BaseException)


def explained(error: E, kind: str, name: str = "") -> E:
    """Gives an error a note, which the page shows only if the script does not catch it."""
    vars(error)["_note"] = (kind, name)
    return error


def departing(error: E, kind: str, name: str = "") -> E:
    """Notes an error that the real libraries would not raise. The page shows it even if the script catches it."""
    current().note(kind, name)
    return error
