//! A folder with a subfolder for each student.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::submitted::PATIENT;
use crate::support::{Run, assert_has, dicewalk};

const RIGHT: &str = include_str!("../programs/right/plain.py");
const WRONG: &str = include_str!("../../examples/forgets-to-clear.py");
const C: &str = include_str!("../programs/right/plain.c");

struct Class(TempDir);

impl Class {
    fn of(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn check(&self, line: &str) -> Command {
        let mut check = dicewalk(&["check"]);
        check.args(line.split(' ')).current_dir(&self.0);
        check
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn rows(&self, columns: usize) -> Vec<String> {
        let cut =
            |line: &str| Vec::from_iter(line.split(',').take(columns)).join(",").replace('\\', "/");
        // A line end inside a cell is a bare LF.
        self.read("a.csv").split_terminator("\r\n").skip(1).map(cut).collect()
    }
}

#[test]
fn each_program_is_found_once_and_what_cannot_be_judged_says_why() {
    let class = Class::of(&[
        ("=반/가/Main.java", "class Main { Die die; public static void main(String[] a) {} }"),
        ("=반/가/Die.java", "class Die {}"),
        ("=반/가/module-info.java", ""),
        ("=반/나/cube.py", ""),
        ("=반/나/dice.py", "import cube"),
        ("=반/나/env/pyvenv.cfg", ""),
        ("=반/나/env/lib/six.py", ""),
        ("=반/다/.idea/a.py", ""),
        ("=반/다/cmake-build-debug/a.c", ""),
        ("=반/다/notes.md", ""),
        ("=반/다/풀이.ipynb", "{}"),
        ("=반/라/a.kt", ""),
    ]);
    let ran = class
        .check("=반 --csv a.csv --json --lang ko")
        .envs([("JAVAC", "none"), ("PYTHON", "none")])
        .run();
    assert_eq!((ran.status, &*ran.stdout), (2, ""));
    let names = ["가/Main.java", "나/dice.py", "다/풀이.ipynb", "라/a.kt"];
    assert_eq!(class.rows(2), names.map(|name| format!("'=반/{name},not-judged")));
    let table = class.read("a.csv");
    assert!(table.starts_with("\u{FEFF}program,verdict,passed,cases,mistakes,lines,message"));
    ["JAVAC=none", "노트북", "dicewalk check -- "].iter().for_each(|part| assert_has(&table, part));
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
#[ignore = "needs Python"]
fn a_zip_with_a_root_entry_or_a_download_mark_is_whole() {
    let right = include_bytes!("../programs/right/plain.py");
    let zip = zipped(&[("/", b""), ("dice.py", right), ("dice.py:Zone.Identifier", b"[Zone]")]);
    let ran = crate::desk::Desk::new().with("class/kim.zip", zip).run("check class --no-explain");
    assert_eq!(ran.status, 0, "{ran:?}");
}

#[test]
fn no_student_goes_without_a_row() {
    let class = Class::of(&[
        ("c/README.md", ""),
        ("c/input.txt", "1 1 0 0 1\n0\n1\n"),
        ("c/a/dice.txt", "print(0)"),
        ("c/b/dice", "int main() { return 0; }"),
        ("c/c/one.png", ""),
        ("c/c/two.png", ""),
        ("c/d/dice.7z", ""),
        ("c/e.pdf", "%PDF"),
        ("c/e2.exe", "MZ"),
        ("c/f.zip", "no zip"),
        ("c/tests/1.in", ""),
    ]);
    let path = |name| class.0.path().join(name);
    fs::create_dir(path("c/g")).unwrap();
    fs::write(path("c/h.zip"), zipped(&[("../../escaped.py", b"")])).unwrap();
    fs::write(path("c/i.zip"), zipped(&[("a.py", &vec![0; 65 << 20])])).unwrap();
    let ran = class.check("c --csv a.csv").run();
    assert_eq!(ran.status, 2);
    let names = [
        "a/dice.txt",
        "b/dice",
        "c",
        "d/dice.7z",
        "e.pdf",
        "e2.exe",
        "f.zip",
        "g",
        "h.zip",
        "i.zip",
    ];
    assert_eq!(class.rows(2), names.map(|name| format!("c/{name},not-judged")));
    for advice in ["save it as .py", "no program in it", "Unpack it", "damaged", "64 MB"] {
        assert_has(&class.read("a.csv"), advice);
    }
}

#[test]
fn a_class_that_is_zipped_with_its_folder_loses_nobody() {
    let class = Class::of(&[]);
    fs::write(class.0.path().join("c.zip"), zipped(&[("c/a/", b""), ("c/b.pdf", b"%PDF")]))
        .unwrap();
    class.check("c.zip --csv a.csv").run();
    assert_eq!(class.rows(2), ["c.zip/c/a,not-judged", "c.zip/c/b.pdf,not-judged"]);
}

#[test]
#[ignore = "needs Python"]
fn a_zip_and_a_file_from_notepad_are_judged() {
    let class = Class::of(&[("c/a/dice.py.txt", RIGHT), ("c/a/memo.txt", "to do")]);
    let files = [("풀이/dice.py", RIGHT.as_bytes()), ("__MACOSX/풀이/._dice.py", b"")];
    fs::write(class.0.path().join("c/b.zip"), zipped(&files)).unwrap();
    assert_eq!(class.check("c --csv a.csv").run().status, 0);
    assert_eq!(class.rows(2), ["c/a/dice.py.txt,accepted", "c/b.zip/풀이/dice.py,accepted"]);
    assert_eq!(fs::read_dir(class.0.path().join("c")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn control_characters_in_a_name_are_spelt_out() {
    let class = Class::of(&[("c/\u{202E}\x1B\n.py", "[][0]")]);
    class.check("c --csv a.csv --reports pages --no-explain").run();
    let pages = fs::read_dir(class.0.path().join("pages")).unwrap();
    let pages = Vec::from_iter(pages.map(|page| fs::read_to_string(page.unwrap().path()).unwrap()));
    assert_eq!(pages.len(), 3);
    for text in pages.into_iter().chain([class.read("a.csv")]) {
        assert!(!text.contains(['\u{202E}', '\x1B']) && !text.contains("\\u001b"));
        assert_has(&text, "u{202e}");
    }
}

#[test]
fn nothing_of_the_tutors_is_replaced() {
    let class =
        Class::of(&[("c/a/a.kt", "mine"), ("c/b/b.py", "mine"), ("pages/index.html", "mine")]);
    for flags in [
        "--reports pages",
        "--csv c/a/a.kt",
        "--csv c/b/b.py",
        "--reports new --csv new/index.html",
        "--save a.in",
    ] {
        let ran = class.check(&format!("c {flags}")).run();
        assert_eq!((ran.status, &*ran.stdout), (2, ""), "{flags}");
    }
    assert_eq!(
        ["c/a/a.kt", "c/b/b.py", "pages/index.html"].map(|name| class.read(name)),
        ["mine"; 3]
    );
    assert_has(&class.check("pages").run().stdout, "0 rejected, 1 not judged");
}

#[test]
#[ignore = "needs Python and gcc"]
fn a_class_gets_lines_totals_a_table_and_a_page_for_each_rejection() {
    let class = Class::of(&[
        ("c/<u>/a.py", WRONG),
        ("c/floods/a.c", "#include <stdio.h>\nint main() { for (;;) puts(\"1\"); }"),
        ("c/hangs/a.c", "#include \"/dev/stdin\"\nint main() { for (;;); }"),
        ("c/kim/a.py", WRONG),
        ("c/lee/a.c", &C.replace("scanf", "scanf_s")),
        ("c/park/a.py", "print("),
    ]);
    let check = || {
        class
            .check("c --csv a.csv --reports pages --reveal line --time-limit 1")
            .args(PATIENT)
            .run()
    };
    let ran = check();
    assert_eq!(ran.status, 1);
    assert_has(&ran.stdout, "c/kim/a.py    Wrong answer    21/40   copy\n");
    assert_has(&ran.stdout, "6 programs: 1 accepted, 5 rejected, 0 not judged.");
    assert_has(
        &ran.stdout,
        "1. The copy (2 students)\n   - As if it never sets a cell to 0 after copying it to the die (2)",
    );
    assert_has(&ran.stderr, "warning: c/lee/a.c: These Visual Studio habits");
    let verdicts =
        ["wrong-answer", "output-limit", "time-limit", "wrong-answer", "accepted", "compile-error"];
    assert!(class.rows(2).iter().map(|row| row.split_once(',').unwrap().1).eq(verdicts));
    assert_eq!(class.rows(6)[3], "c/kim/a.py,wrong-answer,21,40,cell-not-cleared,22");

    let (index, page) = (class.read("pages/index.html"), class.read("pages/kim_a.py.html"));
    assert!(index.contains(r#"href="./kim_a.py.html""#) && !index.contains("<u>"));
    assert!(page.contains("bottom = board[x][y]") && !page.contains("c/lee"));
    assert!(!page.contains("\"kind\":\"diff\""));
    assert_has(&class.read("pages/park_a.py.html"), "SyntaxError");

    fs::write(class.0.path().join("c/kim/a.py"), RIGHT).unwrap();
    ["floods", "hangs"]
        .iter()
        .for_each(|name| fs::remove_dir_all(class.0.path().join("c").join(name)).unwrap());
    fs::write(class.0.path().join("pages/mine.html"), &page).unwrap();
    assert_has(&check().stdout, "2 accepted");
    let is_there = |name: &str| class.0.path().join(format!("pages/{name}.html")).exists();
    assert_eq!(
        ["kim_a.py", "hangs_a.c", "park_a.py", "mine"].map(is_there),
        [false, false, true, true]
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn ctrl_c_keeps_the_rows_that_are_finished_and_marks_the_rest() {
    use std::io::{BufRead, BufReader};

    use rustix::process::{Pid, Signal, kill_process};

    let class = Class::of(&[("c/a/a.py", "while True: pass"), ("c/b/a.py", RIGHT)]);
    let mut check = class.check("c --csv a.csv --time-limit 600 --jobs 2");
    let mut tool = check.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(tool.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_has(&lines.next().unwrap(), "Accepted");
    kill_process(Pid::from_child(&tool), Signal::INT).unwrap();
    assert_eq!(tool.wait().unwrap().code(), Some(2));
    assert_has(&Vec::from_iter(lines).join(" "), "stopped with 1 still to do");
    assert_eq!(class.rows(2), ["c/a/a.py,not-judged", "c/b/a.py,accepted"]);
}
