"""Times pdfminer.six's layout analysis on the pages of a reading-order set.

Usage: python order_pdfminer.py SET.jsonl
Prints the CPU milliseconds per page. Each box is handed over as a finished text line, so only the
grouping of lines into boxes and the ordering of those are timed, not parsing or the joining of characters.
"""

import json
import sys
import time

from pdfminer.layout import IndexAssigner, LAParams, LTLayoutContainer, LTTextLineHorizontal


def order(container, lines):
    params = LAParams()
    boxes = list(container.group_textlines(params, lines))
    assigner = IndexAssigner()
    for group in container.group_textboxes(params, boxes):
        group.analyze(params)
        assigner.run(group)
    return sorted(boxes, key=lambda box: box.index)


def prepare(page):
    """The page in points on a sheet 792 high, as pdfminer's spatial grid expects, with y growing upwards."""
    scale = 792 / page["height"]
    lines = []
    for x0, y0, x1, y1 in page["boxes"]:
        line = LTTextLineHorizontal(0.1)
        line.set_bbox((x0 * scale, 792 - y1 * scale, x1 * scale, 792 - y0 * scale))
        lines.append(line)
    return LTLayoutContainer((0, 0, page["width"] * scale, 792)), lines


with open(sys.argv[1], encoding="utf8") as file:
    pages = [prepare(json.loads(line)) for line in file]
start = time.process_time()
for container, lines in pages:
    order(container, lines)
print((time.process_time() - start) * 1000 / len(pages))
