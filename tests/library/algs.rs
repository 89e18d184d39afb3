//! Algorithms as values, and the named cases.

use std::collections::{BTreeMap, HashMap};

use fewest::ErrorKind;
use fewest::cube::{Alg, Case, Cube, Metric, Solver};

use crate::inputs::{for_all, scramble};
use crate::oracle::cases::{first_step, shape};
use crate::oracle::stickers::{self, SOLVED, after};
use crate::{cube_of, model_of};

#[test]
fn an_algorithm_does_what_the_sticker_model_does() {
    for_all(500, (scramble("URFDLBxyz", 0..14), scramble("URFDLBxyz", 0..6)), |(text, start)| {
        let (alg, start): (Alg, _) = (text.parse().unwrap(), after(SOLVED, &start));
        let done = |alg: &Alg| after(start, &alg.to_string());
        assert_eq!(alg.to_string(), text);
        assert_eq!(model_of(&alg.apply(&cube_of(&start))), done(&alg));
        assert_eq!(done(&alg.then(&alg.inverse())), start);
        assert_eq!(alg.then(&alg.inverse()).cancelled(), Alg::default());
        assert_eq!(done(&alg.cancelled()), done(&alg));
        assert!(stickers::grips(done(&alg.in_ruf())).any(|held| held == done(&alg)));
        assert!(alg.in_ruf().to_string().chars().all(|c| "RUF2' ".contains(c)));
        let moves = || text.split_whitespace().filter(|word| word.starts_with(char::is_uppercase));
        assert_eq!(alg.in_ruf().length(Metric::Htm) as usize, moves().count());
        assert_eq!(alg.length(Metric::Qtm) as usize, moves().map(|word| 1 + word.matches('2').count()).sum::<usize>());
    });
}

#[test]
fn a_mirrored_algorithm_does_the_mirror_image() {
    let reflected =
        |cube: [u8; 24]| std::array::from_fn(|place| cube[4 * [0, 4, 2, 3, 1, 5][place / 4] + ((place % 4) ^ 1)]);
    for_all(300, scramble("URFDLBxyz", 0..14), |text| {
        let mirror = text.parse::<Alg>().unwrap().mirror().to_string();
        assert_eq!(after(reflected(SOLVED), &mirror), reflected(after(SOLVED, &text)));
    });
}

#[test]
fn brackets_are_written_out_up_to_the_limit() {
    assert_eq!("[F: [R, U]] (D x)2'".parse::<Alg>().unwrap().to_string(), "F R U R' U' F' x' D' x' D'");
    assert_eq!("(R U)500".parse::<Alg>().unwrap().turns().len(), 1000);
    for text in ["(R U)500 F", "((R U)1000000000)1000000000"] {
        assert_eq!(text.parse::<Alg>().unwrap_err().kind(), ErrorKind::Limit);
    }
    let solution = Solver::new(Metric::Htm).solve(&Cube::from_scramble("R U").unwrap()).unwrap();
    assert_eq!(Alg::from(solution).to_string(), "U' R'");
}

fn set_of(case: Case) -> String {
    case.to_string().split('/').next().unwrap().to_owned()
}

#[test]
fn each_set_has_every_case_of_its_definition_once() {
    let mut sets: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for case in Case::all() {
        assert_eq!(case.to_string().parse(), Ok(case));
        sets.entry(set_of(case)).or_default().push(model_of(&case.cube()));
    }
    let counts: Vec<String> = sets.iter().map(|(set, cubes)| format!("{set} {}", cubes.len())).collect();
    let expected = "cll 42, eg1 43, eg2 43, leg1 43, ls1 54, ls2 54, ls3 54, ls4 54, ls5 54, ls6 54, ls7 54, ls8 54, \
                    ls9 54, oll 7, pbl 8, tcll+ 43, tcll- 43";
    assert_eq!(counts.join(", "), expected);
    for (set, cubes) in sets.iter().filter(|(set, _)| !["oll", "pbl"].contains(&set.as_str())) {
        let mut shapes: Vec<_> = cubes.iter().map(|&cube| shape(cube)).collect();
        shapes.sort_unstable();
        shapes.dedup();
        assert_eq!(shapes.len(), cubes.len(), "{set}");
        assert!(cubes.iter().all(|&cube| first_step(cube) == Some(set.replace("leg1", "eg1"))), "{set}");
    }
}

#[test]
fn a_case_is_known_from_any_angle_and_in_any_colours() {
    let cases: Vec<Case> = Case::all().filter(|&case| set_of(case) != "oll").collect();
    let shapes: HashMap<Case, _> = cases.iter().map(|&case| (case, shape(model_of(&case.cube())))).collect();
    for_all(1500, (proptest::sample::select(cases), scramble("Uy", 0..4), 0..24_usize), |(case, angle, grip)| {
        let colors = stickers::grips(SOLVED).nth(grip).unwrap();
        let recolored = |sticker| colors[SOLVED.iter().position(|&color| color == sticker).unwrap()];
        let known = Case::of(&cube_of(&after(model_of(&case.cube()), &angle).map(recolored))).unwrap();
        assert_eq!(shapes[&known], shapes[&case], "{known} {case}");
    });
    for_all(3000, scramble("RUF", 0..8), |scramble| {
        let cube = after(SOLVED, &scramble);
        let is_named = first_step(cube).is_some() && shape(cube) != shape(SOLVED);
        assert_eq!(Case::of(&cube_of(&cube)).is_some(), is_named, "{scramble}");
    });
}

#[test]
fn a_state_with_several_names_gets_the_one_for_its_angle() {
    let name = |case: &str, angle: &str| {
        let cube = angle.parse::<Alg>().unwrap().apply(&case.parse::<Case>().unwrap().cube());
        Case::of(&cube).unwrap().to_string()
    };
    assert_eq!(name("EG-1 Sune 3", "U"), "eg1/sune/3");
    assert_eq!(name("leg1/sune/3", "U2"), "leg1/sune/3");
    assert!(name("eg1/sune/3", "y'").starts_with("leg1/sune/"));
    assert_eq!(name("eg2/oriented/2", ""), "pbl/diag-diag");
    let hint = |name: &str| name.parse::<Case>().unwrap_err().hint().unwrap().to_owned();
    assert_eq!(hint("cll/snue/3"), "did you mean cll/sune/3?");
    assert_eq!(hint("tcll-"), "name one, such as tcll-/hammer/1");
}
