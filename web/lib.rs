//! The templates, style sheets and scripts of the pages.

use include_dir::{Dir, include_dir};

static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/pages");

/// A file under `pages/`.
pub fn asset(name: &str) -> Option<&'static str> {
    PAGES.get_file(name)?.contents_utf8()
}
