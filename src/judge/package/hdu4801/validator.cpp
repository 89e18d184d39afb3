#include <set>

#include "input.h"

// Each corner's places, clockwise from its top or bottom one.
const int CORNERS[8][3] = {{3, 8, 7},    {2, 6, 5},    {0, 4, 22},   {1, 23, 9},
                           {17, 13, 14}, {16, 11, 12}, {18, 20, 10}, {19, 15, 21}};
// The face of each place. Faces f and f + 3 are opposite, and the first corner is on 0, 1 and 2.
const int FACES[24] = {0, 0, 0, 0, 4, 4, 2, 2, 1, 1, 4, 4, 2, 2, 1, 1, 3, 3, 3, 3, 5, 5, 5, 5};

// Turning gives exactly the cubes that have each of the eight pieces once, with twists that add up to whole turns.
void require_real(const std::vector<int> &cube) {
    bool meet[6][6] = {};
    for (auto &corner : CORNERS)
        for (int a : corner)
            for (int b : corner) meet[cube[a]][cube[b]] = true;
    // Take the first corner to be in its place. The colour opposite each of its own is the one that it never meets.
    int home[6] = {-1, -1, -1, -1, -1, -1};
    for (int face = 0; face < 3; face++) {
        int own = cube[CORNERS[0][face]];
        home[own] = face;
        for (int color = 0; color < 6; color++)
            if (!meet[own][color]) home[color] = face + 3;
    }
    std::set<int> pieces;
    int twists = 0;
    for (auto &corner : CORNERS)
        for (int piece = 0; piece < 8; piece++)
            for (int twist = 0; twist < 3; twist++) {
                bool fits = true;
                for (int i = 0; i < 3; i++) fits &= home[cube[corner[(i + twist) % 3]]] == FACES[CORNERS[piece][i]];
                if (fits) pieces.insert(piece), twists += twist;
            }
    require(pieces.size() == 8 && twists % 3 == 0, "the cube above must be one that turning can give");
}

int main() {
    int cases = 0;
    do {
        require(++cases <= 10, "there must be at most 10 cases");
        read_line(1, 1, 7);
        require_real(read_line(24, 0, 5));
    } while (!at_end());
    return finish();
}
