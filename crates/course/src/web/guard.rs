//! Keeps out other users of this machine, and other sites that are open in the same browser.

use anyhow::{Context, Result};
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::records::digest;

const REFUSED: &str =
    "Open the address that `grader review --web` printed. It changes at each start.";

/// Each page has a fuller policy of its own, but only a header can forbid frames.
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

#[derive(Clone)]
pub struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Guard> {
        let mut bytes = [0; 16];
        SysRng.try_fill_bytes(&mut bytes).context("cannot get random numbers for the token")?;
        Ok(Guard { port, token: format!("{:032x}", u128::from_be_bytes(bytes)) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.port, self.path(""))
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/{}/{rest}", self.token)
    }

    fn admits(&self, path: &str, headers: &HeaderMap) -> bool {
        // A site that points its own name at 127.0.0.1 still sends that name as the host.
        let port = if self.port == 80 { String::new() } else { format!(":{}", self.port) };
        let is_own_host =
            |host: &&str| matches!(host.strip_suffix(&port), Some("127.0.0.1" | "localhost"));
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let Some(own_origin) = host.filter(is_own_host).map(|host| format!("http://{host}")) else {
            return false;
        };
        // Comparing digests keeps the time taken from telling how much of a guess was right.
        let token = path.split('/').nth(1).unwrap_or_default();
        digest::of_bytes(token.as_bytes()) == digest::of_bytes(self.token.as_bytes())
            && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == *own_origin)
    }
}

pub async fn check(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let mut response = if guard.admits(request.uri().path(), request.headers()) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, REFUSED).into_response()
    };
    response.headers_mut().extend(HEADERS.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
}
