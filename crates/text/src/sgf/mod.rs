//! SGF as a tree of properties, with no knowledge of any game.

mod parse;

use std::fmt;

pub use parse::{MAX_NESTING, is_sgf, parse};

use crate::Place;

/// A sequence of nodes, then the ways to go on. The first branch is the main line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    /// The nodes, in order.
    pub nodes: Vec<Node>,
    /// The continuations.
    pub branches: Vec<Tree>,
}

impl Tree {
    /// The properties of the main line, in order.
    pub fn main_line(&self) -> impl Iterator<Item = &Property> {
        self.first_branches().flat_map(|tree| &tree.nodes).flatten()
    }

    /// This tree, its first branch, the first branch of that, and so on.
    pub fn first_branches(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |tree| tree.branches.first())
    }

    /// The first property of this name on the main line.
    pub fn find(&self, name: &str) -> Option<&Property> {
        self.main_line().find(|property| property.name == name)
    }
}

/// Properties in the order written. A name may repeat, as it does in real files.
pub type Node = Vec<Property>;

/// `NAME[value][value]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    /// In capitals.
    pub name: String,
    /// Without escapes.
    pub values: Vec<String>,
    /// Where it was read.
    pub place: Option<Place>,
}

impl Property {
    /// A property to be written.
    pub fn new(name: &str, values: impl IntoIterator<Item = String>) -> Self {
        Self { name: name.into(), values: values.into_iter().collect(), place: None }
    }

    /// The first value, trimmed.
    pub fn value(&self) -> &str {
        self.values.first().map_or("", |value| value.trim())
    }
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.values
            .iter()
            .try_for_each(|value| write!(f, "[{}]", value.replace('\\', r"\\").replace(']', r"\]")))
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NODES_A_LINE: usize = 12;
        f.write_str("(")?;
        for (index, node) in self.nodes.iter().enumerate() {
            f.write_str(if index % NODES_A_LINE == 1 { "\n;" } else { ";" })?;
            node.iter().try_for_each(|property| write!(f, "{property}"))?;
        }
        self.branches.iter().try_for_each(|branch| write!(f, "\n{branch}"))?;
        f.write_str(")")
    }
}
