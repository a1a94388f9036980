//! Java as Eclipse leaves it: in a package, under any class name, in a file of any name.

use std::ffi::OsString;
use std::path::Path;

use super::{Halt, Site, with};
use crate::run::source::{Source, pattern};
use crate::run::{Limits, MEGABYTE, Quirk, Tool};

/// A Java identifier. Unlike `\w`, it takes in Korean.
const NAME: &str = r"[\w$\x{80}-\x{10FFFF}]+";

pub fn build(site: &mut Site, path: &Path, limits: Limits) -> Result<Vec<OsString>, Halt> {
    let (javac, java) = (Tool::Javac.find()?, Tool::Java.find()?);
    let source = &mut site.source;
    if source.replace(r"\bpackage\s[^;]*;", "") {
        source.quirks.push(Quirk::JavaPackage);
    }
    let classes = Classes::of(source);
    if let Some(main) = classes.main.filter(|main| main != "Main") {
        source.quirks.push(Quirk::JavaClassName(main));
    }
    if let Some(public) = classes.public.filter(|name| path.file_stem() != Some(name.as_ref())) {
        source.quirks.push(Quirk::JavaFileName(public));
    }
    // A class becomes a file, and Java cannot name a Korean file under every locale.
    for (number, name) in classes.all.iter().filter(|name| !name.is_ascii()).enumerate() {
        let ascii = format!("Renamed{number}");
        let rename = |found: &regex_lite::Captures| {
            if found[0] == **name { ascii.clone() } else { found[0].to_owned() }
        };
        source.text = pattern(NAME).replace_all(&source.text, rename).into_owned();
    }

    let Classes { main, public, .. } = Classes::of(source);
    let file = format!("{}.java", public.as_deref().unwrap_or("Main"));
    // Without this flag the JVM leaves a folder in the system's temporary one.
    let flags = ["-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn"];
    site.compile(&file, &with(with(javac, &flags), &["-cp", ".", &file]))?;

    let heap = format!("-Xmx{}m", (limits.memory / MEGABYTE).clamp(16, 8192));
    let flags =
        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss256m", &heap, "-Dfile.encoding=UTF-8"];
    let mut words = with(with(java, &flags), &["-DONLINE_JUDGE=1", "-DBOJ=1", "-cp"]);
    words.extend([site.scratch.path().into(), main.unwrap_or("Main".into()).into()]);
    Ok(words)
}

#[derive(Default)]
struct Classes {
    all: Vec<String>,
    /// The public top-level class, which the file must be named after.
    public: Option<String>,
    /// The class that holds `main`, as `Outer$Inner` if nested.
    main: Option<String>,
}

impl Classes {
    fn of(source: &Source) -> Self {
        let landmarks = pattern(&format!(
            r"(\bpublic\s+(?:(?:final|abstract)\s+)*)?\b(?:class|interface|enum|record)\s+({NAME})|\bvoid\s+main\s*\(|[{{}}]"
        ));
        let mut classes = Self::default();
        // One entry for each open brace: the class that it opens, if any.
        let (mut open, mut declared) = (Vec::new(), None);
        for found in landmarks.captures_iter(&source.code()) {
            match (&found[0], found.get(2)) {
                (_, Some(name)) => {
                    let name = name.as_str().to_owned();
                    if open.is_empty() && found.get(1).is_some() {
                        classes.public = Some(name.clone());
                    }
                    classes.all.push(name.clone());
                    declared = Some(name);
                }
                ("{", _) => open.push(declared.take()),
                ("}", _) => drop(open.pop()),
                _ => {
                    let holder = Vec::from_iter(open.iter().flatten().cloned()).join("$");
                    if !holder.is_empty() && (classes.main.is_none() || holder == "Main") {
                        classes.main = Some(holder);
                    }
                }
            }
        }
        classes
    }
}
