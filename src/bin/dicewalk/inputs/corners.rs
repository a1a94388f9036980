//! Corner cases: many tiny inputs, with sizes and values at and next to their bounds.

use itertools::Itertools;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::recipe::{Recipe, Rule, Rule::*};
use super::search::Search;
use super::structure::Role;
use super::survey::Survey;
use super::writer::Writer;
use crate::process::{Content, RunError};

/// Several tries are needed, since some recipes are refused and some repeat an input.
const TRIES_PER_CASE: usize = 3;
const MOST_TEST_CASES: i64 = 3;
const LONGEST_TEXT: u32 = 6;

/// Returns up to `count` different legal inputs. `draw` seeds the random choices.
pub fn inputs(
    writer: Writer,
    survey: &Survey,
    draw: u64,
    count: usize,
) -> Result<Vec<Content>, RunError> {
    let Some(base) = Search { writer, survey }.small()? else { return Ok(Vec::new()) };
    let (mut random, mut inputs) = (Pcg32::new(draw, 0), Vec::new());
    for _ in 0..TRIES_PER_CASE {
        let recipes =
            Vec::from_iter((inputs.len()..count).map(|_| varied(survey, &base, &mut random)));
        let small = writer.write_each(&recipes)?.into_iter().filter(Content::is_small);
        inputs = inputs.into_iter().chain(small).unique().collect();
    }
    inputs.sort_by_key(Content::len);
    Ok(inputs)
}

fn varied(survey: &Survey, base: &Recipe, random: &mut Pcg32) -> Recipe {
    let mut recipe = Recipe { seed: random.next_u32().into(), ..base.clone() };
    let is_plain = random.next_u32().is_multiple_of(3);
    for (id, site) in &survey.sites {
        let choice = recipe.choices.get_mut(id).expect("every site has a choice");
        let is_a_size = matches!(site.role, Role::Size | Role::InnerSize);
        if is_a_size && site.reported.is_text {
            choice.most = Some((1 + random.next_u32() % LONGEST_TEXT).into());
        } else if site.role == Role::TestCount {
            choice.most = Some(MOST_TEST_CASES);
        } else if is_a_size {
            choice.most = Some(site.reported.bound.low.max(1) + 6);
        }
        let rules: &[Rule] = match site.role {
            _ if is_a_size && !site.reported.is_text => &[Small, Small, Low, Random],
            Role::TestCount => &[Small],
            Role::Scalar if is_plain => &[Small],
            Role::Scalar => &[Small, Ends, Ends, Low],
            // The search chose any other rule to make the input legal, so that rule stays.
            _ if choice.rule != Random => &[choice.rule],
            _ if is_plain => &[Small, Random],
            _ => &[Small, Ends, Ends, Low, High, Random],
        };
        choice.rule = rules[random.next_u32() as usize % rules.len()];
    }
    recipe
}
