// The last pair is (k, n) for some k, and the way back from it is Euclid's algorithm.
#include <algorithm>
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    int best = n - 1;
    for (int k = n / 2; k < n; k++) {
        int large = n, small = k, steps = 0;
        while (small > 1 && steps < best) {
            int rest = large % small;
            steps += large / small;
            large = small;
            small = rest;
        }
        if (small == 1) best = std::min(best, steps + large - 1);
    }
    std::cout << best << '\n';
}
