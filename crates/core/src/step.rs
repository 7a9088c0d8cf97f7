//! A move in writing, with its annotations and variations.

use std::fmt;
use std::num::NonZero;
use std::ops::Deref;

use ecow::EcoString;
use folkplay_text::Place;
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use thin_vec::ThinVec;

use crate::Tags;

/// One move of a record, with what the file says about it.
///
/// A file may spend three bytes on a move, so a step is small, and a usual one allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The move, in the game's notation.
    pub mv: EcoString,
    /// Comments and marks.
    pub tags: Tags,
    variations: ThinVec<Variation>,
    /// A line and a column.
    place: Option<(NonZero<u32>, u32)>,
}

impl Step {
    /// A move with no annotations.
    pub fn new(mv: impl fmt::Display, place: Option<Place>) -> Self {
        let place = place.and_then(|it| Some((NonZero::new(it.line as u32)?, it.column as u32)));
        let mv = ecow::eco_format!("{mv}");
        Self { mv, tags: Tags::default(), variations: ThinVec::new(), place }
    }

    /// Where it was read.
    pub fn place(&self) -> Option<Place> {
        self.place
            .map(|(line, column)| Place { line: line.get() as usize, column: column as usize })
    }

    /// Lines that could have been played instead of this move.
    pub fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// Adds one after the others.
    pub fn add_variation(&mut self, variation: Variation) {
        // Most moves have one at most, and a plain push makes room for four.
        if self.variations.is_empty() {
            self.variations = ThinVec::with_capacity(1);
        }
        self.variations.push(variation);
    }
}

/// A line of moves beside the main one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Step>")]
pub struct Variation(Box<[Step]>);

impl From<Vec<Step>> for Variation {
    fn from(mut steps: Vec<Step>) -> Self {
        // Shrinking a short list in place would leave a gap that the next list does not fit.
        const SHORT: usize = 1000;
        Self(if steps.len() < SHORT { steps.drain(..).collect() } else { steps.into() })
    }
}

impl From<Variation> for Vec<Step> {
    fn from(variation: Variation) -> Self {
        variation.0.into()
    }
}

impl FromIterator<Step> for Variation {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl Deref for Variation {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

/// A bare move is stored as a string.
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.tags.is_empty() && self.variations.is_empty() {
            return serializer.serialize_str(&self.mv);
        }
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("move", self.mv.as_str())?;
        if !self.tags.is_empty() {
            object.serialize_entry("tags", &self.tags)?;
        }
        if !self.variations.is_empty() {
            object.serialize_entry("variations", self.variations())?;
        }
        object.end()
    }
}

/// An untagged enum would first copy each move's whole subtree, again at every depth.
impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(BareOrAnnotated)
    }
}

struct BareOrAnnotated;

impl<'de> Visitor<'de> for BareOrAnnotated {
    type Value = Step;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a move: a string, or an object with a \"move\"")
    }

    fn visit_str<E>(self, mv: &str) -> Result<Step, E> {
        Ok(Step::new(mv, None))
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Step, A::Error> {
        #[derive(Deserialize)]
        struct Annotated {
            #[serde(rename = "move")]
            mv: String,
            #[serde(default)]
            tags: Tags,
            #[serde(default)]
            variations: Vec<Variation>,
        }
        let stored = Annotated::deserialize(MapAccessDeserializer::new(object))?;
        let mut step = Step { tags: stored.tags, ..Step::new(stored.mv, None) };
        stored.variations.into_iter().for_each(|variation| step.add_variation(variation));
        Ok(step)
    }
}
