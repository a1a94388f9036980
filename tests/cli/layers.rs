//! The layers of the binary, as its module docs list them: each imports only those after it.

use std::fs;
use std::path::Path;

const ROOT: &str = "src/bin/dicewalk";

/// The names in backquotes on the line of `file` that lists the most.
fn listed_in(file: &str) -> Vec<String> {
    let text = fs::read_to_string(Path::new(ROOT).join(file)).unwrap();
    let line = text.lines().max_by_key(|line| line.matches('`').count()).unwrap();
    line.split('`').skip(1).step_by(2).map(String::from).collect()
}

fn assert_no_upward_import(folder: &str, prefix: &str, layers: &[String]) {
    let root = Path::new(ROOT).join(folder);
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let module = path.strip_prefix(&root).unwrap().with_extension("");
        let Some(layer) = module.iter().next().and_then(|name| name.to_str()) else { continue };
        if path.extension().is_none_or(|end| end != "rs") || matches!(layer, "main" | "mod") {
            continue;
        }
        let rank = layers.iter().position(|name| name == layer).expect("every module is listed");
        let text = fs::read_to_string(&path).unwrap();
        // These could reach another layer without naming it in full.
        let mut forbidden = vec![format!("{prefix}::{{"), "super::super".into()];
        let is_layer_root = module.iter().skip(1).all(|name| name == "mod");
        for above in &layers[..rank] {
            forbidden.push(format!("{prefix}::{above}"));
            forbidden.extend(is_layer_root.then(|| format!("super::{above}")));
        }
        for import in forbidden {
            assert!(!text.contains(&import), "{} has `{import}`", path.display());
        }
    }
}

#[test]
fn no_module_imports_upward() {
    assert_no_upward_import("", "crate", &listed_in("main.rs"));
    assert_no_upward_import("show", "crate::show", &listed_in("show/mod.rs"));
}
