// Try each quarter turn. The turned face itself stays as uniform as it was, so only the ring around it matters.
#include <array>
#include <iostream>

using Cube = std::array<int, 24>;

// The stickers around the top, the front and the right face, counted from 0.
const int RINGS[3][8] = {{5, 4, 19, 17, 14, 15, 20, 22}, {2, 3, 22, 23, 9, 8, 18, 19}, {7, 5, 3, 1, 15, 13, 11, 9}};

bool is_solved(const Cube &cube) {
    for (int place = 0; place < 24; place++)
        if (cube[place] != cube[place / 4 * 4]) return false;
    return true;
}

int main() {
    int cases;
    for (std::cin >> cases; cases > 0; cases--) {
        Cube cube;
        for (int &color : cube) std::cin >> color;
        bool yes = is_solved(cube);
        for (auto &ring : RINGS)
            for (int shift : {2, 6}) {
                Cube turned = cube;
                for (int i = 0; i < 8; i++) turned[ring[(i + shift) % 8]] = cube[ring[i]];
                yes |= is_solved(turned);
            }
        std::cout << (yes ? "YES\n" : "NO\n");
    }
}
