//! Python and JavaScript, whose syntax errors count as compile errors.

use std::ffi::OsString;
use std::path::Path;

use super::{Halt, Site, with};
use crate::run::program::Furnishings;
use crate::run::source::pattern;
use crate::run::{Quirk, Tool};

pub fn python(site: &mut Site, furnishings: &mut Furnishings) -> Result<Vec<OsString>, Halt> {
    const NAME: &str = "main.py";
    const CHECK: &str = "import py_compile, sys\n\
        print(sys.executable) if py_compile.compile('main.py') else sys.exit(1)";
    let source = &mut site.source;
    // The copy is UTF-8, whatever the original declared.
    let declared_encoding = pattern(r"\A((?:.*\n)?[ \t]*#).*coding[:=].*");
    source.text = declared_encoding.replace(&source.text, "$1").into_owned();
    if pattern(r"\b(?:breakpoint|set_trace)\s*\(").is_match(&source.code()) {
        source.quirks.push(Quirk::Breakpoint);
    }
    let mut python = Tool::Python.find()?;
    let executable = site.compile(NAME, &with(python.clone(), &["-W", "ignore", "-c", CHECK]))?;
    // A launcher such as pyenv's can take longer than the run itself, so it is passed only once.
    if Tool::Python.overridden().is_none() && Path::new(executable.trim()).is_file() {
        python = vec![executable.trim().into()];
    }
    furnishings.script = Some((NAME.into(), site.source.text.clone()));
    Ok(with(python, &["-W", "ignore", NAME]))
}

pub fn javascript(
    site: &mut Site,
    path: &Path,
    furnishings: &mut Furnishings,
) -> Result<Vec<OsString>, Halt> {
    let is_module = path.extension().is_some_and(|extension| extension == "mjs")
        || pattern(r"(?m)^\s*import\s").is_match(&site.source.code());
    let name = if is_module { "main.mjs" } else { "main.cjs" };
    let node = Tool::Node.find()?;
    site.compile(name, &with(node.clone(), &["--check", name]))?;
    furnishings.script = Some((name.into(), site.source.text.clone()));
    // In kilobytes. On Windows the real stack is too small to back a larger figure.
    let stack: &[&str] = if cfg!(windows) { &[] } else { &["--stack-size=60000"] };
    Ok(with(with(node, stack), &[name]))
}
