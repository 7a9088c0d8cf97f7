//! The `folkplay` command: arguments in, one call, output out. The binary and the Python package
//! both run it.
//!
//! Internal to Folkplay: this API may change in any release.

mod args;
mod commands;
mod input;
mod output;
mod output_files;
mod progress;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};
use folkplay_catalog::{Error, ErrorKind};

use crate::args::arena::Interrupted;
use crate::commands::{
    analyze, bench, club, completions, convert, engine, exploit, explore, export, fit, forget,
    fuzzy, grade, list, r#match, new_bot, perft, play, puzzles, report, review, selfplay, serve,
    show, study, train, tune,
};
use crate::output::warn;

/// Play Truco, Damas, Caro and Kropki against strong engines. With no command, opens the page.
#[derive(Parser)]
#[command(name = "folkplay", version, after_help = "Example:\n  folkplay play caro --vs level2")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
    /// The data folder, for games, what players learn, and what `train` makes [default: folkplay, in the platform's]
    #[arg(long, global = true, env = "FOLKPLAY_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Club(club::Args),
    List(list::Args),
    Play(play::Args),
    Show(show::Args),
    Analyze(analyze::Args),
    Review(review::Args),
    Explore(explore::Args),
    Puzzles(puzzles::Args),
    Convert(convert::Args),
    Engine(engine::Args),
    Match(Box<r#match::Args>),
    Report(report::Args),
    Grade(Box<grade::Args>),
    NewBot(new_bot::Args),
    Fuzzy(fuzzy::Args),
    Train(train::Args),
    Selfplay(selfplay::Args),
    Fit(fit::Args),
    Tune(tune::Args),
    Study(study::Args),
    Forget(forget::Args),
    Exploit(exploit::Args),
    Export(export::Args),
    Perft(perft::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

/// Carries out a command line, which starts with the program's name, and gives the exit status.
/// `launcher` is what starts this program again.
pub fn main(arguments: Vec<OsString>, launcher: &[OsString]) -> u8 {
    let Err(error) = run(arguments, launcher) else { return 0 };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return 0;
    }
    if error.is::<Interrupted>() {
        warn("Interrupted.");
        return Interrupted::STATUS;
    }
    warn(format_args!("error: {error:#}"));
    let kind = error.downcast_ref().map(Error::kind);
    if kind == Some(ErrorKind::Usage) { 2 } else { 1 }
}

/// The data folder, unless `--data` names another.
pub fn usual_data_folder() -> Option<PathBuf> {
    let named = std::env::var_os("FOLKPLAY_DATA").filter(|it| !it.is_empty());
    named.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("folkplay")))
}

fn needed(data: Option<PathBuf>) -> Result<PathBuf, Error> {
    data.ok_or_else(|| Error::usage("this system has no data folder; name one with --data"))
}

fn run(arguments: Vec<OsString>, launcher: &[OsString]) -> anyhow::Result<()> {
    if let Some(args) = engine::Args::from_program_name(&arguments) {
        return engine::run(&args);
    }
    let cli = Cli::parse_from(arguments);
    if cli.command.is_some() && cli.serve != serve::Args::default() {
        Err(Error::usage("put the options after the command"))?;
    }
    let data = cli.data.or_else(usual_data_folder);
    // Tablebases in the data folder would change a signature.
    if !matches!(&cli.command, Some(Command::Bench(args)) if args.signature) {
        data.clone().into_iter().for_each(folkplay_catalog::use_data_folder);
    }
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(&args, &needed(data)?),
        Command::Club(args) => club::run(&args, &needed(data)?),
        Command::List(args) => list::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Analyze(args) => analyze::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Explore(args) => explore::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Engine(args) => engine::run(&args),
        Command::Match(args) => r#match::run(&args),
        Command::Report(args) => report::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::NewBot(args) => new_bot::run(&args),
        Command::Fuzzy(args) => fuzzy::run(&args),
        Command::Train(args) => train::run(&args, needed(data)?),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Fit(args) => fit::run(&args, &needed(data)?),
        Command::Tune(args) => tune::run(&args, &needed(data)?),
        Command::Study(args) => study::run(&args, &needed(data)?),
        Command::Forget(args) => forget::run(&args),
        Command::Exploit(args) => exploit::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Bench(args) => bench::run(&args, launcher),
        Command::Completions(args) => completions::run(&args, Cli::command()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_examples(command: &clap::Command) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let calls: Vec<_> = help
            .lines()
            .filter_map(|line| {
                line.find("folkplay ").filter(|_| line.starts_with("  ")).map(|at| &line[at..])
            })
            .collect();
        assert!(!calls.is_empty(), "{} has no example", command.get_name());
        for call in calls {
            let words = shlex::split(call)
                .unwrap()
                .into_iter()
                .take_while(|it| !["<", ">", "|"].contains(&it.as_str()));
            assert!(Cli::try_parse_from(words).is_ok(), "{call}");
        }
        command.get_subcommands().for_each(check_examples);
    }

    #[test]
    fn every_help_has_an_example_that_is_a_right_call() {
        check_examples(&Cli::command());
    }
}
