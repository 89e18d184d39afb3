#include "input.h"

int main() {
    for (int cases = read_line(1, 1, 199)[0]; cases > 0; cases--) read_line(6, 1, 999999);
    return finish();
}
