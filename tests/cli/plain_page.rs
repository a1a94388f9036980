//! The page for another problem shows what really happened.

use crate::desk::Desk;
use crate::support::assert_has;

fn page_for(answer: &str, source: &str, flags: &str) -> String {
    let desk = Desk::new().with("p/1.in", "1\n").with("p/1.out", answer);
    assert_eq!(desk.check("a.py", source, &format!("--report a.html {flags}")).status, 1);
    desk.read("a.html")
}

#[test]
#[ignore = "needs Python"]
fn both_outputs_are_shown_around_a_late_difference() {
    let numbers = String::from_iter((1..=900).map(|number| format!("{number}\n")));
    let page = page_for(&numbers, "for i in range(1, 901): print(i - (i == 777) * 9)", "");
    assert_has(&page, "<small>777</small> <samp><mark>777</mark>");
    assert_has(&page, "<small>777</small> <samp><mark>768</mark>");

    let page = page_for(&format!("{}end\n", "x".repeat(900)), "print('x' * 900 + 'dne')", "");
    assert_has(&page, "xend</mark>");
    assert_has(&page, "xdne</mark>");
}

#[test]
#[ignore = "needs Python"]
fn quoted_output_keeps_its_spaces_and_backticks() {
    assert_has(&page_for("  *\n", "print('*')", ""), "<code>  *</code>");
    assert_has(&page_for("a`b\n", "print('x')", ""), "<code>a`b</code>");
}

#[test]
#[ignore = "needs Python"]
fn output_that_was_lost_in_a_time_out_is_not_called_missing() {
    let page = page_for("1\n", "print(1)\nwhile True: pass", "--time-limit 0.5");
    assert_has(&page, "not seen");
}

#[test]
#[ignore = "needs Python"]
fn a_trace_that_the_program_prints_obeys_reveal() {
    let caught =
        "import traceback\ntry:\n    [][0]\nexcept Exception:\n    print(traceback.format_exc())\n";
    let beside_the_answer =
        "import sys, traceback\ntraceback.print_stack(file=sys.stdout)\nprint(1)\n";
    let desk = Desk::new().with("p/1.in", "1\n").with("p/1.out", "1\n");
    for source in [caught, beside_the_answer] {
        desk.check("a.py", source, "--report a.html");
        assert_has(&desk.read("a.html"), ", line ");
        let said = desk.check("a.py", source, "--reveal cause --report a.html").stdout;
        assert!(!(said + &desk.read("a.html")).contains(", line "), "{source}");
    }
}
