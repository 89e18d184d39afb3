//! HDU 4801: how many faces can be uniform at once within N quarter turns?

use std::{array, sync::LazyLock};

use super::cube_cases::{self as cases};
use super::cube_labels::{Net, QUARTER_TURNS};
use crate::Error;
use crate::cube::{GoalTables, Permutation};
use crate::judge::Answer;
use crate::judge::spec::{Case, Framing, Options, Spec};
use crate::numbers::Number;
use crate::random::Random;
use crate::text::counted;

/// The top, then left, front and right line by line, then the bottom and the back below it.
const NET: Net = Net([0, 1, 2, 3, 16, 17, 8, 9, 4, 5, 18, 19, 10, 11, 6, 7, 12, 13, 14, 15, 23, 22, 21, 20]);

pub(super) const SPEC: Spec = Spec {
    names: &["hdu4801", "zoj3736"],
    time_limit: 10,
    framing: Framing::UntilEnd(10),
    lines: &[1, 24],
    limits: |index| if index == 0 { 1..=7 } else { 0..=5 },
    has_color_rule: false,
    answer,
    samples: || ["1 0000 112233 112233 4444 5555", "1 0404 112533 112533 4040 5252"].map(cases::digits).into(),
    traps: &[
        ("solved", |random| (1..=4).map(|limit| turned(random, limit, 0)).collect()),
        ("every-turn", |random| cases::from_every_grip(&QUARTER_TURNS).map(|cube| case(random, 1, &cube)).collect()),
        ("half-turn", |random| {
            cases::half_turns().zip([1, 2].into_iter().cycle()).map(|(cube, n)| case(random, n, &cube)).collect()
        }),
        ("one-turn-short", |random| (0..120).map(|i| turned(random, 1 + i / 30, 2 + i / 30)).collect()),
        ("every-turn-needed", |random| (0..120).map(|i| turned(random, 2 + i / 40, 2 + i / 40)).collect()),
        ("best-before-the-end", |random| (0..90).map(|i| turned(random, 2 + i / 30, 1 + i / 30)).collect()),
        ("scrambled", |random| (0..200).map(|i| turned(random, 1 + i / 40, 20)).collect()),
        ("every-turn-at-every-depth", |random| {
            // The first turn is each of the six, and the later ones go round the faces, one way or the other.
            let turn = |plan: usize, depth: usize| cases::six_turns()[(plan + 2 * (1 + plan / 6) * depth) % 6];
            let solution = |plan| (0..7).fold(Permutation::IDENTITY, |cube, depth| cube.then(&turn(plan, depth)));
            (0..12).map(|plan| case(random, 7, &solution(plan).inverse())).collect()
        }),
        ("deepest", |random| {
            (0..30).map(|i| turned(random, 6 + i / 10 % 2 + i / 20, [6, 7, 8, 20][i as usize % 4])).collect()
        }),
    ],
    simpler: |case| {
        let fewer_turns = (1..case[0]).map(|limit| [&[limit], &case[1..]].concat());
        fewer_turns.chain(NET.simpler(&case[1..], 0).into_iter().map(|cube| [&case[..1], &cube].concat())).collect()
    },
};

fn answer(numbers: &[Number], options: Options) -> Result<Answer, Error> {
    /// Entry `k` has the distances to `k` or more uniform faces.
    static TABLES: LazyLock<[GoalTables; 7]> =
        LazyLock::new(|| array::from_fn(|faces| GoalTables::uniform_faces(faces as u32)));
    let (limit, labels) = (numbers[0].to_u64().unwrap_or(u64::MAX), NET.read(&numbers[1..]));
    let cube = labels.cube()?;
    let within_limit =
        |tables: &GoalTables| tables.solve(&cube).filter(|solution| u64::from(solution.length()) <= limit);
    let (faces, solution) =
        (1..=6).map_while(|faces| Some((faces, Some(within_limit(&TABLES[faces])?)))).last().unwrap_or((0, None));
    let evidence = options.explain.then(|| {
        let turns = solution.as_ref().map_or(&[][..], |solution| solution.moves());
        let when =
            solution.filter(|_| !turns.is_empty()).map_or("now".to_owned(), |solution| format!("after {solution}"));
        let more = TABLES.get(faces + 1).and_then(|tables| tables.solve(&cube));
        let more = more.map(|more| format!(" More would take {}.", counted(more.length(), "quarter turn")));
        labels.witness(turns, &format!("It has {} {when}.{}", counted(faces, "uniform face"), more.unwrap_or_default()))
    });
    Ok(Answer::new(faces.to_string(), evidence))
}

fn case(random: &mut Random, limit: u64, cube: &Permutation) -> Case {
    let mut colors = [0, 1, 2, 3, 4, 5];
    random.shuffle(&mut colors);
    [vec![limit], NET.write(cube, colors)].concat()
}

fn turned(random: &mut Random, limit: u64, turns: u64) -> Case {
    let cube = cases::scrambled(random, turns as usize);
    case(random, limit, &cube)
}
