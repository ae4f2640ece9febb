"""Trains the boundary network on what dump.ts wrote.

Usage: train.py DUMP MODEL_FOLDER [SET_TO_LEAVE_OUT...]
"""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from examples import Examples, read_set
from export import Shipped, write_onnx
from network import DILATIONS, CueTable, Network
from token_table import read_table

STEPS = 6000
LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.4
FEATURE_NOISE = 0.1
EXPECTED_EVIDENCE = Path(__file__).parent.parent / "test" / "fixtures" / "model-check" / "evidence.json"


def main(dump: Path, model_folder: Path, left_out: list[str]) -> None:
    torch.manual_seed(0)
    # Sums depend on the number of threads, so one thread makes the weights repeatable.
    torch.set_num_threads(1)
    examples = Examples(dump, max(DILATIONS), left_out, np.random.default_rng(0))
    token_vectors = torch.from_numpy(read_table(model_folder))

    sample = [examples.batch() for _ in range(60)]
    features = torch.cat([batch.features[batch.is_real[:, 0] > 0] for batch in sample])
    mean, spread = features.mean(0), features.std(0)
    # A hidden layout column is zero, and must reach the network as zero.
    mean[: examples.layout_columns], spread[: examples.layout_columns] = 0, 0.6
    counts = torch.cat([batch.cues.flatten() for batch in sample]).bincount(minlength=len(token_vectors))

    network, cue_table = Network(mean, spread), CueTable(token_vectors, counts)
    fit(network, cue_table, examples)

    shipped = Shipped(network, cue_table).eval().requires_grad_(False)
    [check] = read_set(dump, "check")
    inputs = (torch.from_numpy(check.features), torch.from_numpy(check.cues))
    write_onnx(shipped, inputs, model_folder / "boundaries.onnx")
    EXPECTED_EVIDENCE.write_text(json.dumps(shipped(*inputs).double().round(decimals=4).tolist()) + "\n")


def fit(network: Network, cue_table: CueTable, examples: Examples) -> None:
    parameters = [*network.parameters(), *cue_table.parameters()]
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, STEPS, pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    for step in range(STEPS):
        batch = examples.batch()
        features = with_noise(batch.features, network.feature_spread, examples.layout_columns)
        with torch.autocast("cpu", torch.bfloat16):
            odds = network(features, cue_table(batch.cues), batch.sees_cues, batch.is_real)
        loss = functional.binary_cross_entropy_with_logits(
            odds, batch.targets, batch.weights, reduction="sum"
        ) / len(odds)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimizer.step()
        schedule.step()
        if step % 500 == 0:
            print(f"Step {step} of {STEPS}: loss {loss.item():.3f}", flush=True)


def with_noise(features: Tensor, spread: Tensor, first_column: int) -> Tensor:
    noise = FEATURE_NOISE * spread * torch.randn_like(features)
    noise[:, :first_column] = 0
    return features + noise


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
