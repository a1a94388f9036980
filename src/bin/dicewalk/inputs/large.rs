//! Makes recipes for large cases, with every size at its bound, in shapes that expose slow code.

use super::recipe::{Choice, Recipe, Rule, Rule::*};
use super::search::{MEDIUM, SMALL, Search};
use super::structure::Role;
use super::survey::Survey;
use super::variants;
use super::writer::Writer;
use crate::process::{Content, RunError};

const MOST_CASES: usize = 8;
const FEWEST_CASES: usize = 3;
/// Fewer cases are made if together they would have more bytes than this.
pub const MOST_BYTES: usize = 24 << 20;
/// Diagonals of many letters are the worst case for a search of paths that repeat no letter.
const FEWEST_LETTERS_FOR_DIAGONALS: usize = 8;

/// Each shape has a name, a rule for lists, and two rules that single numbers take in turn. The
/// shapes that suit only some problems come first, so that the limit on cases keeps them.
const SHAPES: [(&str, Rule, [Rule; 2]); 13] = [
    ("chain", Chain, [Low, High]),
    ("star", Star, [Low, High]),
    ("narrow", Nearby, [High, Low]),
    ("winding", Corridor, [Low, High]),
    ("diagonals", Diagonals, [High, High]),
    ("open", Sparse, [High, High]),
    ("descending", Descending, [High, Low]),
    ("highest", High, [High, High]),
    ("ascending", Ascending, [Low, High]),
    ("lowest", Low, [Low, Low]),
    ("random", Random, [Random, Random]),
    ("extremes", Ends, [AlmostHigh, AlmostHigh]),
    ("equal", Equal, [Middle, Middle]),
];

/// Gives the reference's output for an input.
pub type Answer<'a> = &'a dyn Fn(&Content) -> Result<Vec<u8>, RunError>;

/// Each recipe comes with the name of its shape.
pub fn recipes(
    writer: Writer,
    survey: &Survey,
    answer: Answer,
) -> Result<Vec<(String, Recipe)>, RunError> {
    let largest = Search { writer, survey }.largest()?;
    let Some(base) = largest.first() else { return Ok(Vec::new()) };
    let Some(input) = writer.write(base)? else { return Ok(Vec::new()) };
    // With only made-up bounds on its sizes, a case is no larger than the examples are.
    let sizes = survey.with_role(&[Role::Size]);
    let is_raised = |id: &usize| {
        let seen = survey.sites[id].reported.bound.highest;
        largest.iter().any(|recipe| recipe.choices[id].most.is_none_or(|most| most > seen))
    };
    // With no size at its bound, a small input would only seem to test a program's speed.
    let is_at_its_bound = |id: &usize| {
        let is_high =
            |choice: &Choice| matches!(choice.rule, High | AlmostHigh) && choice.most.is_none();
        survey.sites[id].reported.is_text
            || largest.iter().any(|recipe| is_high(&recipe.choices[id]))
    };
    let is_large = !input.is_small() || sizes.iter().any(is_at_its_bound);
    let is_worth_running = sizes.is_empty() || is_large && sizes.iter().any(is_raised);
    if !is_worth_running {
        return Ok(Vec::new());
    }
    let wanted = (MOST_BYTES / input.len()).clamp(FEWEST_CASES, MOST_CASES);
    let mut all =
        Vec::from_iter(largest.iter().map(|recipe| ("largest".to_owned(), recipe.clone())));
    for (name, rule, scalar_rules) in SHAPES {
        if all.len() >= wanted {
            break;
        }
        let is_legal =
            |recipe: &Recipe| Ok(writer.write(&survey.capped(recipe, MEDIUM.0, None))?.is_some());
        let mut recipe = base.clone();
        for id in survey.with_role(&[Role::Item, Role::Grid, Role::Size]) {
            let mut forms = forms_of(survey, id, &recipe, rule);
            if rule == Corridor && forms.len() > 1 {
                forms = longest_first(writer, survey, forms, answer)?;
            }
            for form in forms {
                if is_legal(&form)? {
                    recipe = form;
                    break;
                }
            }
        }
        let needs_a_list = matches!(rule, Chain | Star | Nearby | Corridor | Sparse | Diagonals);
        if needs_a_list && recipe == *base {
            continue;
        }
        for (id, rule) in
            survey.with_role(&[Role::Scalar]).into_iter().zip(scalar_rules.iter().cycle())
        {
            if is_legal(&recipe.with_rule(id, *rule))? {
                recipe = recipe.with_rule(id, *rule);
            }
        }
        if all.iter().all(|(_, known)| *known != recipe) {
            all.push((name.into(), recipe));
        }
    }
    Ok(all)
}

/// Returns the recipes that apply a shape's rule to one site, if it suits that site.
fn forms_of(survey: &Survey, id: usize, recipe: &Recipe, rule: Rule) -> Vec<Recipe> {
    let site = &survey.sites[&id];
    match rule {
        _ if site.role == Role::Size && !site.reported.is_text => Vec::new(),
        Chain | Star | Nearby => {
            let is_an_edge = |ends: &[usize; 2]| {
                ends[0] == id
                    && !matches!(recipe.choices[&id].rule, Partner | Nearby)
                    && ends.iter().all(|end| survey.sites[end].is_an_index)
            };
            let (first, second) = if rule == Nearby { (Random, Nearby) } else { (rule, Partner) };
            let with_the_rule =
                |[left, right]: [usize; 2]| recipe.with_rule(left, first).with_rule(right, second);
            variants::pairs(survey, id).filter(is_an_edge).map(with_the_rule).collect()
        }
        Corridor | Sparse | Diagonals if site.role != Role::Grid => Vec::new(),
        Diagonals if recipe.choices[&id].options.len() < FEWEST_LETTERS_FOR_DIAGONALS => Vec::new(),
        Corridor | Sparse if !recipe.choices[&id].options.is_empty() => {
            let whole = recipe.with(id, |choice| *choice = survey.first_guess.choices[&id].clone());
            let mut mazes = variants::mazes(site, id, &whole, rule);
            mazes.retain(|maze| (maze.choices[&id].options.len() == 2) == (rule == Corridor));
            mazes
        }
        _ => vec![recipe.with_rule(id, rule)],
    }
}

/// The validator does not say which symbol is a wall. The right choice gives the longest path and
/// usually the largest answer, so the recipes are sorted by their answers.
fn longest_first(
    writer: Writer,
    survey: &Survey,
    forms: Vec<Recipe>,
    answer: Answer,
) -> Result<Vec<Recipe>, RunError> {
    let mut ranked = Vec::new();
    for form in forms {
        let Some(input) = writer.write(&survey.capped(&form, SMALL.0, None))? else { continue };
        let printed = String::from_utf8_lossy(&answer(&input)?).into_owned();
        let largest = printed.split_whitespace().filter_map(|word| word.parse::<i64>().ok()).max();
        ranked.push((std::cmp::Reverse(largest), form));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    Ok(ranked.into_iter().map(|(_, form)| form).collect())
}
