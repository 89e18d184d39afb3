// Take 1 from every number. After any move the board is then p, q, p + q, and the move before it kept p and q - p.
// So going back is Euclid's algorithm, and it must meet two of the start's numbers.
#include <algorithm>
#include <array>
#include <iostream>

using Board = std::array<int, 3>;

Board read_lowered() {
    Board board;
    for (int &number : board) std::cin >> number, number--;
    std::sort(board.begin(), board.end());
    return board;
}

bool goes_back_to(int p, int q, int a, int b) {
    if (p == 0) return a == 0 && b == q;
    return (a == p && b <= q && (q - b) % p == 0) || goes_back_to(q % p, p, a, b);
}

int main() {
    int cases;
    for (std::cin >> cases; cases > 0; cases--) {
        Board board = read_lowered(), start = read_lowered();
        bool yes = board == start;
        for (int i = 0; i < 2 && board[0] + board[1] == board[2]; i++)
            for (int j = i + 1; j < 3; j++) yes |= goes_back_to(board[0], board[1], start[i], start[j]);
        std::cout << (yes ? "Yes\n" : "No\n");
    }
}
