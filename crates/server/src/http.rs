//! The routes, and one HTTP connection.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Utf8Bytes, WebSocketUpgrade};
use axum::extract::{RawQuery, Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use folkplay_table::catalog;
use folkplay_table::messages::Reply;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::club::Club;
use crate::host_names::HostNames;
use crate::limits::{ConnectionLimiter, Permit};
use crate::tabs::Tabs;
use crate::util::encode;
use crate::{log, page, websocket};

const MAX_MESSAGE_BYTES: usize = 64 << 10;
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// For a connection that does not become a WebSocket.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(600);
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\n\
                      The server has no room for another connection from you. Try again later.\n";

struct AppState {
    club: Arc<Club>,
    limiter: Arc<ConnectionLimiter>,
    hosts: HostNames,
    catalog: Utf8Bytes,
    tabs: Arc<Tabs>,
}

pub fn routes(club: Arc<Club>, limiter: Arc<ConnectionLimiter>, hosts: HostNames) -> Router {
    let (games, address) = (catalog(&club.rooms.settings), hosts.address().map(String::from));
    let catalog = encode(&Reply::Catalog { games, address });
    let app = Arc::new(AppState { club, limiter, hosts, catalog, tabs: Arc::default() });
    Router::new()
        .route("/socket", get(upgrade))
        .route("/study", get(study))
        .fallback(get(page::file))
        .layer(from_fn_with_state(Arc::clone(&app), check_host))
        .route("/health", get("ok\n"))
        .with_state(app)
}

pub async fn serve(routes: Router, mut stream: TcpStream, permit: Option<Permit>) {
    let Some(permit) = permit else { return drop(stream.write_all(FULL).await) };
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(permit.clone());
        routes.call(request)
    });
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_MESSAGE_BYTES);
    let connection = builder.serve_connection(TokioIo::new(stream), service).with_upgrades();
    // Whatever went wrong, it went wrong for that client alone.
    let _ = timeout(CONNECTION_TIMEOUT, connection).await;
}

fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

async fn check_host(State(app): State<Arc<AppState>>, request: Request, next: Next) -> Response {
    if app.hosts.is_ours(header(request.headers(), HOST).unwrap_or_default()) {
        return next.run(request).await;
    }
    log::refused("unknown-host", None);
    let why = "This server does not go by that name. To give it one, start it with --url.\n";
    (StatusCode::FORBIDDEN, why).into_response()
}

async fn study(RawQuery(query): RawQuery) -> Redirect {
    Redirect::temporary(&format!("./#/study?{}", query.unwrap_or_default()))
}

async fn upgrade(
    State(app): State<Arc<AppState>>,
    Extension(permit): Extension<Permit>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let host = header(&headers, HOST).unwrap_or_default();
    if header(&headers, ORIGIN).is_some_and(|origin| !app.hosts.is_own_page(origin, host)) {
        log::refused("foreign-origin", None);
        return (StatusCode::FORBIDDEN, "Only Folkplay's own page may connect.\n").into_response();
    }
    let forwarded_for = headers.get_all("x-forwarded-for").iter().next_back();
    let Some(permit) = app.limiter.forward(permit, forwarded_for.and_then(|it| it.to_str().ok()))
    else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    let (club, catalog) = (Arc::clone(&app.club), app.catalog.clone());
    let tab = query.and_then(|it| Some(app.tabs.connect(it.strip_prefix("tab=")?.parse().ok()?)));
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        // The usual buffers would be most of a busy server's memory.
        .read_buffer_size(1 << 10)
        .write_buffer_size(0)
        .on_upgrade(|socket| websocket::serve(socket, catalog, club, permit, tab))
}
