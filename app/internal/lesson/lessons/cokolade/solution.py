# Čokolade: ask each run of sorted tables on which day it is a group.
NEVER = 10**30


def first_day(before, low, high, after, stop):
    # The first day before stop on which low and high have one share,
    # and their neighbours, where there are any, have others.
    day = high - low + 1
    if before and after:
        stop = min(stop, after - before)
    while day < stop:
        share = high // day
        if low // day < share:
            mover = high  # it must come down to the rest of the run
        elif before and before // day == share:
            mover = before  # it must drop out
        elif after and after // day == share:
            mover = low  # the run must drop away from after
        else:
            return day
        if share == 0:
            break  # nothing drops any more
        day = mover // share + 1  # its next block
    return NEVER


def main():
    n = int(input())
    v = [None] + sorted(map(int, input().split())) + [None]
    for size in range(1, n + 1):
        best = NEVER
        for i in range(1, n - size + 2):
            before, low = v[i - 1], v[i]
            high, after = v[i + size - 1], v[i + size]
            if before != low and high != after:  # equal tables never part
                best = min(best, first_day(before, low, high, after, best))
        print(best if best < NEVER else -1)


main()
