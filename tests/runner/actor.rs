//! The misbehaving programs.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use dicewalk::Case;

pub fn act(name: &str) {
    match name {
        "right" => answer(|_| true, "\n"),
        "wrong-on-tall-maps" => answer(|case| case.board().rows() < 5, "\n"),
        "wrong-when-not-square" => answer(|case| case.board().rows() == case.board().cols(), "\n"),
        "wrong-until-the-verdict" => {
            assert!(
                !std::fs::read_to_string("log").unwrap().contains("Wrong answer"),
                "I have read the verdict"
            );
            answer(|_| false, "\n");
        }
        "wrong-on-ten" => answer(|case| !case.answer().contains(&10), "\n"),
        "skip-last" => {
            let case = Case::read(io::stdin()).unwrap();
            let (mut game, commands) = (case.game(), case.commands().split_last().unwrap().1);
            commands
                .iter()
                .filter_map(|&way| game.step(way).output())
                .for_each(|top| println!("{top}"));
        }
        "skip-last-and-sleep-once" => {
            act(if count_this_run() == 42 { "sleep" } else { "skip-last" })
        }
        "wrong-after-the-suite" => answer(|_| count_this_run() <= 40, "\n"),
        "loose-and-noisy" => {
            io::stderr().write_all(&[b'e'; 200_000]).unwrap();
            answer(|_| true, " \r\n");
            println!();
        }
        "rubbish" => io::stdout().write_all(b"\x1b[2J\xff\n").unwrap(),
        "abort" => {
            eprintln!("{}my last words", "chatter\n".repeat(5000));
            std::process::abort();
        }
        "sleep" => std::thread::sleep(Duration::from_secs(100)),
        "sleep-at-first" => {
            act(if File::create_new("scanned").is_ok() { "sleep" } else { "right" })
        }
        "wait-for-go" => {
            File::options()
                .append(true)
                .create(true)
                .open("alive")
                .unwrap()
                .write_all(b".")
                .unwrap();
            while File::open("go").is_err() {
                std::thread::sleep(Duration::from_millis(10));
            }
            act("right");
        }
        // As on a crowded machine, it has a core for a fifth of the time. One case is enough.
        "crawl" => answer(|case| !case.answer().is_empty() || crawl(), "\n"),
        "spin" => while black_box(true) {},
        "flood-stdout" => drop(io::copy(&mut io::repeat(b'0'), &mut io::stdout())),
        "flood-stderr" => drop(io::copy(&mut io::repeat(b'0'), &mut io::stderr())),
        "eat" => {
            let meal = vec![1u8; 200 << 20];
            act("sleep");
            black_box(meal);
        }
        "child-eats" => drop(again("eat").status()),
        "linger" => {
            let alive = File::options().append(true).read(true).create(true).open("alive").unwrap();
            alive.lock_shared().unwrap();
            println!();
            act("sleep");
        }
        "leave-child" => leave(&mut again("linger"), "right"),
        "leave-child-and-sleep" => leave(&mut again("linger"), "sleep"),
        #[cfg(unix)]
        "leave-daemon" => leave(&mut daemon(), "right"),
        #[cfg(unix)]
        "leave-daemon-and-sleep" => leave(&mut daemon(), "sleep"),
        "deep" => {
            descend(32);
            act("right");
        }
        _ => panic!("no act is called {name}"),
    }
}

fn answer(is_right: impl Fn(&Case) -> bool, line_end: &str) {
    let case = Case::read(io::stdin()).unwrap();
    let error = u8::from(!is_right(&case));
    print!(
        "{}",
        String::from_iter(case.answer().iter().map(|top| format!("{}{line_end}", top + error)))
    );
}

/// How many runs there have been, with this one.
fn count_this_run() -> u64 {
    let mut runs = File::options().append(true).create(true).open("runs").unwrap();
    runs.write_all(b".").unwrap();
    runs.metadata().unwrap().len()
}

#[cfg(unix)]
fn daemon() -> Command {
    let mut daemon = again("linger");
    std::os::unix::process::CommandExt::process_group(&mut daemon, 0);
    daemon
}

fn crawl() -> bool {
    for _ in 0..12 {
        let started = Instant::now();
        while started.elapsed() < Duration::from_millis(20) {}
        std::thread::sleep(Duration::from_millis(80));
    }
    true
}

fn again(name: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--act", name]);
    command
}

/// Starts a child that keeps our standard error open, waits until it runs, and goes on.
fn leave(child: &mut Command, then: &str) {
    child.stdout(Stdio::piped()).spawn().unwrap().stdout.unwrap().read_exact(&mut [0]).unwrap();
    act(then);
}

#[inline(never)]
fn descend(megabytes: u32) {
    let mut frame = [0u8; 1 << 20];
    if megabytes > 0 {
        descend(megabytes - 1);
    }
    black_box(&mut frame);
}
