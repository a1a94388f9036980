//! Works out from some traces which numbers are sizes, and which lists and grids they count.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::made_up;
use super::recipe::{Choice, SiteId, Tie};
use super::writer::{Read, Reported, Trace};

pub(super) struct Structure {
    /// The height and the width of each site.
    pub ties: BTreeMap<SiteId, [Option<Tie>; 2]>,
    /// Maps each list site whose upper bound is a size, such as a vertex number, to that size.
    pub indices: BTreeMap<SiteId, SiteId>,
    pub sizes: BTreeSet<SiteId>,
    pub test_count: Option<SiteId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A number that is read once per test case and counts other values, or a text of any length.
    Size,
    /// An item of a list that counts other values, such as the length of a row.
    InnerSize,
    /// The number of test cases, which is kept low.
    TestCount,
    Scalar,
    Item,
    Grid,
}

impl Structure {
    pub fn of(sites: &BTreeMap<SiteId, Reported>, traces: &[Trace], source: &str) -> Self {
        let numbers_before =
            |id| sites.range(..id).rev().filter(|(_, site)| !site.is_text).map(|(&id, _)| id);
        let mut ties = BTreeMap::new();
        for (&id, site) in sites {
            let tie = |counts: Counts| {
                numbers_before(id).find_map(|size| tie_to(size, id, site.is_text, counts, traces))
            };
            ties.insert(id, [tie(lines_in), tie(lengths_in)]);
        }
        let mut sizes = BTreeSet::from_iter(ties.values().flatten().flatten().map(|tie| tie.site));
        let first = sites.first_key_value().filter(|(id, site)| {
            let may_be_a_count =
                sizes.contains(id) || site.bound.high == made_up::USUAL_MADE_UP_COUNT;
            may_be_a_count && made_up::counts_test_cases(source, site.line, &site.bound.name)
        });
        let test_count = first.map(|(&id, _)| id);
        sizes.extend(test_count);
        for [height, width] in ties.values_mut() {
            // One list in each test case does not make a grid.
            height.take_if(|tie| Some(tie.site) == test_count && width.is_some());
        }
        let mut indices = BTreeMap::new();
        for (&id, tied) in &ties {
            let is_listed = tied.iter().flatten().any(|tie| Some(tie.site) != test_count);
            let size = numbers_before(id).rfind(|&size| is_the_bound_of(id, size, traces));
            indices
                .extend(size.filter(|_| is_listed && !sites[&id].is_text).map(|size| (id, size)));
        }
        sizes.extend(indices.values());
        Self { ties, indices, sizes, test_count }
    }

    pub fn role_of(&self, id: SiteId, site: &Reported, traces: &[Trace]) -> Role {
        let [height, width] = self.ties[&id];
        let is_listed = height.is_some_and(|tie| Some(tie.site) != self.test_count)
            || width.is_some() && !site.is_text;
        let is_a_long_text = site.is_text && width.is_none() && site.bound.low < site.bound.high;
        // A site that no size counts may still be read many times, as for some kinds of query.
        let is_repeated = |trace: &Trace| {
            let count = |id| trace.reads.iter().filter(|read| read.site == id).count();
            height.is_none()
                && trace.reads.first().is_some_and(|first| count(id) > count(first.site))
        };
        match (self.sizes.contains(&id) || is_a_long_text, is_listed) {
            (true, false) => Role::Size,
            (true, true) => Role::InnerSize,
            (false, true) if height.is_some() && width.is_some() => Role::Grid,
            (false, false) if !site.is_text && !traces.iter().any(is_repeated) => Role::Scalar,
            (false, _) => Role::Item,
        }
    }
}

/// Whether the upper bound of `site` is always the value of `size`, or always next to it.
fn is_the_bound_of(site: SiteId, size: SiteId, traces: &[Trace]) -> bool {
    let pair_in = |trace: &Trace| {
        Some((trace.sites.get(&site)?.bound.high, trace.sites.get(&size)?.bound.highest))
    };
    let pairs = BTreeSet::from_iter(traces.iter().filter_map(pair_in));
    let offsets = pairs.iter().map(|(high, value)| high.abs_diff(*value));
    pairs.len() > 1 && offsets.dedup().exactly_one().is_ok_and(|offset| offset <= 1)
}

/// Measures a site's reads in a way that a size might control: by lines, or by line lengths.
type Counts = fn(&[&Read], bool) -> Vec<usize>;

fn lines_in(reads: &[&Read], _: bool) -> Vec<usize> {
    vec![reads.iter().map(|read| read.row).dedup().count()]
}

fn lengths_in(reads: &[&Read], is_text: bool) -> Vec<usize> {
    let lines = reads.chunk_by(|left, right| left.row == right.row);
    lines.map(|line| if is_text { line[0].token.len() } else { line.len() }).collect()
}

/// Returns each value of `size`, with the reads of `site` that come before its next value.
fn reads_by_size(size: SiteId, site: SiteId, traces: &[Trace]) -> Vec<(i64, Vec<&Read>)> {
    let all = traces.iter().flat_map(|trace| trace.reads.chunk_by(|_, next| next.site != size));
    let mut found = Vec::new();
    for reads in all.filter(|reads| reads[0].site == size) {
        let of_the_site = reads.iter().filter(|read| read.site == site).collect();
        found.push((reads[0].token.parse().unwrap_or(0), of_the_site));
    }
    found
}

fn tie_to(
    size: SiteId,
    site: SiteId,
    is_text: bool,
    counts: Counts,
    traces: &[Trace],
) -> Option<Tie> {
    let mut pairs = Vec::new();
    for (value, reads) in reads_by_size(size, site, traces) {
        pairs.extend(counts(&reads, is_text).into_iter().map(|count| (value, count as i64)));
    }
    // Counts of one are too common to be evidence of a tie.
    let has_evidence = pairs.iter().any(|&(_, count)| count > 1);
    let fits = |&(factor, offset): &(i64, i64)| {
        pairs.iter().all(|&(value, count)| {
            value.saturating_mul(factor).saturating_add(offset).max(0) == count
        })
    };
    let (factor, offset) = [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, 1), (3, 0), (4, 0)]
        .into_iter()
        .find(fits)?;
    has_evidence.then_some(Tie { site: size, factor, offset })
}

pub(super) fn grids_of(
    id: SiteId,
    choice: &Choice,
    is_text: bool,
    traces: &[Trace],
) -> Vec<Vec<Vec<String>>> {
    let row_of = |line: &[&Read]| match is_text {
        true => line[0].token.chars().map(String::from).collect(),
        false => line.iter().map(|read| read.token.clone()).collect(),
    };
    let all = choice.height.iter().flat_map(|tie| reads_by_size(tie.site, id, traces));
    all.map(|(_, reads)| reads.chunk_by(|left, right| left.row == right.row).map(row_of).collect())
        .collect()
}

/// Removes the last line of every trace if it is a terminator, such as `0 0`, and returns it.
pub(super) fn take_the_ending(traces: &mut [Trace]) -> Option<(SiteId, Vec<String>)> {
    let last_line = |trace: &Trace| {
        let line = trace.reads.chunk_by(|left, right| left.row == right.row).last()?;
        Some((line[0].site, Vec::from_iter(line.iter().map(|read| read.token.clone()))))
    };
    let (site, words) = traces.iter().map(last_line).all_equal_value().ok()??;
    let ends_a_loop =
        |trace: &Trace| trace.reads[0].site == site && trace.reads.len() > words.len();
    if !traces.iter().any(ends_a_loop) {
        return None;
    }
    traces.iter_mut().for_each(|trace| trace.reads.truncate(trace.reads.len() - words.len()));
    Some((site, words))
}
