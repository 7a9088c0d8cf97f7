//! The `Host` and `Origin` checks, against DNS rebinding and cross-site WebSockets.

use std::net::{IpAddr, SocketAddr};

use axum::http::Uri;
use axum::http::uri::Authority;
use folkplay_core::{Error, Result};
use folkplay_text::quote;

/// Where the page is found.
pub struct HostNames {
    /// The URL that `--url` gave.
    public: Option<Uri>,
    address: Option<String>,
}

impl HostNames {
    /// For a server that listens at `bound`, and may also be reached at `url`.
    pub fn new(bound: SocketAddr, url: Option<&str>) -> Result<Self> {
        let read = |url: &str| {
            let uri = format!("{}/", url.trim_end_matches('/')).parse::<Uri>().ok();
            let is_web = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https"));
            let why = format!("{} is not a URL such as https://play.example.org", quote(url));
            uri.filter(|uri| is_web(uri) && uri.query().is_none()).ok_or(Error::usage(why))
        };
        let public = url.map(read).transpose()?;
        let nearby =
            || Some(format!("http://{}/", SocketAddr::new(lan_address(bound.ip())?, bound.port())));
        Ok(Self { address: public.as_ref().map(Uri::to_string).or_else(nearby), public })
    }

    /// The page's URL for other devices, if they can reach it.
    pub fn address(&self) -> Option<&str> {
        self.address.as_deref()
    }

    /// Anyone may point a domain of theirs at this machine, so only the stated one counts.
    pub(crate) fn is_ours(&self, host: &str) -> bool {
        let Ok(host) = host.to_ascii_lowercase().parse::<Authority>() else { return false };
        let name = host.host().trim_matches(['[', ']']);
        let is_local = !name.contains('.') || name.ends_with(".local");
        let public = self.public.as_ref().and_then(Uri::host);
        is_local
            || name.parse::<IpAddr>().is_ok()
            || public.is_some_and(|it| it.eq_ignore_ascii_case(name))
    }

    pub(crate) fn is_own_page(&self, origin: &str, host: &str) -> bool {
        let Ok(origin) = origin.parse::<Uri>() else { return false };
        let is_public =
            |it: &Uri| (it.scheme(), it.authority()) == (origin.scheme(), origin.authority());
        origin.scheme().is_some()
            && (origin.authority().is_some_and(|it| it == host)
                || self.public.as_ref().is_some_and(is_public))
    }
}

/// Of the addresses that this one stands for, the likeliest to be on the home network.
fn lan_address(bound: IpAddr) -> Option<IpAddr> {
    if !bound.is_unspecified() {
        return Some(bound).filter(|ip| !ip.is_loopback());
    }
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let ips = interfaces.iter().filter_map(|it| match it.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    // Containers and tunnels mostly take the other private ranges.
    ips.min_by_key(|ip| [192, 10, 172].iter().position(|&it| it == ip.octets()[0]).unwrap_or(3))
        .map(Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hosts(bound: &str, url: Option<&str>) -> HostNames {
        HostNames::new(bound.parse().unwrap(), url).unwrap()
    }

    #[test]
    fn a_domain_counts_only_if_it_was_stated() {
        let (plain, proxied) =
            (hosts("127.0.0.1:80", None), hosts("127.0.0.1:80", Some("https://Play.example")));
        for host in ["localhost:80", "192.0.2.7", "[::1]:80", "ana-laptop:7755", "ana.local"] {
            assert!(plain.is_ours(host), "{host}");
        }
        assert!(!plain.is_ours("play.example") && proxied.is_ours("play.example:443"));
        assert!(!proxied.is_ours("play.example.other.example") && !proxied.is_ours(""));
        assert!(proxied.is_own_page("https://play.example", "127.0.0.1:80"));
        for origin in ["http://play.example", "null", "http://127.0.0.1:81"] {
            assert!(!proxied.is_own_page(origin, "127.0.0.1:80"), "{origin}");
        }
    }

    #[test]
    fn other_devices_are_given_an_address_that_they_can_reach() {
        assert_eq!(hosts("127.0.0.1:80", None).address(), None);
        assert_eq!(hosts("192.0.2.7:81", None).address(), Some("http://192.0.2.7:81/"));
        let behind = hosts("127.0.0.1:80", Some("https://example.org/play"));
        assert_eq!(behind.address(), Some("https://example.org/play/"));
        assert!(HostNames::new("127.0.0.1:80".parse().unwrap(), Some("example.org")).is_err());
    }
}
