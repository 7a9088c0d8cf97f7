//! A game tree and its variations.

use std::ops::Range;

use super::property::Property;

/// One game. It is two flat lists that point into the text, since a file may hold millions of
/// branches of a few bytes each.
#[derive(Debug, Default)]
pub struct Tree<'a> {
    /// In the order written, so those of the main line come first.
    pub(super) properties: Vec<Property<'a>>,
    /// In preorder.
    pub(super) branches: Vec<Extent>,
}

#[derive(Debug)]
pub(super) struct Extent {
    /// The properties of the branch's own nodes.
    pub(super) properties: Range<u32>,
    /// The index of the first branch that does not descend from it.
    pub(super) end: u32,
}

impl<'a> Tree<'a> {
    /// The outermost branch.
    pub fn root(&self) -> Branch<'_> {
        Branch { tree: self, index: 0 }
    }

    /// The properties of the main line, in order.
    pub fn main_line(&self) -> &[Property<'a>] {
        let last = self.root().first_branches().last();
        &self.properties[..last.map_or(0, |branch| branch.extent().properties.end as usize)]
    }

    /// The first property of this name on the main line.
    pub fn find(&self, name: &str) -> Option<&Property<'a>> {
        self.main_line().iter().find(|property| property.name == name)
    }
}

/// A sequence of nodes, then its variations. The first of those is the main line.
#[derive(Clone, Copy)]
pub struct Branch<'a> {
    tree: &'a Tree<'a>,
    index: u32,
}

impl<'a> Branch<'a> {
    fn extent(self) -> &'a Extent {
        &self.tree.branches[self.index as usize]
    }

    /// The nodes that are not empty. A name may repeat in one, as it does in real files.
    pub fn nodes(self) -> impl Iterator<Item = &'a [Property<'a>]> {
        let Range { start, end } = self.extent().properties;
        self.tree.properties[start as usize..end as usize].chunk_by(|a, b| a.node == b.node)
    }

    /// The variations that follow it.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let child = move |index| (index < self.extent().end).then_some(Self { index, ..self });
        std::iter::successors(child(self.index + 1), move |last| child(last.extent().end))
    }

    /// This branch, its first child, the first child of that, and so on.
    pub fn first_branches(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |branch| branch.children().next())
    }
}
