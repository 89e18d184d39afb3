//! Twenty-four symbols as they were typed, and the way from them to a cube.

mod diagnosis;
mod forcing;
mod labelled;
mod net;
mod picture;
mod pieces;
mod reading;
mod recognition;
mod repairs;

use std::{fmt, str::FromStr};

use super::{Cube, colors};
use crate::Error;

pub(super) use reading::resembles_stickers;

/// The 24 stickers of a cube, which need not be a possible one.
///
/// The order is the faces U R F D L B, each row by row on this net:
///
/// ```text
///        0  1
///        2  3
/// 16 17  8  9  4  5 20 21
/// 18 19 10 11  6  7 22 23
///       12 13
///       14 15
/// ```
///
/// Any characters may be the symbols, with blanks or punctuation between them. Beside a `?`,
/// which makes them a [pattern](super::Goal::Pattern), letters keep their case, since only the cube
/// can say whether that matters. It displays as the 24 symbols alone.
///
/// ```
/// use fewest::{ErrorKind, cube::{Cube, Stickers}};
///
/// let stickers: Stickers = "wwwg wrrr grgg yyyy oooo bbbb".parse()?;
/// assert_eq!(stickers.to_string(), "WWWGWRRRGRGGYYYYOOOOBBBB");
/// let error = Cube::try_from(stickers).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::TwistedCorner);
/// assert_eq!(error.suspects(), [3, 4, 9]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stickers(pub(crate) [char; 24]);

impl Stickers {
    /// The column (0 to 7) and row (0 to 5) of each place on the net.
    pub const NET: [(usize, usize); 24] = net::PLACES;

    /// The top face and the stickers round it: each one's place, and its column and row from 0 to 3.
    #[doc(hidden)]
    pub const TOP: [(usize, (usize, usize)); 12] = net::TOP;

    /// The symbol at each place. None is a blank or a control character.
    pub fn symbols(&self) -> [char; 24] {
        self.0
    }

    /// Red, green and blue to draw each place in. Black letters can be read on all of them.
    pub fn paints(&self) -> [[u8; 3]; 24] {
        colors::paints(&self.0)
    }

    /// If these stickers are no cube: each cube that they would be but for one slip, the likeliest
    /// first. That one is what the [`Error`] for them advises.
    ///
    /// A slip is a wrong sticker, a face read the wrong way round, two faces in each other's
    /// place, a twisted corner, or another common order of the faces.
    ///
    /// ```
    /// use fewest::cube::{Cube, Stickers};
    ///
    /// let back_upside_down: Stickers = "WWOY GBGR GRYR RWYB GYOB BWOO".parse()?;
    /// assert_eq!(back_upside_down.repairs(), [Cube::from_scramble("R U F")?]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn repairs(&self) -> Vec<Cube> {
        let repairs = recognition::from_symbols(&self.0).is_none().then(|| repairs::find(&self.0));
        repairs.into_iter().flatten().map(|repair| repair.cube).collect()
    }

    /// As a cube's symbols are read, for a cube that is only partly painted.
    #[doc(hidden)]
    pub fn with_one_case(self) -> Self {
        Self(reading::unify_case(self.0))
    }

    /// With each `?` filled in that can be only one colour on a cube of the usual ones.
    #[doc(hidden)]
    pub fn with_forced(self) -> Self {
        Self(forcing::fill(&self.0))
    }

    /// The net as an SVG document, with the symbols as text on the stickers.
    pub fn to_svg(&self) -> String {
        picture::svg(&self.0)
    }

    /// The top face with the side stickers round it, as an SVG document.
    pub fn to_top_svg(&self) -> String {
        picture::top_svg(&self.0)
    }
}

impl FromStr for Stickers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        reading::read(text).map(Self)
    }
}

impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0))
    }
}

impl TryFrom<Stickers> for Cube {
    type Error = Error;

    fn try_from(stickers: Stickers) -> Result<Self, Error> {
        recognition::from_symbols(&stickers.0).ok_or_else(|| diagnosis::diagnose(&stickers.0))
    }
}

impl Cube {
    /// The cube that shows these 24 [`Stickers`], in any grip and any colour scheme.
    ///
    /// # Errors
    /// If the text is not 24 stickers, or no turning could produce them. The error then names
    /// the fault, its [`suspects`](Error::suspects) and, if one is near, a reading that works.
    #[inline]
    pub fn from_stickers(text: &str) -> Result<Self, Error> {
        match reading::read_plain(text.as_bytes()).and_then(|bytes| recognition::from_bytes(&bytes)) {
            Some(cube) => Ok(Cube { colors: reading::capitalize_initials(cube.colors), ..cube }),
            None => text.parse::<Stickers>()?.try_into(),
        }
    }

    /// What the cube shows.
    pub fn stickers(&self) -> Stickers {
        Stickers(self.state.permutation().0.map(|home| self.colors[usize::from(home / 4)]))
    }
}
