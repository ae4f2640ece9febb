"""The boundary network: dilated convolutions over each unit's features and cue tokens."""

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 48
CUE_WIDTH = 32
# Their sum is how many units the network sees to each side. It must stay under MARGIN in evidence.ts.
DILATIONS = (1, 1, 2, 4, 8, 16, 32, 1)
# How many of the commonest tokens learn a vector of their own, on top of their meaning.
COMMON_TOKENS = 1024
# The log-odds of each output in an average text.
BASE_RATES = (-3.5, -2.8, -1.2, -1.5)


class CueTable(nn.Module):
    """A vector for each token. A rare token borrows from the tokens that mean the same."""

    def __init__(self, token_vectors: Tensor, counts: Tensor) -> None:
        super().__init__()
        self.meaning = 4 * functional.normalize(token_vectors)
        self.slot = torch.zeros(len(counts), dtype=torch.long)
        self.slot[counts.argsort(descending=True, stable=True)[: COMMON_TOKENS - 1]] = torch.arange(
            1, COMMON_TOKENS
        )
        self.project = nn.Linear(token_vectors.shape[1], CUE_WIDTH, bias=False)
        self.own = nn.Parameter(torch.zeros(COMMON_TOKENS, CUE_WIDTH))

    def forward(self, tokens: Tensor) -> Tensor:
        distinct, places = tokens.unique(return_inverse=True)
        vectors = self.project(self.meaning[distinct]) + functional.embedding(self.slot[distinct], self.own)
        return functional.embedding(places, vectors * (distinct > 0).unsqueeze(1))


class Block(nn.Module):
    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.gather = nn.Linear(3 * WIDTH, WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mix.weight.data *= 0.3

    def forward(self, state: Tensor) -> Tensor:
        padded = functional.pad(state, (0, 0, self.dilation, self.dilation))
        neighbours = torch.cat([padded[: -2 * self.dilation], state, padded[2 * self.dilation :]], dim=1)
        return state + self.mix(self.gather(neighbours).relu())


class Network(nn.Module):
    def __init__(self, feature_mean: Tensor, feature_spread: Tensor) -> None:
        super().__init__()
        self.feature_mean = feature_mean
        self.feature_spread = feature_spread
        self.read_features = nn.Linear(len(feature_mean), WIDTH)
        self.read_cues = nn.Linear(7 * CUE_WIDTH, WIDTH)
        self.blocks = nn.ModuleList(Block(dilation) for dilation in DILATIONS)
        self.head = nn.Linear(WIDTH, len(BASE_RATES))
        self.head.weight.data *= 0.3
        self.head.bias.data = torch.tensor(BASE_RATES)

    def forward(
        self, features: Tensor, cues: Tensor, sees_cues: Tensor | None = None, is_real: Tensor | None = None
    ) -> Tensor:
        """`cues` holds the vectors of opening tokens, then of the last two. Masks are for training."""
        opening, closing = cues[:, :-2], cues[:, -2:]
        summary = [
            opening[:, :3].flatten(1),
            closing.flatten(1),
            opening[:, :5].sum(1) / 2,
            opening.max(1).values,
        ]
        state = self.read_cues(torch.cat(summary, dim=1))
        state = _masked(state, sees_cues) + self.read_features(
            (features - self.feature_mean) / (2 * self.feature_spread)
        )
        for block in self.blocks:
            state = block(_masked(state, is_real))
        return self.head(state).float()


def _masked(state: Tensor, mask: Tensor | None) -> Tensor:
    return state if mask is None else state * mask.to(state.dtype)
