//! Accepting connections, within limits for each address and for the whole server.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use folkplay_core::Result;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;

use crate::log;
use crate::rate::RateLimiter;
use crate::util::lock;

const MAX_CONNECTIONS: u64 = 50_000;
/// Room for a school class behind one router.
const CONNECTIONS_PER_ADDRESS: usize = 500;
/// For the database and for other programs.
const FILES_IN_RESERVE: u64 = 128;

pub struct ConnectionLimiter {
    most: usize,
    /// Besides this machine's own.
    proxies: Vec<IpAddr>,
    /// Each connection holds a clone of this, and of its address's rates.
    all: Arc<()>,
    by_address: Mutex<HashMap<IpAddr, Arc<Mutex<Rates>>>>,
}

struct Rates {
    costly: RateLimiter,
    guesses: RateLimiter,
}

/// Counts as one connection until it is dropped, and has its address's rate limits.
#[derive(Clone)]
pub struct Permit(Arc<Admitted>);

struct Admitted {
    _counted: Arc<()>,
    rates: Arc<Mutex<Rates>>,
    is_proxy: bool,
}

impl Permit {
    pub fn take_costly(&self) -> Result<()> {
        lock(&self.0.rates).costly.take()
    }

    pub fn take_guess(&self) -> Result<()> {
        lock(&self.0.rates).guesses.take()
    }

    /// Only wrong guesses count.
    pub fn refund_guess(&self) {
        lock(&self.0.rates).guesses.refund();
    }
}

pub fn listen(listener: std::net::TcpListener) -> io::Result<TcpListener> {
    listener.set_nonblocking(true)?;
    TcpListener::from_std(listener)
}

impl ConnectionLimiter {
    pub fn new(open_files: u64, proxies: Vec<IpAddr>) -> Self {
        let most = open_files.saturating_sub(FILES_IN_RESERVE).min(MAX_CONNECTIONS) as usize;
        Self { most, proxies, all: Arc::default(), by_address: Mutex::default() }
    }

    /// Spawns `serve` for each connection, with no permit if it is over a limit.
    pub async fn accept<F: Future<Output = ()> + Send + 'static>(
        self: Arc<Self>,
        listener: TcpListener,
        serve: impl Fn(TcpStream, Option<Permit>) -> F,
    ) {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    // Moves are small, and should not wait to be batched.
                    let _ = stream.set_nodelay(true);
                    tokio::spawn(serve(stream, self.admit(peer.ip())));
                }
                Err(error) => {
                    log::failed("accept failed", &error.to_string(), None);
                    sleep(Duration::from_millis(20)).await;
                }
            }
        }
    }

    /// The permit of the client that a trusted proxy speaks for. The proxy puts that address last in
    /// `X-Forwarded-For`, and whatever comes before it is the client's own word.
    pub fn forward(&self, permit: Permit, forwarded_for: Option<&str>) -> Option<Permit> {
        let last = forwarded_for.filter(|_| permit.0.is_proxy).and_then(|it| it.rsplit(',').next());
        last.and_then(|it| it.trim().parse().ok()).map_or(Some(permit), |client| self.admit(client))
    }

    fn admit(&self, address: IpAddr) -> Option<Permit> {
        let fresh = || {
            Arc::new(Mutex::new(Rates {
                costly: RateLimiter::of_costly_requests(),
                guesses: RateLimiter::of_guesses(),
            }))
        };
        let is_rested = |rates: &Rates| rates.costly.is_full() && rates.guesses.is_full();
        let mut by_address = lock(&self.by_address);
        if by_address.len() == by_address.capacity() {
            by_address.retain(|_, rate| Arc::strong_count(rate) > 1 || !is_rested(&lock(rate)));
            let kept = by_address.len();
            by_address.reserve(kept);
        }
        let address = address.to_canonical();
        let is_proxy = address.is_loopback() || self.proxies.contains(&address);
        let rate = match is_proxy {
            // A proxy serves many people, so each of its connections has its own limits.
            true => fresh(),
            false => Arc::clone(by_address.entry(subscriber_prefix(address)).or_insert_with(fresh)),
        };
        let has_room = Arc::strong_count(&self.all) <= self.most
            && Arc::strong_count(&rate) <= CONNECTIONS_PER_ADDRESS + 1;
        if !has_room {
            log::refused("too-many-connections", None);
        }
        has_room.then(|| {
            Permit(Arc::new(Admitted { _counted: Arc::clone(&self.all), rates: rate, is_proxy }))
        })
    }
}

/// One IPv6 subscriber has a whole /64.
fn subscriber_prefix(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(limiter: &ConnectionLimiter, address: &str) -> Vec<Permit> {
        std::iter::from_fn(|| limiter.admit(address.parse().unwrap())).collect()
    }

    #[test]
    fn an_address_and_the_whole_server_each_have_their_limit() {
        let limiter = ConnectionLimiter::new(FILES_IN_RESERVE + 1200, Vec::new());
        let (first, second) = (fill(&limiter, "2001:db8::1"), fill(&limiter, "192.0.2.1"));
        assert_eq!([first.len(), second.len(), fill(&limiter, "2001:db8::2").len()], [500, 500, 0]);
        assert_eq!(fill(&limiter, "127.0.0.1").len(), 200);
        drop((first, second));
        assert_eq!(fill(&limiter, "127.0.0.1").len(), 1200);
    }

    #[test]
    fn only_a_trusted_proxy_names_its_client_and_only_by_the_last_address() {
        let limiter =
            ConnectionLimiter::new(FILES_IN_RESERVE + 1200, vec!["192.0.2.9".parse().unwrap()]);
        let _taken = fill(&limiter, "192.0.2.1");
        let is_admitted = |peer: &str, header| {
            limiter.forward(limiter.admit(peer.parse().unwrap()).unwrap(), header).is_some()
        };
        for proxy in ["127.0.0.1", "192.0.2.9"] {
            assert!(!is_admitted(proxy, Some("192.0.2.5, 192.0.2.1")));
            assert!(is_admitted(proxy, Some("192.0.2.1, 192.0.2.5")) && is_admitted(proxy, None));
        }
        assert!(is_admitted("192.0.2.2", Some("192.0.2.1")));
    }

    #[tokio::test(start_paused = true)]
    async fn reconnecting_does_not_reset_the_rate_limit_but_waiting_does() {
        let limiter = ConnectionLimiter::new(FILES_IN_RESERVE + 1, Vec::new());
        let requests = || {
            let permit = limiter.admit("192.0.2.1".parse().unwrap()).unwrap();
            std::iter::from_fn(|| permit.take_costly().ok()).count()
        };
        assert_eq!([requests(), requests()], [120, 0]);
        sleep(Duration::from_secs(3)).await;
        assert_eq!(requests(), 3);
    }

    #[tokio::test(start_paused = true)]
    async fn messages_past_the_burst_are_spaced_out() {
        let (mut rate, start) = (RateLimiter::of_messages(), tokio::time::Instant::now());
        for _ in 0..150 {
            rate.wait().await;
        }
        assert_eq!(start.elapsed().as_secs(), 1);
    }
}
