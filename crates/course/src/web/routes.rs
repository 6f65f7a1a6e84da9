//! The addresses that the server answers. Each lies under the token.

use std::sync::Arc;

use anyhow::Context;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;

use super::guard::{self, Guard};
use super::page;
use super::proposals::{self, Proposal, Source};
use super::session::Session;
use crate::decisions::edits;
use crate::decisions::rulings::Change;
use crate::publish::INDEX;
use engine::report::{html, inert};

/// There is room for a fix for every student of a large class.
const LARGEST_REQUEST: usize = 16 << 20;

type Shared = State<Arc<Session>>;

pub fn router(session: Arc<Session>, guard: Guard) -> Router {
    let home = guard.path("");
    let to_home = Redirect::temporary(&home);
    Router::new()
        .route(home.trim_end_matches('/'), get(async || to_home))
        .route(&home, get(class_page))
        .route(&guard.path(INDEX), get(class_page))
        .route(&guard.path("mark"), get(marking_page))
        .route(&guard.path("scripts/{name}"), get(script))
        .route(&guard.path("rulings"), post(change_rulings))
        .route(&guard.path("copy"), get(copy_of_code))
        .route(&guard.path("propose"), post(propose_fix))
        .route(&guard.path("regrade"), post(regrade))
        .route(&guard.path("{*name}"), get(published_file))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(middleware::from_fn_with_state(guard, guard::check))
        .with_state(session)
}

/// Does work that blocks, and gives the person any error as plain text.
async fn answer<T: IntoResponse + Send + 'static>(
    work: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
) -> Response {
    match tokio::task::spawn_blocking(work).await {
        Ok(Ok(response)) => response.into_response(),
        Ok(Err(error)) => (StatusCode::CONFLICT, inert(&format!("{error:#}"))).into_response(),
        Err(_) => {
            (StatusCode::INTERNAL_SERVER_ERROR, "the grader met a bug of its own").into_response()
        }
    }
}

async fn class_page(State(session): Shared) -> Response {
    answer(move || html::class_page(&session.publish_now()?.index, true).map(Html)).await
}

#[derive(Deserialize)]
struct Choice {
    /// A place in the roster, which says nothing about who it is.
    student: Option<usize>,
    #[serde(default)]
    anonymous: bool,
}

async fn marking_page(State(session): Shared, Query(choice): Query<Choice>) -> Response {
    answer(move || page::render(&session, choice.student, choice.anonymous).map(Html)).await
}

async fn script(Path(name): Path<String>) -> Response {
    match html::script(&name) {
        Some(text) => {
            ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], text).into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn change_rulings(State(session): Shared, Json(change): Json<Change>) -> Response {
    answer(move || session.save(change).map(Json)).await
}

#[derive(Deserialize)]
struct CopyOf {
    student: usize,
    file: String,
}

async fn copy_of_code(State(session): Shared, Query(wanted): Query<CopyOf>) -> Response {
    answer(move || {
        let copy = proposals::working_copy(&session, &*session.class()?, wanted.student)?;
        edits::text_of(&copy, &wanted.file).map(str::to_owned).context("there is no such file")
    })
    .await
}

#[derive(Deserialize)]
struct FixWanted {
    number: usize,
    source: Source,
}

async fn propose_fix(State(session): Shared, Json(wanted): Json<FixWanted>) -> Response {
    answer(move || proposals::offer(&session, wanted.number, &wanted.source).map(Json)).await
}

async fn regrade(State(session): Shared, Json(proposal): Json<Proposal>) -> Response {
    answer(move || proposals::regrade(&session, &proposal).map(Json)).await
}

async fn published_file(State(session): Shared, Path(name): Path<String>) -> Response {
    answer(move || {
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("csv") => "text/csv",
            _ => "application/octet-stream",
        };
        let file = session.published_file(&name)?;
        Ok(file.map(|bytes| ([(header::CONTENT_TYPE, kind)], bytes)).ok_or(StatusCode::NOT_FOUND))
    })
    .await
}
