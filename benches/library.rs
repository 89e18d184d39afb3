//! The library alone, with each answer checked while it is timed.

#[path = "../tests/oracle/mod.rs"]
mod oracle;
mod timing;

use std::hint::black_box;
use std::ops::ControlFlow::Continue;
use std::thread;

use fastrand::Rng;
use fewest::cube::{Cube, Goal, Metric, Scramble, Scrambler, Solution, Solver};
use fewest::numbers::{self, Board, Outcome};

use oracle::game::{self, Three};
use oracle::stickers;
use timing::{is_wanted, medians, report};

fn main() {
    let sections: [(&str, fn()); 4] = [("solve", solve), ("tables", tables), ("numbers", numbers), ("reach", reach)];
    sections.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, section)| section());
}

/// A solve is a few reads from a table of some megabytes, so this is what its time follows.
fn memory_baseline() {
    const READS: usize = 1_000_000;
    for megabytes in [2, 8] {
        // One cycle through every cache line, in a random order.
        let (mut next, mut random) =
            ((0..megabytes << 14).map(|line| [line; 8]).collect::<Vec<[u64; 8]>>(), Rng::with_seed(1));
        (1..next.len()).for_each(|last| next.swap(last, random.usize(..last)));
        let [time] = medians(5, [&mut || _ = black_box((0..READS).fold(0, |line, _| next[line][0] as usize))]);
        report(&format!("baseline: one random read from {megabytes} MB"), time / READS as f64, "");
    }
}

fn solve() {
    memory_baseline();
    const COUNT: usize = 200_000;
    let scrambles: Vec<Scramble> = Scrambler::new(1).take(COUNT).collect();
    let cubes: Vec<Cube> = scrambles.iter().map(Scramble::cube).collect();
    let texts: Vec<String> = scrambles.iter().map(Scramble::to_string).collect();
    let shown: Vec<String> = cubes.iter().map(|cube| cube.stickers().to_string()).collect();
    let total: usize = scrambles.iter().map(|scramble| scramble.distance() as usize).sum();
    let solver = Solver::new(Metric::Htm);
    // The timed work only counts solutions, so first each one is replayed on the oracle.
    let listed = |cube: &Cube| solver.solutions(cube, 0).unwrap().map(black_box).count();
    let replayed = |scramble: &Scramble| {
        let model = stickers::after(stickers::SOLVED, &scramble.to_string());
        let solves = |found: &Solution| {
            found.length() == scramble.distance() && stickers::is_solved(&stickers::after(model, &found.to_string()))
        };
        let count = solver.solutions(&scramble.cube(), 0).unwrap().filter(solves).count();
        assert!(count > 0, "{scramble}");
        count
    };
    let solutions: usize = scrambles.iter().map(replayed).sum();
    let cached: Vec<Cube> = cubes[..250].iter().cycle().take(COUNT).copied().collect();
    let cached_solutions = COUNT / 250 * scrambles[..250].iter().map(replayed).sum::<usize>();
    let times = medians(
        15,
        [
            &mut || {
                assert_eq!(
                    solver.solve_each(&cubes).map(|found| black_box(found.unwrap()).moves().len()).sum::<usize>(),
                    total
                )
            },
            &mut || {
                assert_eq!(
                    cubes.iter().map(|cube| black_box(solver.solve(cube).unwrap()).moves().len()).sum::<usize>(),
                    total
                )
            },
            &mut || assert_eq!(cubes.iter().map(listed).sum::<usize>(), solutions),
            &mut || assert_eq!(cached.iter().map(listed).sum::<usize>(), cached_solutions),
            &mut || assert!(texts.iter().zip(&cubes).all(|(text, cube)| Cube::from_scramble(text).unwrap() == *cube)),
            &mut || assert!(shown.iter().zip(&cubes).all(|(text, cube)| Cube::from_stickers(text).unwrap() == *cube)),
            &mut || assert!(Scrambler::new(1).take(COUNT).eq(scrambles.iter().copied())),
        ],
    );
    let rows = [
        "solve a cube of a slice",
        "solve one cube",
        "list all shortest solutions",
        "the same for 250 cubes over and over, which stay in the cache",
        "read an eleven-move scramble",
        "read 24 stickers",
        "make a scramble",
    ];
    rows.into_iter().zip(times).for_each(|(what, time)| report(what, time / COUNT as f64, ""));
}

fn tables() {
    let [baseline] = medians(1, [&mut || assert_eq!(stickers::all_states().len(), 12)]);
    report("baseline: a plain search over stickers", baseline, "");
    let cube = Cube::from_scramble("R U2 R' U R2 U' R U2").unwrap();
    let goals = [
        "face",
        "face:white",
        "layer",
        "layer:white",
        "oriented",
        "WW?? ???? GG?? ???? ???? ????",
        "WWOY GBGR GRYR RWYB GYOB OOWB",
    ];
    let aims =
        goals.map(|goal| (goal, "R,U,F")).into_iter().chain([("solved", "R,U"), ("solved", "R,U,F2"), ("face", "R,U")]);
    for (name, moves) in aims {
        let goal = name.parse().unwrap_or_else(|_| Goal::Pattern(name.parse().unwrap()));
        let build = |metric: Metric| {
            let solver = Solver::new(metric).with_goal(goal).with_moves(moves.parse().unwrap());
            assert!(solver.solve(&cube).is_ok());
        };
        let times = medians(15, [&mut || build(Metric::Htm), &mut || build(Metric::Qtm)]);
        for (metric, time) in ["htm", "qtm"].into_iter().zip(times) {
            report(&format!("table for {name} with {moves} in {metric}"), time, "");
        }
    }
}

fn numbers() {
    let (text, moves) = game::fibonacci_board(10_000);
    let solve = |start: u64| numbers::solve(&Board::new(start, start, start).unwrap(), &text.parse().unwrap());
    let [yes, no] = medians(
        9,
        [
            &mut || assert!(matches!(solve(2), Outcome::Reachable(play) if play.length().to_u64() == Some(moves))),
            &mut || assert!(matches!(solve(3), Outcome::Unreachable(_))),
        ],
    );
    report("10,000 digits, the most divisions: the play", yes, "");
    report("10,000 digits, the most divisions: the reason", no, "");
}

fn reach() {
    let threads = thread::available_parallelism().unwrap();
    let fewest = |[a, b, c]: Three, number: u64| match numbers::reach_with(
        &Board::new(a, b, c).unwrap(),
        number,
        threads,
        |_| Continue(()),
    )
    .unwrap()
    {
        Outcome::Reachable(reached) if reached.is_proven() => reached.lower_bound(),
        other => panic!("{other:?}"),
    };
    let (start, number) = ([2, 2, 2], 100_000_000);
    let moves = fewest(start, number);
    let [baseline] = medians(1, [&mut || assert_eq!(game::try_every_candidate(start, number), Some(moves))]);
    report("baseline: trying every candidate, 10^8 from 2 2 2", baseline, "");
    let [ours] = medians(9, [&mut || assert_eq!(fewest(start, number), moves)]);
    report("10^8 from 2 2 2", ours, &format!("{:.0} times as fast", baseline / ours));

    // Less 1, these have many small factors: primorials, highly composite numbers and their multiples.
    let unkind: [&[u64]; 4] = [
        &[223_092_871, 735_134_401],
        &[200_560_490_131, 963_761_198_401],
        &[304_250_263_527_211, 866_421_317_361_601],
        &[614_889_782_588_491_411, 720_720_720_720_720_721, 897_612_484_786_617_601],
    ];
    let starts =
        [[2, 2, 2], [2, 3, 4], [3, 8, 20], [2, 3, 1_000], [2, 1_000_001, 1_000_001], [2, 1_000_000_001, 1_000_000_001]];
    let mut random = Rng::with_seed(1);
    for (power, unkind) in [9, 12, 15, 18].into_iter().zip(unkind) {
        let top = 10_u64.pow(power);
        let mut numbers = vec![top, top / 2 + 1];
        numbers.extend(
            unkind.iter().copied().chain((0..if power < 18 { 4 } else { 1 }).map(|_| random.u64(top / 2..=top))),
        );
        for start in starts.into_iter().filter(|start| start[1] < top / 10) {
            let timed = numbers.iter().map(|&number| {
                let mut moves = 0;
                (medians(if power < 15 { 3 } else { 1 }, [&mut || moves = fewest(start, number)])[0], moves)
            });
            let (slowest, longest) =
                timed.fold((0.0, 0), |(time, moves), other| (other.0.max(time), other.1.max(moves)));
            let remark = format!("plays of up to {longest} moves");
            report(&format!("slowest of {} up to 10^{power} from {start:?}", numbers.len()), slowest, &remark);
        }
    }
}
