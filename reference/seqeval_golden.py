"""Writes seqeval's chunks and scores for random BIO sequences to packages/eval/test/golden/seqeval.json."""

import json
import random
from pathlib import Path

from seqeval.metrics import classification_report
from seqeval.metrics.sequence_labeling import get_entities

TAGS = ["O", "O", "B-answer", "I-answer", "I-answer", "B-menu.sub-nm", "I-menu.sub-nm", "B-header", "I-header"]
TARGET = Path(__file__).resolve().parents[1] / "packages/eval/test/golden/seqeval.json"


def make_case(rng: random.Random, noise: float) -> dict:
    gold = [rng.choices(TAGS, k=rng.randint(0, 30)) for _ in range(4)]
    predicted = [[rng.choice(TAGS) if rng.random() < noise else tag for tag in tags] for tags in gold]
    report = classification_report(gold, predicted, output_dict=True, zero_division=0)
    scores = {
        name: {"precision": row["precision"], "recall": row["recall"], "f1": row["f1-score"], "support": int(row["support"])}
        for name, row in report.items()
        if name not in ("macro avg", "weighted avg")
    }
    return {
        "gold": [" ".join(tags) for tags in gold],
        "predicted": [" ".join(tags) for tags in predicted],
        "chunks": [get_entities(tags) for tags in gold],
        "entities": scores.pop("micro avg"),
        "labels": scores,
    }


if __name__ == "__main__":
    rng = random.Random(0)
    cases = [make_case(rng, noise) for noise in (0, 0.05, 0.1, 0.2, 0.4, 1) for _ in range(2)]
    TARGET.write_text("[\n" + ",\n".join(json.dumps(case) for case in cases) + "\n]\n")
