//! What the validator is to write at each of its reads.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The sites of a validator are numbered in the order of its source.
pub type SiteId = usize;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub seed: u64,
    /// A site that has no choice here gets small values.
    pub choices: BTreeMap<SiteId, Choice>,
    /// For an input that ends with a line such as `0 0`: the site that reads it, and its words.
    pub ending: Option<(SiteId, Vec<String>)>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub rule: Rule,
    pub form: Form,
    /// The upper limit on a number, or on the length of a text.
    pub most: Option<i64>,
    /// The sizes that say how many lines the site has, and how many values or letters on each.
    pub height: Option<Tie>,
    pub width: Option<Tie>,
    /// If there are options, the rule chooses among them and not among all legal values.
    pub options: Vec<String>,
    /// Each mark is put into a grid once, like a start or a goal.
    pub marks: Vec<String>,
    /// The symbols that a grid must have on its edge, its diagonal, and its first and last cells.
    pub border: Option<String>,
    pub diagonal: Option<String>,
    pub corner: Option<String>,
}

/// A count that is `factor` times the value of a site, plus `offset`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Tie {
    pub site: SiteId,
    pub factor: i64,
    pub offset: i64,
}

/// How a value is chosen within its bounds. `hooks.h` has the rules in the same order.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    /// One of the five values that are nearest to zero.
    #[default]
    Small,
    Random,
    Low,
    High,
    AlmostHigh,
    Middle,
    /// The same random value for the whole list.
    Equal,
    /// A value at or next to either bound.
    Ends,
    Ascending,
    Descending,
    /// Each value in turn.
    Cycle,
    Distinct,
    /// A value that forms a new pair with the `Distinct` value before it.
    Round,
    // These five rules are relative to the value that was read just before.
    Above,
    Below,
    Other,
    Same,
    /// A different value at most ten away, which makes a graph long and narrow.
    Nearby,
    /// A value no higher than its own index in the list, like the parent of a vertex.
    Before,
    // These three choose an edge of a simple, connected graph. `Partner` gives its other end.
    Chain,
    Star,
    Tangle,
    Partner,
    /// Usually the lowest value.
    Sparse,
    /// One corridor of the lowest value, between walls of the highest.
    Corridor,
    Diagonals,
    Symmetric,
}

/// How a text is made.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Form {
    /// The text is drawn at random from the validator's pattern.
    #[default]
    Pattern,
    /// The text is one of the options.
    Words,
    /// Each letter of the text is one of the options.
    Letters,
    /// The text repeats one from an earlier site, as a query repeats a name.
    Earlier,
}

impl Recipe {
    pub fn with(&self, site: SiteId, change: impl FnOnce(&mut Choice)) -> Self {
        let mut recipe = self.clone();
        change(recipe.choices.entry(site).or_default());
        recipe
    }

    pub fn with_rule(&self, site: SiteId, rule: Rule) -> Self {
        self.with(site, |choice| choice.rule = rule)
    }

    /// Returns the recipe in the form that `hooks.h` reads.
    pub(super) fn encoded(&self) -> String {
        let list = |items: &[String]| {
            let lines = String::from_iter(items.iter().map(|item| format!("{item}\n")));
            format!("{}\n{lines}", items.len())
        };
        let tie = |tie: Option<Tie>| match tie {
            Some(Tie { site, factor, offset }) => format!("{site}\n{factor}\n{offset}\n"),
            None => "-1\n1\n0\n".into(),
        };
        let mut text = match &self.ending {
            Some((site, words)) => format!("{}\n{site}\n{}", self.seed, list(words)),
            None => format!("{}\n-1\n0\n", self.seed),
        };
        text += &format!("{}\n", self.choices.len());
        for (site, choice) in &self.choices {
            let most = choice.most.unwrap_or(i64::MAX);
            text += &format!("{site}\n{}\n{}\n{most}\n", choice.rule as u8, choice.form as u8);
            text += &(tie(choice.height) + &tie(choice.width));
            for cell in [&choice.border, &choice.diagonal, &choice.corner] {
                text += &format!("{}\n", cell.as_deref().unwrap_or_default());
            }
            text += &(list(&choice.options) + &list(&choice.marks));
        }
        text
    }
}
