"""The token table's files, as model/README.md describes them."""

from pathlib import Path

import numpy as np

DIMENSIONS = 128
TABLE_FILE = "token-vectors.bin"
VOCABULARY_FILE = "vocabulary.txt"


def write_table(folder: Path, vocabulary: list[str], vectors: np.ndarray) -> None:
    scales = (np.abs(vectors).max(axis=1) / 127).astype("<f4")
    quantised = np.rint(vectors / scales[:, None]).astype(np.int8)
    (folder / TABLE_FILE).write_bytes(scales.tobytes() + quantised.tobytes())
    (folder / VOCABULARY_FILE).write_bytes("\n".join(vocabulary).encode())


def read_table(folder: Path) -> np.ndarray:
    content = (folder / TABLE_FILE).read_bytes()
    tokens = len(content) // (4 + DIMENSIONS)
    scales = np.frombuffer(content, "<f4", tokens)
    return np.frombuffer(content, np.int8, offset=4 * tokens).reshape(tokens, DIMENSIONS) * scales[:, None]
