//! Learns about each site from some legal inputs, and makes a first guess at a recipe.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::made_up;
use super::recipe::{Choice, Form, Recipe, Rule, SiteId};
use super::structure::{Role, Structure, grids_of, take_the_ending};
use super::writer::{Reported, Trace, Writer};
use crate::process::{Content, RunError};

/// With fewer examples than this, the validator is asked to write some.
const FEWEST_EXAMPLES: usize = 8;
const TRIES_FOR_EXAMPLES: u64 = 24;
/// A list whose bounds allow no more values than this holds symbols, and not amounts.
const MOST_SYMBOLS: i64 = 12;
/// A grid holds a start or a goal no more often than this.
const MOST_MARKS: usize = 3;
/// An input gets this many test cases if each is one line and their number has no real bound.
const FEW_TEST_CASES: i64 = 5;

pub struct Survey {
    pub(super) sites: BTreeMap<SiteId, Site>,
    /// This recipe has every size at its bound. The validator may well refuse it.
    pub(super) first_guess: Recipe,
    /// The numbers in the validator's source, the highest first.
    pub(super) constants: Vec<i64>,
}

pub(super) struct Site {
    pub name: String,
    pub role: Role,
    pub reported: Reported,
    /// Whether the bound is made up, and so should not be reached.
    pub is_made_up: bool,
    /// Whether the upper bound is a size, as it is for a vertex number.
    pub is_an_index: bool,
    /// The distinct tokens that the site read, and their letters, each with the commonest first.
    pub words: Vec<String>,
    pub letters: Vec<String>,
    /// The cells of the site's largest grid, if it reads grids.
    pub cells: Vec<String>,
}

impl Survey {
    /// Returns `None` if the validator was built without the hooks, or no legal input is known.
    pub fn of(
        writer: Writer,
        source: &str,
        examples: &[Content],
    ) -> Result<Option<Self>, RunError> {
        let mut traces = writer.trace_each(examples)?;
        if traces.len() < FEWEST_EXAMPLES {
            let recipes = (0..TRIES_FOR_EXAMPLES).map(|seed| Recipe { seed, ..Recipe::default() });
            let written = writer.write_each(&Vec::from_iter(recipes))?;
            traces.extend(writer.trace_each(&written)?);
        }
        Ok((!traces.is_empty()).then(|| Self::of_traces(traces, source)))
    }

    fn of_traces(mut traces: Vec<Trace>, source: &str) -> Self {
        let ending = take_the_ending(&mut traces);
        let mut reported = BTreeMap::<SiteId, Reported>::new();
        for (&id, site) in traces.iter().flat_map(|trace| &trace.sites) {
            reported.entry(id).or_insert_with(|| site.clone()).bound.widen(&site.bound);
        }
        let structure = Structure::of(&reported, &traces, source);
        let (mut sites, mut choices) = (BTreeMap::new(), BTreeMap::new());
        for (id, reported) in reported {
            let reads = traces.iter().flat_map(|trace| &trace.reads).filter(|read| read.site == id);
            let tokens = Vec::from_iter(reads.map(|read| read.token.clone()));
            let letters =
                tokens.iter().flat_map(|token| token.chars()).filter(char::is_ascii_graphic);
            let name = reported.plain_name(source);
            let mut site = Site {
                role: structure.role_of(id, &reported, &traces),
                is_made_up: made_up::is_declared(source, reported.line, name.trim_matches('|')),
                is_an_index: structure.indices.contains_key(&id),
                letters: commonest(letters.map(String::from)),
                words: commonest(tokens),
                cells: Vec::new(),
                name,
                reported,
            };
            let [height, width] = structure.ties[&id];
            let mut choice = Choice { height, width, ..Choice::default() };
            site.cap_if_made_up(&mut choice, id, &structure);
            site.guess(&mut choice);
            if site.role == Role::Grid {
                let grids = grids_of(id, &choice, site.reported.is_text, &traces);
                site.learn_from_grids(&mut choice, &grids);
            }
            sites.insert(id, site);
            choices.insert(id, choice);
        }
        let numbers =
            source.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        let first_guess = Recipe { seed: 0, choices, ending };
        Self { sites, first_guess, constants: numbers.sorted().rev().dedup().collect() }
    }

    pub(super) fn with_role(&self, roles: &[Role]) -> Vec<SiteId> {
        self.sites
            .iter()
            .filter(|(_, site)| roles.contains(&site.role))
            .map(|(&id, _)| id)
            .collect()
    }

    /// Limits every size in the recipe to `cap`, except for the `exempt` one.
    pub(super) fn capped(&self, recipe: &Recipe, cap: i64, exempt: Option<SiteId>) -> Recipe {
        let sizes = self.with_role(&[Role::Size, Role::InnerSize]).into_iter();
        sizes.filter(|&id| Some(id) != exempt).fold(recipe.clone(), |recipe, id| {
            recipe.with(id, |choice| {
                choice.most = Some(choice.most.map_or(cap, |most| most.min(cap)))
            })
        })
    }
}

impl Site {
    /// Caps the site if its bound is one that Baekjoon's tests never came near.
    fn cap_if_made_up(&mut self, choice: &mut Choice, id: SiteId, structure: &Structure) {
        let (bound, counts_tests) = (&self.reported.bound, structure.test_count == Some(id));
        if counts_tests && structure.sizes.len() > 1 {
            (self.role, choice.most) = (Role::TestCount, Some(1));
        } else if counts_tests && (self.is_made_up || bound.high == made_up::USUAL_MADE_UP_COUNT) {
            (self.role, choice.most) = (Role::TestCount, Some(FEW_TEST_CASES));
        } else if self.is_made_up || self.reported.is_text && bound.high == i64::from(i32::MAX) {
            choice.most = Some(bound.highest);
        }
    }

    fn guess(&self, choice: &mut Choice) {
        let (bound, is_text) = (&self.reported.bound, self.reported.is_text);
        let is_single = !matches!(self.role, Role::Item | Role::Grid);
        choice.rule = if is_single && !is_text { Rule::High } else { Rule::Random };
        let is_a_digit_string = self.letters.iter().all(|letter| letter.parse::<u8>().is_ok());
        let has_letters = is_text && !self.letters.is_empty();
        if has_letters && (choice.width.is_some() || self.role != Role::Item) {
            (choice.form, choice.options) =
                (Form::Letters, self.letters.iter().sorted().cloned().collect());
            let has_leading_zeros =
                self.words.iter().any(|word| word.len() > 1 && word.starts_with('0'));
            choice.corner = (is_a_digit_string && !has_leading_zeros && self.role != Role::Grid)
                .then(|| choice.options[choice.options.len() - 1].clone());
        } else if has_letters && self.words.len() as i64 <= MOST_SYMBOLS {
            // With commands as options, a rule can order them, such as all pushes before all pops.
            (choice.form, choice.options) =
                (Form::Words, self.words.iter().sorted().cloned().collect());
        } else if !is_text
            && self.role == Role::Grid
            && bound.high.saturating_sub(bound.low) < MOST_SYMBOLS
        {
            choice.options =
                self.words.iter().sorted_by_key(|word| word.parse::<i64>().ok()).cloned().collect();
        }
    }

    fn learn_from_grids(&mut self, choice: &mut Choice, grids: &[Vec<Vec<String>>]) {
        // `is_the_place` gets a cell's row and column, and then the last row and column.
        let always_at = |is_the_place: fn([usize; 4]) -> bool| {
            let mut found = Vec::new();
            for grid in grids {
                for (y, row) in grid.iter().enumerate() {
                    let is_wanted =
                        |&x: &usize| is_the_place([y, x, grid.len() - 1, row.len() - 1]);
                    found.extend((0..row.len()).filter(is_wanted).map(|x| &row[x]));
                }
            }
            found.into_iter().all_equal_value().ok().cloned()
        };
        choice.border =
            always_at(|[y, x, bottom, right]| y == 0 || x == 0 || y == bottom || x == right);
        if choice.border.is_none() {
            choice.corner =
                always_at(|[y, x, bottom, right]| [y, x] == [0, 0] || [y, x] == [bottom, right]);
            choice.diagonal = always_at(|[y, x, ..]| y == x);
        }
        for symbol in std::mem::take(&mut choice.options) {
            let mut counts = grids
                .iter()
                .map(|grid| grid.iter().flatten().filter(|cell| **cell == symbol).count());
            match counts.all_equal_value() {
                Ok(count @ 1..=MOST_MARKS) => choice.marks.extend(vec![symbol; count]),
                _ => choice.options.push(symbol),
            }
        }
        if choice.options.is_empty() {
            choice.options = std::mem::take(&mut choice.marks);
        }
        self.cells =
            grids.iter().map(|grid| grid.concat()).max_by_key(Vec::len).unwrap_or_default();
    }
}

pub(super) fn commonest(items: impl IntoIterator<Item = String>) -> Vec<String> {
    let counts = items.into_iter().counts().into_iter().sorted();
    counts.sorted_by_key(|&(_, count)| Reverse(count)).map(|(item, _)| item).collect()
}
