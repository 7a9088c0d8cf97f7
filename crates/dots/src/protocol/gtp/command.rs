//! The framing of GTP: `[id] command arguments`, answered by `=[id] text` or `?[id] error`.

use folkplay_core::Result;

pub struct Command<'a> {
    /// Empty if there is none.
    pub id: &'a str,
    pub name: String,
    pub arguments: Vec<&'a str>,
}

impl<'a> Command<'a> {
    /// `None` for a line that is only a comment.
    pub fn read(line: &'a str) -> Option<Self> {
        let mut words = line.split('#').next()?.split_whitespace().peekable();
        words.peek()?;
        let id = words.next_if(|word| word.bytes().all(|c| c.is_ascii_digit())).unwrap_or_default();
        let name = words.next().unwrap_or_default().to_lowercase();
        Some(Self { id, name, arguments: words.collect() })
    }
}

/// A whole reply, but for the last line break. A blank line would end it, so it has no other.
pub fn reply(id: &str, answer: Result<String>) -> String {
    let (mark, text) = answer.map_or_else(|error| ('?', error.to_string()), |text| ('=', text));
    format!("{mark}{id} {}\n", text.trim_end().replace("\n\n", "\n"))
}
