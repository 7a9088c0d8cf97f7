//! Letting connections in, and holding each to its share.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use folkplay_core::{Error, Result, message};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep, sleep_until};

use crate::util::lock;

const MAX_CONNECTIONS: u64 = 20_000;
/// Room for a class behind one router.
const CONNECTIONS_AN_ADDRESS: usize = 500;
/// For the database and for other programs.
const FILES_IN_RESERVE: u64 = 128;

/// So many at once, and then one each `period`.
pub struct Rate {
    burst: u32,
    period: Duration,
    /// When all that has been taken will have been earned.
    paid_at: Instant,
}

impl Rate {
    fn new(burst: u32, period_ms: u64) -> Self {
        Self { burst, period: Duration::from_millis(period_ms), paid_at: Instant::now() }
    }

    pub fn of_messages() -> Self {
        Self::new(100, 20)
    }

    pub fn of_chat() -> Self {
        Self::new(5, 2000)
    }

    /// New tables, guesses at a code, and whatever reads many games.
    fn of_errands() -> Self {
        Self::new(120, 1000)
    }

    fn is_available(&self) -> bool {
        self.paid_at < Instant::now() + self.period * (self.burst - 1) + Duration::from_nanos(1)
    }

    fn spend(&mut self) {
        self.paid_at = self.paid_at.max(Instant::now()) + self.period;
    }

    pub fn take(&mut self) -> Result<()> {
        let refuse =
            || Error::unavailable(message!("too-many", "that is too many at once; wait a moment"));
        self.is_available().then(|| self.spend()).ok_or_else(refuse)
    }

    /// A client that talks too fast loses nothing, and slows only itself.
    pub async fn wait(&mut self) {
        if !self.is_available() {
            sleep_until(self.paid_at - self.period * (self.burst - 1)).await;
        }
        self.spend();
    }
}

pub struct Gate {
    most: usize,
    /// Each connection holds a clone of this, and of its address's rate.
    all: Arc<()>,
    by_address: Mutex<HashMap<IpAddr, Arc<Mutex<Rate>>>>,
}

/// A connection's place, until it is dropped.
#[derive(Clone)]
pub struct Pass(Arc<(Arc<()>, Arc<Mutex<Rate>>)>);

impl Pass {
    pub fn take_errand(&self) -> Result<()> {
        lock(&self.0.1).take()
    }
}

pub fn listen(listener: std::net::TcpListener) -> io::Result<TcpListener> {
    listener.set_nonblocking(true)?;
    TcpListener::from_std(listener)
}

impl Gate {
    pub fn new(open_files: u64) -> Self {
        let most = open_files.saturating_sub(FILES_IN_RESERVE).min(MAX_CONNECTIONS) as usize;
        Self { most, all: Arc::default(), by_address: Mutex::default() }
    }

    /// Hands on each connection, with no pass if there is no room for it.
    pub async fn keep<F: Future<Output = ()> + Send + 'static>(
        self: Arc<Self>,
        listener: TcpListener,
        attend: impl Fn(TcpStream, Option<Pass>) -> F,
    ) {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    // Moves are small, and should not wait to be batched.
                    let _ = stream.set_nodelay(true);
                    tokio::spawn(attend(stream, self.admit(peer.ip())));
                }
                Err(_) => sleep(Duration::from_millis(20)).await,
            }
        }
    }

    fn admit(&self, address: IpAddr) -> Option<Pass> {
        let fresh = || Arc::new(Mutex::new(Rate::of_errands()));
        let mut by_address = lock(&self.by_address);
        if by_address.len() == by_address.capacity() {
            let is_owing = |rate: &Mutex<Rate>| lock(rate).paid_at > Instant::now();
            by_address.retain(|_, rate| Arc::strong_count(rate) > 1 || is_owing(rate));
            let kept = by_address.len();
            by_address.reserve(kept);
        }
        let rate = match address.to_canonical() {
            // A proxy on this machine speaks for many, so each of its connections stands alone.
            address if address.is_loopback() => fresh(),
            address => Arc::clone(by_address.entry(household(address)).or_insert_with(fresh)),
        };
        let has_room = Arc::strong_count(&self.all) <= self.most
            && Arc::strong_count(&rate) <= CONNECTIONS_AN_ADDRESS + 1;
        has_room.then(|| Pass(Arc::new((Arc::clone(&self.all), rate))))
    }
}

/// One IPv6 subscriber has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(gate: &Gate, address: &str) -> Vec<Pass> {
        std::iter::from_fn(|| gate.admit(address.parse().unwrap())).collect()
    }

    #[test]
    fn an_address_and_the_whole_server_each_have_their_limit() {
        let gate = Gate::new(FILES_IN_RESERVE + 1200);
        let (first, second) = (fill(&gate, "2001:db8::1"), fill(&gate, "192.0.2.1"));
        assert_eq!([first.len(), second.len(), fill(&gate, "2001:db8::2").len()], [500, 500, 0]);
        assert_eq!(fill(&gate, "127.0.0.1").len(), 200);
        drop((first, second));
        assert_eq!(fill(&gate, "127.0.0.1").len(), 1200);
    }

    #[tokio::test(start_paused = true)]
    async fn connecting_again_earns_no_errands_but_waiting_does() {
        let gate = Gate::new(FILES_IN_RESERVE + 1);
        let errands = || {
            let pass = gate.admit("192.0.2.1".parse().unwrap()).unwrap();
            std::iter::from_fn(|| pass.take_errand().ok()).count()
        };
        assert_eq!([errands(), errands()], [120, 0]);
        sleep(Duration::from_secs(3)).await;
        assert_eq!(errands(), 3);
    }

    #[tokio::test(start_paused = true)]
    async fn messages_past_the_burst_are_spaced_out() {
        let (mut rate, start) = (Rate::of_messages(), Instant::now());
        for _ in 0..150 {
            rate.wait().await;
        }
        assert_eq!(start.elapsed().as_secs(), 1);
    }
}
