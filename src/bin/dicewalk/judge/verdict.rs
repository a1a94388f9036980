use crate::process::{Ending, Outcome};

/// Ordered so that everything above `PresentationError` has a wrong or missing number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    #[default]
    Accepted,
    PresentationError,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn of(outcome: &Outcome, answer: &[u8]) -> Self {
        const OUT_OF_MEMORY: [&str; 4] =
            ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];
        match outcome.ending {
            Ending::Exited(0) => Self::of_output(&outcome.stdout, answer),
            Ending::TimeLimit => Self::TimeLimit,
            Ending::MemoryLimit => Self::MemoryLimit,
            Ending::OutputLimit => Self::OutputLimit,
            _ if OUT_OF_MEMORY.iter().any(|sign| outcome.stderr.contains(sign)) => {
                Self::MemoryLimit
            }
            _ => Self::RuntimeError,
        }
    }

    fn of_output(stdout: &[u8], answer: &[u8]) -> Self {
        let expected: Vec<_> = answer.iter().map(|top| top.to_string().into_bytes()).collect();
        // Brackets and commas come from printing the whole list.
        let digits = stdout.iter().filter(|byte| !b" \t\r\n[],".contains(byte));
        if output_lines(stdout).eq(&expected) {
            Self::Accepted
        } else if digits.eq(expected.iter().flatten()) {
            Self::PresentationError
        } else {
            Self::WrongAnswer
        }
    }

    pub fn breaks_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

/// The lines as a judge sees them: without spaces or CR at their ends, or blank lines at the end.
pub fn output_lines(stdout: &[u8]) -> impl Iterator<Item = &[u8]> {
    stdout.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

pub fn is_number(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let digits = line.strip_prefix(b"-").unwrap_or(line);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

#[test]
fn only_the_ends_of_lines_and_of_the_output_are_forgiven() {
    use Verdict::*;
    let cases: [(&[u8], &[u8], Verdict); 11] = [
        (b"1\n2", &[1, 2], Accepted),
        (b"1 \r\n2\t\r\n\r\n", &[1, 2], Accepted),
        (b"\n", &[], Accepted),
        (b"1 2\n", &[1, 2], PresentationError),
        (b"[1, 2]\n", &[1, 2], PresentationError),
        (b"12", &[1, 2], PresentationError),
        (b"1\n\n2\n", &[1, 2], PresentationError),
        (b" 1\n2\n", &[1, 2], PresentationError),
        (b"1\n", &[1, 2], WrongAnswer),
        (b"1\n2\n0\n", &[1, 2], WrongAnswer),
        (b"1\n\xff\n", &[1, 2], WrongAnswer),
    ];
    for (stdout, answer, verdict) in cases {
        assert_eq!(Verdict::of_output(stdout, answer), verdict, "{}", stdout.escape_ascii());
    }
}
