use fewest::ErrorKind;
use fewest::cube::Metric;
use fewest::internal::{Distances, StateIndex, Stepper};

use crate::model_of;
use crate::oracle::stickers::{self, MOVES, Model, SOLVED};

/// The numbering as `docs/python.md` states it.
fn documented_index(cube: &Model) -> i64 {
    const CORNERS: [[usize; 3]; 7] =
        [[0, 16, 21], [1, 20, 5], [2, 8, 17], [3, 4, 9], [12, 19, 10], [13, 11, 6], [15, 7, 22]];
    let (mut unused, mut rank, mut twists): (Vec<usize>, _, _) = ((0..7).collect(), 0, 0);
    for places in CORNERS {
        let shows =
            |piece: usize, twist: usize| (0..3).all(|i| cube[places[i]] == SOLVED[CORNERS[piece][(i + twist) % 3]]);
        let (position, twist) = (0..unused.len())
            .find_map(|position| Some((position, (0..3).find(|&twist| shows(unused[position], twist))?)))
            .unwrap();
        rank = rank * unused.len() + position;
        twists += twist * 3_usize.pow(unused.remove(position) as u32) % 729;
    }
    (729 * rank + twists) as i64
}

fn colors_of(cube: &Model) -> [i64; 24] {
    cube.map(|symbol| b"WRGYOB".iter().position(|&color| color == symbol).unwrap() as i64)
}

fn state(index: u32) -> StateIndex {
    StateIndex::new(index.into()).unwrap()
}

#[test]
fn every_state_has_its_documented_number_and_its_distance() {
    let distance = Distances::shared(Metric::Htm).distance();
    for (depth, level) in stickers::all_states().iter().enumerate() {
        for cube in level {
            let state = StateIndex::new(documented_index(cube)).unwrap();
            assert_eq!((usize::from(distance(state)), state.stickers().map(i64::from)), (depth, colors_of(cube)));
        }
    }
    assert_eq!([-1, 3_674_160, 1 << 32].map(StateIndex::new), [None; 3]);
}

/// 97 is prime to 729, so every permutation and every twist is among them.
#[test]
fn steps_and_grips_agree_with_the_stickers() {
    for state in (0..StateIndex::COUNT).step_by(97).map(state) {
        let cube = model_of(&state.cube());
        for (turn, name) in (0..).zip(MOVES) {
            let after = Stepper::shared().after(state, turn).unwrap();
            assert_eq!(i64::from(after.get()), documented_index(&stickers::after(cube, name)));
        }
        assert_eq!(StateIndex::from_stickers(&colors_of(&cube), |note| panic!("{note}")), Ok(state));
        let held = stickers::grips(cube).nth(state.get() as usize % 24).unwrap();
        let (mut left, mut held) = (StateIndex::from_stickers(&colors_of(&held), |_| ()).unwrap(), held);
        while left.get() != 0 {
            let turn = Distances::shared(Metric::Htm).best_moves()(left).trailing_zeros();
            (left, held) =
                (Stepper::shared().after(left, turn.into()).unwrap(), stickers::after(held, MOVES[turn as usize]));
        }
        assert!(stickers::is_solved(&held));
    }
    assert_eq!([-1, 9].map(|turn| Stepper::shared().after(state(0), turn)), [None; 2]);
}

/// Only the true distances are 0 when solved, and elsewhere the least of a move's cost plus the distance after it.
#[test]
fn the_best_moves_are_all_those_that_come_closer_by_their_cost() {
    for (metric, half_turn) in [(Metric::Htm, 1), (Metric::Qtm, 2)] {
        let (distances, costs) =
            (Distances::shared(metric), MOVES.map(|name| if name.ends_with('2') { half_turn } else { 1 }));
        let (distance, best_moves, stepper) = (distances.distance(), distances.best_moves(), Stepper::shared());
        assert_eq!((distance(state(0)), best_moves(state(0))), (0, 0));
        for state in (1..StateIndex::COUNT).map(state) {
            let via: [u8; 9] =
                std::array::from_fn(|turn| costs[turn] + distance(stepper.after(state, turn as i64).unwrap()));
            let least = *via.iter().min().unwrap();
            let mask = (0..9).filter(|&turn| via[turn] == least).map(|turn| 1 << turn).sum();
            assert_eq!((distance(state), best_moves(state)), (least, mask));
        }
    }
}

#[test]
fn samples_are_uniform_at_their_distance() {
    let distances = Distances::shared(Metric::Htm);
    let (mut drawn, mut counts) = (vec![0; 54_000], std::collections::BTreeMap::new());
    distances.sampler(Some(2), 1).unwrap().fill(&mut drawn);
    drawn.into_iter().for_each(|index| *counts.entry(index).or_insert(0) += 1);
    assert_eq!(counts.len(), 54);
    for (index, count) in counts {
        assert!(distances.distance()(state(index)) == 2 && (850..1150).contains(&count), "{index}: {count}");
    }
    for too_far in [12, 15, u64::MAX] {
        assert_eq!(distances.sampler(Some(too_far), 1).err().map(|error| error.kind()), Some(ErrorKind::NoSuchState));
    }
}
