"""The Python side of bench/speed.ts. Each command prints JSON.

Usage: peers.py train|stock|pretrain|extract|int8 MODEL WINDOWS.json PASSES cpu|gpu
       peers.py command PAGES RUNS PROGRAM [ARGUMENT...]
       peers.py make lilt|layoutlmv3|bros FOLDER
       peers.py limits
"""

import json
import resource
import subprocess
import sys
import time


def timed(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def timing(passes, who=resource.RUSAGE_SELF):
    """Each pass is a list of amounts and the work that does them. The first pass warms up."""
    samples = [[(amount, timed(work)) for amount, work in tasks] for tasks in passes]
    return {"samples": sum(samples[1:], []), "memory": resource.getrusage(who).ru_maxrss * 1024}


def main(command, *arguments):
    if command == "command":
        pages, runs, *program = arguments
        task = int(pages), lambda: subprocess.run(program, check=True, capture_output=True)
        return timing([[task]] * int(runs), resource.RUSAGE_CHILDREN)

    import peer_models

    if command == "make":
        return peer_models.make(*arguments)
    if command == "limits":
        products = peer_models.matrix_products()
        return {name: size / min(timed(work) for _ in range(30)) for name, (size, work) in products.items()}
    name, path, passes, where = arguments
    one_pass = peer_models.WORK[command](name, json.load(open(path)), "cuda" if where == "gpu" else "cpu")
    return timing(one_pass() for _ in range(int(passes)))


print(json.dumps(main(*sys.argv[1:])))
