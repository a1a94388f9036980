//! Finds the line of the first error in a compiler's output, and which common mistake it is.

use regex_lite::Regex;

use super::{Place, Source};

pub struct CompileError {
    pub place: Place,
    /// `None` if it is none of the common ones.
    pub slip: Option<CompileSlip>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CompileSlip {
    MissingSemicolon,
    MissingColon,
    MissingComma,
    UnclosedBracket,
    UnopenedBracket,
    UnclosedString,
    StrayCharacter,
    EmptyBlock,
    UnevenIndent,
    TabsAndSpaces,
    OldPrint,
    NotAssignable,
    AssignmentAsTest,
    OutsideItsBlock,
    GlobalTooLate,
    BadNumber,
    StrayElse,
    ElseWithATest,
    Incomplete,
    UnknownName,
    UnknownMember,
    UnknownFile,
    DeclaredTwice,
    AmbiguousName,
    WrongType,
    WrongArguments,
    WrongArrows,
    NotAnArray,
    NoReturn,
    NotInitialised,
    NotStatic,
    UncaughtException,
    Unreachable,
}

/// Messages of CPython, javac, GCC, Clang and Visual Studio. The first pattern to match is used.
#[rustfmt::skip]
const PATTERNS: &[(CompileSlip, &str)] = {
    use CompileSlip::*;
    &[
        (WrongArrows, r"operator>>.*ostream|operator<<.*istream"),
        (MissingSemicolon, r"^';' expected|^expected (',' or )?';'|missing ';' before"),
        (MissingColon, r"^expected ':'$"),
        (MissingComma, r"forgot a comma"),
        (UnclosedString, r"unterminated (triple-quoted |f-)?string|while scanning .*string|unclosed string|missing terminating|newline in constant"),
        (UnclosedBracket, r"was never closed|end of file while parsing|^expected '[)}\]]'|^'[)\]]' expected"),
        (UnopenedBracket, r"^unmatched '|does not match opening|before '\}' token$|extraneous closing"),
        (StrayCharacter, r"invalid (non-printable )?character|illegal character|^stray |extended character"),
        (EmptyBlock, r"expected an indented block"),
        (TabsAndSpaces, r"inconsistent use of tabs"),
        (UnevenIndent, r"unexpected indent|unindent does not match"),
        (OldPrint, r"Missing parentheses in call to 'print'"),
        (AssignmentAsTest, r"Maybe you meant '==' or ':='"),
        (NotAssignable, r"^cannot assign to (literal|expression|function)|lvalue required|is not assignable"),
        (OutsideItsBlock, r"outside (function|loop|switch or loop|of loop)|not properly in loop|not (with)?in (a )?loop"),
        (GlobalTooLate, r"(prior to|before) global declaration|is parameter and global"),
        (BadNumber, r"invalid decimal literal|leading zeros|integer number too large"),
        (StrayElse, r"'else' without"),
        (UnknownFile, r"No such file or directory|file not found|^package .* does not exist|Cannot open include"),
        (UnknownMember, r"has no member named|no member named|request for member"),
        (UnknownName, r"cannot find symbol|was not declared|undeclared|does not name a type|unknown type name|is not a member of"),
        (DeclaredTwice, r"is already defined|^duplicate class|redeclar|redefinition|conflicting (declaration|types)"),
        (AmbiguousName, r"^reference to .* is ambiguous"),
        (WrongArguments, r"too (few|many) arguments|no matching function|cannot be applied to given types|no suitable (method|constructor)"),
        (NotAnArray, r"for array subscript|array required, but|subscripted value is not"),
        (WrongType, r"incompatible types|cannot convert|invalid conversion|bad operand type|invalid operands|no match for 'operator"),
        (NoReturn, r"missing return statement|return-statement with no value|missing return value"),
        (NotInitialised, r"might not have been initialized"),
        (NotStatic, r"cannot be referenced from a static context"),
        (UncaughtException, r"^unreported exception"),
        (Unreachable, r"^unreachable statement"),
        (Incomplete, r"^invalid syntax$|^illegal start of|^not a statement|identifier> expected|^class, interface|^expected (primary-|unqualified-id|initializer|expression)"),
    ]
};

impl Source {
    /// `None` if the complaint names no line of this file.
    pub fn compile_error_in(&self, complaint: &str) -> Option<CompileError> {
        let name = regex_lite::escape(&self.name);
        // From Node and rustc only the line is read, since no pattern matches their messages.
        let forms = [
            format!(
                r"(?m)^{name}[:(](?<line>\d+)[^ ]* (?:fatal )?(?:error|오류)(?: \w+)?: (?<words>.*)"
            ),
            format!(r#"(?ms)File "{name}", line (?<line>\d+).*?^\w+Error: (?<words>[^\n]*)"#),
            // Python reports an indentation error on one line, with the place last.
            format!(r"Error: (?<words>.*) \({name}, line (?<line>\d+)\)"),
            format!(r"(?ms){name}:(?<line>\d+)\r?$.*^SyntaxError: "),
            format!(r"(?m)^error.*\n *--> {name}:(?<line>\d+):"),
        ];
        let found = forms.iter().find_map(|form| Regex::new(form).ok()?.captures(complaint))?;
        let line: usize = found["line"].parse().ok()?;
        let words = found.name("words").map_or("", |words| words.as_str());
        let words = words.trim().replace(['‘', '’'], "'");
        let is_matched =
            |sign: &str| Regex::new(sign).expect("the pattern is a constant").is_match(&words);
        let slip = PATTERNS.iter().find(|(_, sign)| is_matched(sign)).map(|&(slip, _)| slip);
        // A compiler may report the end of the file as one line past the last.
        let place =
            self.place_of_line(line).or_else(|| self.place_of_line(line.checked_sub(1)?))?;
        // The compiler says what it expected, which is not always what the line lacks.
        let line = place.marked.split('#').next().unwrap_or("").trim_end();
        let count = |brackets: [char; 2]| line.matches(brackets).count();
        let is_balanced = count(['(', '[']) == count([')', ']']) && line.ends_with(';');
        let slip = slip.map(|slip| match slip {
            CompileSlip::MissingColon if line.starts_with("else ") && line.ends_with(':') => {
                CompileSlip::ElseWithATest
            }
            CompileSlip::MissingColon if line.ends_with(':') => CompileSlip::Incomplete,
            CompileSlip::UnclosedBracket if is_balanced && words.contains([')', ']']) => {
                CompileSlip::Incomplete
            }
            other => other,
        });
        Some(CompileError { place, slip })
    }
}
