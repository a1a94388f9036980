//! A substitute for `bits/stdc++.h` that includes only the headers that a schema uses. The real one
//! takes three quarters of a build's time.

use std::collections::BTreeSet;

use crate::source::parsed::words_in;
use crate::source::{Edit, Source};

pub const FILE: &str = "dicewalk-needed.h";

/// These headers are quick to compile, or change what a call such as `abs(0.5)` means.
const ALWAYS: &str = "algorithm cassert cctype cfloat climits cmath cstdint cstdio cstdlib \
    cstring ctime limits utility";

/// Each header, and the names that need it.
const BY_NAME: &[(&str, &str)] = &[
    ("array", "array"),
    ("bitset", "bitset"),
    ("deque", "deque"),
    ("fstream", "ifstream fstream"),
    ("functional", "function greater less"),
    ("iomanip", "setprecision setw setfill"),
    ("iostream", "cin cout cerr ios ios_base istream ostream"),
    ("iterator", "back_inserter inserter"),
    ("list", "list"),
    ("map", "map multimap"),
    ("numeric", "accumulate iota gcd lcm partial_sum"),
    ("queue", "queue priority_queue"),
    ("set", "set multiset"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("stack", "stack"),
    ("string", "string to_string"),
    ("tuple", "tuple tie make_tuple"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("vector", "vector"),
];

pub fn replace_the_include(source: &Source) -> Vec<Edit> {
    let includes = source.nodes_of("preproc_include");
    let paths = includes.filter_map(|include| include.child_by_field_name("path"));
    paths
        .filter(|&path| source.text_of(path).contains("bits/stdc++.h"))
        .map(|path| Edit::replace(path.byte_range(), format!("\"{FILE}\"")))
        .collect()
}

/// The text of the substitute header.
pub fn of(schema: &str) -> String {
    let words = BTreeSet::from_iter(words_in(schema));
    let is_needed = |names: &str| names.split(' ').any(|name| words.contains(name));
    let named = BY_NAME.iter().filter(|(_, names)| is_needed(names));
    let all = ALWAYS.split(' ').chain(named.map(|&(header, _)| header));
    all.map(|header| format!("#include <{header}>\n")).collect()
}

#[test]
fn only_the_headers_that_are_named_are_included() {
    let text = "#include <bits/stdc++.h>\nstd::priority_queue<int> mapped;\n";
    let source = Source::new("a.cpp".as_ref(), text).unwrap();
    let edited = source.edited(replace_the_include(&source));
    assert!(edited.text().starts_with("#include \"dicewalk-needed.h\"\nstd::"));
    let header = of(edited.text());
    assert!(header.contains("<queue>") && !header.contains("<map>"), "{header}");
}
