"""Times one run by `skilled`, to its win or its death, with nothing yet cached but the tables and floors."""

import json
import sys
from time import process_time

from integer_spell.bots.simulator import play_seed, shipped_world

if __name__ == "__main__":
    world = shipped_world()
    world.plans()
    beyond = world.content.dungeons["tower"].last_depth + 1
    start = process_time()
    result = play_seed("skilled", "tower", beyond, int(sys.argv[1]))
    print(json.dumps({"seconds": process_time() - start, "won": result.depth == beyond}))
