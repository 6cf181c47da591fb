"""Writes tests/golden/vocabulary.json: the token IDs that transformers gives for legacy tokenizer files."""

import json
import tempfile
from pathlib import Path

from transformers import BertTokenizer

VOCABULARY = "[PAD] [UNK] [CLS] [SEP] [MASK] cafe café Cafe Café 请 求 ##求 x ##x".split()
WORDS = ["café", "Café", "请求", "covid", "COVID", "xcovidx", "x"]
CASES = {
    "defaults": {},
    "strip_accents off": {"tokenizer_config.json": {"strip_accents": False}},
    "strip_accents on, cased": {"tokenizer_config.json": {"strip_accents": True, "do_lower_case": False}},
    "tokenize_chinese_chars off": {"tokenizer_config.json": {"tokenize_chinese_chars": False}},
    "added_tokens.json": {"added_tokens.json": {"covid": 14}},
    "added_tokens_decoder": {
        "tokenizer_config.json": {"added_tokens_decoder": {"14": {"content": "COVID", "normalized": False, "special": False}}}
    },
}

cases = []
for name, files in CASES.items():
    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "vocab.txt").write_text("\n".join(VOCABULARY))
        for file, content in files.items():
            Path(directory, file).write_text(json.dumps(content))
        tokenizer = BertTokenizer.from_pretrained(directory)
        cases.append(dict(name=name, files=files, ids=tokenizer(WORDS, add_special_tokens=False)["input_ids"]))

path = Path(__file__).parent.parent / "tests/golden/vocabulary.json"
path.write_text(json.dumps(dict(vocabulary=VOCABULARY, words=WORDS, cases=cases), ensure_ascii=False) + "\n")
