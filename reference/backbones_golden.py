"""Writes tests/golden/backbones-*: tiny random checkpoints, and PyTorch's outputs and gradients for one window each."""

import argparse
import contextlib
import json
from pathlib import Path
from unittest import mock

import torch
import torch.nn.functional as F
import transformers as hf
from geolayoutlm import GeoLayoutLM, link_loss
from PIL import Image
from safetensors.torch import save_file

GOLDEN = Path(__file__).parent.parent / "tests" / "golden"
VOCABULARY = "[PAD] [UNK] [CLS] [SEP] [MASK]".split() + list("abcdefghijklmnopqrs")
SIZE = dict(
    vocab_size=len(VOCABULARY), num_hidden_layers=2, num_attention_heads=2, intermediate_size=16, max_position_embeddings=82,
    hidden_dropout_prob=0, attention_probs_dropout_prob=0, initializer_range=0.3,
)  # fmt: skip
LENGTH = 70


def bio_tags(labels):
    return ["O", *(f"{prefix}-{label}" for label in labels for prefix in "BI")]


def start(name, model, image_size=None):
    """Unsettles the constant parameters, and draws a window. Tokens 0 and 1 are padding to some, so they are left out."""
    directory = GOLDEN / f"backbones-{name}"
    directory.mkdir(parents=True, exist_ok=True)
    (directory / "vocab.txt").write_text("\n".join(VOCABULARY))
    with torch.no_grad():
        for parameter in model.parameters():
            if parameter.std(correction=0) == 0:
                parameter += 0.2 * torch.randn_like(parameter)
    pixels = None
    if image_size:
        pixels = torch.randint(0, 256, (image_size, image_size, 3), dtype=torch.uint8)
        Image.fromarray(pixels.numpy()).save(directory / "page.png")
        pixels = pixels.permute(2, 0, 1)[None].float()
    corners = torch.randint(0, 1001, (LENGTH, 2, 2)).sort(1).values
    return directory, torch.randint(2, len(VOCABULARY), (LENGTH,)), corners.reshape(LENGTH, 4), pixels


def finish(directory, gradients, outputs, **example):
    tensors = {f"gradient/{name}": value for name, value in gradients.items() if value is not None}
    save_file({**tensors, **{name: value.detach().contiguous() for name, value in outputs.items()}}, directory / "expected.safetensors")
    (directory / "expected.json").write_text(json.dumps(example, default=lambda tensor: tensor.tolist()))


def write_transformers(name, model_class, config, tags, labels, inputs, image_size=None):
    """`tags` are the classifier's, and `labels` are those in the order in which they first occur."""
    config.id2label = dict(enumerate(tags))
    config.label2id = {tag: i for i, tag in enumerate(tags)}
    model = model_class(config).eval()
    directory, ids, boxes, pixels = start(name, model, image_size)
    model.save_pretrained(directory)
    # transformers freezes LayoutLMv3's relative biases to save time. Its authors' code trains them, and so do we.
    with mock.patch("torch.no_grad", contextlib.nullcontext):
        result = model(input_ids=ids[None], **inputs(boxes[None], pixels), output_hidden_states=True)
    scores = result.logits[0, :, [tags.index(tag) for tag in bio_tags(labels)]].log_softmax(1)
    targets = torch.randint(0, len(tags), (LENGTH,))
    loss = F.nll_loss(scores, targets)
    loss.backward()
    gradients = {key.removeprefix(f"{name}.").replace("bbox_embeddings", "embeddings"): p.grad for key, p in model.named_parameters()}
    outputs = dict(states=result.hidden_states[-1][0, :LENGTH], scores=scores)
    finish(directory, gradients, outputs, labels=labels, ids=ids, boxes=boxes, tags=targets, loss=loss.item())
    return directory, model


def bros_config(width):
    config = hf.BrosConfig(**SIZE, hidden_size=width)
    config.dim_bbox_sinusoid_emb_1d, config.dim_bbox_sinusoid_emb_2d = 6, 48
    return config


def as_released(state):
    return {name.replace("bbox_embeddings", "embeddings"): tensor for name, tensor in state.items()}


def write_geolayoutlm():
    model = GeoLayoutLM(bros_config(16), side=64, depths=[1, 1, 2, 1], widths=[4, 6, 8, 10], pyramid=8)
    directory, ids, boxes, rgb = start("geolayoutlm", model, 64)
    # Two lone tokens, one of them a point at the page's corner, and then blocks of two to six tokens.
    boxes[1], boxes[2] = torch.tensor([1000] * 4), torch.tensor([300, 400, 310, 900])
    blocks = [part.tolist() for part in torch.arange(1, LENGTH - 1).split([1, 1] + [2, 3, 6] * 6)]
    state = {f"net.{name}": tensor for name, tensor in as_released(model.state_dict()).items()}
    torch.save(dict(epoch=3, hyper_parameters=argparse.Namespace(rate=0.1), state_dict=state), directory / "epoch.3.pt")

    tags, coarse, refined = model(ids, boxes, blocks, rgb.flip(1))
    assert (coarse >= 0).sum() > 96
    targets, link_targets = torch.randint(0, 7, (LENGTH,)), (torch.rand(coarse.shape) < 0.08).float()
    loss = F.cross_entropy(tags, targets) + link_loss(coarse, link_targets) + link_loss(refined, link_targets)
    loss.backward()
    outputs = dict(scores=tags.log_softmax(1), links=refined)
    for name, shift in [("fewLinks", coarse.flatten().topk(6).values[-2:].mean().item()), ("noLinks", 1000)]:
        with mock.patch.object(model.pair_geometric_head.bilinear, "bias", torch.nn.Parameter(model.pair_geometric_head.bilinear.bias - shift)):
            outputs[name] = model(ids, boxes, blocks, rgb.flip(1))[2]
            outputs[f"{name}Bias"] = model.pair_geometric_head.bilinear.bias
    gradients = as_released({name: p.grad for name, p in model.named_parameters()})
    gradients = {name.removeprefix("geolayoutlm_model.").removeprefix("text_encoder."): value for name, value in gradients.items()}
    labels = ["header", "question", "answer"]
    finish(directory, gradients, outputs, labels=labels, ids=ids, boxes=boxes, tags=targets, loss=loss.item(), blocks=blocks, pairs=link_targets.nonzero())


torch.manual_seed(1)
write_transformers(
    "lilt",
    hf.LiltForTokenClassification,
    hf.LiltConfig(**SIZE, hidden_size=24, pad_token_id=1, type_vocab_size=1),
    ["I-KEY", "B-VALUE", "O", "B-KEY", "I-VALUE"],
    ["KEY", "VALUE"],
    lambda boxes, _: dict(bbox=boxes),
)
write_transformers(
    "layoutlmv3",
    hf.LayoutLMv3ForTokenClassification,
    hf.LayoutLMv3Config(**SIZE, hidden_size=12, coordinate_size=2, shape_size=2, input_size=24, patch_size=8, type_vocab_size=1),
    bio_tags("abcde"),
    list("abcde"),
    lambda boxes, pixels: dict(bbox=boxes, pixel_values=(pixels / 255 - 0.5) / 0.5),
    image_size=24,
)
directory, bros = write_transformers(
    "bros", hf.BrosForTokenClassification, bros_config(12), bio_tags("ab"), list("ab"), lambda boxes, _: dict(bbox=boxes / 1000)
)
torch.save(as_released(bros.state_dict()), directory / "original.bin", _use_new_zipfile_serialization=False)
write_geolayoutlm()
