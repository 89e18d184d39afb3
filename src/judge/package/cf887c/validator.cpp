#include "input.h"

int main() {
    require_four_of_each(read_line(24, 1, 6));
    return finish();
}
