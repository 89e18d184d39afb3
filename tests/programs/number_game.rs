fn reachable(board: &[i64], start: &[i64]) -> bool {
    if board == start {
        return true;
    }
    if board[0] + board[1] - 1 != board[2] {
        return false;
    }
    let pairs = [(0, 1), (0, 2), (1, 2)].map(|(i, j)| (start[i] - 1, start[j] - 1));
    let (mut p, mut q) = (board[0] - 1, board[1] - 1);
    while p > 0 {
        if pairs.iter().any(|&(a, b)| a == p && b <= q && (q - b) % p == 0) {
            return true;
        }
        (p, q) = (q % p, p);
    }
    pairs.contains(&(p, q))
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut found;
    for case in numbers[1..].chunks(6) {
        let [mut board, mut start] = [case[..3].to_vec(), case[3..].to_vec()];
        board.sort();
        start.sort();
        found = reachable(&board, &start);
        println!("{}", if found { "Yes" } else { "No" });
    }
}
