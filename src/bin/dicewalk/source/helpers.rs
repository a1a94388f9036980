//! The files beside a source that it may need: a class, a header or a module.

use std::path::{Path, PathBuf};

use same_file::is_same_file;
use tree_sitter::Node;

use super::file_paths::stays_inside;
use super::{Source, syntax};

/// No real solution has nearly this many helper files.
const MOST_HELPERS: usize = 16;

/// The path of a source, and the paths of its helpers if it can be read.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let helped = Source::read(path).ok().and_then(|source| source.with_helpers());
    let helpers = helped.iter().flat_map(Source::helpers).map(|helper| helper.path.clone());
    helpers.chain([path.to_owned()]).collect()
}

impl Source {
    /// Whether it starts a program, and does not just define things for one.
    pub fn has_an_entry_point(&self) -> bool {
        if self.language.needs_main {
            return self.has_word("main");
        }
        // A script is a program if it prints, and its top level prints or calls a function.
        let is_a_statement =
            |call: Node| call.parent().is_some_and(|outer| outer.kind() == "expression_statement");
        let acts =
            |node: Node| self.is_a_print(node) || syntax::is_call(node) && is_a_statement(node);
        self.nodes().any(|node| self.is_a_print(node))
            && self.nodes().any(|node| acts(node) && syntax::function_of(node).is_none())
    }

    /// This source with the files that it uses, directly or not, or `None` if there are none. Each
    /// helper is named by its path from this source's folder.
    pub fn with_helpers(&self) -> Option<Self> {
        let folder = self.path.parent().filter(|_| !self.is_alone)?;
        let mut all = vec![self.clone()];
        for next in 0..=MOST_HELPERS {
            let Some(user) = all.get(next) else { break };
            let beside = user.path.parent()?.to_owned();
            for path in (self.language.helpers)(user, &all).iter().map(|name| beside.join(name)) {
                let Ok(name) = path.strip_prefix(folder) else { continue };
                let parts =
                    name.iter().filter(|&part| part != ".").map(|part| part.to_string_lossy());
                let name = Vec::from_iter(parts).join("/");
                let is_known = |known: &Self| is_same_file(&known.path, &path).unwrap_or(true);
                let is_wanted = all.len() <= MOST_HELPERS && stays_inside(&name) && path.is_file();
                if is_wanted && !all.iter().any(is_known) {
                    all.extend(self.read_helper(&path, name));
                }
            }
        }
        (all.len() > 1).then(|| self.helped_by(all.split_off(1)))
    }
}
