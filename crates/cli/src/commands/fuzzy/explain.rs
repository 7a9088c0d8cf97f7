use std::collections::HashSet;
use std::path::Path;

use folkplay_catalog::Error;
use folkplay_fuzzy::{Explanation, Reading, System};

use super::{CsvArgs, SystemArgs, assignment, names};
use crate::output::{say, warn};

/// Show which rules fire for some inputs, and how strongly
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay fuzzy explain tipper.fis service=3 food=8")]
pub struct Args {
    #[command(flatten)]
    system: SystemArgs,
    /// Every input, by name or in order [default: each row of CSV on standard input]
    #[arg(value_name = "[NAME=]VALUE", allow_negative_numbers = true)]
    values: Vec<String>,
    #[command(flatten)]
    csv: CsvArgs,
    /// Print one JSON object for each evaluation
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut evaluator = args.system.evaluator()?;
    let system = evaluator.system();
    let values = match &args.values[..] {
        [] => args.csv.read(Path::new("-"), system)?.values,
        typed => typed_inputs(typed, system)?,
    };
    let mut warned = HashSet::new();
    for (row, inputs) in values.chunks(system.inputs().len()).enumerate() {
        let explanation = evaluator.explain(inputs)?;
        for (warning, text) in explanation.flags.iter().zip(&explanation.warnings) {
            if warned.insert(warning) {
                warn(format_args!("warning: {text}"));
            }
        }
        if args.json {
            say(serde_json::to_string(&explanation)?)?;
        } else {
            say(format_args!("{}{}", if row == 0 { "" } else { "\n" }, describe(&explanation)))?;
        }
    }
    Ok(())
}

fn typed_inputs(typed: &[String], system: &System) -> Result<Vec<f64>, Error> {
    let names = names(system.inputs());
    let refusal = || Error::usage(format!("give each input once: {}", names.join(", ")));
    if typed.len() != names.len() {
        return Err(refusal());
    }
    let mut values = vec![None; names.len()];
    for (position, text) in typed.iter().enumerate() {
        let (input, value) = assignment(text, Some(position), system)?;
        values[input] = Some(value);
    }
    values.into_iter().collect::<Option<_>>().ok_or_else(refusal)
}

fn describe(explanation: &Explanation) -> String {
    let mut lines = vec!["Inputs".to_string()];
    lines.extend(explanation.inputs.iter().map(reading));
    lines.push(
        if explanation.rules.is_empty() { "No rule fired" } else { "Rules that fired" }.into(),
    );
    for rule in &explanation.rules {
        let bar = "#".repeat((rule.strength.min(1.0) * 10.0).round() as usize);
        let weight =
            if rule.weight == 1.0 { String::new() } else { format!(" (weight {:?})", rule.weight) };
        let strength = degree(rule.strength);
        lines.push(format!("  {strength:>6} {bar:.<10} {}: {}{weight}", rule.label, rule.text));
    }
    lines.push("Outputs".into());
    lines.extend(explanation.outputs.iter().map(reading));
    lines.join("\n")
}

/// The value to six digits, and the terms that hold at all.
fn reading(Reading { name, value, terms, .. }: &Reading) -> String {
    let held = terms.iter().filter(|term| term.degree > 0.0);
    let held: Vec<_> = held.map(|term| format!("{} {}", term.name, degree(term.degree))).collect();
    let rounded: f64 = format!("{value:.5e}").parse().unwrap_or(*value);
    let value = format!("{rounded:?}");
    let held = if held.is_empty() { String::new() } else { format!(": {}", held.join(", ")) };
    format!("  {name} = {}{held}", value.strip_suffix(".0").unwrap_or(&value))
}

fn degree(degree: f64) -> String {
    if degree < 0.001 { format!("{degree:.0e}") } else { format!("{degree:.3}") }
}
