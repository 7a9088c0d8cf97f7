use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use folkplay_server::{Admission, Dialect, HostNames, Server};
use folkplay_table::ServerSettings;
use serde_json::json;

use crate::output::{say, warn};

const DEFAULT_PORT: u16 = 7755;

/// Serve the page, and open it in a browser
#[derive(clap::Args, Default, PartialEq)]
#[command(after_help = "Example:\n  folkplay serve --host 0.0.0.0 --bot 'ana=json:python3 bot.py'")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other machines in [default: 127.0.0.1]
    #[arg(long)]
    host: Option<String>,
    /// The port; 0 takes any free one [default: 7755, or any free one if that is taken]
    #[arg(long)]
    port: Option<u16>,
    /// The page's address under a domain or behind a proxy, such as https://play.example.org
    #[arg(long)]
    url: Option<String>,
    /// A proxy on another machine, whose X-Forwarded-For names each client
    #[arg(long, value_name = "ADDRESS")]
    trusted_proxy: Vec<IpAddr>,
    /// Let in only members, and guests who give this code
    #[arg(long, value_name = "CODE", value_parser = join_code, conflicts_with_all = ["minitruco_port", "minitruco_2011_port"])]
    join_code: Option<String>,
    /// Offer any player by name, at tables and in the study; NAME@GAME keeps it to one family
    #[arg(long, value_name = "NAME=PLAYER")]
    bot: Vec<String>,
    /// How long a player who has dropped out is waited for, before a bot stands in [default: 60s]
    #[arg(long, value_name = "TIME", value_parser = folkplay_arena::duration)]
    stand_in_after: Option<Duration>,
    /// The memory in which engines are kept between their moves [default: 256MiB]
    #[arg(long, value_name = "SIZE")]
    engine_memory: Option<bytesize::ByteSize>,
    /// Also serve miniTruco's clients; its Android app uses port 6912
    #[arg(long, value_name = "PORT")]
    minitruco_port: Option<u16>,
    /// Also serve clients of miniTruco's 2011 dialect
    #[arg(long, value_name = "PORT")]
    minitruco_2011_port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Print the URL and the ports as JSON
    #[arg(long)]
    json: bool,
}

fn join_code(text: &str) -> Result<String, &'static str> {
    let is_long = text.chars().filter(|c| c.is_alphanumeric()).count() >= 4;
    is_long.then(|| text.into()).ok_or("it needs at least four letters or digits")
}

pub fn run(args: &Args, data: &Path) -> anyhow::Result<()> {
    let mut settings = ServerSettings::default();
    settings.stand_in_after = args.stand_in_after.unwrap_or(settings.stand_in_after);
    settings.engine_memory =
        args.engine_memory.map_or(settings.engine_memory, |size| size.as_u64());
    args.bot.iter().try_for_each(|bot| settings.add_bot(bot))?;

    let host = args.host.as_deref().unwrap_or("127.0.0.1");
    let page = listen(host, args.port, "--port")?;
    let (mut minitruco, mut ports) = (Vec::new(), [None; 2]);
    let asked = [
        (Dialect::Today, args.minitruco_port, "--minitruco-port"),
        (Dialect::Of2011, args.minitruco_2011_port, "--minitruco-2011-port"),
    ];
    for ((dialect, port, flag), bound) in
        asked.into_iter().zip(&mut ports).filter(|(it, _)| it.1.is_some())
    {
        let listener = listen(host, port, flag)?;
        *bound = Some(listener.local_addr()?.port());
        minitruco.push((dialect, listener));
    }
    let mut address = page.local_addr()?;
    let hosts = HostNames::new(address, args.url.as_deref())?;
    folkplay_server::log_to_stderr();
    let proxies = args.trusted_proxy.iter().map(IpAddr::to_canonical).collect();
    let admission = Admission { join_code: args.join_code.clone(), proxies };
    let server = Server::open(data, settings, admission)?;

    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{address}/");
    announce(&url, hosts.address(), ports, args.json)?;
    if !args.no_open {
        // A browser in the terminal would not return until it is closed.
        std::thread::spawn(move || {
            if webbrowser::open(&url).is_err() {
                warn("No browser could be opened; go to that address yourself.");
            }
        });
    }
    Ok(server.serve(page, hosts, minitruco)?)
}

fn listen(host: &str, given: Option<u16>, flag: &str) -> anyhow::Result<TcpListener> {
    let port = given.unwrap_or(DEFAULT_PORT);
    let listener = match TcpListener::bind((host, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && given.is_none() => {
            TcpListener::bind((host, 0))
        }
        bound => bound,
    };
    listener.with_context(|| {
        format!("cannot listen on {host}, port {port}; try another --host or {flag}")
    })
}

fn announce(
    url: &str,
    shared: Option<&str>,
    [today, old]: [Option<u16>; 2],
    json: bool,
) -> std::io::Result<()> {
    if json {
        return say(
            json!({ "url": url, "shared_url": shared, "minitruco_port": today, "minitruco_2011_port": old }),
        );
    }
    let mut lines = vec![format!("Folkplay is at {url} (Ctrl-C stops it)")];
    lines.extend(shared.filter(|&it| it != url).map(|it| format!("Others find it at {it}")));
    lines.extend(today.map(|port| format!("miniTruco is on port {port}")));
    lines.extend(old.map(|port| format!("miniTruco's 2011 dialect is on port {port}")));
    say(lines.join("\n"))
}
