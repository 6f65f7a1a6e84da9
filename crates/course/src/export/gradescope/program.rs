//! Whether a `grader` program would start on Gradescope's Ubuntu 22.04.

use std::path::Path;

use anyhow::{Context, Result, bail};
use regex::bytes::Regex;

/// Ubuntu 22.04 has glibc 2.35.
const NEWEST_GLIBC: u32 = 35;
const LOADER: &[u8] = b"/lib64/ld-linux-x86-64.so.2\0";

const ELF_64_LITTLE_ENDIAN: &[u8] = b"\x7fELF\x02\x01";
const X86_64: usize = 62;
const LOADER_SEGMENT: usize = 3;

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
    let is_x86_64 =
        program.starts_with(ELF_64_LITTLE_ENDIAN) && number(program, 18, 2) == Some(X86_64);
    let loader = match loader(program).filter(|_| is_x86_64) {
        None => return Ok(Some("it is not a program for x86-64 Linux".to_owned())),
        Some([]) => return Ok(None),
        Some(loader) => loader,
    };
    if loader != LOADER {
        let loader = String::from_utf8_lossy(loader).replace('\0', "");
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

/// The path of an ELF file's loader, which is empty for a static program. `None` if it is cut short.
fn loader(elf: &[u8]) -> Option<&[u8]> {
    let (table, width, count) = (number(elf, 32, 8)?, number(elf, 54, 2)?, number(elf, 56, 2)?);
    let mut loader: &[u8] = &[];
    for index in 0..count {
        let header = elf.get(table..)?.get(index * width..)?;
        let segment = elf.get(number(header, 8, 8)?..)?;
        let segment = segment.get(..number(header, 32, 8)?)?;
        if number(header, 0, 4)? == LOADER_SEGMENT {
            loader = segment;
        }
    }
    Some(loader)
}

fn number(bytes: &[u8], at: usize, width: usize) -> Option<usize> {
    let mut padded = [0; 8];
    padded[..width].copy_from_slice(bytes.get(at..at + width)?);
    u64::from_le_bytes(padded).try_into().ok()
}
