//! RenLib's `.lib` and `.pos`: one tree of moves on 15x15, depth first, with two bytes for each node.

use folkplay_core::{Error, Reader, Record, Records, Result, Spec, Step, Tags, message};

use crate::rules::{Move, OPENING, Opening, Point, RULES, Rule, SIZE};

pub const READER: Reader = Reader { name: "lib", recognises, read };

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
/// h8, with which a file that has no header starts.
const CENTRE: u8 = 0x78;
const SIDE: usize = 15;
/// Each takes about 100 bytes once it is read.
const MAX_NODES: usize = 2_000_000;
/// A full board, with a pass between each two stones.
const MAX_DEPTH: usize = 2 * SIDE * SIDE;

// A node's flags.
const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second of those.
const HAS_LABEL: u8 = 0x01;

/// Parts a comment's title from its body.
const END_OF_TITLE: char = '\u{8}';
/// Parts the texts while they are decoded together. It is no part of a character in any code page.
const END_OF_TEXT: u8 = 0x1f;

fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || (bytes.first() == Some(&CENTRE) && bytes.contains(&0))
}

#[derive(Clone, Copy)]
struct Node {
    point: u8,
    flags: u8,
    has_label: bool,
}

fn read(bytes: &[u8], game: &Spec) -> Result<Records<'static>> {
    let body = if bytes.starts_with(MAGIC) { bytes.get(HEADER_BYTES..) } else { Some(bytes) };
    let (nodes, texts) = split(body.unwrap_or_default())?;
    // One guess at the code page, from all the text, is better than one for each comment.
    let texts = folkplay_text::decode(&texts)?;
    let mut tree = Tree { nodes: nodes.into_iter(), texts: texts.split(char::from(END_OF_TEXT)) };
    let mut tags = Tags::default();
    let moves = merge(tree.lines(0, &mut tags)?).into_iter().rev().collect();
    let renju = Spec::new(game.name()).with(RULES.name, Rule::Renju);
    let game = renju
        .overridden_by(&super::with_house_rules(game))
        .with(OPENING.name, Opening::Free)
        .with(SIZE.name, SIDE);
    let record = Record { moves, tags, ..Record::new(game, None, None::<String>) };
    Ok(Box::new(std::iter::once(Ok(record))))
}

/// The nodes, and their comments and labels in order. A last odd byte is ignored.
fn split(body: &[u8]) -> Result<(Vec<Node>, Vec<u8>)> {
    let (mut pairs, mut nodes, mut texts) =
        (body.as_chunks::<2>().0.iter(), Vec::new(), Vec::new());
    while let Some(&[point, flags]) = pairs.next() {
        let more = (flags & HAS_MORE_FLAGS != 0).then(|| pairs.next()).flatten();
        let node = Node { point, flags, has_label: more.is_some_and(|it| it[1] & HAS_LABEL != 0) };
        let mut read_text = |is_old: bool| {
            for pair in &mut pairs {
                let is_last = |&byte: &u8| byte == 0 || (is_old && byte >= 0x80);
                let end = pair.iter().position(is_last);
                let own = pair[..end.map_or(2, |at| at + 1)].iter();
                let own = own.map(|&it| if is_old { it & 0x7f } else { it });
                texts.extend(own.filter(|it| ![0, END_OF_TEXT].contains(it)));
                if end.is_some() {
                    break;
                }
            }
            texts.push(END_OF_TEXT);
        };
        if flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0 {
            read_text(flags & HAS_COMMENT == 0);
        }
        if node.has_label {
            read_text(false);
        }
        nodes.push(node);
        if nodes.len() > MAX_NODES {
            let why =
                message!("gomoku-lib-large", "the library has over {most} moves", most = MAX_NODES);
            return Err(Error::usage(why));
        }
    }
    Ok((nodes, texts))
}

struct Tree<'a> {
    nodes: std::vec::IntoIter<Node>,
    texts: std::str::Split<'a, char>,
}

impl Tree<'_> {
    /// The lines that start with the next node and its siblings, each from its last move to its
    /// first. What a node that is no move says goes to the `parent`. A file may end in any branch.
    fn lines(&mut self, depth: usize, parent: &mut Tags) -> Result<Vec<Vec<Step>>> {
        let mut lines = Vec::new();
        while let Some(node) = self.nodes.next() {
            let (row, column) = (usize::from(node.point >> 4), usize::from(node.point & 15));
            if depth > MAX_DEPTH || (node.point != 0 && (column == 0 || row >= SIDE)) {
                return Err(Error::syntax(message!("gomoku-lib", "the library is damaged")));
            }
            let mut tags = self.tags(node);
            let children = if node.flags & IS_LEAF == 0 {
                self.lines(depth + 1, &mut tags)?
            } else {
                Vec::new()
            };
            if node.flags & IS_NO_MOVE != 0 || (node.point == 0 && depth == 0) {
                parent.extend(tags.iter());
                lines.extend(children);
            } else {
                // The first row is at the top.
                let point = (node.point != 0).then(|| Point::new(column - 1, SIDE - 1 - row));
                let (mut step, mut line) =
                    (Step::new(point.map_or(Move::Pass, Move::Place), None), merge(children));
                step.tags = tags;
                line.push(step);
                lines.push(line);
            }
            if node.flags & HAS_SIBLING == 0 {
                break;
            }
        }
        Ok(lines)
    }

    /// As SGF has them.
    fn tags(&mut self, node: Node) -> Tags {
        let mut tags = Tags::default();
        let has_comment = node.flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0;
        for (name, is_there) in [("C", has_comment), ("N", node.has_label)] {
            let text = is_there.then(|| self.texts.next()).flatten().unwrap_or_default();
            let text = text.replace(END_OF_TITLE, "\n");
            if !text.trim().is_empty() {
                tags.push(name, text.trim());
            }
        }
        if node.flags & IS_MARKED != 0 {
            tags.push("HO", "1");
        }
        tags
    }
}

/// The first of some reversed lines, with the others as variations of its first move.
fn merge(lines: Vec<Vec<Step>>) -> Vec<Step> {
    let mut lines = lines.into_iter();
    let mut main = lines.next().unwrap_or_default();
    if let Some(first) = main.last_mut() {
        lines.for_each(|line| first.add_variation(line.into_iter().rev().collect()));
    }
    main
}
