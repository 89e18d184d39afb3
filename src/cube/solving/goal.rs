//! What counts as done.

use std::{array, str::FromStr};

use crate::Error;
use crate::cube::engine::Mask;
use crate::cube::engine::geometry::{CORNER_AND_SLOT, CORNERS, GRIPS, opposite};
use crate::cube::{Cube, Face, Stickers, colors};
use crate::options::named;

/// What a solution must achieve, however the cube is held at the end.
///
/// A colour is one of the cube's symbols; `None` is any colour. A goal parses from `solved`,
/// `face`, `layer` or `oriented`, and the last three take a colour: `face:white`, `layer:K`.
///
/// ```
/// use fewest::cube::{Cube, Face, Goal, Metric, Solver};
///
/// let cube = Cube::from_scramble("R U R' U R U2 R' F")?;
/// let goal: Goal = "layer:yellow".parse()?;
/// let solution = Solver::new(Metric::Htm).with_goal(goal).solve(&cube)?;
/// assert_eq!(solution.to_string(), "F'");
/// assert_eq!(goal.locate(&cube.after(solution.moves())), Some(('Y', Face::D)));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Every face shows one colour.
    #[default]
    Solved,
    /// One face shows one colour.
    Face(Option<char>),
    /// One face shows one colour, and its four pieces agree on the sides too.
    Layer(Option<char>),
    /// Two opposite faces show only their two colours, as in the Ortega method.
    Oriented(Option<char>),
    /// The cube shows these stickers, where `?` stands for any colour.
    Pattern(Stickers),
}

impl Goal {
    /// For a face, layer or oriented goal that the cube meets: the colour, and where it is.
    /// Of several, the bottom face is preferred, then the top.
    pub fn locate(&self, cube: &Cube) -> Option<(char, Face)> {
        let (Self::Face(_) | Self::Layer(_) | Self::Oriented(_)) = self else { return None };
        let wanted = self.color().map(|symbol| colors::find(symbol, &cube.colors));
        let shown = cube.state.permutation().0.map(|home| usize::from(home / 4));
        [Face::D, Face::U, Face::F, Face::R, Face::L, Face::B].into_iter().find_map(|face| {
            let here = &shown[4 * face as usize..][..4];
            let share = |color: usize| here.iter().filter(|&&other| other == color).count();
            let color = wanted.unwrap_or_else(|| here.iter().copied().max_by_key(|&color| share(color)))?;
            let mask = self.on_face(color);
            let mut grips = GRIPS.iter().filter(|grip| usize::from(grip.0[4 * face as usize] / 4) == color);
            (share(color) >= 2 && grips.any(|grip| Mask(grip.apply(&mask.0)).matches(cube.state)))
                .then_some((cube.colors[color], face))
        })
    }

    fn color(&self) -> Option<char> {
        match *self {
            Self::Face(color) | Self::Layer(color) | Self::Oriented(color) => color,
            Self::Solved | Self::Pattern(_) => None,
        }
    }

    /// The masks of a goal that names no colour, and so is the same for every cube.
    pub(super) fn for_any_cube(&self) -> Option<Vec<Mask>> {
        match self {
            Self::Pattern(_) => None,
            _ => self.color().is_none().then(|| (0..6).map(|face| self.on_face(face)).collect()),
        }
    }

    /// The mask of a goal that names colours, in terms of one cube's colours.
    pub(super) fn for_cube(&self, cube: &Cube) -> Result<Mask, Error> {
        let face_of = |symbol: char| colors::face_of(symbol, &cube.colors);
        let Self::Pattern(pattern) = self else {
            let face = self.color().map_or(Ok(0), face_of)?;
            // Opposite colours are oriented together, so they share a table.
            return Ok(self.on_face(if matches!(self, Self::Oriented(_)) { face % 3 } else { face }));
        };
        let mut mask = Mask([Mask::ANY; 24]);
        for (allowed, symbol) in mask.0.iter_mut().zip(pattern.0).filter(|(_, symbol)| *symbol != '?') {
            *allowed = 1 << face_of(symbol)?;
        }
        Ok(mask)
    }

    /// This goal built on one face, in the colour that the face has when solved.
    fn on_face(&self, face: usize) -> Mask {
        Mask(array::from_fn(|place| {
            let own = place / 4;
            let corner = CORNERS[usize::from(CORNER_AND_SLOT[place].0)];
            match self {
                Self::Solved => 1 << own,
                Self::Face(_) if own == face => 1 << own,
                Self::Layer(_) if corner.iter().any(|&other| usize::from(other / 4) == face) => 1 << own,
                Self::Oriented(_) if own % 3 == face % 3 => 1 << own | 1 << opposite(own),
                _ => Mask::ANY,
            }
        }))
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        type Shape = fn(Option<char>) -> Goal;
        let Some((shape, color)) = text.split_once(':') else {
            let goals = [
                ("solved", Self::Solved),
                ("face", Self::Face(None)),
                ("layer", Self::Layer(None)),
                ("oriented", Self::Oriented(None)),
            ];
            return named(text, "goal", &goals);
        };
        let shapes: [(&str, Shape); 3] = [("face", Self::Face), ("layer", Self::Layer), ("oriented", Self::Oriented)];
        let shape = named(shape, "goal that takes a colour", &shapes)?;
        Ok(shape(Some(colors::parse(color)?)))
    }
}
