//! Draws a step as the map beside the unfolded die. It uses only ASCII lines, because Korean
//! terminals disagree on how wide box-drawing characters are.

use std::ops::Range;

use dicewalk::{Board, Die, Exchange, Face, Game, Method, Position, Step};

use super::method;
use crate::dice::cases::replay::Frame;
use crate::show::terminal::{NOTABLE, STRONG, indent, pad, paint, width, wrap};
use crate::show::text::Locale;

/// The map gets this many of the 80 columns, and must fit beside the net's nine lines.
const MAP_WIDTH: usize = 43;
const MAP_ROWS: usize = 8;

pub fn describe_start(game: &Game, locale: Locale) -> String {
    let Position { row, col } = game.position();
    let (heading, sentence) = (paint(STRONG, locale.start_heading()), locale.starts_at(row, col));
    format!(
        "{heading}\n{}{}\n",
        picture(game, false, false, locale),
        wrap(&format!("{sentence} {}", locale.legend()))
    )
}

pub fn describe(
    frame: &Frame,
    total: usize,
    game: &Game,
    method: Option<Method>,
    locale: Locale,
) -> String {
    let (way, Position { row, col }) = (locale.direction(frame.command), frame.after.position);
    let (bottom_was, bottom) =
        (frame.before.die.rolled(frame.command)[Face::Bottom], frame.after.die[Face::Bottom]);
    let (mut changes, mut cell_changed, mut bottom_changed) = (Vec::new(), false, false);
    if let Step::Moved { exchange, .. } = frame.step {
        let (cell_was, cell) = match exchange {
            Exchange::ToCell(value) => (0, value),
            Exchange::ToDie(value) => (value, 0),
        };
        (cell_changed, bottom_changed) = (cell_was != cell, bottom_was != bottom);
        changes.extend(
            bottom_changed
                .then(|| format!("{} {bottom_was} -> {bottom}", locale.face(Face::Bottom))),
        );
        changes.extend(
            cell_changed.then(|| format!("{} {cell_was} -> {cell}", locale.cell_at(row, col))),
        );
    }
    let mut text =
        paint(STRONG, locale.step_heading(frame.number, total, frame.command.code(), &way)) + "\n";
    text += &picture(game, cell_changed, bottom_changed, locale);
    if !changes.is_empty() {
        text += &format!("{} {}\n", paint(NOTABLE, "*"), changes.join(", "));
    }
    if let Some(method) = method {
        text += &indent(&method::describe(frame, method, locale));
    }
    text + &wrap(&locale.step_in_words(frame)) + "\n"
}

fn picture(game: &Game, cell_changed: bool, bottom_changed: bool, locale: Locale) -> String {
    let map = map(game.board(), game.position(), cell_changed);
    let map_width = map.iter().map(|line| width(line)).max().unwrap_or(0);
    let beside = |(index, net): (usize, &String)| {
        format!("{}  {net}\n", pad(map.get(index).map_or("", |line| line), map_width))
    };
    marked_net(game.die(), bottom_changed, locale).iter().enumerate().map(beside).collect()
}

/// Returns at most `most` indices of `0..length`, around `centre`.
fn window(centre: usize, length: usize, most: usize) -> Range<usize> {
    let start = centre.saturating_sub(most / 2).min(length.saturating_sub(most));
    start..length.min(start + most)
}

/// Draws the cells near the die, with `...` where the map goes on.
fn map(board: &Board, die: Position, changed: bool) -> Vec<String> {
    let digits = |number: usize| number.to_string().len();
    let label = digits(board.rows() - 1);
    let fit = |cell: usize| window(die.col, board.cols(), (MAP_WIDTH - label - 8) / (cell + 2));
    let rows = window(
        die.row,
        board.rows(),
        if board.rows() > MAP_ROWS { MAP_ROWS - 2 } else { MAP_ROWS },
    );
    let near = rows.clone().flat_map(|row| fit(1).map(move |col| board[Position { row, col }]));
    let cell = digits(near.max().map_or(0, usize::from).max(board.cols() - 1));
    let cols = fit(cell);

    let more = |goes_on: bool| if goes_on { "..." } else { "" };
    let (west, east) = (more(cols.start > 0), more(cols.end < board.cols()));
    let heading = String::from_iter(cols.clone().map(|col| format!(" {col:>cell$} ")));
    let mut lines = vec![format!("{:label$}  {}{heading}", "", " ".repeat(west.len()))];
    let gap = || format!("{:label$}   ...", "");
    lines.extend((rows.start > 0).then(gap));
    for row in rows.clone() {
        let show = |col| match (Position { row, col }, board[Position { row, col }]) {
            (at, value) if at != die => format!(" {value:>cell$} "),
            (_, value) => {
                paint(if changed { NOTABLE } else { STRONG }, format!("[{value:>cell$}]"))
            }
        };
        lines.push(format!(
            "{row:>label$} |{west}{}{east}",
            String::from_iter(cols.clone().map(show))
        ));
    }
    lines.extend((rows.end < board.rows()).then(gap));
    lines
}

fn marked_net(die: Die, bottom_changed: bool, locale: Locale) -> [String; 9] {
    let mut tiles =
        Face::ALL.map(|face| format!("{}{:>3} ", pad(&locale.face(face), 6), die[face]));
    if !bottom_changed {
        return net(tiles, 10, "");
    }
    tiles[Face::Bottom as usize] = paint(NOTABLE, &tiles[Face::Bottom as usize]);
    net(tiles, 10, &paint(NOTABLE, "*"))
}

/// Unfolds a die with north up. Each tile is `columns` wide, and `mark` follows the bottom one.
pub fn net(tiles: [String; 6], columns: usize, mark: &str) -> [String; 9] {
    let [top, bottom, north, south, east, west] = tiles;
    let (gap, edge) = (" ".repeat(columns + 1), "-".repeat(columns));
    [
        format!("{gap}+{edge}+"),
        format!("{gap}|{north}|"),
        format!("+{edge}+{edge}+{edge}+"),
        format!("|{west}|{top}|{east}|"),
        format!("+{edge}+{edge}+{edge}+"),
        format!("{gap}|{south}|"),
        format!("{gap}+{edge}+"),
        format!("{gap}|{bottom}|{mark}"),
        format!("{gap}+{edge}+"),
    ]
}
