"""Prints the values for one seed: deal.py WORD_FILE SEED. Each word has a repeated letter."""

import json
import random
import string
import sys
from pathlib import Path

words = Path(sys.argv[1]).read_text(encoding="utf-8").split()
chance = random.Random(int(sys.argv[2]))
several = chance.sample(words, 4)
word = several[0]
# The most frequent letter comes first, to see that all of its places are filled.
hits = sorted(sorted(set(word)), key=word.count, reverse=True)
unused = sorted(set(string.ascii_lowercase) - set("".join(several)))
misses = chance.sample(unused, 6)
print(json.dumps({"word": word, "several": several, "hits": hits, "misses": misses}))
