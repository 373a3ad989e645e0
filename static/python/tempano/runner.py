"""Runs one script at a time, each with fresh variables."""

import contextlib
import io
import json
import linecache
import os
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from tempano import link, offer
from tempano.disk import Mirror

_SCRIPT = "script.py"
# The page cuts the output at 100 KB. This only has to let it see that there was more.
_MOST_CHARACTERS = 101 * 1024

_mirrors: list[Mirror] = []


def serve(post: link.Post, show: Callable[[str], None]) -> Callable[[str, str, str], str]:
    """Readies the libraries, and returns the function that runs a script.

    That takes the code, an id for the run and the empty namespaces as JSON. It returns
    the Ending that js/code_python.js describes, as JSON.
    """
    offer.install()
    sys.addaudithook(_watch)

    def run_script(code: str, run_id: str, namespaces: str) -> str:
        run = link.Run(post, run_id, json.loads(namespaces))
        with _as_a_process(run, _Output(show)):
            error = _execute(run, code)
        return json.dumps(_ending(run, error))

    return run_script


def _watch(event: str, arguments: tuple[Any, ...]) -> None:
    if _mirrors:
        _mirrors[0].watch(event, arguments)


class _Output(io.TextIOBase):
    """Passes text on at once, so that a script that is stopped has shown all that it printed."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self._characters_left = _MOST_CHARACTERS

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if self._characters_left > 0 and text:
            self._show(text[: self._characters_left])
            self._characters_left -= len(text)
        return len(text)


@contextlib.contextmanager
def _as_a_process(run: link.Run, output: _Output) -> Iterator[None]:
    """Puts back what a script is likely to change, as the end of its process would."""
    before = sys.stdin, sys.stdout, sys.stderr, sys.argv
    folder, environment, mirror = Path.cwd(), dict(os.environ), Mirror(run)
    link.begin(run)
    run.on_files = mirror.update
    _mirrors.append(mirror)
    sys.stdin, sys.stdout, sys.stderr, sys.argv = io.StringIO(), output, output, [_SCRIPT]
    try:
        with warnings.catch_warnings():
            yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.argv = before
        _mirrors.clear()
        mirror.clear()
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)


def _execute(run: link.Run, code: str) -> BaseException | None:
    """Returns the error that ended the script, if any."""
    linecache.cache[_SCRIPT] = (len(code), None, code.splitlines(keepends=True), _SCRIPT)
    try:
        compiled = compile(code, _SCRIPT, "exec", dont_inherit=True)
        run.call("list")
        try:
            exec(compiled, {"__name__": "__main__", "__file__": str(Path.cwd() / _SCRIPT)})
        except SystemExit as stop:
            if stop.code:
                raise
        for staged in list(run.staged):
            staged._abandon()
    except BaseException as error:
        return error
    return None


def _ending(run: link.Run, error: BaseException | None) -> link.Json:
    text, line = "", 0
    run.report["refusal"] = vars(error or Exception()).get("_refusal", run.own_refusal)
    if isinstance(error, SystemExit):
        text = str(error.code) if isinstance(error.code, str) else f"SystemExit: {error.code}"
        if run.found_table and not run.logged:
            run.note("exists", run.found_table)
    elif error is not None:
        text, line = _describe(error)
        if note := vars(error).get("_note"):
            run.note(*note)
        elif isinstance(error, SyntaxError) and any(quote in (error.text or "") for quote in "“”‘’"):
            run.note("curly_quotes")
        elif isinstance(error, EOFError):
            run.note("no_input")
    return {"traceback": text, "line": line, "report": run.report, "namespaces": sorted(run.namespaces)}


def _describe(error: BaseException) -> tuple[str, int]:
    """Returns a traceback with only the student's own lines, and the last of those."""
    summary = traceback.TracebackException.from_exception(error)
    chained: traceback.TracebackException | None = summary
    while chained:
        chained.stack[:] = [frame for frame in chained.stack if frame.filename == _SCRIPT]
        for frame in chained.stack:
            frame.colno = frame.end_colno = None  # a line of carets is misread once a phone wraps it
        chained = chained.__cause__ or chained.__context__
    line = summary.stack[-1].lineno if summary.stack else None
    if isinstance(error, SyntaxError) and error.filename == _SCRIPT:
        line = error.lineno
    return "".join(summary.format()), line or 0
