"""A bot for any game as a plain program: one line of JSON in, one line out."""

import json
import random
import sys

random.seed(1)
for line in sys.stdin:
    scene = json.loads(line)
    if scene["commands"]:
        print(json.dumps(random.choice(scene["commands"])), flush=True)
    else:
        print("The round ended at frame", scene["frame"], file=sys.stderr)
        print(json.dumps("RESET"), flush=True)
