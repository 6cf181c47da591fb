"""Runs RapidOCR with its default settings on the given images, as the peer in bench/ocr.ts.

Prints one JSON object: the text lines of each image, and the CPU and wall-clock seconds after the models have loaded.
Usage: python reference/ocr_rapidocr.py THREAD_COUNT IMAGE...
"""

import json
import sys
import time

import cv2
from rapidocr import RapidOCR


def recognize_lines(engine: RapidOCR, path: str) -> list[dict]:
    result = engine(path)
    if not result.txts:
        return []
    return [{"text": text, "polygon": box.ravel().tolist()} for text, box in zip(result.txts, result.boxes)]


thread_count, paths = int(sys.argv[1]), sys.argv[2:]
cv2.setNumThreads(thread_count)
engine = RapidOCR(params={"Global.log_level": "error", "EngineConfig.onnxruntime.intra_op_num_threads": thread_count})
# RapidOCR loads each model on first use.
recognize_lines(engine, "packages/readers/test/fixtures/invoice.png")

cpu_start, wall_start = time.process_time(), time.perf_counter()
pages = [recognize_lines(engine, path) for path in paths]
seconds = {"cpuSeconds": time.process_time() - cpu_start, "wallSeconds": time.perf_counter() - wall_start}
print(json.dumps({"pages": pages, **seconds}))
