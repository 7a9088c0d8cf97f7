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
