use std::io;

/// Why a case could not be read or solved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a case.
    #[error(transparent)]
    Input(Box<InputError>),
    /// The reader failed.
    #[error("cannot read the input")]
    Read(#[source] io::Error),
    /// The writer failed.
    #[error("cannot write the answer")]
    Write(#[source] io::Error),
}

/// A refusal: what is wrong with the text, and where.
///
/// ```
/// use dicewalk::{Case, Error, Problem};
///
/// let Err(Error::Input(error)) = "1 2 0 0 1\n0 o\n1\n".parse::<Case>() else { panic!() };
/// assert_eq!((error.line, error.column, error.problem), (2, 3, Problem::NotANumber));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
#[non_exhaustive]
pub struct InputError {
    /// Counted from 1.
    pub line: u64,
    /// Counted from 1, in characters.
    pub column: u64,
    /// The cause.
    pub problem: Problem,
    /// The text around the place, unless the reader has long since passed it.
    pub excerpt: Option<Excerpt>,
}

/// A short piece of one line, with `…` where it is cut. It may hold control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// The text before the place.
    pub before: String,
    /// The text at fault; empty where something is missing.
    pub marked: String,
    /// The text after the place.
    pub after: String,
}

/// The cause of an [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant and its fields")]
pub enum Problem {
    #[error("there is no input")]
    Empty,
    #[error("the input is not text")]
    NotText,
    #[error("no line holds the five numbers N M x y K")]
    NoHeader,
    #[error("the header has {found} numbers, not the five N M x y K")]
    HeaderLength { found: u64 },
    #[error("not a whole number")]
    NotANumber,
    #[error("N, M, x, y and K must be between 0 and 2^64 - 1")]
    HeaderOutOfRange,
    #[error("the map needs at least one row and one column")]
    EmptyMap,
    #[error("a map of {rows} by {cols} is over the limit of {limit} cells")]
    MapTooLarge { rows: u64, cols: u64, limit: u64 },
    #[error("row {row}, column {col} is off a map of {rows} by {cols}")]
    StartOffMap { row: u64, col: u64, rows: u64, cols: u64 },
    #[error("the map has {rows} rows of {cols}, but the header has N and M the other way round")]
    SidesSwapped { rows: u64, cols: u64 },
    #[error("the row has {found} values, not {expected}")]
    RowLength { expected: u64, found: u64 },
    #[error("the map has {found} rows, not {expected}")]
    MissingRows { expected: u64, found: u64 },
    #[error("the map has more than {expected} rows")]
    ExtraRow { expected: u64 },
    #[error("a cell must be between 0 and 255")]
    CellOutOfRange,
    #[error("command {number} is not 1, 2, 3 or 4")]
    BadCommand { number: u64 },
    #[error("{expected} commands promised, {found} found")]
    MissingCommands { expected: u64, found: u64 },
    #[error("{expected} commands promised, more found")]
    ExtraCommands { expected: u64 },
    #[error("there is text after the last command")]
    TrailingText,
    #[error("a case that goes on after K on the header's line must end on that line")]
    BrokenOneLine,
}
