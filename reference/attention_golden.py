"""Writes tests/golden/attention.safetensors: transformers' attention weights for the checkpoints of backbones_golden.py."""

import json
from pathlib import Path

import numpy
import torch
import transformers as hf
from PIL import Image
from safetensors.torch import save_file

GOLDEN = Path(__file__).parent.parent / "tests" / "golden"


def last_attention(name):
    """The last layer's last head."""
    directory = GOLDEN / f"backbones-{name}"
    example = json.loads((directory / "expected.json").read_text())
    ids, boxes = (torch.tensor([example[key]]) for key in ["ids", "boxes"])
    inputs = dict(input_ids=ids, bbox=boxes / 1000 if name == "bros" else boxes)
    if name == "layoutlmv3":
        inputs["pixel_values"] = torch.tensor(numpy.array(Image.open(directory / "page.png"))).permute(2, 0, 1)[None] / 127.5 - 1
    model = hf.AutoModelForTokenClassification.from_pretrained(directory, attn_implementation="eager").eval()
    return model(**inputs, output_attentions=True).attentions[-1][0, -1].detach().contiguous()


save_file({name: last_attention(name) for name in ["lilt", "layoutlmv3", "bros"]}, GOLDEN / "attention.safetensors")
