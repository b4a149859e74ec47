import sys

current = None
for line in sys.stdin:
    station, celsius, date = line.strip().split("\t")
    if station != current:
        print(f"{station}\t{celsius}")
        current = station
