/** The scripts of a new Streaming project, by file name. They count words. */
export const PYTHON_SCRIPTS = {
  'mapper.py': String.raw`#!/usr/bin/env python3
"""Reads lines of the input, and prints one key, a tab and a value on each line."""
import sys

for line in sys.stdin:
    for word in line.split():
        print(f"{word}\t1")
`,
  'reducer.py': String.raw`#!/usr/bin/env python3
"""Reads what the mappers printed, sorted, so that lines with the same key come together."""
import sys
from itertools import groupby

pairs = (line.rstrip("\n").split("\t", 1) for line in sys.stdin)
for word, group in groupby(pairs, key=lambda pair: pair[0]):
    total = sum(int(count) for _, count in group)
    print(f"{word}\t{total}")
`,
};
