//! Serves the class to its markers' browsers, for marking by hand.
//!
//! Pages are made on the server. The scripts send changes to the rulings, and ask for the page again.

mod guard;
mod markers;
mod options;
mod page;
mod proposals;
mod queue;
mod routes;
mod session;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::decisions::regrade::Regrader;
use crate::publish::Published;
use guard::Guard;
use session::Session;

pub struct Server {
    listener: TcpListener,
    guard: Guard,
}

impl Server {
    /// Listens on this machine alone. Port 0 takes any that is free.
    pub fn bind(port: u16) -> Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}. Choose another with --port"))?;
        let guard = Guard::new(listener.local_addr()?.port())?;
        Ok(Server { listener, guard })
    }

    /// It holds the token, without which nothing is served.
    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// Serves the class in `out` until the process ends. `published` is what was last written there.
    pub fn run(self, out: &Path, published: Published, regrader: Regrader) -> Result<()> {
        let session = Arc::new(Session::open(out, published, regrader)?);
        let publisher = session.clone();
        std::thread::spawn(move || publisher.keep_publishing());

        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            Ok(axum::serve(listener, routes::router(session, self.guard)).await?)
        })
    }
}
