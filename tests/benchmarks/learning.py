"""Times the worker beside PyTorch running the same network, augmentation and optimiser.

Usage: learning.py BIN_DIR [DEVICE [RESOLUTION...]]
"""

import json
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

Recipe = dict[str, Any]


class Unit(nn.Module):
    def __init__(self, inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor, shortcut: Tensor | None = None) -> Tensor:
        x = self.norm(self.conv(x))
        return F.relu(x if shortcut is None else x + shortcut, inplace=True)


class UNet(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        widths, inputs = recipe["widths"], 3 * (1 + 2 * recipe["neighbours"])
        self.down = nn.ModuleList(Unit(a, b, stride=2) for a, b in zip([inputs, *widths], widths))
        self.blocks = nn.ModuleList(
            nn.ModuleList(nn.ModuleList([Unit(w, w), Unit(w, w)]) for _ in range(count))
            for w, count in zip(widths, recipe["blocks"])
        )
        self.narrow = nn.ModuleList(Unit(b, a, kernel=1) for a, b in zip(widths, widths[1:]))
        self.merge = nn.ModuleList(Unit(w, w) for w in widths[:-1])
        self.head = nn.Conv2d(widths[0], 1, 1)

    def forward(self, x: Tensor) -> Tensor:
        skips = []
        for down, blocks in zip(self.down, self.blocks):
            x = down(x)
            for first, second in blocks:
                x = second(first(x), x)
            skips.append(x)
        for i in reversed(range(len(self.merge))):
            x = self.merge[i](F.interpolate(self.narrow[i](x), scale_factor=2.0) + skips[i])
        return F.interpolate(self.head(x).float(), scale_factor=2.0, mode="bilinear")


def stacks(images: Tensor, slices: Tensor, recipe: Recipe) -> Tensor:
    steps = torch.arange(-recipe["neighbours"], recipe["neighbours"] + 1, device=slices.device)
    return images[(slices[:, None] + steps).clamp(0, len(images) - 1)].flatten(1, 2)


def augment(images: Tensor, masks: Tensor, recipe: Recipe) -> tuple[Tensor, Tensor]:
    def within(limit: float, *shape: int) -> Tensor:
        return (torch.rand(len(images), *shape, device=images.device) * 2 - 1) * limit

    def smooth(limit: float, planes: int) -> Tensor:
        knots = within(limit, planes, 5, 5)
        return F.interpolate(knots, images.shape[2:], mode="bilinear", align_corners=True)

    angle = within(math.radians(recipe["rotationDegrees"]))
    zoom, flip = within(recipe["zoom"]).exp(), within(1).sign()
    cos, sin, shift = angle.cos() * zoom, angle.sin() * zoom, within(2 * recipe["shift"], 2)
    matrix = torch.stack([cos * flip, -sin, shift[:, 0], sin * flip, cos, shift[:, 1]], 1)
    both = torch.cat([images, masks], 1)
    grid = F.affine_grid(matrix.view(-1, 2, 3), list(both.shape), align_corners=False)
    grid = grid + smooth(2 * recipe["warp"], 2).permute(0, 2, 3, 1)
    both = F.grid_sample(both, grid, align_corners=False)
    gain = within(recipe["contrast"], 1, 3, 1, 1).exp()
    offset = within(recipe["contrast"], 1, 3, 1, 1) + smooth(recipe["shading"], 3)[:, None]
    lit = (both[:, :-1].unflatten(1, (-1, 3)) * gain + offset).flatten(1, 2)
    return lit + within(recipe["noise"], 1, 1, 1) * torch.randn_like(lit[0]), both[:, -1:]


def muon(
    weights: list[Tensor], grads: list[Tensor], momenta: list[Tensor], recipe: Recipe, half: bool
) -> None:
    rate = recipe["matrixLearningRate"]
    for weight, grad, momentum in zip(weights, grads, momenta):
        x = grad.add(momentum.mul_(0.9).add_(grad), alpha=0.9).flatten(1)
        x = (x / (x.norm() + 1e-7)).to(torch.bfloat16 if half else torch.float32)
        for _ in range(5):
            gram = x @ x.T
            x = torch.addmm(
                x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445
            )
        weight.mul_(1 - rate * recipe["weightDecay"]).sub_(x.view(weight.shape), alpha=rate)


class Peer:
    """Plain is fp32 and eager. The others are channels-last and compiled; bf16 adds autocast, and
    recorded is bf16 with the whole training step, optimiser included, as one CUDA graph."""

    def __init__(self, device: str, recipe: Recipe, kind: str) -> None:
        best = kind != "plain"
        self.device, self.recipe, self.best, self.half = (
            device,
            recipe,
            best,
            kind in ("bf16", "recorded"),
        )
        self.recorded = kind == "recorded"
        self.size = recipe["resolution"]
        self.layout = torch.channels_last if best else torch.contiguous_format
        torch.backends.cudnn.benchmark = best
        torch.compiler.reset()

    def tuned(self, function: Callable[..., Any], graphs: bool = True) -> Callable[..., Any]:
        mode = "reduce-overhead" if graphs and self.device == "cuda" and not self.recorded else None
        return torch.compile(function, mode=mode, dynamic=False) if self.best else function

    def network(self) -> Any:
        return UNet(self.recipe).to(self.device, memory_format=self.layout)

    def training_step_ms(self) -> float:
        network, recipe = self.network(), self.recipe
        images = torch.randn(128, 3, self.size, self.size, device=self.device).half()
        masks = (images[:, :1] > 1).byte()
        matrices = [m.conv.weight for m in network.modules() if isinstance(m, Unit)][1:]
        others = [p for p in network.parameters() if all(p is not m for m in matrices)]
        momenta = [torch.zeros_like(matrix) for matrix in matrices]
        adam = torch.optim.Adam(
            others, recipe["learningRate"], fused=self.best, capturable=self.recorded
        )

        def loss_of(slices: Tensor) -> Tensor:
            x, y = augment(stacks(images, slices, recipe).float(), masks[slices].float(), recipe)
            with torch.autocast(self.device, torch.bfloat16, enabled=self.half):
                logits = network(x.contiguous(memory_format=self.layout))
            p = logits.sigmoid()
            overlaps, truths = (p * y).sum((1, 2, 3)), y.sum((1, 2, 3))
            sizes = p.sum((1, 2, 3)) + truths
            dice = (2 * overlaps.sum() + 1) / (sizes.sum() + 1)
            by_slice = ((1 - (2 * overlaps + 1) / (sizes + 1)) * (truths > 0)).mean()
            return F.binary_cross_entropy_with_logits(logits, y) + 1 - dice + by_slice

        forward, update = self.tuned(loss_of), self.tuned(muon, graphs=False)

        last_loss = torch.zeros((), device=self.device)

        def step() -> None:
            network.zero_grad()
            loss = forward(torch.randint(128, [recipe["batch"]], device=self.device))
            loss.backward()
            with torch.no_grad():
                update(matrices, [matrix.grad for matrix in matrices], momenta, recipe, self.half)
                last_loss.copy_(loss)
            adam.step()

        run = recording_of(step) if self.recorded else step
        count = 50 if self.device == "cuda" else 5

        def steps() -> None:
            for _ in range(count):
                run()
            assert math.isfinite(last_loss.item())

        return median_ms(steps) / count

    def predictor(self, networks: list[Any]) -> Callable[[Tensor], Tensor]:
        """From a case's prepared slices to the folds' mean probability, out of 255."""

        def ensemble(x: Tensor) -> Tensor:
            views = torch.cat([x, x.flip(3)]).float().contiguous(memory_format=self.layout)
            with torch.autocast(self.device, torch.bfloat16, enabled=self.half):
                plain, mirrored = (
                    torch.stack([n(views).sigmoid() for n in networks]).mean(0).chunk(2)
                )
            return ((plain + mirrored.flip(3)) * 127.5).round().byte()

        predict = self.tuned(ensemble)
        batch = 24 if self.device == "cuda" else 8 if self.size <= 256 else 1

        def of_case(images: Tensor) -> Tensor:
            with torch.no_grad():
                slices = torch.arange(len(images), device=self.device)
                if self.device == "cuda":
                    images = images.pin_memory().to(self.device, non_blocking=True)
                parts = stacks(images, slices, self.recipe).split(batch)
                return torch.cat([predict(x).cpu() for x in parts])

        return of_case

    def inference_ms(self) -> float:
        predict = self.predictor([self.network().eval() for _ in range(5)])
        images = torch.randn(24, 3, self.size, self.size).half()
        return median_ms(lambda: predict(images))


def recording_of(step: Callable[[], None]) -> Callable[[], None]:
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    with torch.cuda.graph(graph, stream=stream):
        step()
    return lambda: graph.replay()


def peer_kinds(device: str, training: bool = False) -> list[str]:
    if device == "cuda":
        return ["plain", "bf16", *(["recorded"] if training else [])]
    bf16 = "avx512_bf16" in Path("/proc/cpuinfo").read_text()
    return ["plain", "compiled", *(["bf16"] if bf16 else [])]


def median_ms(work: Callable[[], object]) -> float:
    for _ in range(3):
        work()
    times: list[float] = []
    while len(times) < 3 or sum(times) < 2:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def main() -> None:
    program = Path(sys.argv[1]) / "gynseg-worker-bench"
    device = sys.argv[2] if len(sys.argv) > 2 else "cpu"
    for changes in [{"resolution": int(text)} for text in sys.argv[3:]] or [{}]:
        ours = json.loads(subprocess.check_output([program, device, json.dumps(changes)]))
        size = ours["recipe"]["resolution"]
        print(f"{ours['device']}; PyTorch {torch.__version__}; {size}x{size}", flush=True)
        for measure in ("training_step_ms", "inference_ms"):
            line = f"  {measure}: gynseg {ours[measure]:.2f}"
            for kind in peer_kinds(device, measure == "training_step_ms"):
                peer = getattr(Peer(device, ours["recipe"], kind), measure)()
                line += f"; {kind} {peer:.2f} ({peer / ours[measure]:.2f}x)"
            print(line, flush=True)


if __name__ == "__main__":
    main()
