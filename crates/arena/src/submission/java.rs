//! Java sources, wherever they lie. Only those that the program can need are compiled, so a test
//! or an old copy does no harm.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::files::Files;
use super::project::Program;

/// A source's names and keywords, and its semicolons. A qualified name is several of them.
fn words(source: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let is_word = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
        let past = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
        let length = match first {
            '/' if rest.starts_with("//") => past("\n"),
            '/' if rest.starts_with("/*") => past("*/"),
            '"' | '\'' => literal_length(rest),
            _ if is_word(first) => rest.find(|it| !is_word(it)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        words.extend((is_word(first) || first == ';').then_some(&rest[..length]));
        rest = &rest[length..];
    }
    words
}

/// That of the string or the character that a text starts with.
fn literal_length(text: &str) -> usize {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while at < bytes.len() && bytes[at] != bytes[0] && bytes[at] != b'\n' {
        at += 1 + usize::from(bytes[at] == b'\\');
    }
    bytes.len().min(at + 1)
}

pub fn has_main(source: &str) -> bool {
    words(source).windows(2).any(|pair| pair == ["void", "main"])
}

/// The names of its package, from the outermost.
pub fn package(source: &str) -> Vec<&str> {
    let words = words(source);
    let names = words.strip_prefix(&["package"]).unwrap_or_default();
    names.iter().copied().take_while(|&it| it != ";").collect()
}

/// The program whose main class is in this one of the `sources`.
pub fn program(sources: &[(&Path, &str)], main: &str, path: &Path) -> Program {
    let class = path.file_stem().unwrap_or_default().to_string_lossy();
    let main_class = [&package(main)[..], &[&class]].concat().join(".");
    Program::Java { sources: needed(sources, (path, main)), main_class }
}

/// One source, and each that declares a type which those so far name, in the folders of their packages.
pub fn needed(sources: &[(&Path, &str)], first: (&Path, &str)) -> Files {
    let mut declared = BTreeMap::<_, BTreeMap<_, _>>::new();
    for &(path, text) in sources {
        for pair in words(text)
            .windows(2)
            .filter(|it| ["class", "interface", "enum", "record"].contains(&it[0]))
        {
            // Of several in one package, the one that is named after it and is nearest to the first.
            let is_named = path.file_stem().is_some_and(|it| it == pair[1]);
            let rank = (is_named, path.iter().zip(first.0).take_while(|(a, b)| a == b).count());
            let best = declared
                .entry(pair[1])
                .or_default()
                .entry(package(text))
                .or_insert((rank, (path, text)));
            if rank > best.0 {
                *best = (rank, (path, text));
            }
        }
    }
    let (mut files, mut open, mut named) = (Files::default(), vec![first], BTreeSet::new());
    while let Some((path, text)) = open.pop() {
        let place: PathBuf = package(text).into_iter().collect();
        files
            .by_path
            .entry(place.join(path.file_name().unwrap_or_default()))
            .or_insert(text.into());
        for name in words(text).into_iter().filter(|&it| named.insert(it)) {
            open.extend(declared.get(name).into_iter().flatten().map(|(_, &(_, source))| source));
        }
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_say_nothing() {
        let source = "/* package no; */ // é\npackage a . b; class C { char c = '\"'; String s = \"\\\" void main é\"; }";
        assert_eq!((package(source), has_main(source)), (vec!["a", "b"], false));
        assert!(has_main("static void\nmain (") && package("class C {} /* \"").is_empty());
    }
}
