/* Valid as C and as C++. */
#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static int descends_to(int p, int q, int a, int b) {
    if (p == 0) return a == 0 && b == q;
    return (a == p && b <= q && (q - b) % p == 0) || descends_to(q % p, p, a, b);
}

int main(void) {
    int n[6];
#ifndef ONLINE_JUDGE
    if (!freopen("input.txt", "r", stdin)) return 1;
#endif
    if (scanf("%d", n) != 1) return 1;
    while (scanf("%d %d %d %d %d %d", n, n + 1, n + 2, n + 3, n + 4, n + 5) == 6) {
        qsort(n, 3, sizeof *n, ascending);
        qsort(n + 3, 3, sizeof *n, ascending);
        int yes = n[0] == n[3] && n[1] == n[4] && n[2] == n[5];
        for (int i = 3; i < 6 && n[0] + n[1] - 1 == n[2]; i++)
            for (int j = i + 1; j < 6; j++) yes |= descends_to(n[0] - 1, n[1] - 1, n[i] - 1, n[j] - 1);
        puts(yes ? "Yes" : "No");
    }
    return 0;
}
