"""Writes packages/roap-attention/test/golden/roap.json from a PyTorch transcription of ROAP's equations 4 to 11."""

import json
import math
from pathlib import Path

import torch
import torch.nn.functional as F

CONFIG = dict(layers=3, heads=2, orderLayers=2, priorLayers=2, lengthBuckets=[48, 96, 128])
SIZE = 4
T_MAX = 512


def bucket(delta):
    n = delta.abs()
    widened = (8 + (8 * torch.log(n.clamp(min=1) / 8) / math.log(16)).long()).clamp(max=15)
    return torch.where(n < 8, n, widened) + 16 * (delta > 0)


def reference_length(lengths, tolerance):
    if (max(lengths) - min(lengths)) / max(lengths) <= tolerance:
        return min(T_MAX, max(lengths))
    return min(T_MAX, 8 * math.ceil(math.floor(sum(lengths) / len(lengths) + 0.5) / 8))


def order_bias(p, ranks):
    ranked = ranks >= 0
    return p["order.table"][bucket(ranks[:, None] - ranks)].permute(2, 0, 1) * (ranked[:, None] & ranked)


def prior(p, logits, length, reference):
    buckets = CONFIG["lengthBuckets"]
    route = next((i for i, size in enumerate(buckets) if size >= reference), len(buckets) - 1)
    block = F.pad(logits[:, :length, :length], (0, reference - length) * 2)
    x = F.adaptive_avg_pool2d(block[:, None], 64)
    x = F.conv2d(x, p["prior.widen.kernel"][route].permute(2, 0, 1)[:, None], p["prior.widen.bias"][route], padding=1)
    kernel = p["prior.narrow.kernel"][route].flip(0, 1).permute(2, 0, 1)[None]
    x = F.conv2d(F.gelu(x), kernel, p["prior.narrow.bias"][route], padding=1)
    x = F.interpolate(x, size=reference, mode="bilinear", align_corners=False)[:, 0]
    return F.pad(x, (0, length - reference) * 2)


def encode(p, x, ranks, reference):
    """Layers of bare attention, whose queries are the states and whose keys are the states reversed along d."""
    length = len(ranks)
    for layer in range(CONFIG["layers"]):
        logits = x @ x.flip(2).transpose(1, 2)
        bias = torch.zeros(CONFIG["heads"], length, length)
        if layer < CONFIG["orderLayers"]:
            bias = bias + p["order.gates"][layer].sigmoid() * order_bias(p, ranks)
        if (gate := layer - CONFIG["layers"] + CONFIG["priorLayers"]) >= 0:
            bias = bias + p["prior.gates"][gate].sigmoid() * prior(p, logits, length, reference)
        logits = logits + F.pad(bias, (0, x.shape[1] - length) * 2)
        x = x + (logits / math.sqrt(SIZE)).softmax(2) @ x
    return x


def stored(tensor):
    return dict(shape=list(tensor.shape), data=[float(f"{value:.7g}") for value in tensor.flatten().tolist()])


torch.manual_seed(1)
shapes = {
    "order.table": (32, 2), "order.gates": (2,), "prior.gates": (2,),
    "prior.widen.kernel": (3, 3, 3, 8), "prior.widen.bias": (3, 8),
    "prior.narrow.kernel": (3, 3, 3, 8), "prior.narrow.bias": (3, 1),
}  # fmt: skip
parameters = {name: ((0.3 if "kernel" in name else 2) * torch.randn(shape)).requires_grad_() for name, shape in shapes.items()}
cases = []
for name, length, extra, reference in [
    ("a sequence beyond the largest bucket", 150, 0, 150),
    ("a sequence shorter than the pooled map, with image positions", 21, 5, 21),
    ("a sequence shorter than its batch's reference length, with padding", 70, 30, 96),
    ("a sequence longer than its batch's reference length", 100, 0, 48),
]:
    ranks = F.pad(torch.randperm(length - 2), (1, 1), value=-1)
    x = (0.4 * torch.randn(CONFIG["heads"], length + extra, SIZE)).requires_grad_()
    y = encode(parameters, x, ranks, reference)
    gradients = torch.autograd.grad(y.sin().sum(), [x, *parameters.values()])
    gradients = dict(zip(["x", *parameters], map(stored, gradients)))
    cases.append(dict(name=name, ranks=ranks.tolist(), extra=extra, reference=reference, x=stored(x), y=stored(y), gradients=gradients))

batches = [[100], [90, 100], [89, 100], [10, 20, 300], [7, 26], [8, 25], [3, 5]]
golden = dict(
    config=CONFIG,
    parameters={name: stored(value) for name, value in parameters.items()},
    cases=cases,
    buckets=bucket(torch.arange(-128, 129)).tolist(),
    references=[[lengths, reference_length(lengths, 0.1)] for lengths in batches],
)
path = Path(__file__).parent.parent / "packages/roap-attention/test/golden/roap.json"
path.parent.mkdir(parents=True, exist_ok=True)
path.write_text(json.dumps(golden, separators=(",", ":")))
