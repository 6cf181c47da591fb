"""Writes tests/golden/pretraining: ReLayout's equations 2 to 8 on a tiny RoBERTa, with every gradient."""

import json
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors.torch import save_file
from torch import nn
from training_golden import SIZE, ReLayoutBoxes
from transformers import RobertaConfig, RobertaForMaskedLM

DIRECTORY = Path(__file__).parent.parent / "tests" / "golden" / "pretraining"
WIDTH, MASK = SIZE["hidden_size"], 4
ALPHA, GAMMA, DISTANCE, SIMILARITY = 0.5, 0.5, 300, 0.7

torch.manual_seed(1)
model = RobertaForMaskedLM(RobertaConfig(**SIZE, type_vocab_size=1, layer_norm_eps=1e-5))
layout = ReLayoutBoxes(WIDTH)
masked_position = nn.Parameter(0.3 * torch.randn(1, WIDTH))
order_head = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 512))
predictor = nn.Sequential(nn.Linear(WIDTH, WIDTH // 4, bias=False), nn.LayerNorm(WIDTH // 4), nn.ReLU(), nn.Linear(WIDTH // 4, WIDTH))


def window(segment_lengths, words, hidden_segments):
    """Each token is a word. `words` are the masked ones, and `hidden_segments` those whose positions are masked."""
    length = sum(segment_lengths) + 2
    segments = [part.tolist() for part in torch.arange(1, length - 1).split(segment_lengths)]
    boxes = torch.randint(0, 1001, (length, 2, 2)).sort(1).values.reshape(length, 4)
    return dict(ids=torch.randint(5, SIZE["vocab_size"], (length,)).tolist(), boxes=boxes.tolist(), segments=segments, words=words, hidden=hidden_segments)


def encode(w):
    ids, embeddings = torch.tensor(w["ids"]), model.roberta.embeddings
    ids[w["words"]] = MASK
    position_mask = torch.zeros(len(ids), 1, dtype=torch.bool)
    position_mask[[token for k in w["hidden"] for token in w["segments"][k]]] = True
    positions = torch.where(position_mask, masked_position, embeddings.position_embeddings(torch.arange(len(ids)) + 2))
    e = embeddings.word_embeddings(ids) + embeddings.token_type_embeddings.weight + positions + layout(torch.tensor(w["boxes"]))
    return model.roberta.encoder(embeddings.LayerNorm(e)[None]).last_hidden_state[0]


def clustering(w, r):
    """The losses of equation 7 for the pairs of equation 5, and how many near pairs were too unlike."""
    boxes = [torch.tensor(w["boxes"])[s].float() for s in w["segments"]]
    centres = [(b[:, :2].min(0).values + b[:, 2:].max(0).values) / 2 for b in boxes]
    v = [r[s].mean(0) for s in w["segments"]]
    z = [predictor(r[s]).mean(0) for s in w["segments"]]
    near = [(k, l) for k in range(len(v)) for l in range(len(v)) if k != l and (centres[k] - centres[l]).norm() < DISTANCE]
    pairs = [(k, l) for k, l in near if F.cosine_similarity(v[k], v[l], 0) > SIMILARITY]
    assert 0 < len(pairs) < len(near) < len(v) * (len(v) - 1), f"both thresholds must matter: {len(pairs)} of {len(near)}"
    return [-F.cosine_similarity(z[k], v[l].detach(), 0) for k, l in pairs]


batch = [window([3, 1, 4, 2, 2, 1, 3], [2, 5, 6], [0, 3]), window([2, 5, 1, 3, 2, 1, 1, 2], [1, 9], [1])]
states = [encode(w) for w in batch]
mlm = F.cross_entropy(
    model.lm_head(torch.cat([r[w["words"]] for w, r in zip(batch, states)])),
    torch.tensor([w["ids"][token] for w in batch for token in w["words"]]),
)
hidden = [(r[w["segments"][k]], torch.arange(len(w["segments"][k]))) for w, r in zip(batch, states) for k in w["hidden"]]
lop = F.cross_entropy(order_head(torch.cat([r for r, _ in hidden])), torch.cat([q for _, q in hidden]))
losses = [clustering(w, r) for w, r in zip(batch, states)]
tsc = torch.stack([torch.stack(each).mean() for each in losses]).mean()
loss = mlm + ALPHA * lop + GAMMA * tsc
loss.backward()

parameters = {key.removeprefix("roberta."): value for key, value in model.named_parameters()}
parameters.update(layout.named_parameters(prefix="embeddings"))
parameters["embeddings.maskedPosition"] = masked_position
parameters["pretraining.predictor.input"] = predictor[0].weight
modules = {
    "tokens.dense": model.lm_head.dense, "tokens.norm": model.lm_head.layer_norm, "order.dense": order_head[0],
    "order.norm": order_head[2], "order.output": order_head[3], "predictor.norm": predictor[1], "predictor.output": predictor[3],
}  # fmt: skip
for name, module in modules.items():
    parameters.update(module.named_parameters(prefix=f"pretraining.{name}"))
parameters["pretraining.tokens.bias"] = model.lm_head.bias

model.save_pretrained(DIRECTORY)
(DIRECTORY / "vocab.txt").write_text("\n".join("[PAD] [UNK] [CLS] [SEP] [MASK]".split() + list("abcdefghijklmnopqrs")))
tensors = {f"start/{key}": value.detach().clone() for key, value in parameters.items()}
tensors.update({f"gradient/{key}": value.grad.clone() for key, value in parameters.items() if value.grad is not None})
save_file(tensors, DIRECTORY / "expected.safetensors")
terms = dict(mlm=mlm.item(), lop=lop.item(), tsc=tsc.item(), tscPairs=sum(map(len, losses)))
thresholds = dict(clusterDistance=DISTANCE, clusterSimilarity=SIMILARITY)
(DIRECTORY / "expected.json").write_text(json.dumps(dict(batch=batch, loss=loss.item(), terms=terms, thresholds=thresholds)))
