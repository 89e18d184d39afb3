//! The one error type, and its kinds.

use std::{fmt, ops::Range};

/// Why an input was refused: what is wrong, where, and what to try.
///
/// It displays as one line, with no control characters. Programs should rely on
/// [`kind`](Self::kind), since the words may change.
///
/// ```
/// use fewest::{ErrorKind, cube::Cube};
///
/// let error = Cube::from_scramble("R M U").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::MiddleLayer);
/// assert_eq!(error.span(), Some(2..3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
    span: Option<Range<usize>>,
    suspects: Vec<usize>,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), hint: None, span: None, suspects: Vec::new() }))
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    pub(crate) fn with_suspects(mut self, suspects: impl IntoIterator<Item = usize>) -> Self {
        self.0.suspects = suspects.into_iter().collect();
        self.0.suspects.sort_unstable();
        self.0.suspects.dedup();
        self
    }

    /// Puts a place such as "line 3, case 2" before the message, instead of any span.
    pub(crate) fn within(mut self, place: &str) -> Self {
        self.0.span = None;
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    /// The cause, for programs.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, for people.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to try.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The bytes of the parsed text that are at fault. A judge names the line in its message instead.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// For an impossible cube, the places (0 to 23, ascending) of the stickers to check.
    pub fn suspects(&self) -> &[usize] {
        &self.0.suspects
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        self.hint().map_or(Ok(()), |hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for Error {}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text that is not part of the notation, or not allowed where it stands.
    BadToken,
    /// A bracket or comment that is not closed, or not opened.
    UnbalancedBracket,
    /// An M, E or S move.
    MiddleLayer,
    /// Notation with more than one meaning, such as `(U/U')`.
    Ambiguous,
    /// Stickers given where a scramble is expected.
    LooksLikeStickers,
    /// More or fewer than 24 stickers.
    StickerCount,
    /// Not six colours with four stickers each.
    ColorCount,
    /// A corner with one colour twice, or with two opposite colours.
    ImpossiblePiece,
    /// Two corners with the same three colours.
    DuplicatePiece,
    /// A corner whose colours run the wrong way round.
    MirroredPiece,
    /// A corner that was twisted in place.
    TwistedCorner,
    /// A goal or pattern names a colour that the cube doesn't have.
    UnknownColor,
    /// No state of the cube matches the pattern.
    ImpossiblePattern,
    /// The allowed moves can't bring the cube to the goal.
    OutOfReach,
    /// No state meets a request for scrambles.
    NoSuchState,
    /// Not the name of a metric, goal, move set, training set or problem.
    BadOption,
    /// Not a whole number in decimal digits.
    BadNumber,
    /// A zero or negative number where a positive one is needed.
    NotPositive,
    /// A board with more or fewer than three numbers.
    BoardSize,
    /// A judge's input ends before its last case does.
    MissingData,
    /// A judge's input goes on after its last case.
    ExtraData,
    /// A value outside the limits of a contest problem's statement.
    OutsideStatement,
    /// Input past one of this library's limits.
    Limit,
}

impl ErrorKind {
    /// The kebab-case name used in JSON, such as `twisted-corner`.
    pub fn name(self) -> &'static str {
        match self {
            Self::BadToken => "bad-token",
            Self::UnbalancedBracket => "unbalanced-bracket",
            Self::MiddleLayer => "middle-layer",
            Self::Ambiguous => "ambiguous",
            Self::LooksLikeStickers => "looks-like-stickers",
            Self::StickerCount => "sticker-count",
            Self::ColorCount => "color-count",
            Self::ImpossiblePiece => "impossible-piece",
            Self::DuplicatePiece => "duplicate-piece",
            Self::MirroredPiece => "mirrored-piece",
            Self::TwistedCorner => "twisted-corner",
            Self::UnknownColor => "unknown-color",
            Self::ImpossiblePattern => "impossible-pattern",
            Self::OutOfReach => "out-of-reach",
            Self::NoSuchState => "no-such-state",
            Self::BadOption => "bad-option",
            Self::BadNumber => "bad-number",
            Self::NotPositive => "not-positive",
            Self::BoardSize => "board-size",
            Self::MissingData => "missing-data",
            Self::ExtraData => "extra-data",
            Self::OutsideStatement => "outside-statement",
            Self::Limit => "limit",
        }
    }
}
