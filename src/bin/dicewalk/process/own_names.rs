//! Puts the user's own names back into error text, where the build has renamed files or classes.

/// Pairs of a name in the build and the user's name for the same thing.
#[derive(Default)]
pub struct OwnNames(Vec<[String; 2]>);

impl OwnNames {
    pub fn add(&mut self, built: &str, own: &str) {
        self.0.push([built.into(), own.into()]);
    }

    /// Replaces in one pass, since the user's name for one file may be the built name of another.
    pub fn restore(&self, text: &str) -> String {
        let (mut restored, mut done) = (String::new(), 0);
        for (at, _) in text.char_indices() {
            let here = self.0.iter().filter(|[built, _]| text[at..].starts_with(built));
            if let Some([built, own]) = here.max_by_key(|[built, _]| built.len())
                && at >= done
                && starts_a_name(text, at)
            {
                restored.extend([&text[done..at], own]);
                done = at + built.len();
            }
        }
        restored + &text[done..]
    }
}

/// Whether a name can start at `at`. The `main.py` in `domain.py`, for example, is no name.
pub fn starts_a_name(text: &str, at: usize) -> bool {
    !text[..at].ends_with(|c: char| c.is_alphanumeric() || "_-".contains(c))
}

#[test]
fn whole_names_are_restored_once_and_the_longest_wins() {
    let mut names = OwnNames::default();
    names.add("Helper1.java", "Main.java");
    names.add("Main.java", "a.java");
    names.add("Renamed1", "면");
    names.add("Renamed10", "칸");
    assert_eq!(
        names.restore("Renamed1$Renamed10(Helper1.java:1) Main.java:2 큰Main.java:3"),
        "면$칸(Main.java:1) a.java:2 큰Main.java:3"
    );
}
