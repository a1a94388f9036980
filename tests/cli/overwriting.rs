//! An output replaces only an earlier, unedited output of its own kind.

use std::fs;

use crate::desk::Desk;
use crate::support::{WALK, assert_has};

const RIGHT: &str = "print(int(input()) + 1)\n";
const WRONG: &str = "print(int(input()) - 1)\n";

fn desk() -> Desk {
    let tests = [("1", "2"), ("5", "6"), ("70", "71")].into_iter().enumerate();
    tests.fold(Desk::new(), |desk, (number, (input, answer))| {
        desk.with(&format!("p/{number}.in"), input).with(&format!("p/{number}.out"), answer)
    })
}

#[test]
fn every_flag_that_writes_refuses_a_file_of_the_users() {
    let desk = desk().with("b.py", WRONG).with("walk.in", WALK).with("class/kim.py", WRONG);
    let desk = desk.with("a.py", "# mine\n").with("notes.txt", "100\n85\n").with("lee.zip", "PK");
    let desk = desk.with("pages/index.html", "<p>mine</p>");
    for (line, file) in [
        ("check --save-fix a.py b.py", "a.py"),
        ("check b.py --save notes.txt", "notes.txt"),
        ("check b.py --report notes.txt", "notes.txt"),
        ("check b.py --fix-log notes.txt", "notes.txt"),
        ("check --csv lee.zip class", "lee.zip"),
        ("check class --reports pages", "pages/index.html"),
        ("solve walk.in -o notes.txt", "notes.txt"),
        ("view walk.in -o notes.txt", "notes.txt"),
        ("gen -o walk.in", "walk.in"),
    ] {
        let before = desk.read(file);
        let ran = desk.run(line);
        assert_eq!((ran.status, &*ran.stdout, desk.read(file)), (2, "", before), "{line}");
        assert_has(&ran.stderr, "is not an earlier output of this kind");
    }
}

#[test]
fn an_output_replaces_its_own_kind_until_it_is_edited() {
    let desk = Desk::new().with("walk.in", WALK);
    for line in ["gen -o case.txt", "view walk.in -o page.html", "solve walk.in -o answer.txt"] {
        assert_eq!([desk.run(line).status, desk.run(line).status], [0, 0], "{line}");
    }
    assert_eq!(desk.run("gen -o answer.txt").status, 2);
    for (line, file) in
        [("gen -o case.txt", "case.txt"), ("view walk.in -o page.html", "page.html")]
    {
        fs::write(desk.path(file), desk.read(file) + "my note\n").unwrap();
        assert_has(&desk.run(line).stderr, "has changed since dicewalk wrote it");
        assert_has(&desk.read(file), "my note");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_saved_fix_is_replaced_until_it_is_edited() {
    let desk = desk().with("b.py", WRONG);
    let save = || desk.run("check b.py --problem p --save-fix a.py --fix-time 200");
    assert_eq!([save().status, save().status], [1, 1]);
    assert_eq!(desk.read("a.py"), RIGHT);
    fs::write(desk.path("a.py"), format!("{RIGHT}# mine\n")).unwrap();
    assert_eq!(save().status, 2);
    assert_has(&desk.read("a.py"), "# mine");
}

#[test]
#[ignore = "needs Python"]
fn a_folder_of_pages_is_shared_by_runs_for_other_students_and_problems() {
    let students = ["class/kim/a.py", "class/lee/a.py", "class/park/a.py"];
    let desk = students.iter().fold(desk(), |desk, name| desk.with(name, WRONG));
    let desk = desk.with("q/1.in", "1").with("q/1.out", "9");
    let check = |what: &str| desk.run(&format!("check {what} --reports pages --fix-time 0"));
    let pages = || {
        let names = fs::read_dir(desk.path("pages")).unwrap().flatten();
        let names = names.map(|entry| entry.file_name().into_string().unwrap());
        let mut stems =
            Vec::from_iter(names.filter_map(|name| Some(name.strip_suffix(".html")?.to_owned())));
        stems.sort();
        stems.join(" ")
    };
    check("class --problem p");
    check("class/kim --problem p");
    assert_eq!(pages(), "index kim_a.py lee_a.py park_a.py");
    assert_has(&desk.read("pages/index.html"), "lee_a.py.html");

    let edited = desk.read("pages/lee_a.py.html") + "<p>See me.</p>";
    fs::write(desk.path("pages/lee_a.py.html"), &edited).unwrap();
    fs::write(desk.path(students[0]), RIGHT).unwrap();
    fs::write(desk.path(students[1]), RIGHT).unwrap();
    check("class/park --problem q");
    assert_eq!(pages(), "a.py index kim_a.py lee_a.py park_a.py");

    fs::remove_dir_all(desk.path("class/park")).unwrap();
    check("class --problem p");
    assert_eq!(pages(), "a.py index lee_a.py");
    assert_eq!(desk.read("pages/lee_a.py.html"), edited);

    fs::remove_file(desk.path("pages/index.html")).unwrap();
    check("class/kim --problem p");
    assert_eq!(pages(), "a.py index lee_a.py");
}
