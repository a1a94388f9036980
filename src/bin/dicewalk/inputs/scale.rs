//! Writes an input again at a fraction of its size, with its shape kept.

use super::recipe::{Choice, Recipe, Rule, SiteId};
use super::structure::Role;
use super::survey::Survey;
use crate::judge::Bound;

/// A lower size leaves no room for a ladder, and often means that the time is exponential in it.
const LOWEST_TO_SCALE: i64 = 64;

#[derive(Clone)]
pub struct Size {
    pub name: String,
    pub value: i64,
    /// The highest value that the problem allows.
    pub high: i64,
    site: SiteId,
}

#[derive(Clone)]
pub struct Scale {
    /// All the sizes of the input.
    pub sizes: Vec<Size>,
    /// The sizes that change together. If none is large, it is the input's highest single number.
    pub scaled: Vec<Size>,
    recipe: Recipe,
}

impl Size {
    pub fn at(&self, fraction: f64) -> i64 {
        (self.value as f64 * fraction).round() as i64
    }
}

impl Scale {
    /// `recipe` writes the input, and `bounds` are what the validator reported of it.
    pub fn of(survey: &Survey, mut recipe: Recipe, bounds: &[Bound]) -> Self {
        let size_at = |site: SiteId| {
            let bound = bounds.iter().find(|bound| bound.name == survey.sites[&site].name)?;
            let (name, value) = (bound.name.clone(), bound.highest);
            let high = survey.first_guess.choices[&site].most.unwrap_or(bound.high).max(value);
            Some(Size { name, value, high, site })
        };
        let with_role = |role| survey.with_role(&[role]).into_iter().filter_map(size_at);
        let is_large = |size: &Size| size.value >= LOWEST_TO_SCALE;
        let mut scaled = Vec::from_iter(with_role(Role::Size).filter(is_large));
        if scaled.is_empty()
            && let Some(number) =
                with_role(Role::Scalar).filter(is_large).max_by_key(|one| one.value)
        {
            recipe.choices.insert(number.site, Choice { rule: Rule::High, ..Choice::default() });
            // Another number may be what limits this one, so it is never taken higher.
            scaled.push(Size { high: number.value, ..number });
        }
        Self { sizes: with_role(Role::Size).collect(), scaled, recipe }
    }

    pub fn recipe_at(&self, fraction: f64) -> Recipe {
        let mut recipe = self.recipe.clone();
        for size in &self.scaled {
            recipe.choices.entry(size.site).or_default().most = Some(size.at(fraction));
        }
        recipe
    }

    /// Whether an input with these bounds has the sizes that were asked for. One size may limit another.
    pub fn is_met_by(&self, bounds: &[Bound], fraction: f64) -> bool {
        self.scaled.iter().all(|size| {
            let is_met = |bound: &Bound| bound.highest.abs_diff(size.at(fraction)) <= 1;
            bounds.iter().any(|bound| bound.name == size.name && is_met(bound))
        })
    }
}
