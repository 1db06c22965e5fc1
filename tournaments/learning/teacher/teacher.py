"""The teacher: a residual network that is far too slow to search with, and how it learns."""

import copy
import io
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from native import AT_CHOICE, AT_OTHER_THREAT, AT_OWN_THREAT, AT_VARIANT, InputError, Lessons

FILE_VERSION = 1
PLANES = 48
POOL_EVERY = 3  # blocks
BRANCH_SCALE = 0.3  # keeps the trunk's signals in range without normalising them
RULED_OUT = -1e4
POLICY_WEIGHT = 0.4  # against the value's loss


def mask_choices(logits: Tensor, codes: Tensor) -> Tensor:
    return torch.where(codes >> AT_CHOICE & 1 != 0, logits, RULED_OUT)


def value_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """The divergence: the cross-entropy less the least that it can be."""
    least = torch.special.entr(targets) + torch.special.entr(1 - targets)
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none") - least


def policy_loss(logits: Tensor, targets: Tensor) -> Tensor:
    return -(logits.flatten(1).log_softmax(1) * targets.flatten(1)).sum(1)


def make_planes() -> Tensor:
    """The input planes for each code."""
    codes = torch.arange(2 << AT_CHOICE)
    fields = ((0, 4), (AT_OWN_THREAT, 16), (AT_OTHER_THREAT, 16), (AT_VARIANT, 8), (AT_CHOICE, 4))
    return torch.cat([functional.one_hot((codes >> at) % n, n) for at, n in fields], 1).float()


def pool(signals: Tensor) -> Tensor:
    return torch.cat(
        [
            signals.mean((2, 3)),
            (signals.float().square().mean((2, 3)) + 1e-3).sqrt().to(signals.dtype),
        ],
        1,
    )


class Network(nn.Module):
    def __init__(self, blocks: int, width: int) -> None:
        super().__init__()
        self.planes = nn.Buffer(make_planes(), persistent=False)
        self.stem = nn.Parameter(torch.randn(width, 3, 3, PLANES) * 0.1)
        trunk = torch.randn(2 * blocks, width, 3, 3, width) * (2 / (9 * width)) ** 0.5
        trunk[1::2] *= 0.2
        self.trunk = nn.Parameter(trunk)
        self.biases = nn.Parameter(torch.zeros(2 * blocks + 1, width))
        self.pools = nn.Parameter(torch.zeros(blocks // POOL_EVERY, width, 2 * width))
        self.policy = nn.Parameter(torch.zeros(width))
        self.value = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1))

    def save(self, path: Path) -> None:
        weights = {name: part.half() for name, part in self.state_dict().items()}
        contents = io.BytesIO()
        torch.save({"version": FILE_VERSION, "weights": weights}, contents)
        partial = path.with_suffix(".part")
        partial.write_bytes(contents.getvalue())
        partial.replace(path)

    def load(self, path: Path) -> None:
        contents = io.BytesIO(path.read_bytes())
        try:
            saved = torch.load(contents, "cpu", weights_only=True)
            if saved["version"] != FILE_VERSION:
                raise InputError(f"{path} has version {saved['version']}, not {FILE_VERSION}")
            layers, width = saved["weights"]["trunk"].shape[:2]
            if (layers, width) != self.trunk.shape[:2]:
                raise InputError(f"{path} needs --blocks {layers // 2} --width {width}")
            self.load_state_dict(saved["weights"])
        except InputError:
            raise
        except Exception:  # PyTorch's reader raises many kinds
            raise InputError(f"{path} is not a teacher.pt, or is damaged") from None
        if not all(part.isfinite().all() for part in self.parameters()):
            raise InputError(f"{path} has weights that are not numbers")

    def forward(self, codes: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of the policy and of the mover's expected result."""
        dtype = torch.bfloat16 if codes.is_cuda else torch.float32
        weights = self.trunk.to(dtype).unbind()
        biases = self.biases.to(dtype)[..., None, None].unbind()

        def convolve(signals: Tensor, weight: Tensor) -> Tensor:
            return functional.conv2d(signals, weight.permute(0, 3, 1, 2), padding=1)

        planes = self.planes.to(dtype)[codes & len(self.planes) - 1].permute(0, 3, 1, 2)
        signals = (convolve(planes, self.stem.to(dtype)) + biases[-1]).relu()
        for block in range(len(weights) // 2):
            inner = convolve(signals, weights[2 * block]) + biases[2 * block]
            if block % POOL_EVERY == POOL_EVERY - 1:
                whole = functional.linear(pool(signals), self.pools[block // POOL_EVERY].to(dtype))
                inner = inner + whole[..., None, None]
            branch = convolve(inner.relu(), weights[2 * block + 1]) * BRANCH_SCALE
            signals = (signals + branch + biases[2 * block + 1]).relu()
        logits = (signals.float() * self.policy[:, None, None]).sum(1)
        return mask_choices(logits, codes), self.value(pool(signals).float())[:, 0]


def find_losses(network: Network, codes: Tensor, policies: Tensor, values: Tensor) -> Tensor:
    logits, value = network(codes)
    return torch.stack([value_loss(value, values).mean(), policy_loss(logits, policies).mean()])


def orthogonalise(matrices: Tensor) -> Tensor:
    """Brings each matrix's singular values near 1, by Newton-Schulz iteration."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    matrices = matrices.bfloat16()
    for _ in range(5):
        square = matrices @ matrices.mT
        matrices = 3.4445 * matrices + (2.0315 * square @ square - 4.775 * square) @ matrices
    return matrices


def turn(squares: Tensor, symmetry: int) -> Tensor:
    squares = squares.mT if symmetry & 4 else squares
    return squares.flip([axis for axis in (1, 2) if symmetry & axis]).contiguous()


class Teacher:
    """The trunk learns by Muon, and the rest by Adam. A moving average of the weights plays."""

    def __init__(self, network: Network, compiled: bool) -> None:
        self.network = network
        self.average = copy.deepcopy(network).requires_grad_(False)
        self.judge = torch.compile(self.average, dynamic=False, disable=not compiled)
        self.find_losses = torch.compile(find_losses, dynamic=False, disable=not compiled)
        self.momentum = torch.zeros_like(network.trunk)
        others = [weights for weights in network.parameters() if weights is not network.trunk]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.02, fused=True)
        self.steps = 0

    def learn(self, lessons: Lessons, pace: float) -> Tensor:
        """Takes a step at that share of the highest rate. Returns the two losses."""
        self.steps += 1
        codes, policies = (turn(part, self.steps) for part in (lessons.codes, lessons.policies))
        losses: Tensor = self.find_losses(self.network, codes, policies, lessons.values)
        self.network.zero_grad()
        torch.autograd.backward(losses[0] + POLICY_WEIGHT * losses[1])
        pace *= min(self.steps / 100, 1)
        self.adam.param_groups[0]["lr"] = 0.002 * pace
        self.adam.step()
        with torch.no_grad():
            trunk, rate = self.network.trunk, 0.008 * pace
            assert trunk.grad is not None
            self.momentum.lerp_(trunk.grad, 0.08)
            step = orthogonalise(trunk.grad.lerp(self.momentum, 0.92).flatten(2))
            trunk.mul_(1 - 0.05 * rate).sub_(step.view_as(trunk), alpha=rate)
            for mean, now in zip(self.average.parameters(), self.network.parameters(), strict=True):
                mean.lerp_(now, 0.01)
        return losses.detach()
