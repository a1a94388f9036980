//! Lists other ways to write one site, to try when the validator refuses a recipe.

use itertools::Itertools;

use super::recipe::{Form, Recipe, Rule, Rule::*, SiteId};
use super::structure::Role;
use super::survey::{Site, Survey, commonest};

/// This many words cover a problem's commands, or the values that have a meaning in it.
const MOST_WORDS: usize = 200;
/// A problem that limits how often a symbol is in a grid seldom allows more than this.
const MOST_OF_A_RARE_SYMBOL: usize = 13;

/// Each variant changes how this site is written. The ones that give varied inputs come first.
pub(super) fn of(survey: &Survey, id: SiteId, recipe: &Recipe) -> Vec<Recipe> {
    let site = &survey.sites[&id];
    let by_rule =
        |rules: &[Rule]| Vec::from_iter(rules.iter().map(|&rule| recipe.with_rule(id, rule)));
    let mut all =
        match site.role {
            Role::Grid => {
                let sparse = mazes(site, id, recipe, Sparse);
                [by_rule(&[Symmetric]), sparse, by_rule(&[Distinct, Low, High])].concat()
            }
            _ if site.reported.is_text => texts(site, id, recipe),
            Role::Size => by_rule(&[High, AlmostHigh, Same, Middle]),
            Role::TestCount => by_rule(&[Low]),
            Role::InnerSize => by_rule(&[Random, Small, Low]),
            Role::Scalar => {
                by_rule(&[High, Random, Above, Below, AlmostHigh, Middle, Small, Low, Distinct])
            }
            Role::Item => {
                let mut all =
                    by_rule(&[Random, Other, Above, Below, Distinct, Ascending, Descending]);
                for (first, second) in [(Tangle, Partner), (Chain, Partner), (Distinct, Round)] {
                    all.extend(pairs(survey, id).map(|[left, right]| {
                        recipe.with_rule(left, first).with_rule(right, second)
                    }));
                }
                all.push(recipe.with(id, |choice| {
                    (choice.rule, choice.options) = (Random, first_words(site))
                }));
                [all, by_rule(&[Before, Cycle, Same, Small, Low, High, Middle])].concat()
            }
        };
    all.retain(|variant| variant != recipe);
    all
}

/// Pairs the site with each neighbouring site, where both read numbers of the same list.
pub(super) fn pairs(survey: &Survey, id: SiteId) -> impl Iterator<Item = [SiteId; 2]> {
    let height_of = |id: SiteId| {
        let site = &survey.sites[&id];
        (site.role == Role::Item && !site.reported.is_text)
            .then(|| survey.first_guess.choices[&id].height)
    };
    survey.sites.keys().copied().array_windows().filter(move |&[left, right]| {
        [left, right].contains(&id)
            && height_of(left).is_some()
            && height_of(left) == height_of(right)
    })
}

/// Lists the ways to choose one symbol for a grid's floor, and one or none for its walls. Each
/// other symbol becomes a mark, which appears once or as often as in an example.
pub(super) fn mazes(site: &Site, id: SiteId, recipe: &Recipe, rule: Rule) -> Vec<Recipe> {
    let symbols = &recipe.choices[&id].options;
    let mut usual =
        commonest(site.cells.iter().chain(symbols).filter(|cell| symbols.contains(cell)).cloned());
    usual.truncate(3);
    let mut all = Vec::new();
    for options in [2, 1].into_iter().flat_map(|count| usual.iter().cloned().permutations(count)) {
        for most in [1, MOST_OF_A_RARE_SYMBOL] {
            let count_of =
                |symbol| site.cells.iter().filter(|cell| *cell == symbol).count().clamp(1, most);
            let rare = symbols.iter().filter(|symbol| !options.contains(symbol));
            all.push(recipe.with(id, |choice| {
                choice.marks.extend(rare.flat_map(|symbol| vec![symbol.clone(); count_of(symbol)]));
                (choice.rule, choice.options) = (rule, options.clone());
            }));
        }
    }
    all.dedup();
    all
}

fn texts(site: &Site, id: SiteId, recipe: &Recipe) -> Vec<Recipe> {
    let letters = Vec::from_iter(site.letters.iter().sorted().cloned());
    let ways = [
        (Form::Pattern, Random, Vec::new()),
        (Form::Letters, Random, letters.clone()),
        (Form::Words, Random, first_words(site)),
        (Form::Earlier, Random, Vec::new()),
        (Form::Letters, Ascending, letters.clone()),
        (Form::Letters, Cycle, letters.clone()),
        (Form::Words, Distinct, first_words(site)),
        (Form::Words, Low, first_words(site)),
        (Form::Letters, Low, letters),
    ];
    let usable = ways.into_iter().filter(|(form, _, options)| {
        matches!(form, Form::Pattern | Form::Earlier) || !options.is_empty()
    });
    let with = |(form, rule, options)| {
        recipe.with(id, |choice| (choice.form, choice.rule, choice.options) = (form, rule, options))
    };
    usable.map(with).collect()
}

fn first_words(site: &Site) -> Vec<String> {
    site.words.iter().filter(|word| !word.is_empty()).take(MOST_WORDS).cloned().collect()
}
