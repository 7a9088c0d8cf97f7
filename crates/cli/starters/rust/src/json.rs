//! Reads the JSON that Folkplay sends, which has no spaces between its values.

pub enum Json<'a> {
    /// A string without its quotes, or a number or a keyword as it was written.
    Text(&'a str),
    List(Vec<Json<'a>>),
    Object(Vec<(&'a str, Json<'a>)>),
}

impl<'a> Json<'a> {
    pub fn parse(mut line: &'a str) -> Self {
        Self::take(&mut line)
    }

    /// A field of an object. One that is missing is `null`.
    pub fn get(&self, name: &str) -> &Self {
        let fields = if let Self::Object(fields) = self { &fields[..] } else { &[] };
        fields.iter().find(|field| field.0 == name).map_or(&Json::Text("null"), |field| &field.1)
    }

    /// The items of an array.
    pub fn list(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// For a number, call `parse` on it.
    pub fn text(&self) -> &'a str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// Takes one value off the front of `rest`, with the comma or colon after it.
    fn take(rest: &mut &'a str) -> Self {
        let (first, text) = (rest.as_bytes()[0], *rest);
        *rest = &text[1..];
        let value = match first {
            b'[' => Self::List(Self::take_all(rest, Self::take)),
            b'{' => Self::Object(Self::take_all(rest, |it| (Self::take(it).text(), Self::take(it)))),
            b'"' => {
                let mut end = 1;
                while text.as_bytes()[end] != b'"' {
                    end += if text.as_bytes()[end] == b'\\' { 2 } else { 1 };
                }
                *rest = &text[end + 1..];
                Self::Text(&text[1..end])
            }
            _ => {
                let (word, after) = text.split_at(text.find([',', ']', '}']).unwrap_or(text.len()));
                *rest = after;
                Self::Text(word)
            }
        };
        *rest = rest.trim_start_matches([',', ':']);
        value
    }

    /// Takes the items up to a closing bracket, and that too.
    fn take_all<T>(rest: &mut &'a str, take: fn(&mut &'a str) -> T) -> Vec<T> {
        let mut items = Vec::new();
        while !rest.starts_with([']', '}']) {
            items.push(take(rest));
        }
        *rest = &rest[1..];
        items
    }
}
