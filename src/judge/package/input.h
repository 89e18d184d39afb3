// Reads standard input byte for byte. As the package format asks, 42 accepts the input and 43 refuses it.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <map>
#include <vector>

inline int current_line = 1;

inline void require(bool holds, const char *rule) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", current_line, rule);
    std::exit(43);
}

inline bool at_end() { return std::ungetc(std::getchar(), stdin) == EOF; }

// The next line: so many numbers from low to high, one space apart, with no leading zeros.
inline std::vector<int> read_line(int count, int low, int high) {
    std::vector<int> numbers;
    while (count-- > 0) {
        long long value = 0;
        int digits = 0, next;
        while ((next = std::getchar()) >= '0' && next <= '9') {
            require(digits++ == 0 || value > 0, "a number must not start with 0");
            value = 10 * value + (next - '0');
            require(value <= high, "a number is too large");
        }
        require(digits > 0, "a number must come next");
        require(value >= low, "a number is too small");
        require(next == (count > 0 ? ' ' : '\n'), count > 0 ? "a space must come next" : "the line must end here");
        numbers.push_back(static_cast<int>(value));
    }
    current_line++;
    return numbers;
}

inline void require_four_of_each(const std::vector<int> &stickers) {
    std::map<int, int> counts;
    for (int color : stickers) counts[color]++;
    for (auto [color, count] : counts) require(count == 4, "the cube above must have four stickers of each colour");
}

inline int finish() {
    require(at_end(), "the input must end here");
    return 42;
}
