//! Detects syntax that is newer than the toolchain, so that the error is not blamed on the learner.

use tree_sitter::Node;

use super::tool::Toolchain;
use super::{Quirk, Source};

/// A major and a minor version, such as `[3, 10]`.
pub type Version = [u32; 2];

/// The quirk, if the toolchain is older than the newest syntax in the source. `introduced` gives
/// the version that a node came with.
pub fn needs_newer(
    source: &Source,
    toolchain: &Toolchain,
    introduced: fn(&Source, Node) -> Option<Version>,
) -> Option<Quirk> {
    let needed = source.nodes().filter_map(|node| introduced(source, node)).max()?;
    let product = toolchain.version.split(' ').next()?;
    (toolchain.number()? < needed).then(|| Quirk::NeedsNewerToolchain {
        needed: match needed {
            [major, 0] => format!("{product} {major}"),
            [major, minor] => format!("{product} {major}.{minor}"),
        },
        found: toolchain.version.clone(),
    })
}

impl Toolchain {
    pub fn number(&self) -> Option<Version> {
        // JDK 8 calls itself 1.8.
        let text = self.version.replace("JDK 1.", "JDK ");
        let mut numbers = text.split_once(' ')?.1.split(|c: char| !c.is_ascii_digit());
        let major = numbers.next()?.parse().ok()?;
        Some([major, numbers.next().and_then(|minor| minor.parse().ok()).unwrap_or(0)])
    }
}
