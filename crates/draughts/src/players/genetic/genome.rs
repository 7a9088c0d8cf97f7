//! An individual: a weight for each gene, and the file that holds them.

use folkplay_core::{Error, Result};
use folkplay_search::Score;
use folkplay_text::quote;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{EnumCount, VariantNames};

use super::genes::{Gene, measure};
use crate::rules::{Fixed, Position};

const VERSION: u64 = 1;
/// The unit of the weights. Were it free to evolve, it would only rescale the rest.
const MAN: f32 = 1000.0;

/// By [`Gene`], in thousandths of a man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Genome(pub [i16; Gene::COUNT]);

impl Genome {
    /// The mover's lead in hundredths of a man, in a position in which no capture is due.
    #[inline]
    pub fn evaluate<V: Fixed>(&self, position: &Position) -> Score {
        ((self.value::<V>(position) - self.value::<V>(&position.passed())) / (MAN / 100.0)) as Score
    }

    fn value<V: Fixed>(&self, side: &Position) -> f32 {
        let mut value = MAN * side.own.count_ones() as f32;
        measure::<V>(side, |gene, amount| value += f32::from(self.0[gene as usize]) * amount);
        value
    }

    pub fn read(file: &[u8]) -> Result<Self> {
        let file: Value = serde_json::from_str(&folkplay_text::decode(file)?)
            .map_err(|error| Error::syntax(format!("it is not JSON: {error}")))?;
        let weights = match (file["folkplay_genome"].as_u64(), file["weights"].as_object()) {
            (Some(VERSION), Some(weights)) => Ok(weights),
            (Some(version), _) if version != VERSION => {
                Err(format!("it is in format {version}, and this Folkplay reads format {VERSION}"))
            }
            _ => Err(format!(
                r#"it is not a genome; one starts {{"folkplay_genome": {VERSION}, "weights": {{"#
            )),
        };
        let weights = weights.map_err(Error::syntax)?;
        if let Some(name) = weights.keys().find(|name| !Gene::VARIANTS.contains(&name.as_str())) {
            let (name, known) = (quote(name), Gene::VARIANTS.join(", "));
            return Err(Error::syntax(format!("unknown gene {name}; the genes are: {known}")));
        }
        let mut genome = Self([0; Gene::COUNT]);
        for (weight, &name) in genome.0.iter_mut().zip(Gene::VARIANTS) {
            let value = weights.get(name).ok_or_else(|| {
                Error::syntax(format!("{name} has no weight; give it 0 to leave it out"))
            })?;
            *weight = i16::deserialize(value).map_err(|_| {
                let (value, least, most) = (quote(&value.to_string()), i16::MIN, i16::MAX);
                let why = format!("{name} is {value}; give a whole number from {least} to {most}");
                Error::syntax(why)
            })?;
        }
        Ok(genome)
    }

    /// The file, with a note of the command that it was `made_by`.
    #[cfg(any(feature = "train", test))]
    pub fn write(&self, made_by: &str) -> String {
        let weights: Value = Gene::VARIANTS.iter().copied().zip(self.0).collect();
        let file =
            serde_json::json!({"folkplay_genome": VERSION, "made_by": made_by, "weights": weights});
        format!("{file:#}\n")
    }
}
