"""Turns Arkanoid logs into a nearest-neighbour model: python train.py [LOG_DIR]"""

import pickle
import sys
from pathlib import Path
from typing import Dict, Tuple

examples: Dict[Tuple[int, int, int], int] = {}
logs = sorted(Path(sys.argv[1] if len(sys.argv) > 1 else "log").glob("*.pickle"))
for log in logs:
    with log.open("rb") as file:
        scenes = pickle.load(file)["ml"]["scene_info"]

    # Backwards, so that each scene can be labelled with where the ball came down next.
    landing = None
    for before, scene in reversed(list(zip(scenes, scenes[1:]))):
        (last_x, last_y), (x, y) = before["ball"], scene["ball"]
        if y <= last_y:
            landing = None
        elif last_y < 395 <= y:
            landing = x
        elif landing is not None:
            examples[x, y, x - last_x] = landing

if not examples:
    sys.exit("Nothing to learn from. Record some rounds with -r first.")
with Path(__file__).with_name("model.pickle").open("wb") as file:
    pickle.dump(examples, file)
print("Learnt", len(examples), "examples from", len(logs), "logs")
