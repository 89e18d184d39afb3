// Try every sequence of turns. Turning one layer is the same as turning the opposite one, so three layers will do.
#include <algorithm>
#include <array>
#include <iostream>

using Cube = std::array<int, 24>;

const int FACES[6][4] = {{0, 1, 3, 2},   {6, 7, 13, 12},   {8, 9, 15, 14},
                         {4, 5, 11, 10}, {16, 17, 19, 18}, {20, 21, 23, 22}};
// The stickers around each of the first three faces. Both tables go clockwise.
const int RINGS[3][8] = {{7, 6, 5, 4, 22, 23, 9, 8}, {2, 3, 8, 14, 17, 16, 11, 5}, {13, 7, 3, 1, 23, 21, 19, 17}};

int most_faces(const Cube &cube, int turns_left) {
    int best = 0;
    for (auto &face : FACES) best += std::all_of(face, face + 4, [&](int place) { return cube[place] == cube[*face]; });
    for (int layer = 0; layer < 3 && turns_left > 0; layer++)
        for (int quarters : {1, 3}) {
            Cube turned = cube;
            for (int i = 0; i < 4; i++) turned[FACES[layer][(i + quarters) % 4]] = cube[FACES[layer][i]];
            for (int i = 0; i < 8; i++) turned[RINGS[layer][(i + 2 * quarters) % 8]] = cube[RINGS[layer][i]];
            best = std::max(best, most_faces(turned, turns_left - 1));
        }
    return best;
}

int main() {
    for (int turns; std::cin >> turns;) {
        Cube cube;
        for (int &color : cube) std::cin >> color;
        std::cout << most_faces(cube, turns) << '\n';
    }
}
