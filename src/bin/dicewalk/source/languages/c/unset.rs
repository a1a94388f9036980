//! The local variables that are declared with no value, and may be read before they get one.

use std::ops::Range;

use tree_sitter::Node;

use crate::source::parsed::words_in;
use crate::source::{CompilerWarning, Edit, Hazard, Source, syntax};

pub struct UnsetVariable {
    pub name: Range<usize>,
    /// The edit that makes the variable start at 0.
    pub zeroing: Edit,
}

impl Source {
    /// Finds the arrays and structs, which a compiler does not track, and the scalars it warned of.
    pub fn unset_variables(&self, warnings: &[CompilerWarning]) -> Vec<UnsetVariable> {
        let is_warned_of = |name: &str| {
            let about_unset = warnings.iter().filter(|one| one.hazard == Hazard::Uninitialised);
            about_unset.flat_map(|one| words_in(&one.text)).any(|word| word == name)
        };
        let mut found = Vec::new();
        for declaration in self.nodes_of("declaration").filter(|&one| !self.is_static(one)) {
            let Some(kind) = declaration.child_by_field_name("type") else { continue };
            let has_parts = self.is_an_own_struct(kind)
                || self.text_of(kind).trim_start_matches("std::").starts_with("array<");
            for declarator in
                declaration.children_by_field_name("declarator", &mut declaration.walk())
            {
                let is_an_array = declarator.kind() == "array_declarator";
                if !is_an_array && declarator.kind() != "identifier" {
                    continue;
                }
                let mut parts = syntax::descendants(declarator).into_iter();
                let Some(node) = parts.find(|part| part.kind() == "identifier") else { continue };
                let name = self.text_of(node);
                if is_an_array || has_parts || is_warned_of(name) {
                    // A variable-length array cannot have an initial value, so it is cleared.
                    let call = format!(" __builtin_memset((void *)&{name}, 0, sizeof {name});");
                    let zeroing = Edit::insert(declaration.end_byte(), call);
                    found.push(UnsetVariable { name: node.byte_range(), zeroing });
                }
            }
        }
        found
    }

    fn is_an_own_struct(&self, kind: Node) -> bool {
        let records = self.nodes_of("struct_specifier").chain(self.nodes_of("class_specifier"));
        let names = records.map(|record| self.field(record, "name"));
        let aliases = self.nodes_of("type_definition").map(|alias| self.field(alias, "declarator"));
        kind.kind() == "struct_specifier"
            || names.chain(aliases).any(|name| name == self.text_of(kind))
    }
}

#[test]
fn only_locals_that_nothing_sets_by_itself_are_found() {
    let text = "struct Die { int top; };\nint global[3];\nint main() {\n  Die die, set = {};\n  \
        int n, sum, map[2][2], *pointer;\n  static int kept[2];\n  std::string line;\n}\n";
    let source = Source::new("a.cpp".as_ref(), text).unwrap();
    let text = "'sum' may be used uninitialized".into();
    let found =
        source.unset_variables(&[CompilerWarning { line: 9, hazard: Hazard::Uninitialised, text }]);
    let names = Vec::from_iter(found.iter().map(|one| &source.text()[one.name.clone()]));
    assert_eq!(names, ["die", "sum", "map"]);
    let zeroed = source.edited(found.into_iter().map(|one| one.zeroing));
    assert!(zeroed.text().contains("*pointer; __builtin_memset((void *)&sum, 0, sizeof sum);"));
}
