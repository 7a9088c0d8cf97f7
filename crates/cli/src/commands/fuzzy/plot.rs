use std::path::PathBuf;

use folkplay_catalog::Error;
use folkplay_fuzzy::{Plot, Surface, System};

use super::{SystemArgs, assignment, find_variable};
use crate::output::say;
use crate::output_files::{ForceArgs, Replaces};

/// Draw the membership functions and a control surface, as SVG
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  folkplay fuzzy plot tipper.fis --out tipper.svg\n  \
    folkplay fuzzy plot tipper.fis --only surface --x service --set food=8 > curve.svg")]
pub struct Args {
    #[command(flatten)]
    system: SystemArgs,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "OUT.svg")]
    out: Option<PathBuf>,
    /// Draw one of the two parts
    #[arg(long, value_name = "PART", value_parser = ["terms", "surface"])]
    only: Option<String>,
    /// The input to vary; without --y this gives a curve [default: the first two that are not set]
    #[arg(long, value_name = "INPUT")]
    x: Option<String>,
    /// The second input to vary
    #[arg(long, value_name = "INPUT", requires = "x")]
    y: Option<String>,
    /// The output to draw [default: the first]
    #[arg(long, value_name = "OUTPUT")]
    z: Option<String>,
    /// Hold an input at a value [default: the middle of its range]
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let is_svg = |path: &PathBuf| path.extension().is_none_or(|it| it.eq_ignore_ascii_case("svg"));
    if !args.out.iter().all(is_svg) {
        Err(Error::usage("the plot is SVG, so --out must end in .svg"))?;
    }
    let mut outputs = args.force.outputs([&args.system.file]);
    let out = outputs.claim_if_named(&args.out, Replaces::Starting(is_plot))?;
    let evaluator = args.system.evaluator()?;
    let mut plot = Plot::default();
    plot.terms = args.only.as_deref() != Some("surface");
    if args.only.as_deref() != Some("terms") {
        plot.surface = Some(surface(args, evaluator.system())?);
    }
    let svg = evaluator.plot(&plot).map_err(|error| Error::usage(error.to_string()))?;
    match out {
        Some(out) => out.write(&svg),
        None => Ok(say(svg.trim_end())?),
    }
}

fn is_plot(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    let title = start.lines().nth(1).unwrap_or_default();
    start.starts_with("<svg ") && title.starts_with("<title>Fuzzy system")
}

fn surface(args: &Args, system: &System) -> Result<Surface, Error> {
    let held = args.set.iter().map(|text| assignment(text, None, system));
    let held: Vec<_> = held.collect::<Result<_, _>>()?;
    let is_free = |input: &usize| held.iter().all(|(other, _)| other != input);
    let named =
        args.x.iter().chain(&args.y).map(|name| find_variable("input", name, system.inputs()));
    let mut axes: Vec<_> = named.collect::<Result<_, _>>()?;
    if axes.is_empty() {
        axes.extend((0..system.inputs().len()).filter(is_free).take(2));
    }
    if axes.is_empty() || !axes.iter().all(is_free) {
        return Err(Error::usage("an input cannot both vary and be --set"));
    }
    let mut surface = Surface::new(axes[0], axes.get(1).copied());
    surface.output =
        args.z.as_ref().map_or(Ok(0), |name| find_variable("output", name, system.outputs()))?;
    surface.held = held;
    Ok(surface)
}
