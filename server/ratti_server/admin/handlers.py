"""What carries out one of the operator's commands, within a transaction."""

import argparse
from collections.abc import Callable

from ..config import Config
from ..store.transaction import Transaction

Handler = Callable[[Transaction, argparse.Namespace, Config], list[str]]  # it returns the lines to print
