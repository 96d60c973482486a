# Preparing for War: price each divisor of M with the prefix sums.
def main():
    n = int(input())
    total = 0
    prefix_sums = []
    for size in map(int, input().split()):
        total += size
        prefix_sums.append(total)
    prefix_sums.pop()  # the last group has no border after it

    best = [0] * n  # the widest for exactly k stones
    for width in range(1, total + 1):
        if total % width == 0:
            stones = sum(1 for p in prefix_sums if p % width != 0)
            best[stones] = max(best[stones], width)

    # From "exactly k" to "at most k".
    for k in range(1, n):
        best[k] = max(best[k], best[k - 1])

    print(*best)


main()
