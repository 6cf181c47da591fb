"""The script that `relayout extract` is timed against: loads a model and labels the words of one FUNSD file.

Usage: startup.py MODEL PAGE.json
"""

import json
import sys

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

name, path = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForTokenClassification.from_pretrained(name, num_labels=7).eval()
words = [word["text"] for entity in json.load(open(path))["form"] for word in entity["words"]]
with torch.inference_mode():
    inputs = tokenizer(words, is_split_into_words=True, truncation=True, return_tensors="pt")
    print(model(**inputs).logits.argmax(-1).tolist())
