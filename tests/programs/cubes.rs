// The three cube problems, which the length of the input tells apart.

type Cube = Vec<u64>;

/// For three faces: the face's own places, then the eight around it, both in the turn's direction.
type Turns = [([usize; 4], [usize; 8]); 3];

const POCKET_CUBE: Turns = [
    ([0, 1, 3, 2], [5, 4, 19, 17, 14, 15, 20, 22]),
    ([4, 5, 7, 6], [2, 3, 22, 23, 9, 8, 18, 19]),
    ([20, 21, 23, 22], [7, 5, 3, 1, 15, 13, 11, 9]),
];
const CF887C: Turns = [
    ([0, 1, 3, 2], [5, 4, 13, 12, 21, 20, 17, 16]),
    ([4, 5, 7, 6], [2, 3, 16, 18, 9, 8, 15, 13]),
    ([16, 17, 19, 18], [7, 5, 3, 1, 20, 22, 11, 9]),
];
const HDU4801: Turns = [
    ([0, 1, 3, 2], [7, 6, 5, 4, 22, 23, 9, 8]),
    ([6, 7, 13, 12], [2, 3, 8, 14, 17, 16, 11, 5]),
    ([8, 9, 15, 14], [13, 7, 3, 1, 23, 21, 19, 17]),
];

fn neighbours(cube: &[u64], turns: &Turns) -> Vec<Cube> {
    let mut all = Vec::new();
    for (face, ring) in turns {
        for quarters in [1, 3] {
            let mut next = cube.to_vec();
            (0..4).for_each(|i| next[face[(i + quarters) % 4]] = cube[face[i]]);
            (0..8).for_each(|i| next[ring[(i + 2 * quarters) % 8]] = cube[ring[i]]);
            all.push(next);
        }
    }
    all
}

fn is_solved(cube: &[u64]) -> bool {
    cube.chunks(4).all(|face| face.iter().all(|&label| label == face[0]))
}

fn most_faces(cube: &[u64], turns_left: u64) -> usize {
    let faces = [[0, 1, 2, 3], [4, 5, 10, 11], [6, 7, 12, 13], [8, 9, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]];
    let now = faces.iter().filter(|face| face.iter().all(|&place| cube[place] == cube[face[0]])).count();
    if turns_left == 0 {
        return now;
    }
    neighbours(cube, &HDU4801).iter().map(|next| most_faces(next, turns_left - 1)).fold(now, usize::max)
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse::<u64>().unwrap()).collect();
    let say = |yes: bool| println!("{}", if yes { "YES" } else { "NO" });
    let one_turn = |cube: &[u64], turns: &Turns| neighbours(cube, turns).iter().any(|next| is_solved(next));
    match input.lines().nth(1).map(|line| line.split(' ').count()) {
        None => say(one_turn(&numbers, &CF887C)),
        Some(4) => numbers[1..].chunks(24).for_each(|cube| say(is_solved(cube) || one_turn(cube, &POCKET_CUBE))),
        Some(_) => numbers.chunks(25).for_each(|case| println!("{}", most_faces(&case[1..], case[0]))),
    }
}
