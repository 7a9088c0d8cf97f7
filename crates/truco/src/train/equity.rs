//! The match equity table as a picture.

use crate::model::Model;
use crate::rules::TARGET;

const CELL: [u32; 2] = [58, 30];
const CORNER: [u32; 2] = [90, 92];

/// The leader's equity at each score: blue where it is ahead, and orange where it is behind.
pub fn svg(model: &Model) -> String {
    let centre =
        |axis: usize, points: u8| CORNER[axis] + CELL[axis] * u32::from(points) + CELL[axis] / 2;
    let text = |x: u32, y: u32, style: &str, text: &str| {
        format!("<text x=\"{x}\" y=\"{y}\" dy=\"4\"{style}>{text}</text>\n")
    };
    let (width, height, bold) =
        (centre(0, TARGET), centre(1, TARGET) + 8, r#" font-weight="bold""#);
    let title = "The chance to win the match for the seat that leads the hand, in percent";
    let mut body = text(width / 2, 26, r#" font-size="17" font-weight="bold""#, title);
    body += &text(centre(0, 6) - CELL[0] / 2, 56, "", "The other seat's points");
    let middle = centre(1, 6) - CELL[1] / 2;
    body += &text(
        36,
        middle,
        &format!(" transform=\"rotate(-90 36 {middle})\""),
        "The leader's points",
    );
    for own in 0..TARGET {
        body += &text(centre(0, own), CORNER[1] - 14, bold, &own.to_string());
        body += &text(CORNER[0] - 20, centre(1, own), bold, &own.to_string());
        for other in 0..TARGET {
            let Some(equity) = model.leader_equity([own, other]) else { continue };
            let (x, y, [wide, high]) = (centre(0, other), centre(1, own), CELL);
            let colour = if equity > 0.5 { "#3d94d6" } else { "#e69f00" };
            body += &format!(
                "<rect x=\"{}\" y=\"{}\" width=\"{wide}\" height=\"{high}\" fill=\"{colour}\" fill-opacity=\"{:.2}\"/>",
                x - wide / 2,
                y - high / 2,
                1.6 * (equity - 0.5).abs()
            );
            body += &text(x, y, "", &format!("{:.1}", 100.0 * equity));
        }
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         role=\"img\" font-family=\"system-ui,sans-serif\" font-size=\"13\" text-anchor=\"middle\" \
         fill=\"#1f1d19\">\n<title>{title}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"10\" fill=\"#fcfbf8\"/>\n{body}</svg>\n"
    )
}
