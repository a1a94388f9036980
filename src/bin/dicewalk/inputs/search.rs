//! Finds recipes that the validator accepts. It changes one site at a time, and keeps a change that
//! gets the validator further. Small inputs are tried first, since each takes only a millisecond.

use itertools::Itertools;

use super::recipe::{Form, Recipe, Rule, SiteId};
use super::structure::Role;
use super::survey::Survey;
use super::variants;
use super::writer::Writer;
use crate::process::RunError;

/// Each stage of the search has a cap on the sizes, and a number of recipes to try.
pub(super) const SMALL: (i64, usize) = (12, 120);
pub(super) const MEDIUM: (i64, usize) = (200, 80);
const DENSE: (i64, usize) = (400, 80);
const FEW_VERTICES: i64 = 60;
const FULL: (i64, usize) = (i64::MAX, 24);
/// Some conditions hold only if several sites change together. So the search starts from each of
/// these rules for the single numbers and for the lists.
const STARTS: [(Rule, Rule); 5] = [
    (Rule::High, Rule::Random),
    (Rule::Low, Rule::Random),
    (Rule::Small, Rule::Random),
    (Rule::High, Rule::Ascending),
    (Rule::Low, Rule::Low),
];
/// Where the sizes cannot all be at their bounds together, these caps are tried in turn.
const LOWER_CAPS: [i64; 8] = [1_000_000, 100_000, 10_000, 1000, 300, 100, 10, 1];

pub(super) struct Search<'a> {
    pub writer: Writer<'a>,
    pub survey: &'a Survey,
}

impl Search<'_> {
    /// Finds a recipe that is legal with small sizes.
    pub fn small(&self) -> Result<Option<Recipe>, RunError> {
        let with_rules = |(for_scalars, for_items)| {
            let mut recipe = self.survey.first_guess.clone();
            for (role, rule) in [(Role::Scalar, for_scalars), (Role::Item, for_items)] {
                for id in self.survey.with_role(&[role]) {
                    recipe = recipe.with_rule(id, rule);
                }
            }
            recipe
        };
        for start in STARTS.into_iter().map(with_rules).dedup() {
            if let Some(found) = self.repaired(&start, SMALL)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Finds legal recipes that together take as many sizes to their bounds as possible.
    pub fn largest(&self) -> Result<Vec<Recipe>, RunError> {
        let Some(small) = self.small()? else { return Ok(Vec::new()) };
        let medium = self.repaired(&small, MEDIUM)?.unwrap_or(small);
        let medium = self.with_long_texts(self.repaired_densely(&medium)?.unwrap_or(medium))?;
        let full = self.repaired(&medium, FULL)?;
        let mut found = Vec::from_iter(full.clone());
        for id in self.survey.with_role(&[Role::Size]) {
            let is_high = |recipe: &Recipe| {
                self.survey.sites[&id].reported.is_text || recipe.choices[&id].rule == Rule::High
            };
            if self.survey.sites[&id].is_made_up || full.as_ref().is_some_and(is_high) {
                continue;
            }
            let raised =
                if is_high(&medium) { medium.clone() } else { medium.with_rule(id, Rule::High) };
            found.extend(self.first_legal(&raised, Some(id))?);
        }
        if found.is_empty() {
            found.extend(self.first_legal(&medium, None)?);
        }
        Ok(found)
    }

    /// In a sparse graph, random edges are often all different by luck. So a recipe is also
    /// repaired with few vertices and many edges, where a rule that allows duplicates will fail.
    fn repaired_densely(&self, recipe: &Recipe) -> Result<Option<Recipe>, RunError> {
        let sizes = self.survey.with_role(&[Role::Size]);
        let [first, _, ..] = sizes[..] else { return Ok(None) };
        if !self.survey.sites.values().any(|site| site.is_an_index) {
            return Ok(None);
        }
        let most = recipe.choices[&first].most;
        let dense = recipe.with(first, |choice| choice.most = most.or(Some(FEW_VERTICES)));
        let repaired = self.repaired(&dense, DENSE)?;
        let keeps_its_sizes =
            |new: &Recipe| sizes.iter().all(|id| new.choices[id].rule == recipe.choices[id].rule);
        Ok(repaired.filter(keeps_its_sizes).map(|new| new.with(first, |choice| choice.most = most)))
    }

    /// Returns the recipe under the highest cap that makes it legal.
    fn first_legal(
        &self,
        recipe: &Recipe,
        exempt: Option<SiteId>,
    ) -> Result<Option<Recipe>, RunError> {
        let sizes = self.survey.with_role(&[Role::Size, Role::InnerSize]);
        let others = sizes.into_iter().filter(|&id| Some(id) != exempt);
        let highest =
            others.map(|id| self.survey.sites[&id].reported.bound.high).max().unwrap_or(0);
        let caps =
            [i64::MAX].into_iter().chain(LOWER_CAPS.into_iter().filter(|&cap| cap < highest));
        let mut capped = Vec::from_iter(caps.map(|cap| self.survey.capped(recipe, cap, exempt)));
        let attempts = self.writer.attempt_until_legal(&capped)?;
        let legal = attempts.iter().position(|attempt| attempt.input.is_some());
        Ok(legal.map(|index| capped.swap_remove(index)))
    }

    /// A text's pattern may allow any length, and leave the bound to a condition. That bound is then
    /// a constant in the source, and the validator refuses one letter more.
    fn with_long_texts(&self, mut recipe: Recipe) -> Result<Recipe, RunError> {
        for id in self.survey.with_role(&[Role::Size]) {
            let (site, choice) = (&self.survey.sites[&id], recipe.choices[&id].clone());
            let Some(seen) =
                choice.most.filter(|_| choice.form == Form::Letters && !site.is_made_up)
            else {
                continue;
            };
            let with_length = |length| recipe.with(id, |choice| choice.most = Some(length));
            let write = |length| {
                self.writer.write(&self.survey.capped(&with_length(length), SMALL.0, Some(id)))
            };
            let is_possible = |&length: &i64| seen < length && length <= 10_000_000;
            for length in self.survey.constants.iter().copied().filter(is_possible) {
                if write(length)?.is_some() && write(length + 1)?.is_none() {
                    recipe = with_length(length);
                    break;
                }
            }
        }
        Ok(recipe)
    }

    /// Changes the recipe until it is legal under the cap. The result does not include the cap.
    fn repaired(
        &self,
        recipe: &Recipe,
        (cap, mut tries): (i64, usize),
    ) -> Result<Option<Recipe>, RunError> {
        let capped = |recipe: &Recipe| self.survey.capped(recipe, cap, None);
        let (mut recipe, mut changed) = (recipe.clone(), None);
        let mut best = self.writer.attempt(&capped(&recipe))?;
        'improving: while best.input.is_none() {
            // The site that was read last is usually at fault. Lowering a size is the last resort.
            let mut sites_to_change = Vec::from_iter(
                self.survey.sites.keys().copied().rev().filter(|&id| Some(id) != changed),
            );
            sites_to_change.sort_by_key(|&id| {
                (self.survey.sites[&id].role == Role::Size, id > best.last_site)
            });
            if best.progress < 0 {
                sites_to_change = self.survey.with_role(&[Role::InnerSize]);
            }
            for id in sites_to_change {
                let mut variants = variants::of(self.survey, id, &recipe);
                variants.truncate(tries);
                let all_capped = Vec::from_iter(variants.iter().map(capped));
                let attempts = self.writer.attempt_until_legal(&all_capped)?;
                tries -= attempts.len();
                let ranked = variants.into_iter().zip(attempts).rev();
                let top =
                    ranked.max_by_key(|(_, attempt)| (attempt.input.is_some(), attempt.progress));
                if let Some((variant, attempt)) = top
                    && (attempt.input.is_some() || attempt.progress > best.progress)
                {
                    (recipe, best, changed) = (variant, attempt, Some(id));
                    continue 'improving;
                }
            }
            return Ok(None);
        }
        Ok(Some(recipe))
    }
}
