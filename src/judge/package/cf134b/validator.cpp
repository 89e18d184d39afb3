#include "input.h"

int main() {
    read_line(1, 1, 1000000);
    return finish();
}
