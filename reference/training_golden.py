"""Writes tests/golden/training-*: tiny transformers checkpoints, and what PyTorch makes of them in three AdamW steps."""

import json
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors.torch import save_file
from transformers import LayoutLMConfig, LayoutLMForTokenClassification, RobertaConfig, RobertaForTokenClassification

GOLDEN = Path(__file__).parent.parent / "tests" / "golden"
SIZE = dict(
    vocab_size=24, hidden_size=12, num_hidden_layers=2, num_attention_heads=2, intermediate_size=20,
    max_position_embeddings=34, hidden_dropout_prob=0, attention_probs_dropout_prob=0, num_labels=5, initializer_range=0.3,
)  # fmt: skip
OPTIMIZER = dict(learningRate=0.01, weightDecay=0.1, clip=1.0)


class ReLayoutBoxes(torch.nn.Module):
    """ReLayout's 2D embedding, which transformers lacks: six lookups from four tables, side by side."""

    def __init__(self, width):
        super().__init__()
        for axis in "xyhw":
            table = torch.nn.Embedding(1024, width // 6)
            torch.nn.init.normal_(table.weight, std=SIZE["initializer_range"])
            self.add_module(f"{axis}_position_embeddings", table)

    def forward(self, boxes):
        x0, y0, x1, y1 = boxes.unbind(-1)
        x, y, h, w = self.children()
        return torch.cat([x(x0), y(y0), x(x1), y(y1), h(y1 - y0), w(x1 - x0)], -1)


def window(length):
    """Token 1 is RoBERTa's padding, so it is left out. Every other token starts a word, and has a tag."""
    corners = torch.randint(0, 1001, (length, 2, 2)).sort(1).values
    tokens = list(range(1, length - 1, 2))
    return dict(
        ids=torch.randint(2, SIZE["vocab_size"], (length,)).tolist(),
        boxes=corners.reshape(length, 4).tolist(),
        tokens=tokens,
        tags=torch.randint(0, SIZE["num_labels"], (len(tokens),)).tolist(),
    )


def write(name, model, compute_logits, extra):
    directory = GOLDEN / f"training-{name}"
    with torch.no_grad():
        for parameter in model.parameters():
            if parameter.ndim == 1:
                parameter += 0.2 * torch.randn_like(parameter)
    model.save_pretrained(directory)
    (directory / "vocab.txt").write_text("\n".join("[PAD] [UNK] [CLS] [SEP] [MASK]".split() + list("abcdefghijklmnopqrs")))
    parameters = {key.removeprefix(f"{model.base_model_prefix}."): value for key, value in model.named_parameters()}
    parameters = {key: value for key, value in {**parameters, **extra}.items() if "pooler" not in key}
    groups = [
        dict(params=[p for p in parameters.values() if p.ndim > 1], weight_decay=OPTIMIZER["weightDecay"]),
        dict(params=[p for p in parameters.values() if p.ndim == 1], weight_decay=0),
    ]
    optimizer = torch.optim.AdamW(groups, lr=OPTIMIZER["learningRate"])

    tensors = {f"start/{key}": value.detach().clone() for key, value in parameters.items()}
    steps = []
    for lengths in [(9, 30, 5), (17,), (12, 7, 21, 4)]:
        batch = [window(length) for length in lengths]
        logits = torch.cat([compute_logits(torch.tensor([w["ids"]]), torch.tensor([w["boxes"]]))[0, w["tokens"]] for w in batch])
        loss = F.cross_entropy(logits, torch.tensor([tag for w in batch for tag in w["tags"]]))
        optimizer.zero_grad()
        loss.backward()
        if not steps:
            tensors.update({f"gradient/{key}": value.grad.clone() for key, value in parameters.items()})
        norm = torch.nn.utils.clip_grad_norm_(parameters.values(), OPTIMIZER["clip"])
        optimizer.step()
        steps.append(dict(batch=batch, loss=loss.item(), gradientNorm=norm.item()))
    tensors.update({f"end/{key}": value.detach() for key, value in parameters.items()})
    save_file(tensors, directory / "expected.safetensors")
    (directory / "expected.json").write_text(json.dumps(dict(optimizer=OPTIMIZER, steps=steps)))


if __name__ == "__main__":
    torch.manual_seed(1)
    layoutlm = LayoutLMForTokenClassification(LayoutLMConfig(**SIZE))
    write("layoutlm", layoutlm, lambda ids, boxes: layoutlm(input_ids=ids, bbox=boxes).logits, {})

    roberta = RobertaForTokenClassification(RobertaConfig(**SIZE, type_vocab_size=1, layer_norm_eps=1e-5))
    layout = ReLayoutBoxes(SIZE["hidden_size"])
    write(
        "relayout",
        roberta,
        lambda ids, boxes: roberta(inputs_embeds=roberta.get_input_embeddings()(ids) + layout(boxes)).logits,
        dict(layout.named_parameters(prefix="embeddings")),
    )
