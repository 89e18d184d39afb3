// A quarter turn moves a ring of eight stickers on by two. The turned face stays as uniform as it was.
#include <algorithm>
#include <iostream>
#include <vector>

// The stickers around the top, the front and the right face, numbered as in the statement.
const int RINGS[3][8] = {{6, 5, 14, 13, 22, 21, 18, 17}, {3, 4, 17, 19, 10, 9, 16, 14}, {8, 6, 4, 2, 21, 23, 12, 10}};

int main() {
    std::vector<int> colors(25);
    for (int place = 1; place <= 24; place++) std::cin >> colors[place];
    int most_faces = 0;
    for (auto &ring : RINGS)
        for (int quarters : {1, 3}) {
            std::vector<int> turned = colors;
            for (int i = 0; i < 8; i++) turned[ring[i]] = colors[ring[(i + 2 * quarters) % 8]];
            int faces = 0;
            for (auto face = turned.begin() + 1; face != turned.end(); face += 4)
                faces += std::count(face, face + 4, *face) == 4;
            most_faces = std::max(most_faces, faces);
        }
    std::cout << (most_faces == 6 ? "YES\n" : "NO\n");
}
