"""Fits one vector to each WordPiece token, so that a sentence's sum points where MiniLM's vector does.

Usage: distil.py CORPORA MODEL_FOLDER
"""

import gzip
import json
import random
import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from teacher import Teacher
from token_table import DIMENSIONS, read_table, write_table

SENTENCES_BY_SET = {
    "wikipedia": 90_000,
    "wikipedia-long": 40_000,
    "fiction": 25_000,
    "papers": 15_000,
    "podcasts": 15_000,
    "docs": 20_000,
    "talks": 20_000,
    "essays": 15_000,
    "legal": 6_000,
    "textbooks": 4_000,
    "meetings-ami": 3_000,
    "meetings-committee": 2_000,
}
HELD_OUT = 4096
BATCH = 4096
EPOCHS = 5


class TokenVectors(nn.Module):
    """Each token starts as MiniLM's view of it alone. Tokens that training rarely sees stay close to that."""

    def __init__(self, alone: Tensor, frequency: Tensor) -> None:
        super().__init__()
        self.alone = functional.normalize(alone)
        self.rotation = nn.Parameter(torch.eye(DIMENSIONS))
        self.correction = nn.Parameter(torch.zeros_like(alone))
        self.log_weight = nn.Parameter(-torch.log1p(frequency * 1000))

    def forward(self) -> Tensor:
        return (self.alone @ self.rotation + self.correction) * self.log_weight.exp().unsqueeze(1)


def main(corpora: Path, model_folder: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    teacher = Teacher()
    vocabulary = teacher.vocabulary()
    sentences = [ids for ids in teacher.tokenize(sample_sentences(corpora)) if ids]

    targets = torch.from_numpy(teacher.embed(sentences))
    alone = torch.from_numpy(teacher.embed([[token] for token in range(len(vocabulary))]))
    # Principal axes, strongest first, so that a prefix of each vector serves where speed matters.
    axes = torch.linalg.eigh(targets.T.cov()).eigenvectors.flip(1)[:, :DIMENSIONS]
    targets = (targets - targets.mean(0)) @ axes

    counts = torch.from_numpy(np.bincount(np.concatenate(sentences), minlength=len(vocabulary))) + 1.0
    vectors = TokenVectors((alone - alone.mean(0)) @ axes, counts / counts.sum())
    fit(vectors, sentences[HELD_OUT:], targets[HELD_OUT:])

    write_table(model_folder, vocabulary, vectors().detach().numpy())
    stored = torch.from_numpy(read_table(model_folder))
    print(f"Held-out cosine to MiniLM: {mean_cosine(stored, sentences[:HELD_OUT], targets[:HELD_OUT]):.3f}")


def sample_sentences(corpora: Path) -> list[str]:
    sample = []
    for name, count in SENTENCES_BY_SET.items():
        with gzip.open(corpora / "train" / f"{name}.jsonl.gz") as lines:
            units = [unit for line in lines for unit in json.loads(line)["units"]]
        sample += random.sample(units, min(count, len(units)))
    random.shuffle(sample)
    return sample


def fit(vectors: TokenVectors, sentences: list[list[int]], targets: Tensor) -> None:
    optimizer = torch.optim.AdamW(
        [
            {"params": vectors.correction, "lr": 6e-3, "weight_decay": 0.3},
            {"params": vectors.log_weight, "lr": 2e-2, "weight_decay": 0},
            {"params": vectors.rotation, "lr": 2e-3, "weight_decay": 0},
        ]
    )
    batches = [batch for _ in range(EPOCHS) for batch in torch.randperm(len(sentences)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.02, len(batches))
    for batch in batches:
        optimizer.zero_grad()
        (-mean_cosine(vectors(), [sentences[index] for index in batch.tolist()], targets[batch])).backward()
        optimizer.step()
        schedule.step()


def mean_cosine(table: Tensor, sentences: list[list[int]], targets: Tensor) -> Tensor:
    tokens = torch.from_numpy(np.concatenate(sentences))
    offsets = torch.tensor([0, *map(len, sentences[:-1])]).cumsum(0)
    sums = functional.embedding_bag(tokens, table, offsets, mode="sum")
    return functional.cosine_similarity(sums, targets).mean()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
