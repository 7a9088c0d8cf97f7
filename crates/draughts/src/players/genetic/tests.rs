use folkplay_core::{ErrorKind, Host, Result, Spec};
use strum::EnumCount;

use super::genes::Gene::{self, *};
use super::*;
use crate::rules::{Position, Variant, with_variant};

/// How much of a gene the mover has.
fn amount(gene: Gene, variant: Variant, fen: &str) -> f32 {
    let (position, mut found) = (Position::read(fen, variant).unwrap(), f32::NAN);
    let note = |measured, amount| found = if measured == gene { amount } else { found };
    with_variant!(variant, V => genes::measure::<V>(&position, note));
    found
}

#[test]
fn each_gene_counts_what_it_says() {
    for (gene, fen, expected) in [
        (King, "W:WK29,K30,31:B1", 2.0),
        (FirstKing, "W:WK29,K30,31:B1", 1.0),
        (LongDiagonal, "W:WK29:B1", 1.0),
        (LongDiagonal, "W:WK30,29:B1", 0.0),
        (EarlyAdvance, "W:W5,25,29:B1-3", 7.0 * 0.25),
        (LateAdvance, "W:W5,25,29:B1-3", 7.0 * 0.75),
        (BackRow, "W:W29-32:B1,2", 3.0 * 0.25),
        (Corner, "B:W30:B4", 1.0),
        (Centre, "W:W13-20:B1", 4.0),
        (Edge, "W:W13-20:B1", 2.0),
        (NearCrowning, "W:W5,12,13:B4", 2.0),
        (Runaway, "W:W9,16:B4", 1.0),
        (Runaway, "W:W9,16:BK4", 0.0),
        (Supported, "W:W22,25,29,32:B1", 2.0),
        (Column, "W:W22,25,29,32:B1", 1.0),
        (Lopsided, "W:W22,25,29,32:B1", 2.0),
        (Mobility, "W:W22:B15", 1.0),
        (Mobility, "W:W22:B14", 0.0),
        (Cramped, "W:W22:B15", 2.0),
        (Threat, "W:W22:B18", 1.0),
        (Trade, "W:W29-32:B1,2", 0.75),
        (LeadAgainstKing, "W:W29-31:BK1", 2.0),
    ] {
        assert_eq!(amount(gene, Variant::Brazilian, fen), expected, "{gene:?} in {fen}");
    }
    assert_eq!(amount(Centre, Variant::International, "W:W21-30:B1"), 6.0);
    assert_eq!(amount(LateAdvance, Variant::International, "W:W6,46:B1-3"), 8.0 * 0.875);
}

#[test]
fn the_start_is_level() {
    for variant in Variant::ALL {
        let (genome, start) = (Genome([100; Gene::COUNT]), Position::start(variant));
        assert_eq!(with_variant!(variant, V => genome.evaluate::<V>(&start)), 0);
    }
}

#[test]
fn a_genome_reads_back_as_written() {
    let genome = Genome(std::array::from_fn(|index| 7 - index as i16));
    assert_eq!(Genome::read(genome.write("a test").as_bytes()), Ok(genome));
}

/// Holds one file, `w.json`.
struct Folder(String);

impl Host for Folder {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        Ok((path == "w.json").then(|| self.0.clone().into_bytes()))
    }
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_the_cause() {
    let good = Genome([7; Gene::COUNT]).write("a test");
    let build = |path: &str, text: String| {
        let spec = Spec::new("genetic").with("weights", path);
        (KIND.build)(&spec, &Spec::new("draughts"), &Folder(text)).err()
    };
    assert_eq!(build("w.json", format!("\u{feff}{good}")), None);
    assert_eq!(build("x", good.clone()).unwrap().to_string(), "x: there is no such file");
    for (text, cause) in [
        (String::new(), "not JSON"),
        (good.replace(r#""king": 7,"#, r#""king": 7"#), "at line 6"),
        ("[1]".into(), "not a genome"),
        (good.replace("weights", "genes"), "not a genome"),
        (good.replace(": 1,", ": 2,"), "format 2"),
        (good.replace("centre", "center"), "unknown gene 'center'; the genes are: king, "),
        (good.replace(r#""edge": 7,"#, ""), "edge has no weight"),
        (good.replace(": 7", ": 0.5"), "king is '0.5'; give a whole number"),
        (good.replace(": 7", ": 99999"), "from -32768 to 32767"),
    ] {
        let error = build("w.json", text).unwrap();
        let message = error.to_string();
        assert!(message.starts_with("w.json: ") && message.contains(cause), "{message}");
        assert_eq!(error.kind(), ErrorKind::Syntax);
    }
}
