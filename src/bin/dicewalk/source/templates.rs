/// How a language says the things that a fix may need to.
pub struct Templates {
    /// Otherwise blocks are indented, and the logical operators are words.
    pub has_braces: bool,
    /// What goes before `name = value` to make a new variable.
    pub declare: &'static str,
    /// Expressions in which `{}` is a value: what may have been left off it, the likeliest first.
    pub conversions: &'static [&'static str],
    /// A statement that prints `TEXT`, whatever the program has imported.
    pub print: &'static str,
    /// What goes before `abs`, `min` and `max`.
    pub math: &'static str,
    /// The name of the 64-bit integer, if `int` is narrower.
    pub long: Option<&'static str>,
    /// Expressions that copy the array `{}`.
    pub copies: &'static [&'static str],
    /// Words of the standard library that are easily taken for one another.
    pub lookalikes: &'static [&'static [&'static str]],
}

impl Templates {
    pub fn and(&self) -> &'static str {
        if self.has_braces { "&&" } else { "and" }
    }

    pub fn or(&self) -> &'static str {
        if self.has_braces { "||" } else { "or" }
    }

    pub fn not(&self) -> &'static str {
        if self.has_braces { "!" } else { "not " }
    }
}
