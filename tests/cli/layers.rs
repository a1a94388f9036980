//! The layers of the binary, as its module docs list them: each imports only those after it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const ROOT: &str = "src/bin/dicewalk";

/// The path from `folder` and the text of each Rust file below it.
pub fn modules(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(ROOT).join(folder);
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: std::path::PathBuf| {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        (name, fs::read_to_string(&path).unwrap())
    };
    paths.filter(|path| path.extension().is_some_and(|end| end == "rs")).map(read).collect()
}

/// The first part of a path: `fix` for `fix/trim.rs`, and `main` for `main.rs`.
fn module_of(path: &str) -> &str {
    path.split(['/', '.']).next().unwrap()
}

/// The names in backquotes on the line of `file` that lists the most.
fn listed_in(file: &str) -> Vec<String> {
    let text = fs::read_to_string(Path::new(ROOT).join(file)).unwrap();
    let line = text.lines().max_by_key(|line| line.matches('`').count()).unwrap();
    line.split('`').skip(1).step_by(2).map(String::from).collect()
}

fn assert_no_upward_import(folder: &str, prefix: &str, layers: &[String]) {
    for (path, text) in modules(folder) {
        let layer = module_of(&path);
        if matches!(layer, "main" | "mod") {
            continue;
        }
        let rank = layers.iter().position(|name| name == layer).expect("every module is listed");
        // These could reach another layer without naming it in full.
        let mut forbidden = vec![format!("{prefix}::{{"), "super::super".into()];
        let is_layer_root = path == format!("{layer}.rs") || path == format!("{layer}/mod.rs");
        for above in &layers[..rank] {
            forbidden.push(format!("{prefix}::{above}"));
            forbidden.extend(is_layer_root.then(|| format!("super::{above}")));
        }
        for import in forbidden {
            assert!(!text.contains(&import), "{path} has `{import}`");
        }
    }
}

#[test]
fn no_module_imports_upward() {
    assert_no_upward_import("", "crate", &listed_in("main.rs"));
    assert_no_upward_import("show", "crate::show", &listed_in("show/mod.rs"));
}

/// Of the library, they may use only `text`, which turns bytes into text.
#[test]
fn the_engine_uses_none_of_the_librarys_dice() {
    for (path, text) in modules("") {
        let knows_dice = matches!(module_of(&path), "commands" | "show" | "built_in" | "dice");
        assert!(
            knows_dice || !text.replace("dicewalk::text::", "").contains("dicewalk::"),
            "{path}"
        );
    }
}

#[test]
fn the_modules_of_one_folder_import_no_circle() {
    for folder in ["dice/diagnose/model", "source", "fix", "fix/mutations", "check"] {
        let files = modules(folder);
        let names = BTreeSet::from_iter(files.iter().map(|(path, _)| module_of(path)));
        let mut imports = BTreeMap::<&str, BTreeSet<&str>>::new();
        for (path, text) in files.iter().filter(|(path, _)| path != "mod.rs") {
            let is_imported =
                |name: &&str| *name != module_of(path) && text.contains(&format!("{name}::"));
            imports
                .entry(module_of(path))
                .or_default()
                .extend(names.iter().copied().filter(is_imported));
        }
        // Without a circle, some module always imports none of those that are left.
        while let Some((&leaf, _)) =
            imports.iter().find(|(_, used)| used.iter().all(|name| !imports.contains_key(name)))
        {
            imports.remove(leaf);
        }
        assert!(imports.is_empty(), "{folder}: {imports:?}");
    }
}
