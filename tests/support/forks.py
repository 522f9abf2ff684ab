"""Runs `ratti-server` in a fork of a process that has done its imports, which is ten times as quick as a new one.

Each fork imports this module, so it imports little.
"""

import multiprocessing
import os
import sys

from ratti_server.cli import main

PRELOADED = ["ratti_server.admin.commands", "ratti_server.runtime.process", "sqlalchemy.dialects.sqlite", "psycopg"]


def _run(output, arguments, environment):
    os.environ.clear()
    os.environ.update(environment)
    with open(output, "a") as file:
        for descriptor in (1, 2):
            os.dup2(file.fileno(), descriptor)
    sys.exit(main(arguments))


def fork_server(output, *arguments):
    """Returns the running process. All that it prints is added to the file `output`."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    process = context.Process(target=_run, args=(output, [*map(str, arguments)], dict(os.environ)))
    process.start()
    return process
