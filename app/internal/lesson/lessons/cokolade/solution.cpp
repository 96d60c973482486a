// Čokolade: count the groups only on the days when some share changes.
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> v(n);
    for (long long &candies : v) cin >> candies;
    sort(v.begin(), v.end());  // now each group is a run

    const long long NEVER = LLONG_MAX;
    vector<long long> firstDay(n + 1, -1);  // by group size
    long long day = 1;
    while (day != NEVER) {
        long long nextDay = NEVER;
        int run = 0;
        for (int i = 0; i < n; i++) {
            long long share = v[i] / day;
            // This share lasts until day v[i] / share.
            if (share > 0) nextDay = min(nextDay, v[i] / share + 1);

            run++;
            if (i == n - 1 || v[i + 1] / day != share) {  // a group ends
                if (firstDay[run] == -1) firstDay[run] = day;
                run = 0;
            }
        }
        day = nextDay;
    }

    for (int s = 1; s <= n; s++) cout << firstDay[s] << '\n';
}
