use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use folkplay_catalog::Error;
use folkplay_text::sheet;

use super::{CsvArgs, SystemArgs};
use crate::output::warn;

/// Compute the outputs for each row of a CSV file, and print inputs and outputs as CSV
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay fuzzy eval tipper.fis meals.csv > tips.csv")]
pub struct Args {
    #[command(flatten)]
    system: SystemArgs,
    /// CSV with a header that names the inputs; - is standard input
    #[arg(value_name = "INPUTS.csv", default_value = "-")]
    inputs: PathBuf,
    #[command(flatten)]
    csv: CsvArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    if args.system.file == Path::new("-") && args.inputs == Path::new("-") {
        Err(Error::usage("the system and its inputs cannot both come from standard input"))?;
    }
    let mut evaluator = args.system.evaluator()?;
    let system = evaluator.system().clone();
    let numbers = args.csv.read(&args.inputs, &system)?;

    let variables = system.inputs().iter().chain(system.outputs());
    let header: Vec<_> = variables.map(|variable| sheet::as_text(variable.name())).collect();
    let header: Vec<_> = header.iter().map(String::as_str).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    out.write_all(sheet::write(&header, std::iter::empty()).as_bytes())?;

    // Each warning's first wording, and how many more rows gave it.
    let mut warnings = BTreeMap::<_, (String, usize)>::new();
    let mut outputs = vec![0.0; system.outputs().len()];
    for (inputs, line) in numbers.values.chunks(system.inputs().len()).zip(numbers.lines) {
        let row = || format!("row {line}");
        for warning in evaluator.eval(inputs, &mut outputs).with_context(row)?.iter() {
            let text =
                || (format!("{}: {}", row(), warning.describe(&system, inputs, &outputs)), 0);
            warnings.entry(warning).and_modify(|it| it.1 += 1).or_insert_with(text);
        }
        for (column, &value) in inputs.iter().chain(&outputs).enumerate() {
            out.write_all(if column == 0 { b"" } else { b"," })?;
            // Both give the shortest text that reads back as the same number.
            if value.fract() == 0.0 && value.abs() < 1e16 {
                write!(out, "{value}")?;
            } else {
                write!(out, "{value:?}")?;
            }
        }
        writeln!(out)?;
    }
    out.flush()?;
    for (text, more) in warnings.into_values() {
        match more {
            0 => warn(format_args!("warning: {text}")),
            _ => warn(format_args!("warning: {text} ({} rows have this warning)", more + 1)),
        }
    }
    Ok(())
}
