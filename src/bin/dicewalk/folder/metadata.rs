//! What a problem says of itself, in each tool's own file.

use std::fs;
use std::path::Path;
use std::time::Duration;

use dicewalk::text::decode_source;
use serde::Deserialize;
use serde_json::Value;

use super::comparison::{Comparison, Tolerance};
use super::error::{Fault, ProblemError, unreadable};
use super::test_files::MOST_MEGABYTES;
use crate::process::MEGABYTE;

pub const OF_TESTCASE_AC: &str = "metadata.yaml";
pub const OF_A_PACKAGE: &str = "problem.yaml";

#[derive(Default)]
pub struct Metadata {
    pub title: Option<String>,
    pub link: Option<String>,
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    pub comparison: Comparison,
    pub needs_a_checker: bool,
    pub is_interactive: bool,
    pub takes_no_input: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TestcaseAc {
    title: Option<String>,
    external_link: Option<String>,
    time_limit_ms: f64,
    memory_limit_mb: Option<u64>,
    is_special_judge: bool,
    output_only: bool,
}

/// Both versions of the format of Kattis and the ICPC. A name or a type may be one text or several.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Package {
    name: Value,
    r#type: Value,
    validation: String,
    validator_flags: String,
    limits: PackageLimits,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PackageLimits {
    time_limit: Option<f64>,
    memory: Option<u64>,
}

/// A `.prob` file of Competitive Programming Helper.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Prob {
    name: Option<String>,
    url: Option<String>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    #[serde(default)]
    interactive: bool,
    tests: Vec<ProbTest>,
}

#[derive(Deserialize)]
pub struct ProbTest {
    pub input: String,
    pub output: String,
}

impl Metadata {
    pub fn of_testcase_ac(path: &Path) -> Result<Self, ProblemError> {
        let file: TestcaseAc = yaml(path)?;
        Ok(Self {
            title: file.title,
            link: file.external_link,
            time: seconds(file.time_limit_ms / 1000.0),
            megabytes: file.memory_limit_mb,
            comparison: Comparison::TestcaseAc,
            needs_a_checker: file.is_special_judge,
            takes_no_input: file.output_only,
            ..Self::default()
        })
    }

    pub fn of_a_package(path: &Path) -> Result<Self, ProblemError> {
        let file: Package = yaml(path)?;
        let kind = format!("{} {}", file.r#type, file.validation);
        let for_domjudge =
            || fs::read_to_string(path.with_file_name(".timelimit")).ok()?.trim().parse().ok();
        let has_a_judge = ["output_validators", "output_validator"]
            .iter()
            .any(|name| path.with_file_name(name).is_dir());
        Ok(Self {
            title: file
                .name
                .as_str()
                .or(file.name["ko"].as_str())
                .or(file.name["en"].as_str())
                .map(Into::into),
            time: file.limits.time_limit.or_else(for_domjudge).and_then(seconds),
            megabytes: file.limits.memory,
            comparison: comparison_for(&file.validator_flags),
            needs_a_checker: kind.contains("custom") || has_a_judge,
            is_interactive: kind.contains("interactive") || kind.contains("multi-pass"),
            ..Self::default()
        })
    }

    pub fn of_a_prob_file(path: &Path) -> Result<(Self, Vec<ProbTest>), ProblemError> {
        let file: Prob =
            serde_json::from_str(&text_of(path)?).map_err(|error| malformed(path, error))?;
        let metadata = Self {
            title: file.name,
            // For a problem that was typed in, it is the path of the source.
            link: file.url.filter(|url| url.starts_with("http")),
            time: file.time_limit.and_then(|milliseconds| seconds(milliseconds / 1000.0)),
            megabytes: file.memory_limit,
            comparison: Comparison::TrimmedLines,
            is_interactive: file.interactive,
            ..Self::default()
        };
        Ok((metadata, file.tests))
    }
}

/// That of Kattis's default judge, with these flags.
fn comparison_for(flags: &str) -> Comparison {
    let flags = Vec::from_iter(flags.split_whitespace());
    let value = |name: &str| flags.array_windows().find(|[flag, _]| *flag == name)?[1].parse().ok();
    let error = |kind| value(kind).or(value("float_tolerance"));
    let tolerance = match (error("float_absolute_tolerance"), error("float_relative_tolerance")) {
        (None, None) => None,
        (absolute, relative) => {
            Some(Tolerance { absolute: absolute.unwrap_or(0.0), relative: relative.unwrap_or(0.0) })
        }
    };
    let ignores_case = !flags.contains(&"case_sensitive");
    if flags.contains(&"space_change_sensitive") && !ignores_case && tolerance.is_none() {
        return Comparison::Lines;
    }
    Comparison::Words { ignores_case, tolerance }
}

/// `None` for a limit that is no limit, such as 0.
fn seconds(seconds: f64) -> Option<Duration> {
    const A_DAY: f64 = 86_400.0;
    (seconds > 0.0 && seconds < A_DAY).then(|| Duration::from_secs_f64(seconds))
}

fn yaml<T: Default + serde::de::DeserializeOwned>(path: &Path) -> Result<T, ProblemError> {
    let read: Option<T> =
        serde_saphyr::from_str(&text_of(path)?).map_err(|error| malformed(path, error))?;
    Ok(read.unwrap_or_default())
}

fn text_of(path: &Path) -> Result<String, ProblemError> {
    if path.metadata().map_err(unreadable(path))?.len() > MOST_MEGABYTES * MEGABYTE {
        return Err(ProblemError(path.into(), Fault::TooLarge));
    }
    Ok(decode_source(&fs::read(path).map_err(unreadable(path))?).0)
}

fn malformed(path: &Path, error: impl ToString) -> ProblemError {
    ProblemError(path.into(), Fault::Malformed(error.to_string()))
}
