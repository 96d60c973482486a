// Preparing for War: price each divisor of M with the prefix sums.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> prefix(n + 1, 0);  // soldiers in groups 1 to i
    for (int i = 1; i <= n; i++) {
        long long size;
        cin >> size;
        prefix[i] = prefix[i - 1] + size;
    }
    long long total = prefix[n];

    vector<long long> best(n, 0);  // the widest for exactly k stones
    for (long long width = 1; width <= total; width++) {
        if (total % width != 0) continue;
        int stones = 0;
        for (int i = 1; i < n; i++) {
            if (prefix[i] % width != 0) stones++;
        }
        best[stones] = max(best[stones], width);
    }

    // From "exactly k" to "at most k".
    for (int k = 1; k < n; k++) best[k] = max(best[k], best[k - 1]);

    for (int k = 0; k < n; k++) cout << best[k] << (k < n - 1 ? ' ' : '\n');
}
