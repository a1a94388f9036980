//! One JDK, for both `javac` and `java`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::source::tool::{self, Flaw, SmokeTest, SmokeTestError, Tool, Toolchain, with};

pub static JDK: Tool = Tool {
    variable: "JAVAC",
    commands: &["javac"],
    package: "JDK (adoptium.net)",
    elsewhere: || {
        tool::installed(if cfg!(windows) {
            &[
                "JAVA_HOME/bin/javac.exe",
                "ProgramFiles/*/*jdk*/bin/javac.exe",
                "USERPROFILE/.jdks/*/bin/javac.exe",
            ]
        } else {
            &["JAVA_HOME/bin/javac"]
        })
    },
    verify,
    search: OnceLock::new(),
};

/// Without the first flag, the JVM leaves a temporary folder behind. Without the others, it writes
/// in Windows's code page; `file.encoding` serves up to JDK 17, and the streams' flags from 19 on.
pub const JVM_FLAGS: [&str; 4] = [
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

pub fn compiling(jdk: &Toolchain, files: &[&str]) -> Vec<OsString> {
    let mut words = jdk.words.clone();
    // A build this short ends before the optimising JIT compiler would pay off.
    let flags = JVM_FLAGS.iter().chain(&["-XX:TieredStopAtLevel=1"]);
    words.extend(flags.map(|flag| format!("-J{flag}").into()));
    with(with(words, &["-encoding", "UTF-8", "-nowarn", "-cp", "."]), files)
}

fn verify(smoke_test: &SmokeTest, jdk: &mut Toolchain) -> Result<(), SmokeTestError> {
    const PROGRAM: &str = "class Main { public static void main(String[] words) { \
        System.out.println(\"JDK \" + System.getProperty(\"java.version\")); } }";
    smoke_test.scratch.write("Main.java", PROGRAM)?;
    smoke_test.run(jdk, &compiling(jdk, &["Main.java"]))?;
    for runtime in runtimes(jdk.words[0].as_ref()) {
        let words = with(with(runtime.clone(), &JVM_FLAGS), &["-cp", ".", "Main"]);
        match smoke_test.ask(jdk, &words, "JDK") {
            Ok(version) => {
                (jdk.runtime, jdk.version) = (runtime, format!("JDK {version}"));
                return Ok(());
            }
            Err(SmokeTestError::Flawed(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Err(SmokeTestError::Flawed(Flaw::NoRuntime))
}

/// The `java` beside the compiler comes first, since the one on PATH is often older.
fn runtimes(compiler: &Path) -> Vec<Vec<OsString>> {
    if let Some(value) = tool::value_of("JAVA") {
        return Vec::from_iter(tool::command_in(&value));
    }
    let java = format!("java{}", std::env::consts::EXE_SUFFIX);
    let linked = compiler.canonicalize().ok().filter(|_| compiler.is_symlink());
    let own = linked
        .iter()
        .map(PathBuf::as_path)
        .chain([compiler])
        .map(|path| path.with_file_name(&java));
    let home = tool::value_of("JAVA_HOME").map(|home| Path::new(&home).join("bin").join(&java));
    let all = own.chain(home).filter(|path| path.is_file()).chain(tool::on_path("java"));
    all.map(|path| vec![path.into()]).collect()
}
