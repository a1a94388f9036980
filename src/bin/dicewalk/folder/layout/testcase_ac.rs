//! Reads the format of testcase.ac, as its `FORMAT.en.md` specifies it.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::settings_file::{size_limit, time_limit, yaml};
use super::test_files::Text;
use super::{FixedTest, Format, Layout, Metadata, loose, unsupported};
use crate::folder::comparison::Comparison;
use crate::folder::error::ProblemError;
use crate::judge::Origin;
use crate::source::Language;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct File {
    title: Option<String>,
    external_link: Option<String>,
    time_limit_ms: f64,
    memory_limit_mb: f64,
    is_special_judge: bool,
    output_only: bool,
    codes: HashMap<String, String>,
}

const KEYS_OF_LIMITS: [&str; 3] = ["timeLimitMs", "memoryLimitMb", "isSpecialJudge"];

pub fn read(layout: &mut Layout, path: &Path, judged: &[PathBuf]) -> Result<(), ProblemError> {
    // A misspelt limit must not pass for no limit. Any other key may be a tutor's own note.
    let keys: BTreeMap<String, IgnoredAny> = yaml(path)?;
    for key in keys.keys().filter(|key| !KEYS_OF_LIMITS.contains(&key.as_str())) {
        let signs = ["time", "memory", "limit", "special", "tolerance", "interactive"];
        if signs.iter().any(|sign| key.to_lowercase().contains(sign)) {
            return Err(unsupported(path, key));
        }
    }
    let file: File = yaml(path)?;
    layout.metadata = Metadata {
        title: file.title,
        link: file.external_link,
        time: time_limit(path, "timeLimitMs", file.time_limit_ms / 1000.0)?,
        megabytes: size_limit(path, "memoryLimitMb", file.memory_limit_mb)?,
        comparison: Comparison::TestcaseAc,
        languages: file.codes,
        needs_a_checker: file.is_special_judge,
        ..Metadata::default()
    };
    (layout.format, layout.checker_format) = (Format::TestcaseAc, Format::TestcaseAc);
    layout.find_programs();
    loose::read_tests(layout, judged, Text::Official)?;
    if file.output_only && layout.tests.is_empty() {
        layout.tests.push(FixedTest::new("empty", Origin::Fixed, "".into(), None));
    }
    Ok(())
}

/// Returns `None` for a language that is not supported.
pub fn language_tagged(tag: &str) -> Option<(&'static Language, Option<&'static str>)> {
    let (file, standard) = match tag {
        "cpp14" => ("a.cpp", Some("gnu++14")),
        "cpp17" => ("a.cpp", Some("gnu++17")),
        "cpp20" => ("a.cpp", Some("gnu++2a")),
        "cpp23" => ("a.cpp", None),
        "c99" | "c11" => ("a.c", None),
        "python3" | "pypy3" => ("a.py", None),
        "java" => ("a.java", None),
        "nodejs" => ("a.js", None),
        "rust2021" => ("a.rs", None),
        _ => return None,
    };
    Some((Language::of(file.as_ref())?, standard))
}
