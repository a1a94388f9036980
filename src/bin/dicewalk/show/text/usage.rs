//! Words a usage error in Korean. The English is clap's own.

use std::error::Error as _;

use clap::error::{ContextKind, Error, ErrorKind};

use crate::show::terminal::escape;

pub fn in_korean(error: &Error) -> String {
    let part = |kind| {
        error.get(kind).map(|value| escape(value.to_string())).filter(|text| !text.is_empty())
    };
    let [argument, value, other] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg].map(part);
    let argument = argument.or_else(|| part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let mut lines = vec![match (error.kind(), value) {
        (ErrorKind::UnknownArgument, _) => {
            format!("알 수 없는 옵션이거나 필요 없는 인자입니다: {argument}")
        }
        (ErrorKind::InvalidSubcommand, _) => format!("알 수 없는 명령입니다: {argument}"),
        (ErrorKind::MissingRequiredArgument, _) => format!("필요한 인자가 빠졌습니다: {argument}"),
        (ErrorKind::InvalidValue, None) => format!("옵션에 값이 빠졌습니다: {argument}"),
        (_, Some(value)) => format!("{argument}에 쓸 수 없는 값입니다: {value}"),
        (ErrorKind::ArgumentConflict, _) => match other {
            Some(other) if other == argument => format!("한 번만 쓸 수 있습니다: {argument}"),
            Some(other) => format!("함께 쓸 수 없습니다: {argument}, {other}"),
            None => "파일 이름은 명령 뒤에 쓰세요".into(),
        },
        _ => format!("명령줄을 이해하지 못했습니다 {argument}"),
    }];
    lines.extend(part(ContextKind::ValidValue).map(|values| format!("쓸 수 있는 값: {values}")));
    lines.extend(error.source().map(|cause| wanted(&cause.to_string())));
    let guesses =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    lines.extend(guesses.into_iter().filter_map(part).map(|guess| format!("비슷한 이름: {guess}")));
    lines.push("사용법을 보려면 --help를 붙여 실행하세요.".into());
    lines.join("\n")
}

/// Says in Korean what value is wanted, given the English error of its parser.
fn wanted(cause: &str) -> String {
    if cause.contains("seconds") {
        "초 단위로 쓰세요(예: 2, 0.5).".into()
    } else if cause.contains("1e-6") {
        "1e-6처럼 작은 수로 쓰세요.".into()
    } else if cause.contains("A..B") {
        "A..B 꼴로 쓰세요(1 <= A <= B).".into()
    } else if let Some((_, range)) = cause.split_once(" is not in ") {
        format!("쓸 수 있는 범위: {}", range.replace("..=", "~").replace("..", "~"))
    } else {
        "너무 크지 않은 0 이상의 정수로 쓰세요.".into()
    }
}
