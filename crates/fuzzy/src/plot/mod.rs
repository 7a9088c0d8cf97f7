//! Pictures of a system, as SVG.

mod canvas;
mod chart;
mod surface;
mod terms;

use self::canvas::{Canvas, MARGIN, Style};
use crate::Evaluator;
use crate::error::Result;

/// What to draw. The default is the membership functions alone.
///
/// ```
/// use folkplay_fuzzy::{Plot, Surface, System};
/// # let bytes = include_bytes!("../../examples/tipper.fis");
/// let mut plot = Plot::default();
/// plot.surface = Some(Surface::new(0, Some(1)));
/// let svg = System::read(bytes)?.compile().plot(&plot)?;
/// assert!(svg.starts_with("<svg") && svg.contains("tip by service and food"));
/// # Ok::<(), folkplay_fuzzy::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plot {
    /// Whether to draw each variable's membership functions.
    pub terms: bool,
    /// A control surface, to draw below them.
    pub surface: Option<Surface>,
}

impl Default for Plot {
    fn default() -> Self {
        Self { terms: true, surface: None }
    }
}

/// An output against two inputs, or against one as a curve. Variables are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// The first input to vary.
    pub x: usize,
    /// The second.
    pub y: Option<usize>,
    /// The output.
    pub output: usize,
    /// Other inputs, with their values. The rest stay in the middle of their ranges.
    pub held: Vec<(usize, f64)>,
}

impl Surface {
    /// The first output against these inputs.
    pub fn new(x: usize, y: Option<usize>) -> Self {
        Self { x, y, output: 0, held: Vec::new() }
    }
}

impl Evaluator {
    /// Draws the system as one SVG image, with a background of its own.
    pub fn plot(&self, plot: &Plot) -> Result<String> {
        let (system, mut canvas) = (self.system(), Canvas::default());
        if !system.name.is_empty() {
            canvas.bottom += 14.0;
            canvas.text((MARGIN, canvas.bottom + 14.0), Style::Title, &system.name, 80);
            canvas.bottom += 14.0;
        }
        if plot.terms {
            terms::draw(&mut canvas, system);
        }
        if let Some(surface) = &plot.surface {
            surface::draw(&mut canvas, self, surface)?;
        }
        Ok(canvas.finish(&system.name))
    }
}
