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
    /// The line that ends an input of any number of cases, and the site that reads its first word.
    pub ending: Option<(SiteId, Vec<String>)>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub rule: Rule,
    pub form: Form,
    /// A number, or the length of a text, stays at or below this.
    pub most: Option<i64>,
    /// The sizes that say how many lines the site has, and how many values or letters on each.
    pub height: Option<Tie>,
    pub width: Option<Tie>,
    /// If there are any, the rule chooses among these, and not among all that the bounds allow.
    pub options: Vec<String>,
    /// Each of these is put into a grid once, as a start or a goal is.
    pub marks: Vec<String>,
    /// What a grid has all around its edge, along its diagonal, and in its first and last cells.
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
    /// One of the five that are nearest to zero.
    #[default]
    Small,
    Random,
    Low,
    High,
    AlmostHigh,
    Middle,
    /// One random value throughout.
    Equal,
    /// At or next to either bound.
    Ends,
    Ascending,
    Descending,
    /// Each value in turn.
    Cycle,
    Distinct,
    /// After a `Distinct` value, one that makes a new pair with it.
    Round,
    // These five go by the value that was read just before.
    Above,
    Below,
    Other,
    Same,
    /// Another value within ten of it, which makes a graph long and narrow.
    Nearby,
    /// No higher than its own place in the list, as the parent of a vertex is.
    Before,
    // These three choose an edge of a simple, connected graph. `Partner` gives its other end.
    Chain,
    Star,
    Tangle,
    Partner,
    /// Mostly the lowest.
    Sparse,
    /// One corridor of the lowest value, between walls of the highest.
    Corridor,
    Diagonals,
    Symmetric,
}

/// How a text is made.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Form {
    /// At random from the validator's pattern.
    #[default]
    Pattern,
    /// It is one of the options.
    Words,
    /// Each of its letters is one of the options.
    Letters,
    /// It repeats a text of an earlier site, as a query repeats a name.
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

    /// In the form that `hooks.h` reads.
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
