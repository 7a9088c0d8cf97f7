//! Pictures of a system, as SVG.

mod surface;
mod terms;

use folkplay_chart::{Panel, shorten};

pub use self::surface::Surface;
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

impl Evaluator {
    /// Draws the system as one SVG image, with a background of its own.
    pub fn plot(&self, plot: &Plot) -> Result<String> {
        let (system, mut panels) = (self.system(), Vec::new());
        if !system.name.is_empty() {
            panels.push(Panel::Title(shorten(&system.name, 80)));
        }
        if plot.terms {
            panels.extend(terms::panels(system));
        }
        if let Some(surface) = &plot.surface {
            panels.extend(surface::panels(self, surface)?);
        }
        Ok(folkplay_chart::svg(&format!("Fuzzy system {}", system.name), &panels))
    }
}
