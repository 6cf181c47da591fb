"""The script that `relayout extract` is timed against on scans: pytesseract on each core, then PyTorch, to CSV.

Usage: scans.py MODEL FOLDER
"""

import csv
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytesseract
import torch
from PIL import Image
from precision import fastest_dtype
from transformers import AutoModelForTokenClassification, AutoTokenizer

os.environ["OMP_THREAD_LIMIT"] = "1"
torch.set_num_threads(1)
name, folder = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForTokenClassification.from_pretrained(name, num_labels=7).eval().to(fastest_dtype("cpu"))


@torch.inference_mode()
def label(path):
    width, height = Image.open(path).size
    found = pytesseract.image_to_data(str(path), output_type=pytesseract.Output.DICT)
    rows = [row for row in zip(*(found[key] for key in ("text", "left", "top", "width", "height"))) if row[0].strip()]
    boxes = [[1000 * x // width, 1000 * y // height, 1000 * (x + w) // width, 1000 * (y + h) // height] for _, x, y, w, h in rows]
    inputs = tokenizer([row[0] for row in rows], is_split_into_words=True, truncation=True, return_tensors="pt")
    words = inputs.word_ids()
    bbox = torch.tensor([[[0] * 4 if word is None else boxes[word] for word in words]])
    tags = model(input_ids=inputs["input_ids"], bbox=bbox).logits.argmax(-1)[0].tolist()
    return [(path.name, rows[word][0], tags[words.index(word)]) for word in dict.fromkeys(words) if word is not None]


with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
    for page in pool.map(label, sorted(Path(folder).iterdir())):
        csv.writer(sys.stdout).writerows(page)
