//! Every mistake's sentence and hint, in both languages. `SNAPSHOTS=overwrite` accepts a change.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::Locale;
use crate::dice::diagnose::every_mistake;

/// Some mistakes have hundreds of variants, which differ only in a face or a number.
const MOST_VARIANTS: usize = 24;

#[test]
fn what_is_said_of_each_mistake_is_pinned() {
    let mut by_id = BTreeMap::<_, BTreeSet<_>>::new();
    for mistake in every_mistake() {
        let words = [Locale::En, Locale::Ko].map(|locale| {
            format!("{}\n  {}\n", locale.mistake(&mistake), locale.look_at(&mistake))
        });
        by_id.entry(mistake.id()).or_default().insert(words.concat());
    }
    let section = |(id, variants): (_, BTreeSet<_>)| {
        format!("## {id}\n{}", Vec::from_iter(variants.into_iter().take(MOST_VARIANTS)).join("\n"))
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots/mistakes.txt");
    let text = Vec::from_iter(by_id.into_iter().map(section)).join("\n");
    snapbox::assert_data_eq!(text, snapbox::Data::read_from(&path, None).raw());
}
