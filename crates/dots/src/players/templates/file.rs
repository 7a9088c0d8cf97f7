//! The text file that holds a set of templates.

use folkplay_core::{Error, Result};
use folkplay_text::{Place, quote};

use super::set::{Importance, MAX_IMPORTANCE, Set, Template};
use super::shape::{Contents, MOVE, REACH, SYMBOLS, Shape};

const FORMAT: &str = "folkplay templates";
const VERSION: &str = "1";
/// No more rows or cells of a row are kept. A picture far smaller is refused for its reach.
const MAX_SIDE: usize = 100;

/// A line without its comment.
type SourceLine<'a> = (Place, &'a str);

/// One symbol of a picture.
struct Mark {
    place: Place,
    symbol: char,
    contents: Contents,
}

impl Set {
    pub fn read(file: &[u8]) -> Result<Self> {
        let text = folkplay_text::decode(file)?;
        let lines = text.lines().map(|line| line.split_once('#').map_or(line, |it| it.0));
        let mut lines = (1..).map(Place::line).zip(lines).filter(|it| !it.1.trim().is_empty());
        let (place, first) = lines.next().unwrap_or((Place::line(1), ""));
        check_version(first).map_err(|error| error.at(place))?;

        let (mut lines, mut templates) = (lines.peekable(), Vec::new());
        while let Some(heading) = lines.next() {
            if templates.len() == Self::MAX_TEMPLATES {
                let most = Self::MAX_TEMPLATES;
                return refuse(heading.0, format!("a set may have {most} templates at most"));
            }
            let rows = std::iter::from_fn(|| lines.next_if(|(_, line)| !line.contains(':')));
            templates.push(read_template(heading, rows)?);
        }
        Ok(Self(templates))
    }

    /// The file, with these lines of comment.
    #[cfg(any(feature = "train", test))]
    pub fn write(&self, comment: &str) -> String {
        let mut text = format!("{FORMAT} {VERSION}\n");
        text.extend(comment.lines().map(|line| format!("# {line}\n")));
        for Template { name, importance, shape } in &self.0 {
            let importance = super::set::fraction(*importance);
            text += &format!("\n{name}: {importance}\n  {}\n", shape.picture().join("\n  "));
        }
        text
    }
}

fn refuse<T>(place: Place, why: impl Into<String>) -> Result<T> {
    Err(Error::syntax(why).at(place))
}

fn out_of_reach(place: Place) -> Error {
    Error::syntax(format!("a picture reaches only {REACH} cells from its {MOVE}")).at(place)
}

fn check_version(line: &str) -> Result<()> {
    let line = line.split_whitespace().take(4).collect::<Vec<_>>().join(" ").to_lowercase();
    match line.rsplit_once(' ') {
        Some((FORMAT, VERSION)) => Ok(()),
        Some((FORMAT, version)) => Err(Error::syntax(format!(
            "it is in format {}, and this Folkplay reads format {VERSION}",
            quote(version)
        ))),
        _ => Err(Error::syntax(format!("a set of templates starts with '{FORMAT} {VERSION}'"))),
    }
}

fn read_template<'a>(
    (place, heading): SourceLine<'_>,
    rows: impl Iterator<Item = SourceLine<'a>>,
) -> Result<Template> {
    let parts = heading.rsplit_once(':').map(|(name, number)| (name.trim(), number.trim()));
    let Some((name, number)) = parts.filter(|(name, _)| !name.is_empty()) else {
        return refuse(place, "a template starts with its name and importance, as in 'cut: 0.7'");
    };
    let Some(importance) = read_importance(number) else {
        let number = quote(number);
        return refuse(place, format!("the importance is {number}; give a number from -1 to 1"));
    };
    let rows: Vec<_> = rows.take(MAX_SIDE).map(read_row).collect::<Result<_>>()?;
    if rows.len() == MAX_SIDE || rows.iter().any(|row| row.len() == MAX_SIDE) {
        return Err(out_of_reach(place));
    }
    Ok(Template { name: name.into(), importance, shape: read_shape(&rows, place)? })
}

/// Takes a decimal comma too, and a typeset minus.
fn read_importance(text: &str) -> Option<Importance> {
    let number: f64 = text.replace(',', ".").replace('−', "-").parse().ok()?;
    (number.abs() <= 1.0).then(|| (number * f64::from(MAX_IMPORTANCE)).round() as Importance)
}

fn read_row((place, line): SourceLine<'_>) -> Result<Vec<Mark>> {
    let mark = |(symbol, column): (char, usize)| {
        let place = Place { column, ..place };
        let Some(&(_, contents)) = SYMBOLS.iter().find(|it| it.0 == symbol) else {
            let known = SYMBOLS.map(|(symbol, _)| symbol.to_string()).join(" ");
            let symbol = quote(&symbol.to_string());
            let hint = "or start a template as 'cut: 0.7'";
            return refuse(place, format!("{symbol} is no cell; draw with {known}, {hint}"));
        };
        Ok(Mark { place, symbol, contents })
    };
    let symbols = line.chars().zip(1..).filter(|(symbol, _)| !symbol.is_whitespace());
    symbols.take(MAX_SIDE).map(mark).collect()
}

fn read_shape(rows: &[Vec<Mark>], heading: Place) -> Result<Shape> {
    if let Some(row) = rows.iter().find(|row| row.len() != rows[0].len()) {
        let (found, wanted) = (row.len(), rows[0].len());
        let why = format!("this row is {found} wide, and the first is {wanted}; fill up with ?");
        return refuse(Place::line(row[0].place.line), why);
    }
    let marks =
        rows.iter().zip(0..).flat_map(|(row, y)| row.iter().zip(0..).map(move |it| (it, y)));
    let mut moves = marks.clone().filter(|((mark, _), _)| mark.symbol == MOVE);
    let Some(((_, move_x), move_y)) = moves.next() else {
        let why = format!("this template needs a picture with a {MOVE} for its move");
        return refuse(heading, why);
    };
    if let Some(((second, _), _)) = moves.next() {
        return refuse(second.place, format!("a picture has only one {MOVE}"));
    }
    marks.into_iter().try_fold(Shape::ANY, |shape, ((mark, x), y)| {
        let cell =
            Shape::cell_at(x - move_x, y - move_y).ok_or_else(|| out_of_reach(mark.place))?;
        Ok(shape.with(cell, mark.contents))
    })
}
