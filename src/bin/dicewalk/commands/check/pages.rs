//! The folder of `--reports`. Nothing in it is replaced unless this tool wrote it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::check::Report;
use crate::commands::files;
use crate::judge::Verdict;
use crate::show;
use crate::show::class::Files;
use crate::show::document::MAKERS_MARK;
use crate::show::failure::Failure;
use crate::show::report::{self, Reader};
use crate::show::terminal::escape_path;
use crate::source::Source;

pub const INDEX: &str = "index.html";
/// With only `.txt`, `dice.py.txt` would pass for a program.
const FEEDBACK: &str = ".feedback.txt";
/// A text ends with this and a checksum of the rest, which tells whether the tutor has edited it.
const SIGNATURE: &str = "\n(dicewalk ";
/// In bytes; a file system allows 255.
const LONGEST_STEM: usize = 150;

pub struct Pages {
    folder: PathBuf,
    /// One for each program.
    names: Vec<String>,
}

impl Pages {
    pub fn new(folder: &Path, programs: &[PathBuf]) -> Result<Self, Failure> {
        let names = names_for(programs);
        let mut paths = names.iter().map(|name| folder.join(name)).chain([folder.join(INDEX)]);
        if let Some(foreign) = paths.find(|path| path.symlink_metadata().is_ok() && !is_ours(path))
        {
            return Err(Failure::NotOurs(foreign));
        }
        fs::create_dir_all(folder).map_err(|error| Failure::Write(Some(folder.into()), error))?;
        Ok(Self { folder: folder.into(), names })
    }

    /// Everyone gets their feedback as text, and a program that was rejected gets a page too.
    pub fn write(
        &self,
        index: usize,
        report: &Report,
        source: Option<&Source>,
        reader: Reader,
    ) -> Result<Files, Failure> {
        let (page, text) = (self.names[index].clone(), feedback_beside(&self.names[index]));
        let path = self.folder.join(&text);
        if path.symlink_metadata().is_ok() && !is_ours(&path) {
            show::warn(reader.locale, &reader.locale.feedback_was_edited(&escape_path(&path)));
        } else {
            files::save(Some(&path), signed(&report::feedback(report, reader)))?;
        }
        if report.verdict() == Verdict::Accepted {
            return Ok(Files { page: None, text: Some(text) });
        }
        files::save(Some(&self.folder.join(&page)), report::page(report, source, reader)?)?;
        Ok(Files { page: Some(page), text: Some(text) })
    }

    /// Those that an earlier run wrote.
    pub fn existing(&self, index: usize) -> Files {
        let [page, text] = [self.names[index].clone(), feedback_beside(&self.names[index])]
            .map(|name| Some(name).filter(|name| is_ours(&self.folder.join(name))));
        Files { page, text }
    }

    /// Writes the index, and removes the class's pages that it no longer leads to. A page that the
    /// tutor made for something else was never in an index, and stays.
    pub fn finish(&self, index: &str) -> Result<PathBuf, Failure> {
        let path = self.folder.join(INDEX);
        let earlier = fs::read_to_string(&path).unwrap_or_default();
        files::save(Some(&path), index)?;
        let linked = HashSet::<&str>::from_iter(links_in(index));
        for name in links_in(&earlier).chain(self.names.iter().map(|name| &**name)) {
            let page = self.folder.join(name);
            if !linked.contains(name) && is_ours(&page) {
                fs::remove_file(&page).map_err(|error| Failure::Write(Some(page), error))?;
            }
        }
        Ok(path)
    }
}

fn links_in(index: &str) -> impl Iterator<Item = &str> {
    let names = index.split(r#"<a href="./"#).skip(1).filter_map(|rest| rest.split('"').next());
    names.filter(|name| !name.contains(['/', '\\']) && *name != INDEX)
}

fn feedback_beside(page: &str) -> String {
    format!("{}{FEEDBACK}", page.trim_end_matches(".html"))
}

fn signed(text: &str) -> String {
    let [first, second, ..] = <[u8; 32]>::from(Sha256::digest(text));
    format!("{text}{SIGNATURE}{first:02x}{second:02x})\n")
}

/// By its name, whether or not it has been edited.
pub fn is_feedback(path: &Path) -> bool {
    path.to_string_lossy().ends_with(FEEDBACK)
}

/// A page or a feedback file from an earlier run, which is nobody's submission.
pub fn is_a_report(path: &Path) -> bool {
    is_feedback(path) || is_ours(path)
}

pub fn is_ours(path: &Path) -> bool {
    if is_feedback(path) {
        let whole =
            path.is_file().then(|| fs::read_to_string(path).ok()).flatten().unwrap_or_default();
        return whole.rsplit_once(SIGNATURE).is_some_and(|(text, _)| signed(text) == whole);
    }
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(512).read_to_end(&mut start)).is_ok()
        && String::from_utf8_lossy(&start).contains(MAKERS_MARK)
}

/// From each path below the folder that they share, and different even where case is ignored.
fn names_for(programs: &[PathBuf]) -> Vec<String> {
    let mut folders = programs.first().into_iter().flat_map(|first| first.ancestors().skip(1));
    let shared = folders.find(|folder| programs.iter().all(|path| path.starts_with(folder)));
    let mut taken = HashSet::new();
    let name_for = |path: &PathBuf| {
        let own = shared.and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(path);
        let parts = own.components().filter(|part| matches!(part, Component::Normal(_)));
        let stem = Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy())).join("_");
        let stem = stem.replace(|c: char| !(c.is_alphanumeric() || c == '.'), "_");
        let stem = &stem[..stem.floor_char_boundary(LONGEST_STEM)];
        let numbered = (2..).map(|number| format!("{stem}-{number}.html"));
        let mut names = [format!("{stem}.html")].into_iter().chain(numbered);
        names.find(|name| name != INDEX && taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    programs.iter().map(name_for).collect()
}

#[test]
fn no_two_programs_share_a_page() {
    let paths = ["반/김/a.py", "반/김_a.py", "반/김/A.py", "반/<이>/a.py"].map(PathBuf::from);
    assert_eq!(
        names_for(&paths),
        ["김_a.py.html", "김_a.py-2.html", "김_A.py-3.html", "_이__a.py.html"]
    );
}
