"""Writes tests/golden/pretrained.json: transformers' last hidden states for one window, from published weights."""

import json
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

TEXT = "INVOICE No. 2041 Date: 12/10/98 Bill to: Northwind Traders, 14 Harbour Road. Total due $1,250.00"
# Every 16th number of each state keeps the file small, and still touches each head of each token.
STRIDE = 16

torch.manual_seed(1)
cases = []
for name in ["FacebookAI/roberta-base", "microsoft/layoutlm-base-uncased"]:
    ids = AutoTokenizer.from_pretrained(name)(TEXT)["input_ids"]
    boxes = torch.randint(0, 1001, (len(ids), 2, 2)).sort(1).values.reshape(-1, 4)
    layout = dict(bbox=boxes[None]) if "layoutlm" in name else {}
    with torch.no_grad():
        states = AutoModel.from_pretrained(name).eval()(input_ids=torch.tensor([ids]), **layout).last_hidden_state
    sample = [round(value, 6) for value in states.flatten()[::STRIDE].tolist()]
    cases.append(dict(name=name, ids=ids, boxes=boxes.flatten().tolist(), stride=STRIDE, states=sample))
(Path(__file__).parent.parent / "tests" / "golden" / "pretrained.json").write_text(json.dumps(cases))
