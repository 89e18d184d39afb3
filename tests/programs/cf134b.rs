fn steps(a: u32, b: u32) -> u32 {
    match b {
        0 => 1_000_000,
        1 => a - 1,
        _ => a / b + steps(b, a % b),
    }
}

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", (1..=n).map(|other| steps(n, other)).min().unwrap());
}
