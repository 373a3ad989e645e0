"""Runs scripts on Témpano's pyiceberg, in place of a browser's worker.

Each line, in and out, is JSON. The caller sends a script, and then answers each of its calls.
"""

import json
import os
import sys
import zoneinfo
from typing import Any

sys.path.insert(0, sys.argv[1])
sys.path.append(os.path.join(sys.argv[1], "tzdata.zip"))

from tempano import runner

zoneinfo.reset_tzpath([])  # a browser has only the zones in that archive
requests, replies = sys.stdin, sys.stdout


def send(**message: Any) -> None:
    print(json.dumps(message), file=replies, flush=True)


def post(body: str) -> str:
    send(call=body)
    return str(json.loads(requests.readline()))


run_script = runner.serve(post, lambda text: send(printed=text))
for line in requests:
    script = json.loads(line)
    os.chdir(script["folder"])
    send(ended=json.loads(run_script(script["code"], script["run"], json.dumps(script["namespaces"] or []))))
    os.chdir(os.sep)
