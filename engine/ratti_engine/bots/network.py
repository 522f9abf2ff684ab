"""The value network: a seat's chance of winning, between turns."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import as_file, files
from itertools import pairwise
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from .features import INPUTS, Floats, Rows, inputs

LAYERS = (INPUTS, 160, 32, 1)
_BATCH = 512  # rows whose inputs still fit the processor's cache


@dataclass(frozen=True)
class Network:
    parameters: list[Floats]  # weights and biases, layer by layer

    @classmethod
    def untrained(cls, generator: np.random.Generator) -> "Network":
        parameters: list[Floats] = []
        for fan_in, fan_out in pairwise(LAYERS):
            parameters.append(generator.normal(0, fan_in**-0.5, (fan_in, fan_out)).astype(np.float32))
            parameters.append(np.zeros(fan_out, np.float32))
        return cls(parameters)

    @classmethod
    def load(cls, path: Path) -> "Network":
        """Reads a file of weights, or raises `ValueError` if it is anything else."""
        shapes = [shape for fan_in, fan_out in pairwise(LAYERS) for shape in ((fan_in, fan_out), (fan_out,))]
        try:
            with path.open("rb") as file, np.lib.npyio.NpzFile(file) as stored:
                parameters = [stored[f"arr_{index}"].astype(np.float32) for index in range(len(shapes))]
        except (KeyError, EOFError, BadZipFile) as error:
            raise ValueError("It holds no weights.") from error
        if [each.shape for each in parameters] != shapes or not all(np.isfinite(each).all() for each in parameters):
            raise ValueError("Its weights do not fit the network.")
        return cls(parameters)

    def activations(self, rows: Rows) -> list[Floats]:
        """Returns every layer's output, from the inputs to the chance."""
        layers = [inputs(rows)]
        for weights, bias in zip(self.parameters[::2], self.parameters[1::2], strict=True):
            layer = layers[-1] @ weights
            layer += bias
            if len(bias) > 1:
                np.maximum(layer, 0, out=layer)
            else:
                layer[:] = 0.5 + 0.5 * np.tanh(0.5 * layer)  # the logistic function, free of overflow
            layers.append(layer)
        return layers

    def chances(self, rows: Rows) -> Floats:
        parts = [self.activations(rows[start : start + _BATCH])[-1][:, 0] for start in range(0, len(rows), _BATCH)]
        return np.concatenate(parts) if parts else np.zeros(0, np.float32)


@cache
def shipped_network() -> Network:
    with as_file(files(__package__).joinpath("weights.npz")) as path:
        return Network.load(path)
