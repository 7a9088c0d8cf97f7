use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

use anyhow::Context;
use serde_json::json;

use crate::output::{say, warn};

const DEFAULT_PORT: u16 = 7755;

/// Serve the page, and open it in a browser
#[derive(clap::Args, Default, PartialEq)]
#[command(after_help = "Example:\n  folkplay serve --port 8080 --no-open")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other machines in [default: 127.0.0.1]
    #[arg(long)]
    host: Option<String>,
    /// The port; 0 takes any free one [default: 7755, or any free one if that is taken]
    #[arg(long)]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Print the URL as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let host = args.host.as_deref().unwrap_or("127.0.0.1");
    let port = args.port.unwrap_or(DEFAULT_PORT);
    let listener = match TcpListener::bind((host, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && args.port.is_none() => {
            TcpListener::bind((host, 0))
        }
        bound => bound,
    };
    let listener = listener.with_context(|| {
        format!("cannot listen on {host}, port {port}; try another --host or --port")
    })?;

    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{address}/");
    if args.json {
        say(json!({ "url": url }))?;
    } else {
        say(format_args!("Folkplay is at {url} (Ctrl-C stops it)"))?;
    }
    if !args.no_open {
        // A browser in the terminal would not return until it is closed.
        std::thread::spawn(move || {
            if webbrowser::open(&url).is_err() {
                warn("No browser could be opened; go to that address yourself.");
            }
        });
    }
    Ok(folkplay_server::serve(listener)?)
}
