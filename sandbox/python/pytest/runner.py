"""Runs scripts in one warm process: a JSON request on each line, a JSON reply on each line."""

import contextlib
import io
import json
import os
import sys
import traceback
import warnings
from typing import Any

import pyarrow  # noqa: F401
import pyiceberg.catalog.sql


def run(folder: str, code: str) -> dict[str, str]:
    stdout, error = io.StringIO(newline=""), ""
    os.chdir(folder)
    scope = {"__name__": "__main__"}
    try:
        with contextlib.redirect_stdout(stdout):
            exec(compile(code, "script.py", "exec"), scope)
    except SystemExit as stop:
        error = str(stop.code or "")
    except Exception:
        error = traceback.format_exc()
    # A process of its own would close the catalog's file as it ended.
    for value in scope.values():
        if isinstance(value, pyiceberg.catalog.sql.SqlCatalog):
            value.close()
    os.chdir(os.sep)
    return {"stdout": stdout.getvalue(), "error": error}


warnings.simplefilter("ignore")
# The first argument is the source of core_stand_in.py.
stand_in: dict[str, Any] = {}
exec(sys.argv[1], stand_in)
greeting = {"version": pyiceberg.__version__, "stand_in": stand_in["install"]()}
print(json.dumps(greeting), flush=True)
for line in sys.stdin.buffer:
    print(json.dumps(run(**json.loads(line))), flush=True)
