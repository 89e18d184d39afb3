from itertools import combinations


def reachable(board, start):
    if board == start:
        return True
    p, q, total = board
    pairs = list(combinations(start, 2))
    if p + q != total:
        return False
    while p > 0:
        if any(a == p and b <= q and (q - b) % p == 0 for a, b in pairs):
            return True
        p, q = q % p, p
    return (p, q) in pairs


for _ in range(int(input())):
    case = [int(word) - 1 for word in input().split()]
    print("Yes" if reachable(sorted(case[:3]), sorted(case[3:])) else "No")
