//! Codeforces 887C: does exactly one quarter turn solve the cube?

use super::cube_cases::{self as cases, several};
use super::cube_labels::{Net, QUARTER_TURNS};
use crate::judge::Answer;
use crate::judge::spec::{Framing, Options, Spec};
use crate::numbers::Number;
use crate::{Error, ErrorKind, ReasonKind};

/// The faces U F D L R B.
const NET: Net = Net([0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 4, 5, 6, 7, 20, 21, 22, 23]);

pub(super) const SPEC: Spec = Spec {
    names: &["cf887c"],
    time_limit: 2,
    framing: Framing::Single,
    lines: &[24],
    limits: |_| 1..=6,
    has_color_rule: true,
    answer,
    samples: || ["2546 1362 5512 3531 1246 6434", "5353 2525 6262 4444 1111 6363"].map(cases::digits).into(),
    traps: &[
        ("solved", |random| several(&NET, random, 6, |random| cases::scrambled(random, 0))),
        ("every-turn", |random| NET.write_all(random, cases::from_every_grip(&QUARTER_TURNS))),
        ("half-turn", |random| NET.write_all(random, cases::half_turns().take(12))),
        ("two-turns", |random| several(&NET, random, 30, |random| cases::scrambled(random, 2))),
        ("swapped-bars", |random| several(&NET, random, 24, cases::swapped_bars)),
        ("two-faces-mixed", |random| {
            let cubes = cases::two_faces_mixed(random, &cases::six_turns());
            NET.write_all(random, cubes)
        }),
        ("traded-parts", |random| {
            let cubes = cases::traded_parts(random, &cases::twelve_turns());
            NET.write_all(random, cubes)
        }),
        ("other-colors", |random| several(&NET, random, 36, |random| cases::scrambled(random, 1))),
        // A file holds one case, so these are for one turn only.
        ("near-miss", |random| {
            let turn = cases::six_turns()[random.index(6)];
            NET.write_all(random, cases::every_near_miss(&[turn]))
        }),
        ("scrambled", |random| several(&NET, random, 10, |random| cases::scrambled(random, 15))),
    ],
    simpler: |case| NET.simpler(case, 1),
};

fn answer(numbers: &[Number], options: Options) -> Result<Answer, Error> {
    let labels = NET.read(numbers);
    if !options.any_colors && !labels.has_four_of_six() {
        return Err(Error::new(ErrorKind::ColorCount, "the statement promises six labels with four stickers each"));
    }
    let turn = labels.solving_turn();
    let evidence = options.explain.then(|| match turn {
        Some(turn) => labels.solved_by(turn),
        None if labels.is_uniform() => {
            labels.refusal(ReasonKind::AlreadySolved, "It is solved already, and any turn spoils that.")
        }
        None => labels.not_one_turn(),
    });
    Ok(Answer::new(if turn.is_some() { "YES" } else { "NO" }, evidence))
}
