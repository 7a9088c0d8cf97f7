//! Legends that wrap. The legend of `plotters` is one column, and covers a small chart.

use plotters::prelude::*;

use crate::style::{Area, DrawResult, MARGIN, PX, colour, plain, shorten};

const MAX_NAMES: usize = 20;
const LINE_HEIGHT: i32 = 15 * PX;

/// Writes the items from left to right, and returns their height. If they name series, each gets
/// a dot in its colour, and only the first are listed.
pub fn draw(area: &Area, items: &[String], are_series: bool) -> DrawResult<i32> {
    let listed = if are_series { items.len().min(MAX_NAMES) } else { items.len() };
    let more = (listed < items.len()).then(|| format!("and {} more", items.len() - listed));
    let (mut x, mut y) = (MARGIN, 0);
    for (index, item) in items[..listed].iter().chain(&more).enumerate() {
        let indent = if are_series && index < listed { 11 * PX } else { 0 };
        let text = shorten(item, if are_series { 35 } else { 60 });
        // No font is loaded, so the width is a generous estimate.
        let char_width = |c: char| if c.is_uppercase() || c > '\u{2fff}' { 40 } else { 26 };
        let width = indent + text.chars().map(char_width).sum::<i32>() * PX / 4;
        if x > MARGIN && x + width > area.dim_in_pixel().0 as i32 {
            (x, y) = (MARGIN, y + LINE_HEIGHT);
        }
        if indent > 0 {
            area.draw(&Circle::new((x + 4 * PX, y + 5 * PX), 4 * PX, colour(index).filled()))?;
        }
        area.draw_text(&text, &plain(), (x + indent, y))?;
        x += width + 8 * PX;
    }
    Ok(if items.is_empty() { 0 } else { y + LINE_HEIGHT })
}
