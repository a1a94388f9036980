use std::ffi::OsString;

use super::SourceError;

/// A compiler or a runtime, and how to find it.
#[derive(Debug)]
pub struct Tool {
    /// The environment variable that overrides the search.
    pub variable: &'static str,
    /// The commands to look for, best first.
    pub commands: &'static [&'static str],
    /// What to install to get it on this system.
    pub package: &'static str,
}

impl Tool {
    pub(super) fn overridden(&self) -> Option<String> {
        std::env::var(self.variable).ok().filter(|value| !value.trim().is_empty())
    }

    /// The tool's full path, followed by any arguments that its variable gives.
    pub(super) fn find(&'static self) -> Result<Vec<OsString>, SourceError> {
        let locate = |words: &[&str]| {
            let path = std::path::absolute(which::which(words[0]).ok()?).ok()?;
            Some(with(vec![path.into()], &words[1..]))
        };
        let overridden = self.overridden();
        let found = match &overridden {
            Some(value) => {
                locate(&[value]).or_else(|| locate(&Vec::from_iter(value.split_whitespace())))
            }
            None => self.commands.iter().find_map(|command| locate(&[command])),
        };
        found.ok_or(SourceError::MissingTool { tool: self, overridden })
    }
}

/// A command line with more arguments.
pub(super) fn with(mut words: Vec<OsString>, more: &[&str]) -> Vec<OsString> {
    words.extend(more.iter().map(OsString::from));
    words
}
