"""Trains the boundary network on what dump.ts wrote.

Two larger teachers learn from the labels. The network that ships learns mostly from their mean opinion.

Usage: train.py DUMP MODEL_FOLDER [SET_TO_LEAVE_OUT...]
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from examples import Batch, Examples, read_set, rows_of
from export import Shipped, write_onnx
from network import Network, Shape, Statistics
from token_table import read_table


@dataclass(frozen=True)
class Recipe:
    shape: Shape
    steps: int
    learning_rate: float
    weight_decay: float
    # These disturb the inputs, so that the network cannot learn its examples by heart.
    feature_noise: float
    hide_one_cue: float
    hide_all_cues: float


TEACHER = Recipe(
    Shape(width=48, cue_width=32, dilations=(1, 1, 2, 4, 8, 16, 32, 1), common_tokens=1024),
    steps=3000,
    learning_rate=4e-3,
    weight_decay=0.35,
    feature_noise=0.1,
    hide_one_cue=0.2,
    hide_all_cues=0.25,
)
STUDENT = Recipe(
    Shape(width=32, cue_width=16, dilations=(1, 1, 2, 4, 8, 16, 32), common_tokens=2048),
    steps=5000,
    learning_rate=8e-3,
    weight_decay=0.05,
    feature_noise=0.02,
    hide_one_cue=0.03,
    hide_all_cues=0.1,
)
TEACHERS = 2
TRUST_IN_TEACHERS = 0.75
EXPECTED_EVIDENCE = Path(__file__).parent.parent / "test" / "fixtures" / "model-check" / "evidence.json"


def main(dump: Path, model_folder: Path, left_out: list[str]) -> None:
    torch.manual_seed(0)
    # Sums depend on the number of threads, so one thread makes the weights repeatable.
    torch.set_num_threads(1)
    examples = Examples(dump, left_out, np.random.default_rng(0))
    statistics = measure(examples, torch.from_numpy(read_table(model_folder)))
    teachers = [fit(TEACHER, statistics, examples, []) for _ in range(TEACHERS)]
    shipped = Shipped(fit(STUDENT, statistics, examples, teachers))

    [check] = read_set(dump, "check")
    inputs = tuple(map(torch.from_numpy, (check.features, check.cues, rows_of([len(check.cues)]))))
    write_onnx(shipped, inputs, model_folder / "boundaries.onnx")
    EXPECTED_EVIDENCE.write_text(json.dumps(shipped(*inputs).double().round(decimals=4).tolist()) + "\n")


def measure(examples: Examples, token_vectors: Tensor) -> Statistics:
    sample = [examples.batch() for _ in range(60)]
    features = torch.cat([batch.features for batch in sample])
    mean, spread = features.mean(0), features.std(0)
    # A hidden layout column is zero, and must reach the network as zero.
    mean[: examples.layout_columns], spread[: examples.layout_columns] = 0, 0.6
    counts = torch.cat([batch.cues.flatten() for batch in sample]).bincount(minlength=len(token_vectors))
    return Statistics(mean, spread, token_vectors, counts)


def fit(recipe: Recipe, statistics: Statistics, examples: Examples, teachers: list[Network]) -> Network:
    network = Network(recipe.shape, statistics)
    optimizer = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.98), weight_decay=recipe.weight_decay, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        recipe.learning_rate,
        recipe.steps,
        pct_start=0.05,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    noise = recipe.feature_noise * statistics.feature_spread
    noise[: examples.layout_columns] = 0
    for step in range(recipe.steps):
        batch = examples.batch()
        sees_cues = torch.rand(len(batch.rows), 1)[batch.rows[:, 0]] > recipe.hide_all_cues
        cues = batch.cues * (torch.rand(batch.cues.shape) > recipe.hide_one_cue)
        with torch.autocast("cpu", torch.bfloat16):
            odds = network(
                batch.features + noise * torch.randn_like(batch.features), cues, batch.rows, sees_cues
            )
            targets = soften(batch, teachers, sees_cues) if teachers else batch.targets
        loss = functional.binary_cross_entropy_with_logits(
            odds, targets, batch.weights, reduction="sum"
        ) / len(odds)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        schedule.step()
        if step % 500 == 0:
            print(f"Step {step} of {recipe.steps}: loss {loss.item():.3f}", flush=True)
    return network.eval().requires_grad_(False)


def soften(batch: Batch, teachers: list[Network], sees_cues: Tensor) -> Tensor:
    opinions = torch.stack(
        [teacher(batch.features, batch.cues, batch.rows, sees_cues) for teacher in teachers]
    )
    return torch.lerp(batch.targets, opinions.mean(0).sigmoid(), TRUST_IN_TEACHERS)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
