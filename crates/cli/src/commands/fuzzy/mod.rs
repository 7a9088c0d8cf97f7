//! Fuzzy systems, one file a subcommand.

mod convert;
mod eval;
mod explain;
mod plot;

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::Context;
use folkplay_catalog::Error;
use folkplay_fuzzy::{Evaluator, System, Variable};
use folkplay_text::quote;
use folkplay_text::sheet::{self, DecimalMark, Numbers};

use crate::input::read_bytes;
use crate::output::warn;

/// Evaluate, explain, draw and convert fuzzy systems: MATLAB's .fis, and FCL
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay fuzzy eval tipper.fis meals.csv")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Eval(eval::Args),
    Explain(explain::Args),
    Plot(plot::Args),
    Convert(convert::Args),
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    match &args.command {
        Command::Eval(args) => eval::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Plot(args) => plot::run(args),
        Command::Convert(args) => convert::run(args),
    }
}

#[derive(clap::Args)]
struct SystemArgs {
    /// The system, as .fis or FCL
    file: PathBuf,
    /// The points at which a Mamdani output is sampled
    #[arg(long, value_name = "N", default_value_t = System::SAMPLES)]
    samples: usize,
}

impl SystemArgs {
    fn evaluator(&self) -> anyhow::Result<Evaluator> {
        let evaluator = read_system(&self.file)?.compile_with_samples(self.samples);
        Ok(evaluator.map_err(|error| Error::usage(format!("--samples: {error}")))?)
    }
}

#[derive(clap::Args)]
struct CsvArgs {
    /// The CSV's decimal mark, where its numbers leave that open
    #[arg(long, value_name = "MARK", value_parser = ["point", "comma"])]
    decimal: Option<String>,
}

impl CsvArgs {
    fn read(&self, path: &Path, system: &System) -> anyhow::Result<Numbers> {
        let wanted = names(system.inputs());
        let is_piped = path == Path::new("-");
        if is_piped && std::io::stdin().is_terminal() {
            warn(format_args!("Type CSV, with the header {}, then Ctrl-D.", wanted.join(",")));
        }
        let mark = |name| if name == "comma" { DecimalMark::Comma } else { DecimalMark::Point };
        let mark = self.decimal.as_deref().map(mark);
        let text = folkplay_text::decode(&read_bytes(path)?);
        let numbers = text.and_then(|text| sheet::read_numbers(&text, &wanted, mark));
        numbers.context(if is_piped { "standard input".into() } else { path.display().to_string() })
    }
}

fn read_system(path: &Path) -> anyhow::Result<System> {
    let system = System::read(&read_bytes(path)?).context(path.display().to_string())?;
    for warning in system.warnings() {
        warn(format_args!("warning: {}: {warning}", path.display()));
    }
    Ok(system)
}

fn names(variables: &[Variable]) -> Vec<&str> {
    variables.iter().map(Variable::name).collect()
}

/// Finds a variable by its name, spelled as loosely as a CSV heading may be.
fn find_variable(what: &str, name: &str, variables: &[Variable]) -> Result<usize, Error> {
    let names = names(variables);
    if let [index] = sheet::find_columns(&names, &[name])[0][..] {
        return Ok(index);
    }
    let (name, names) = (quote(name), names.join(", "));
    Err(Error::usage(format!("no one {what} is {name}; choose from: {names}")))
}

/// Reads `NAME=VALUE`, or a bare value for the input at `position`.
fn assignment(text: &str, position: Option<usize>, system: &System) -> Result<(usize, f64), Error> {
    let (input, value) = match (text.rsplit_once('='), position) {
        (Some((name, value)), _) => (find_variable("input", name.trim(), system.inputs())?, value),
        (None, Some(position)) => (position, text),
        (None, None) => return Err(Error::usage(format!("write NAME=VALUE, not {}", quote(text)))),
    };
    let number = value.trim().parse().ok().filter(|number: &f64| number.is_finite());
    let refusal = || Error::usage(format!("{} is not a number such as 2.5", quote(value)));
    Ok((input, number.ok_or_else(refusal)?))
}
