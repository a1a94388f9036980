use super::*;

/// Every text that one change makes of `text`, the cheapest first.
fn texts(name: &str, text: &str) -> Vec<String> {
    let source = Source::new(name.as_ref(), text).unwrap();
    let leads = Leads { sizes: [20, 1000], ..Leads::default() };
    let all = changes(&source, &source.language.mending.unwrap().phrasebook, &leads);
    all.iter().map(|change| Edit::apply(&change.edits, text, 0..text.len())).collect()
}

#[track_caller]
fn assert_offered(name: &str, pairs: &[(&str, &str)], frame: &str) {
    let is_missed = |(wrong, right): &&(&str, &str)| {
        !texts(name, &frame.replace("CODE", wrong)).contains(&frame.replace("CODE", right))
    };
    assert_eq!(Vec::from_iter(pairs.iter().filter(is_missed)), Vec::<&(&str, &str)>::new());
}

#[test]
fn each_kind_of_slip_in_python_is_undone_by_one_change() {
    let pairs = [
        ("a = d[2]", "a = d[5]"),
        ("a = d[x] + x", "a = d[x] + y"),
        ("a = d.up + d.up + d.down", "a = d.up + d.down + d.down"),
        ("a = d['up'], d['down']", "a = d['up'], d['up']"),
        ("g = [d[0]]\na = g[0][0] + g[x]", "g = [d[0]]\na = g[0][0] + d[x]"),
        ("dx, dy = d\ny += dy", "dx, dy = d\nx += dx\ny += dy"),
        (
            "if x:\n  d[x][y] = z\nelse:\n  a = 0",
            "if x:\n  d[x][y] = z\nelse:\n  z = d[x][y]\n  a = 0",
        ),
        ("a = x <= y", "a = x < y"),
        ("a = d[x]", "a = d[x - 1]"),
        ("if f(x):\n    a = 1", "if not f(x):\n    a = 1"),
        ("d[x] == 0", "d[x] = 0"),
        ("while x:\n    break", "while x:\n    continue"),
        ("a = [x, y, 3]", "a = [3, y, x]"),
        ("d = [d[3], d[2], d[1], d[0]]", "d = [d[1], d[2], d[3], d[0]]"),
        ("d = [d[3], d[2], d[1], d[0]]", "d = [d[2], d[0], d[3], d[1]]"),
        ("d[r][c] = 1\nprint(d[r][c])", "d[x][y] = 1\nprint(d[x][y])"),
        ("d[0] = d[x]\nd[x] = 0", "d[x] = d[0]\nd[0] = 0"),
        ("a = 1\nx += 1", "a = 1"),
        ("x += 1\nprint(x)", "print(x)\nx += 1"),
        ("if x:\n    a = 1\n    print(a)", "if x:\n    a = 1\nprint(a)"),
        ("if x:\n    a = 1\nprint(a)", "if x:\n    a = 1\n    print(a)"),
        ("a = d[x][y]", "a = d[x][y]\nd[x][y] = 0"),
        ("if x:\n  a = 1\na = 2", "if x:\n  a = 1\nelse:\n  a = 2"),
        ("if x:\n  a = 1\nif y:\n  a = 2", "if x:\n  a = 1\nelif y:\n  a = 2"),
        ("old = d\nd[0] = old[1]", "old = d.copy()\nd[0] = old[1]"),
        (
            "d[0] = d[1]\nd[1] = d[2]\nd[2] = d[0]",
            "temp = d[0]\nd[0] = d[1]\nd[1] = d[2]\nd[2] = temp",
        ),
        ("d = [1, 2, 3, 4, 5, 6]", "d = [0, 0, 0, 0, 0, 0]"),
        ("a = map(int, input())", "a = map(int, input().split())"),
        ("if x:\n  a = d[1]\nif y:\n  a = d[1]", "if x:\n  a = d[0]\nif y:\n  a = d[0]"),
    ];
    assert_offered("a.py", &pairs, "d = f()\nx, y = 0, 0\nz = x + y + x\nCODE\n");
}

#[test]
fn each_kind_of_slip_in_a_language_with_braces_is_undone_by_one_change() {
    let pairs = [
        ("if (x = 1) y++;", "if (x == 1) y++;"),
        ("if (0 <= x < y) y++;", "if (0 <= x && x < y) y++;"),
        ("if (x) y = d[x];", "if (x) { y = d[x]; d[x] = 0; }"),
        (
            "switch (x) { case 1: y++; case 2: y--; }",
            "switch (x) { case 1: y++; break; case 2: y--; }",
        ),
        ("int z = x;\n  x = 5;\n  y = z;", "x = 5;\n  int z = x;\n  y = z;"),
        ("int e[100];", "int e[1001];"),
        ("int e[6];", "int e[6] = {0};"),
        ("cout << x;", "cout << x << \"\\n\";"),
    ];
    assert_offered(
        "a.cpp",
        &pairs,
        "int x, y; int d[2000];\nint main() {\n  x = 1; y = 2; x = 3;\n  CODE\n}\n",
    );
    assert_offered("a.js", &[("text.split(a)", "text.trim().split(a)")], "const lines = CODE;");
}

#[test]
fn an_added_line_has_the_files_own_indent_and_line_ends() {
    let text = "d, x = f()\r\nif x:\r\n\ta = d[x]  # take\r\n";
    assert!(texts("a.py", text).contains(&format!("{text}\td[x] = 0\r\n")));
}

#[test]
fn no_change_touches_a_path() {
    let all = texts("a.py", "a, b = 'x', 'y'\nf = open('in', 'r')\ng = open(a)\nprint(a, 1)\n");
    assert!(all.len() > 20);
    assert!(all.iter().all(|text| text.contains("open('in', 'r')") && text.contains("open(a)")));
}

#[test]
fn what_a_compiler_is_sure_to_refuse_is_not_offered() {
    let all =
        texts("a.c", "int a;\nint main() {\n  while (a) {\n    f(&a);\n    continue;\n  }\n}\n");
    assert!(all.len() > 5);
    assert!(all.iter().all(|text| !text.contains("|a") && !text.contains("}\n  continue")));
}

#[test]
fn korean_names_and_broken_code_give_changes_and_no_panic() {
    let korean = "칸 = 1\nif 칸:\n    값 = 칸\nif 값:\n    칸 = 값\n";
    assert!(texts("a.py", korean).contains(&korean.replace("if 값", "elif 값")));
    for name in ["a.py", "a.cpp", "A.java", "a.js"] {
        let text = "void f() { if (칸 < 1) { d[0] = 칸; } else 값 = d[1]; for (;;) { x = [1, 2";
        for (end, _) in text.char_indices() {
            assert!(texts(name, &text[..end]).iter().all(|edited| *edited != text[..end]));
        }
    }
}

#[test]
fn a_loop_that_only_dumps_goes_with_its_print() {
    let text = "for row in area:\n    print(row)\na = input('N?')\nprint(a)\n";
    let source = Source::new("a.py".as_ref(), text).unwrap();
    let edits = without_the_calls_at(&source, &[2, 3], &[]);
    assert_eq!(source.edited(edits).text(), "a = input()\nprint(a)\n");
}
