//! The addresses that the server answers. Each lies under the token.

use std::sync::Arc;

use anyhow::Context;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use super::guard::{self, Guard};
use super::proposals::{self, Proposal, Source};
use super::queue::Visit;
use super::session::Session;
use super::{markers, page};
use crate::decisions::rulings::{Change, NAME, Question, Signed, history};
use crate::publish::INDEX;
use crate::records::roster::Student;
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
        .route(&guard.path("mark"), get(first_marking_page).post(marking_page))
        .route(&guard.path("here"), post(note_presence))
        .route(&guard.path("students"), get(students))
        .route(&guard.path("history"), get(history_page))
        .route(&guard.path("scripts/{name}"), get(script))
        .route(&guard.path("rulings"), post(change_rulings))
        .route(&guard.path("undo"), post(undo))
        .route(&guard.path("rubric"), post(bring_rubric))
        .route(&guard.path("copy"), get(copy_of_code))
        .route(&guard.path("propose"), post(propose_fix))
        .route(&guard.path("regrade"), post(regrade))
        .route(&guard.path("{*name}"), get(published_file))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(middleware::from_fn_with_state(guard, guard::check))
        .with_state(session)
}

/// Does work that blocks, and gives the person any error as plain text, or a question as JSON.
async fn answer<T: IntoResponse + Send + 'static>(
    work: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
) -> Response {
    match tokio::task::spawn_blocking(work).await {
        Ok(Ok(response)) => response.into_response(),
        Ok(Err(error)) => match error.downcast::<Question>() {
            Ok(question) => (StatusCode::PRECONDITION_REQUIRED, Json(question)).into_response(),
            Err(error) => (StatusCode::CONFLICT, inert(&format!("{error:#}"))).into_response(),
        },
        Err(_) => {
            (StatusCode::INTERNAL_SERVER_ERROR, "the grader met a bug of its own").into_response()
        }
    }
}

async fn class_page(State(session): Shared) -> Response {
    answer(move || html::class_page(&session.publish_now()?.index, true).map(Html)).await
}

async fn first_marking_page(session: Shared, Query(visit): Query<Visit>) -> Response {
    marking_page(session, Json(visit)).await
}

async fn marking_page(State(session): Shared, Json(visit): Json<Visit>) -> Response {
    answer(move || page::render(&session, &visit).map(Html)).await
}

#[derive(Deserialize)]
struct Presence {
    marker: String,
    /// `None` when the page is being closed.
    student: Option<String>,
}

async fn note_presence(State(session): Shared, Json(here): Json<Presence>) -> Response {
    answer(move || {
        markers::update(&session.store, &here.marker, |marker, _| {
            marker.open(here.student);
            Ok(Json(()))
        })
    })
    .await
}

async fn students(State(session): Shared) -> Response {
    answer(move || {
        let class = session.class()?;
        let found = |student: &Student| json!({"id": student.id, "label": inert(&student.label())});
        Ok(Json(class.everyone.iter().flat_map(|work| &work.students).map(found).collect_vec()))
    })
    .await
}

#[derive(Deserialize)]
struct HistoryOf {
    student: Option<String>,
}

async fn history_page(State(session): Shared, Query(wanted): Query<HistoryOf>) -> Response {
    answer(move || {
        let class = session.class()?;
        let work = wanted.student.map(|student| class.work_of(&student)).transpose()?;
        let students = work.map_or(&[][..], |work| &work.students);
        let ids = students.iter().map(|student| student.id.as_str()).collect_vec();
        let page = json!({
            "title": class.roster.title,
            "names": students.iter().map(Student::label).join(" and "),
            "events": history::tell(&session.store, &class.roster, &ids)?,
        });
        html::history_page(&page).map(Html)
    })
    .await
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
struct Undo {
    by: String,
    #[serde(default)]
    agreed: Vec<Signed>,
}

async fn undo(State(session): Shared, Json(Undo { by, agreed }): Json<Undo>) -> Response {
    answer(move || {
        let change = history::undoing(&session.store, &by)?.context("you have nothing to undo")?;
        let event = session.save(Change { agreed, ..change })?;
        Ok(Json(json!({"student": event.student()})))
    })
    .await
}

#[derive(Deserialize)]
struct OtherRulings {
    by: String,
    text: String,
}

async fn bring_rubric(State(session): Shared, Json(other): Json<OtherRulings>) -> Response {
    answer(move || {
        let change = session.class()?.rulings.with_rubric_of(NAME, &other.text)?;
        session.save(Change { by: Some(other.by), ..change }).map(Json)
    })
    .await
}

#[derive(Deserialize)]
struct CopyOf {
    student: String,
    file: String,
}

async fn copy_of_code(State(session): Shared, Query(wanted): Query<CopyOf>) -> Response {
    answer(move || {
        let copy = proposals::working_copy(&session, &*session.class()?, &wanted.student)?;
        copy.text_of(&wanted.file).map(str::to_owned).context("there is no such file")
    })
    .await
}

#[derive(Deserialize)]
struct FixWanted {
    student: String,
    source: Source,
}

async fn propose_fix(State(session): Shared, Json(wanted): Json<FixWanted>) -> Response {
    answer(move || proposals::offer(&session, &wanted.student, &wanted.source).map(Json)).await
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
