"""The engine's network in floating point, learning from the teacher's judgements.

The names and the stages are those of network/weights.h and training/model.h.
"""

import ctypes
import functools
import os
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

import native
from native import AT_OTHER_SHAPE, AT_OTHER_THREAT, AT_OWN_SHAPE, AT_OWN_THREAT, AT_VARIANT, Lessons
from teacher import RULED_OUT, mask_choices, orthogonalise, policy_loss, value_loss

WIDTH, REGION_SIDE, REACH, REFINED_GAP = 32, 5, 4, 6
WINDOW_ROWS, SHAPE_ROWS, THREAT_LEVELS, VARIANTS = 22188, 2380, 14, 5
THREAT_PAIRS = THREAT_LEVELS**2
FIRST_THREAT_ROW = 2 * WINDOW_ROWS
FIRST_SHAPE_ROW = FIRST_THREAT_ROW + VARIANTS * THREAT_PAIRS
FIRST_DENSE_ROW = FIRST_SHAPE_ROW + 2 * SHAPE_ROWS
HIDDEN_BLOCKS = 2
CELL_ROWS, HIDDEN_ROWS = 2 * WIDTH + 2, HIDDEN_BLOCKS * WIDTH + 2
POOLED_ROWS = CELL_ROWS + 3 * WIDTH
# Region, projection, mixing and taps; then first, second, policy, refining, gates and value.
SHARED_ROWS = (CELL_ROWS, CELL_ROWS, CELL_ROWS, 2 * (REACH + 2))
HEAD_ROWS = (HIDDEN_BLOCKS * POOLED_ROWS, HIDDEN_ROWS, 2 * HIDDEN_ROWS, HIDDEN_ROWS, 2, 2)
DENSE_ROWS = sum(SHARED_ROWS) + VARIANTS * sum(HEAD_ROWS)
CELL_ONE, CELL_MAX, WEIGHT_ONE, SIGNAL_MAX, POOLED_MAX = 64, 127, 1024, 7, 16
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
OTHER_VARIANT = (0, 1, 3, 2, 4)

SPARE_ROWS = 4096  # of zeros: if all empty space shared one, its gradient's sums would queue
# The rate and the decay of each group of parts after the first.
GROUPS = ((2, 0.01), (1, 0.03), (0.8, 0.05), (0.4, 0.12), (2, 0.01), (1, 0.05), (0.8, 0.05))
GROUPS_DENSE = ((3, 0.03), (0.28, 0.15))
RATE = 0.003
ORTHOGONAL_STEP = 0.27  # as in training/optimiser.c
LOSS_WEIGHTS = (1, 0.1, 0.05, 3e-6)  # value, policy, second tier, and lifting silent units
WON_WEIGHT = 0.5


@functools.cache
def tap_matrices(size: int, device: torch.device) -> Tensor:
    """For each tap's row, which points it carries to each line of each point."""
    y, x = torch.arange(size * size) // size, torch.arange(size * size) % size
    down, across = y[:, None] - y, x[:, None] - x
    matrices = torch.zeros(2, REACH + 2, size * size, len(DIRECTIONS), size * size)
    for d, (dy, dx) in enumerate(DIRECTIONS):
        for step in range(-REACH, REACH + 1):
            matrices[d // 2, abs(step), :, d] += (down == step * dy) & (across == step * dx)
    matrices = functional.pad(matrices, (0, 0, 0, 0, 0, 8 - size * size % 8))
    matrices[0, -1, -1, :2] = matrices[1, -1, -1, 2:] = 1
    return matrices.flatten(0, 1).flatten(1).to(device)


def join_blocks(inputs: Tensor, rows: Tensor) -> Tensor:
    blocks = rows.split(inputs.shape[-1] + 2, -2)
    return torch.cat(blocks, -1)


def layer(inputs: Tensor, rows: Tensor) -> Tensor:
    rows = join_blocks(inputs, rows)
    return inputs @ rows[:-2] + rows[-2]


def head_layer(inputs: Tensor, rows: Tensor, variants: Tensor) -> Tensor:
    """A layer for which each sample has its own variant's rows."""
    rows = join_blocks(inputs, rows)
    sums = inputs @ rows[:, :-2] + rows[:, -2:-1]
    return (sums * variants.T[..., None]).sum(0)


def limit(sums: Tensor) -> Tensor:
    return sums.clamp(-SIGNAL_MAX, SIGNAL_MAX)


def rectify(sums: Tensor, silences: list[Tensor]) -> Tensor:
    """Also notes how far the units are from being on."""
    silences.append((-sums).relu().sum(-1).mean())
    return sums.clamp(0, SIGNAL_MAX)


def saturate(sums: Tensor) -> Tensor:
    return sums.clamp(-(CELL_MAX + 1) / CELL_ONE, CELL_MAX / CELL_ONE)


class Network(nn.Module):
    def __init__(self, library: ctypes.CDLL, name: str) -> None:
        super().__init__()
        views = native.PupilViews()
        native.call(library, "pupil_open", ctypes.byref(views), os.fsencode(name))
        self.write = functools.partial(native.call, library, "pupil_save", ctypes.pointer(views))
        first = native.view(views.first_part, torch.int32, len(GROUPS + GROUPS_DENSE) + 2)
        self.stored = native.view(views.parts, torch.float32, int(first[-1]) * WIDTH)
        groups = self.stored.view(-1, WIDTH).split(first.diff().tolist())
        self.groups = nn.ParameterList(group.clone() for group in groups[1:])
        rows = FIRST_DENSE_ROW + DENSE_ROWS
        self.parts_of = nn.Buffer(native.view(views.parts_of, torch.int32, rows * 4).view(-1, 4))
        self.window_rows = nn.Buffer(native.view(views.window_rows, torch.int32, 4**9))
        limits = native.view(views.dense_limits, torch.int32, DENSE_ROWS)
        self.limits = nn.Buffer(
            torch.cat([torch.full([FIRST_DENSE_ROW], CELL_MAX), limits]).float()
        )
        self.units = nn.Buffer(
            torch.where(torch.arange(rows) < FIRST_DENSE_ROW, CELL_ONE, WEIGHT_ONE)
        )
        threats = torch.arange(FIRST_THREAT_ROW, FIRST_SHAPE_ROW).view(VARIANTS, THREAT_LEVELS, -1)
        self.other_view = nn.Buffer(torch.arange(FIRST_DENSE_ROW) ^ 1)
        self.other_view[FIRST_THREAT_ROW:FIRST_SHAPE_ROW] = threats[[*OTHER_VARIANT]].mT.flatten()

    def parts(self) -> Tensor:
        return functional.pad(torch.cat(list(self.groups)), (0, 0, 1, 0))

    def save(self, parts: Tensor, path: Path) -> None:
        self.stored.copy_(parts.flatten())
        self.write(os.fsencode(path))

    def constrain(self) -> None:
        """As model_constrain."""
        shared = self.groups[-2].data[: sum(SHARED_ROWS)]
        limits = self.limits[FIRST_DENSE_ROW:][: len(shared), None] / WEIGHT_ONE
        shared.clamp_(-limits, limits)
        shared[2 * WIDTH].clamp_(max=0)

    def merge(self) -> Tensor:
        """The rows as the integer network will hold them. Gradients pass through the rounding."""
        units, limits = self.units[:, None], self.limits[:, None]
        rows = functional.embedding(self.parts_of, self.parts()).sum(1) * units
        rows = rows.clamp(-limits, limits)
        return (rows + (rows.round() - rows).detach()) / units

    def find_rows(self, codes: Tensor) -> Tensor:
        """Each point's four line rows, threat row and two shape rows, in the mover's view."""
        shapes = [(codes >> at & 0xFFFF).int() for at in (AT_OWN_SHAPE, AT_OTHER_SHAPE)]
        size, codes = codes.shape[1], (codes & 0xFFFF).int()
        stones = functional.pad(codes & 3, [REACH] * 4)
        found = []
        for d, (dy, dx) in enumerate(DIRECTIONS):
            window = torch.zeros_like(codes)
            for step in range(-REACH, REACH + 1):
                y, x = REACH + step * dy, REACH + step * dx
                window = window * 4 + stones[:, y : y + size, x : x + size]
            row = self.window_rows[window]
            found.append(torch.where(row == 0, 0, row + d // 2 * WINDOW_ROWS))
        pair = (codes >> AT_OWN_THREAT & 15) * THREAT_LEVELS + (codes >> AT_OTHER_THREAT & 15)
        row = FIRST_THREAT_ROW + (codes >> AT_VARIANT & 7) * THREAT_PAIRS + pair
        found.append(torch.where(pair == 0, 0, row))
        for side, shape in enumerate(shapes):
            found.append(torch.where(shape == 0, 0, FIRST_SHAPE_ROW + 2 * shape + side))
        rows = torch.stack(found)
        spare = torch.arange(rows.numel(), device=rows.device, dtype=torch.int32) % SPARE_ROWS
        return torch.where(rows == 0, FIRST_DENSE_ROW + spare.view_as(rows), rows)

    def forward(self, found: Tensor, codes: Tensor, taps: Tensor) -> tuple[Tensor, ...]:
        """The value's logit; the policy; for half the samples the second tier; and the silence."""
        silences: list[Tensor] = []
        count, size = codes.shape[:2]
        table, shared, heads = self.merge().split(
            [FIRST_DENSE_ROW, sum(SHARED_ROWS), VARIANTS * sum(HEAD_ROWS)]
        )
        region, projection, mixing, tap_rows = shared.split(SHARED_ROWS)
        heads = heads.view(VARIANTS, -1, WIDTH)
        first, second, policy, refining, gates, value = heads.split(HEAD_ROWS, 1)
        variant = codes[:, :1, 0] >> AT_VARIANT & 7
        variants = (variant == torch.arange(VARIANTS, device=codes.device)).float()

        table = functional.pad(torch.cat([table, table[self.other_view]], 1), (0, 0, 0, SPARE_ROWS))
        terms = [functional.embedding(rows, table) for rows in found]
        lines = saturate(saturate(terms[0] + terms[1]) + saturate(terms[2] + terms[3]))
        cells = saturate(lines + saturate(terms[4] + saturate(terms[5] + terms[6]))).relu()
        across = size // REGION_SIDE
        blocks = cells.view(count, across, REGION_SIDE, across, REGION_SIDE, 2 * WIDTH)
        sums = blocks.sum((2, 4)) / 4
        outputs = rectify(layer(sums, region), silences)
        peaks = cells.flatten(1, 2).max(1).values
        pooled = torch.cat([sums.sum((1, 2)) / 4, outputs.sum((1, 2)), peaks], 1)
        hidden = rectify(head_layer(pooled.clamp(max=POOLED_MAX), first, variants), silences)
        last = rectify(head_layer(hidden, second, variants), silences)
        values = (last * (variants @ value[:, 0])).sum(1)

        whole = limit(head_layer(hidden, policy, variants))
        moved = (variants @ gates.flatten(1))[:, None, None] * outputs.repeat(1, 1, 1, 2)
        vectors = limit(whole[:, None, None] + moved)
        logits = (blocks * vectors[:, :, None, :, None]).sum(5).view(count, size, size)
        logits = mask_choices(logits, codes).flatten(1)

        half, places = count // 2, size * size
        seen = limit(layer(cells[:half].flatten(1, 2), projection))
        matrices = (tap_rows.T @ taps).view(WIDTH, -1, 4 * places)
        lines = (
            functional.pad(seen.permute(2, 0, 1), (0, 8 - places % 8), value=1) @ matrices
        ).view(WIDTH, half, -1, places)
        features = lines.clamp(0, SIGNAL_MAX).sum(2).permute(1, 2, 0)
        mixed = rectify(layer(torch.cat([features, seen], 2), mixing), silences)
        vector = limit(head_layer(hidden[:half], refining, variants[:half]))
        refined = logits[:half] + (mixed * vector[:, None]).sum(2)
        near = logits[:half] > logits[:half].amax(1, keepdim=True) - REFINED_GAP
        return values, logits, torch.where(near, refined, RULED_OUT), torch.stack(silences).sum()


def find_losses(network: Network, found: Tensor, taps: Tensor, *lessons: Tensor) -> Tensor:
    codes, policies, targets = lessons
    values, logits, refined, silence = network(found, codes, taps)
    policies = policies.flatten(1).float()
    weights = torch.where(targets == 1, WON_WEIGHT, 1)
    losses = [
        value_loss(values, targets) * weights,
        policy_loss(logits, policies),
        policy_loss(refined, policies[: len(refined)] * (refined > RULED_OUT / 2)),
        silence,
    ]
    return torch.stack([loss.mean() for loss in losses])


def layer_blocks() -> Tensor:
    """The rows of each block's weights among the shared dense parts, filled up with -1."""
    first = sum(SHARED_ROWS)
    second = first + HEAD_ROWS[0]
    starts = {
        CELL_ROWS: range(0, sum(SHARED_ROWS[:3]), CELL_ROWS),
        POOLED_ROWS: range(first, second, POOLED_ROWS),
    }
    blocks = [(start, rows) for rows, group in starts.items() for start in group]
    blocks += [
        (second + start, HIDDEN_ROWS) for start in range(0, sum(HEAD_ROWS[1:4]), HIDDEN_ROWS)
    ]
    inputs = torch.arange(POOLED_ROWS - 2)
    return torch.stack([(start + inputs).where(inputs < rows - 2, -1) for start, rows in blocks])


def find_muon_step(slopes: Tensor, momentum: Tensor, blocks: Tensor) -> Tensor:
    """Takes the layers' weights out of the slopes, and returns their step for a rate of 1."""
    used = (blocks >= 0)[..., None]
    own = slopes[blocks] * used
    slopes[blocks] = 0  # the last row is padding
    momentum.lerp_(own, 0.1)
    steps = orthogonalise(own.lerp(momentum, 0.9).mT).mT * used.sum(1, keepdim=True).sqrt()
    return torch.zeros_like(slopes).index_put((blocks,), ORTHOGONAL_STEP * steps)


class Pupil:
    """As in training/optimiser.c, the layers' weights learn by Muon, and the rest by Adam."""

    def __init__(self, network: Network, compiled: bool) -> None:
        self.network = network
        self.find_rows = torch.compile(network.find_rows, dynamic=False, disable=not compiled)
        self.find_losses = torch.compile(find_losses, dynamic=False, disable=not compiled)
        self.weights = torch.tensor(LOSS_WEIGHTS, device=network.units.device)
        groups = zip(network.groups, GROUPS + GROUPS_DENSE, strict=True)
        self.adam = torch.optim.AdamW(
            [
                {"params": [parts], "share": s, "weight_decay": decay}
                for parts, (s, decay) in groups
            ],
            betas=(0.9, 0.995),
            eps=3e-6,
            fused=True,
        )
        self.blocks = layer_blocks().to(network.units.device)
        self.momentum = network.units.new_zeros(*self.blocks.shape, WIDTH, dtype=torch.float32)
        self.average = network.parts().detach()  # of the last hundred steps or so
        self.steps = 0

    def learn(self, lessons: Lessons, pace: float) -> Tensor:
        """Takes a step at that share of the highest rate. Returns the losses."""
        self.steps += 1
        taps = tap_matrices(lessons.codes.shape[1], lessons.codes.device)
        found = self.find_rows(lessons.codes)
        losses: Tensor = self.find_losses(self.network, found, taps, *lessons.tensors())
        self.network.zero_grad()
        torch.autograd.backward((losses * self.weights).sum())
        for group in self.adam.param_groups:
            group["lr"] = RATE * group["share"] * pace * min(self.steps / 200, 1)
        dense = self.network.groups[-2]
        step = find_muon_step(dense.grad, self.momentum, self.blocks)
        dense.data.sub_(step, alpha=self.adam.param_groups[-2]["lr"])
        self.adam.step()
        self.network.constrain()
        self.average.lerp_(self.network.parts().detach(), 0.01)
        return losses.detach()
