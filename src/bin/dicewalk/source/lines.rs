//! Where the lines of a source begin and end, and how they are indented.

use tree_sitter::Node;

use super::Source;

impl Source {
    /// The start of the line that `at` is on.
    pub fn line_start(&self, at: usize) -> usize {
        self.text()[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    /// Where the text of the line that `at` is on ends.
    pub fn line_end(&self, at: usize) -> usize {
        self.text()[at..].find(['\r', '\n']).map_or(self.text().len(), |end| at + end)
    }

    /// The number of the line that `at` is on, counted from 1.
    pub fn line_at(&self, at: usize) -> usize {
        self.text()[..at].matches('\n').count() + 1
    }

    pub fn indent_at(&self, at: usize) -> &str {
        let line = &self.text()[self.line_start(at)..self.line_end(at)];
        &line[..line.len() - line.trim_start().len()]
    }

    pub fn line_break(&self) -> &'static str {
        if self.text().contains("\r\n") { "\r\n" } else { "\n" }
    }

    pub fn begins_its_line(&self, node: Node) -> bool {
        self.text()[self.line_start(node.start_byte())..node.start_byte()].trim().is_empty()
    }

    /// Whether nothing but a comment follows the node on its line.
    pub fn ends_its_line(&self, node: Node) -> bool {
        let rest = self.text()[node.end_byte()..self.line_end(node.end_byte())].trim();
        rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
    }
}
