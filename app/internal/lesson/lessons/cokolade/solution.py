# Čokolade: after day √V, move only the tables whose share changes.
from collections import Counter, defaultdict
from math import isqrt


def main():
    n = int(input())
    values = list(map(int, input().split()))
    root = isqrt(max(values))
    first_day = {}  # by group size; setdefault keeps the earliest

    # Up to day √V, count every day afresh.
    for day in range(1, root + 1):
        for size in Counter([v // day for v in values]).values():
            first_day.setdefault(size, day)

    # A table drops from a share to the next on day v // share + 1.
    tables_with = [0] * (max(values) // root + 1)  # by share
    drops = defaultdict(list)  # by day
    for v in values:
        tables_with[v // root] += 1
        for share in range(1, v // root + 1):
            drops[v // share + 1].append(share)

    for day in sorted(drops):
        for share in drops[day]:
            tables_with[share] -= 1
            tables_with[share - 1] += 1
        # Look only when all of the day's tables have moved.
        for share in drops[day]:
            first_day.setdefault(tables_with[share], day)
            first_day.setdefault(tables_with[share - 1], day)

    for s in range(1, n + 1):
        print(first_day.get(s, -1))


main()
