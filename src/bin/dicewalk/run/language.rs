//! The languages, their allowances and their tools.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::{Limits, MEGABYTE, RunError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match &*path.extension()?.to_str()?.to_ascii_lowercase() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The judge's limits for this language, given those for compiled code.
    pub fn allowance(self, base: Limits) -> Limits {
        let ((time_factor, seconds), (memory_factor, megabytes)) = match self {
            Self::C | Self::Cpp | Self::Rust => return base,
            Self::Java => ((2, 1), (2, 16)),
            Self::Python | Self::JavaScript => ((3, 2), (2, 32)),
        };
        Limits {
            time: base.time * time_factor + Duration::from_secs(seconds),
            memory: base.memory * memory_factor + megabytes * MEGABYTE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Cc,
    Cxx,
    Javac,
    Java,
    Python,
    Node,
    Rustc,
}

impl Tool {
    /// The environment variable that overrides the search.
    pub fn variable(self) -> String {
        format!("{self:?}").to_uppercase()
    }

    /// The commands to look for, best first.
    pub fn commands(self) -> &'static [&'static str] {
        match self {
            Self::Cc if cfg!(windows) => &["gcc", "clang", "cl"],
            Self::Cc => &["gcc", "clang", "cc"],
            Self::Cxx if cfg!(windows) => &["g++", "clang++", "cl"],
            Self::Cxx => &["g++", "clang++", "c++"],
            Self::Javac => &["javac"],
            Self::Java => &["java"],
            // There, `python3` is often a stub that opens the Microsoft Store.
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python"],
            Self::Node => &["node", "nodejs"],
            Self::Rustc => &["rustc"],
        }
    }

    pub(super) fn overridden(self) -> Option<String> {
        std::env::var(self.variable()).ok().filter(|value| !value.trim().is_empty())
    }

    /// The tool's full path, followed by any arguments that its variable gives.
    pub(super) fn find(self) -> Result<Vec<OsString>, RunError> {
        let locate = |words: &[&str]| {
            let path = std::path::absolute(which::which(words[0]).ok()?).ok()?;
            Some(
                std::iter::once(path.into()).chain(words[1..].iter().map(OsString::from)).collect(),
            )
        };
        let overridden = self.overridden();
        let found = match &overridden {
            Some(value) => {
                locate(&[value]).or_else(|| locate(&Vec::from_iter(value.split_whitespace())))
            }
            None => self.commands().iter().find_map(|command| locate(&[command])),
        };
        found.ok_or(RunError::MissingTool { tool: self, overridden })
    }
}
