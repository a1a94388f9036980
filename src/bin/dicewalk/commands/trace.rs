use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use dicewalk::Method;

use super::files::Input;
use crate::dice::cases::replay::Replay;
use crate::show::failure::Failure;
use crate::show::text::Locale;
use crate::show::trace;

/// Show every step in the terminal: the map, the unfolded die and what changed
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicewalk trace case.in --steps 3..5 --method labels")]
pub struct Options {
    /// The case; standard input if left out or `-`
    file: Option<PathBuf>,

    /// Also show the arrays that this method keeps
    #[arg(long, value_parser = method())]
    method: Option<Method>,

    /// Only these steps, counted from 1 with both ends included: 3..5, 3.., ..5 or 3
    #[arg(long, value_name = "A..B", value_parser = steps)]
    steps: Option<RangeInclusive<usize>>,

    /// Print one line of JSON for each command
    #[arg(long)]
    json: bool,
}

fn method() -> impl TypedValueParser<Value = Method> {
    let names = PossibleValuesParser::new(["values", "labels"]);
    names.map(|name| if name == "labels" { Method::Labels } else { Method::Values })
}

fn steps(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
    match (number(first, 1), number(last, usize::MAX)) {
        (Ok(first), Ok(last)) if 1 <= first && first <= last => Ok(first..=last),
        _ => Err("expected A..B, with 1 <= A <= B"),
    }
}

pub fn run(options: &Options, locale: Locale) -> Result<(), Failure> {
    let case = Input::open(options.file.as_deref())?.read_case(locale)?;
    let total = case.commands().len();
    let steps = options.steps.clone().unwrap_or(0..=total);
    if *steps.start() > total {
        return Err(Failure::NoSuchStep { first: *steps.start(), total });
    }
    let mut stdout = BufWriter::new(anstream::stdout().lock());
    let mut print = |text: String| stdout.write_all(text.as_bytes()).map_err(Failure::stdout);
    let mut replay = Replay::new(&case);
    if steps.contains(&0) && !options.json {
        print(trace::describe_start(&replay.game, locale))?;
    }
    while let Some(frame) = replay.next().filter(|frame| frame.number <= *steps.end()) {
        match (steps.contains(&frame.number), options.json) {
            (false, _) => {}
            (true, true) => print(trace::json_line(&frame, replay.game.board()))?,
            (true, false) => {
                print(trace::describe(&frame, total, &replay.game, options.method, locale))?
            }
        }
    }
    stdout.flush().map_err(Failure::stdout)
}
