//! Whether a `grader` program would start on Gradescope's Ubuntu 22.04.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use object::LittleEndian;
use object::elf::{EM_X86_64, FileHeader64};
use object::read::elf::{FileHeader, ProgramHeader};
use regex::bytes::Regex;
use walkdir::WalkDir;

/// Ubuntu 22.04 has glibc 2.35.
const NEWEST_GLIBC: u32 = 35;
const LOADER: &[u8] = b"/lib64/ld-linux-x86-64.so.2";

/// Every `grader` of this version holds these bytes, because it holds this function.
pub fn version_mark() -> &'static str {
    std::hint::black_box(concat!("Exported by grader ", env!("CARGO_PKG_VERSION"), "."))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let program = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let version = env!("CARGO_PKG_VERSION");
    if let Some(obstacle) = obstacle(&program)? {
        bail!(
            "{} would not start on Gradescope's Ubuntu 22.04: {obstacle}.\n\
             Give a static one with `--binary PATH`. The archive \
             grader-{version}-x86_64-linux.tar.gz holds one, and `scripts/package` builds that on \
             x86-64 Linux.",
            path.display()
        );
    }
    if !Regex::new(&regex::escape(version_mark()))?.is_match(&program) {
        bail!(
            "{} is not the `grader` program of version {version}. Give that with `--binary PATH`.",
            path.display()
        );
    }
    Ok(program)
}

fn obstacle(program: &[u8]) -> Result<Option<String>> {
    let loader = match loader(program) {
        None => return Ok(Some("it is not a program for x86-64 Linux".to_owned())),
        Some([]) => return Ok(None),
        Some(loader) => loader,
    };
    if loader != LOADER {
        let loader = String::from_utf8_lossy(loader);
        return Ok(Some(format!("it needs {loader}")));
    }
    // The loader refuses a program that names a version which its library lacks.
    let versions = Regex::new(r"\x00GLIBC_(?:2\.(?<minor>[0-9]+)|ABI_[0-9A-Z_]+)")?;
    let too_new = versions.captures_iter(program).find(|version| {
        let minor = version.name("minor");
        let minor = minor.and_then(|minor| str::from_utf8(minor.as_bytes()).ok()?.parse().ok());
        minor.is_none_or(|minor: u32| minor > NEWEST_GLIBC)
    });
    Ok(too_new.map(|version| {
        let version = String::from_utf8_lossy(&version[0][1..]);
        format!("it needs {version}, and that has glibc 2.{NEWEST_GLIBC}")
    }))
}

/// The path of the loader of a program for x86-64 Linux, which is empty for a static one.
fn loader(program: &[u8]) -> Option<&[u8]> {
    let header = FileHeader64::<LittleEndian>::parse(program).ok()?;
    let order = header.endian().ok().filter(|order| header.e_machine(*order) == EM_X86_64)?;
    let mut loader: &[u8] = &[];
    for segment in header.program_headers(order, program).ok()? {
        // A download that was cut short lacks the end of a segment.
        segment.data(order, program).ok()?;
        loader = segment.interpreter(order, program).ok()?.unwrap_or(loader);
    }
    Some(loader)
}

/// The folder of licences that came with a program, in its archive or its wheel.
pub fn licences(program: &Path) -> Option<PathBuf> {
    let folder = program.canonicalize().ok()?.parent()?.to_owned();
    let installed =
        WalkDir::new(folder.with_file_name("lib")).min_depth(3).max_depth(3).into_iter();
    let installed = installed
        .filter_entry(|entry| entry.file_name().to_string_lossy().starts_with("grader"))
        .filter_map(|entry| Some(entry.ok()?.into_path()));
    let mut places = [folder].into_iter().chain(installed).map(|place| place.join("licenses"));
    places.find(|place| place.join("rust-crates.txt").is_file())
}
