import sys

for line in sys.stdin:
    station, date, celsius = line.strip().split(",")
    print(f"{station}\t{celsius}\t{date}")
