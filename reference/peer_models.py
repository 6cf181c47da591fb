"""The work that peers.py times. Each entry of WORK gives a function that lists the tasks of one pass."""

import os
import random
import tempfile
import warnings
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import torch
import transformers
from precision import fastest_dtype

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
warnings.simplefilter("ignore")
torch.manual_seed(1)
random.seed(1)
CORES = len(os.sched_getaffinity(0))
ROBERTA, BERT = "FacebookAI/roberta-base", "microsoft/layoutlm-base-uncased"


def make(kind, folder):
    """Saves a base-size model with random weights."""
    roberta = dict(vocab_size=50265, max_position_embeddings=514, type_vocab_size=1, pad_token_id=1)
    config = transformers.AutoConfig.for_model(kind, **({} if kind == "bros" else roberta))
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(BERT if kind == "bros" else ROBERTA).save_pretrained(folder)
    return folder


def tagger(name, labels=7):
    return transformers.AutoModelForTokenClassification.from_pretrained(name, num_labels=labels)


def count_tokens(windows):
    return sum(len(window["ids"]) for window in windows)


def collate(model, windows, length):
    def padded(key, filler):
        return torch.tensor([w[key] + [filler] * (length - len(w[key])) for w in windows], device=model.device)

    kind = model.config.model_type
    inputs = {"input_ids": padded("ids", model.config.pad_token_id)}
    if kind not in ("bert", "roberta"):
        boxes = padded("boxes", [0] * 4)
        inputs["bbox"] = (boxes / 1000).to(model.dtype) if kind == "bros" else boxes
    if kind == "layoutlmv3":
        inputs["pixel_values"] = torch.ones(len(windows), 3, 224, 224, dtype=model.dtype, device=model.device)
    lengths = torch.tensor([len(w["ids"]) for w in windows], device=model.device)
    if lengths.min() < length:
        inputs["attention_mask"] = (torch.arange(length, device=model.device) < lengths[:, None]).long()
    return inputs, padded("tags", -100)


def training(model, loss_of, windows, device, tuned=True):
    """Tuned: bf16 where it is faster, and windows grouped by length. Stock: fp32, shuffled, and padded to 512."""
    optimiser = torch.optim.AdamW(model.to(device).train().parameters(), lr=5e-5, fused=True)

    def step(batch):
        inputs, tags = collate(model, batch, max(len(w["ids"]) for w in batch) if tuned else 512)
        with torch.autocast(device, torch.bfloat16, enabled=tuned and fastest_dtype(device) == torch.bfloat16):
            loss = loss_of(inputs, tags)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        loss.item()

    def one_pass():
        random.shuffle(windows)
        if tuned:
            windows.sort(key=lambda window: len(window["ids"]))
        batches = [windows[i : i + 4] for i in range(0, len(windows), 4)]
        random.shuffle(batches)
        return [(count_tokens(batch), partial(step, batch)) for batch in batches]

    return one_pass


def fine_tuning(name, windows, device, tuned=True):
    model = tagger(name, max(7, *(max(window["tags"]) + 1 for window in windows)))
    return training(model, lambda inputs, tags: model(**inputs, labels=tags).loss, windows, device, tuned)


def pretraining(name, windows, device):
    """MLM alone, on RoBERTa, with logits only for the masked tokens."""
    model = transformers.AutoModelForMaskedLM.from_pretrained(name)

    def loss_of(inputs, _tags):
        ids = inputs["input_ids"]
        masked = (torch.rand(ids.shape, device=device) < 0.2) & (ids != model.config.pad_token_id)
        states = model.roberta(**{**inputs, "input_ids": ids.masked_fill(masked, model.config.vocab_size - 1)})[0]
        return torch.nn.functional.cross_entropy(model.lm_head(states[masked]), ids[masked])

    return training(model, loss_of, windows, device)


def labelling(model, label, windows, threads, size=1):
    """Each thread takes `size` windows of like length at a time. One by itself needs no padding and no mask."""
    windows.sort(key=lambda window: -len(window["ids"]))
    inputs = [collate(model, windows[i : i + size], len(windows[i]["ids"]))[0] for i in range(0, len(windows), size)]
    pool = ThreadPoolExecutor(threads)
    return lambda: [(count_tokens(windows), lambda: list(pool.map(label, inputs)))]


def extraction(name, windows, device):
    """A window on each core, or batches of 16 on a GPU."""
    model = tagger(name).eval().to(device, fastest_dtype(device))
    torch.set_num_threads(1)

    @torch.inference_mode()
    def label(inputs):
        return model(**inputs).logits.argmax(-1).cpu()

    return labelling(model, label, windows, CORES) if device == "cpu" else labelling(model, label, windows, 1, 16)


def int8_extraction(name, windows, _device):
    """Exported, with dynamic int8, and a window on each core."""
    import onnxruntime
    from onnxruntime.quantization import quantize_dynamic

    model = tagger(name).eval()
    example = collate(model, windows[:1], len(windows[0]["ids"]))[0]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    with tempfile.TemporaryDirectory() as folder:
        exported, rounded = f"{folder}/fp32.onnx", f"{folder}/int8.onnx"
        axes = {key: {1: "tokens"} for key in example}
        torch.onnx.export(model, tuple(example.values()), exported, input_names=[*axes], dynamic_axes=axes, dynamo=False)
        quantize_dynamic(exported, rounded)
        session = onnxruntime.InferenceSession(rounded, options)

    def label(inputs):
        return session.run(None, {key: value.numpy() for key, value in inputs.items()})[0].argmax(-1)

    return labelling(model, label, windows, CORES)


WORK = {
    "train": fine_tuning,
    "stock": partial(fine_tuning, tuned=False),
    "pretrain": pretraining,
    "extract": extraction,
    "int8": int8_extraction,
}


def int8_product(a, b):
    """By onnxruntime, as PyTorch's is fast only on processors with VNNI."""
    import onnxruntime
    from onnx import TensorProto, helper, numpy_helper

    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["a", "b"], ["c"])],
        "product",
        [helper.make_tensor_value_info("a", TensorProto.UINT8, list(a.shape))],
        [helper.make_tensor_value_info("c", TensorProto.INT32, None)],
        [numpy_helper.from_array(b.char().contiguous().numpy(), "b")],
    )
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)])
    return partial(onnxruntime.InferenceSession(model.SerializeToString()).run, None, {"a": a.abs().byte().numpy()})


def matrix_products(rows=2048, inner=768, columns=3072):
    """For each precision, the operations in a product of the feed-forward layer's size, and the product."""
    a, b = torch.randn(rows, inner), torch.randn(columns, inner).T
    products = {
        "fp32": partial(torch.nn.functional.linear, a.to_mkldnn(), b.T.to_mkldnn()),
        "fastest float": partial(torch.mm, a.to(fastest_dtype("cpu")), b.to(fastest_dtype("cpu"))),
        "int8": int8_product(a, b),
    }
    return {name: (2 * rows * inner * columns, product) for name, product in products.items()}
