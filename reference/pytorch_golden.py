"""Writes packages/runtime/test/golden/*.pt: one state dict in each layout that torch.save has."""

from collections import OrderedDict
from pathlib import Path

import torch

GOLDEN = Path(__file__).parent.parent / "packages/runtime/test/golden"
GOLDEN.mkdir(parents=True, exist_ok=True)

grid = torch.arange(6.0).view(2, 3)
state = OrderedDict(
    grid=grid, tied=grid, transposed=grid.t(), row=grid[1], parameter=torch.nn.Parameter(-grid[0] - 1),
    half=grid.half(), bfloat=grid.bfloat16(), double=grid.double(), ids=torch.arange(3).expand(2, -1),
    scalar=torch.tensor(0.5), empty=torch.zeros(0, 2),
)  # fmt: skip
torch.save(state, GOLDEN / "zip.pt")
torch.save(state, GOLDEN / "legacy.pt", _use_new_zipfile_serialization=False)
torch.save(dict(state_dict=state, callbacks={Path: {1, 2}}, big=2**70), GOLDEN / "trainer.pt", pickle_protocol=4)
torch.save(torch.nn.Linear(2, 2), GOLDEN / "module.pt")
torch.save(dict(huge=torch.zeros(1).expand(10**6, 10**6)), GOLDEN / "huge.pt")
