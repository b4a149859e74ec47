import sys

current = None
total = 0
for line in sys.stdin:
    word, count = line.split("\t")
    if word != current:
        if current is not None:
            print(f"{current}\t{total}")
        current = word
        total = 0
    total += int(count)
    print(f"{current}\t{total}")
