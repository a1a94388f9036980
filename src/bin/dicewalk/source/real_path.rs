//! Tells where a path really leads, so that two paths can be compared.

use std::path::{Path, PathBuf};

/// The path without links or `..`, as far as it exists.
pub fn real(path: &Path) -> PathBuf {
    if let Ok(real) = path.canonicalize() {
        return real;
    }
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => real(&Path::new(".").join(folder)).join(name),
        _ => path.to_owned(),
    }
}
