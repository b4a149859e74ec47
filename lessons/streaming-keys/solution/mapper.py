import sys

for line in sys.stdin:
    station, date, celsius = line.strip().split(",")
    if int(celsius) < 0:
        print("reporter:counter:Weather,FROSTS,1", file=sys.stderr)
    print(f"{station}\t{celsius}\t{date}")
