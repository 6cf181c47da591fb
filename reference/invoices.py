"""The peer of `relayout extract --model invoice` on born-digital PDFs: pdfplumber, then LayoutLM in PyTorch, to CSV.

Usage: invoices.py MODEL DIRECTORY
"""

import csv
import sys
from pathlib import Path

import pdfplumber
import torch
from precision import fastest_dtype
from transformers import AutoModelForTokenClassification, AutoTokenizer

model_name, directory = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(model_name)
model = AutoModelForTokenClassification.from_pretrained(model_name, num_labels=45).eval().to(fastest_dtype("cpu"))


def scale_box(word, page):
    box = word["x0"] / page.width, word["top"] / page.height, word["x1"] / page.width, word["bottom"] / page.height
    return [min(1000, max(0, int(1000 * value))) for value in box]


@torch.inference_mode()
def tag_page(page):
    """Yields each word with its tag. Windows are not padded, and do not overlap."""
    words = page.extract_words()
    if not words:
        return
    windows = tokenizer([word["text"] for word in words], is_split_into_words=True, truncation=True, return_overflowing_tokens=True)
    for window, token_ids in enumerate(windows["input_ids"]):
        word_indices = windows.word_ids(window)
        boxes = [[0] * 4 if index is None else scale_box(words[index], page) for index in word_indices]
        tags = model(input_ids=torch.tensor([token_ids]), bbox=torch.tensor([boxes])).logits.argmax(-1)[0].tolist()
        yield from ((words[index]["text"], tag) for index, tag in dict(zip(word_indices, tags)).items() if index is not None)


writer = csv.writer(sys.stdout)
for path in sorted(Path(directory).iterdir()):
    with pdfplumber.open(path) as pdf:
        writer.writerows((path.name, *row) for page in pdf.pages for row in tag_page(page))
