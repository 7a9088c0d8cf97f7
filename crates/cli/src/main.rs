//! The `folkplay` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    let launcher = std::env::current_exe().unwrap_or_else(|_| "folkplay".into());
    folkplay::main(std::env::args_os().collect(), &[launcher.into()]).into()
}
