//! Writing one cube's answer, the same way alone and in a batch.

use std::io::{self, Write};

use fewest::cube::{Cube, Face, Goal, Metric, Move, Solution, Solutions, Solver};

use super::Aim;
use crate::failure::Failure;
use crate::json::{Object, Quoted};
use crate::net;
use crate::screen::{Screen, Stream, Style};

pub(super) struct Writer {
    pub(super) solver: Solver,
    goal: Goal,
    metric: Metric,
    /// Set if every solution is to be listed, up to this many moves longer than the shortest.
    extra: Option<u32>,
    steps: bool,
    stream: Stream,
    spelling: Spelling,
}

impl Writer {
    pub(super) fn new(aim: &Aim, extra: Option<u32>, steps: bool, screen: Screen) -> Self {
        let (solver, goal, metric) = (aim.solver(), aim.goal(), aim.metric);
        Self { solver, goal, metric, extra, steps, stream: screen.out, spelling: Spelling::new() }
    }

    pub(super) fn listing(&self, cube: &Cube) -> Result<Option<Solutions>, Failure> {
        Ok(self.extra.map(|extra| self.solver.solutions(cube, extra)).transpose()?)
    }

    /// The solution and a line break, or every solution with `separator` between them.
    #[inline]
    pub(super) fn plain(
        &self,
        out: &mut impl Write,
        cube: &Cube,
        solution: &Solution,
        separator: u8,
    ) -> Result<(), Failure> {
        if self.extra.is_some() {
            let mut solutions = self.listing(cube)?.into_iter().flatten().peekable();
            while let Some(next) = solutions.next() {
                self.spelling.write(out, next.moves(), if solutions.peek().is_some() { separator } else { b'\n' })?;
            }
        } else {
            self.spelling.write(out, solution.moves(), b'\n')?;
        }
        if self.steps {
            writeln!(out, "\n{}", net::draw(&cube.stickers(), &[], self.stream).trim_end_matches('\n'))?;
            self.write_steps(out, cube, solution)?;
        }
        Ok(())
    }

    /// Adds the fields of one solution.
    pub(super) fn describe(&self, object: Object, cube: &Cube, solution: &Solution) -> Object {
        let object = object.text("solution", solution).value("length", solution.length()).text("metric", self.metric);
        match self.locate(cube, solution) {
            Some((symbol, face)) => object.text("color", color_of(cube, symbol)).text("face", face),
            None => object,
        }
    }

    /// Writes a described solution as a line, with the list that was asked for.
    pub(super) fn json(
        &self,
        out: &mut impl Write,
        object: Object,
        cube: &Cube,
        solution: &Solution,
    ) -> Result<(), Failure> {
        if let Some(solutions) = self.listing(cube)? {
            object.write_with_list(out, "solutions", solutions.map(Quoted))?;
        } else if self.steps {
            let step = |(turn, after): (Move, Cube)| {
                Object::new().text("move", turn).text("words", turn.in_words()).text("stickers", after.stickers())
            };
            object.write_with_list(out, "steps", steps(cube, solution).map(step))?;
        } else {
            writeln!(out, "{object}")?;
        }
        Ok(())
    }

    pub(super) fn write_steps(&self, out: &mut impl Write, cube: &Cube, solution: &Solution) -> io::Result<()> {
        if !solution.moves().is_empty() {
            writeln!(out, "\n{}", self.stream.wrap("Keep holding the cube as drawn, with the face in the middle of the cross towards you. Clockwise is as seen looking straight at the face that turns.", 0))?;
        }
        for (number, (turn, after)) in (1..).zip(steps(cube, solution)) {
            let name = self.stream.paint(Style::Strong, format!("{number}. {turn}"));
            write!(out, "\n{name}: {}\n\n{}", turn.in_words(), net::draw(&after.stickers(), &[], self.stream))?;
        }
        Ok(())
    }

    pub(super) fn locate(&self, cube: &Cube, solution: &Solution) -> Option<(char, Face)> {
        (self.goal != Goal::Solved).then(|| self.goal.locate(&cube.after(solution.moves())))?
    }

    /// "the white face ends up at the bottom"
    pub(super) fn result_in_words(&self, cube: &Cube, solution: &Solution) -> Option<String> {
        let (symbol, face) = self.locate(cube, solution)?;
        let opposite = Face::ALL[(face as usize + 3) % 6].in_words();
        let (color, face) = (color_of(cube, symbol), face.in_words());
        Some(match self.goal {
            Goal::Oriented(_) => format!("{color} and its opposite end up at the {face} and {opposite}"),
            Goal::Layer(_) => format!("the {color} layer ends up at the {face}"),
            _ => format!("the {color} face ends up at the {face}"),
        })
    }
}

/// A colour's name, or the user's own symbol.
pub(super) fn color_of(cube: &Cube, symbol: char) -> String {
    cube.color_name(symbol).map_or_else(|| symbol.to_string(), str::to_owned)
}

/// Each move, with the cube after it.
fn steps(cube: &Cube, solution: &Solution) -> impl Iterator<Item = (Move, Cube)> {
    solution.moves().iter().scan(*cube, |cube, &turn| {
        *cube = cube.after(&[turn]);
        Some((turn, *cube))
    })
}

/// Each move's name and a space, padded to four bytes, and the length without the padding.
/// Formatting through `Display` would take longer than solving.
struct Spelling([([u8; 4], usize); 9]);

impl Spelling {
    fn new() -> Self {
        Self(Move::ALL.map(|turn| {
            let (name, mut bytes) = (turn.to_string(), [b' '; 4]);
            bytes[..name.len()].copy_from_slice(name.as_bytes());
            (bytes, name.len() + 1)
        }))
    }

    #[inline]
    fn write(&self, out: &mut impl Write, moves: &[Move], end: u8) -> io::Result<()> {
        let (mut line, mut length) = ([0; 128 + 4], 0);
        for &turn in moves {
            let (bytes, used) = self.0[turn as usize];
            line[length % 128..][..4].copy_from_slice(&bytes);
            length += used;
        }
        let length = length.max(1);
        line[length - 1] = end;
        out.write_all(&line[..length])
    }
}
