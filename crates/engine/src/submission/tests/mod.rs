//! Ways to pack a submission, shared by the tests of repairs, refusals and properties.

mod properties;
mod refusals;
mod repairs;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};

use flate2::{Compression, write::GzEncoder};
use tar::{EntryType, Header};
use tempfile::{TempDir, tempdir};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{Problem, Submission, Unpacked, unpack, unpack_bytes};

const GAME: &[u8] = b"print('game')\n";
const OTHER: &[u8] = b"print('other')\n";

#[derive(Clone, Copy)]
enum Item<'a> {
    File(&'a str, &'a [u8]),
    Link(&'a str, &'a str),
}
use Item::{File, Link};

fn zip(items: &[Item]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    for item in items {
        match *item {
            File(name, bytes) => {
                zip.start_file(name, options).unwrap();
                zip.write_all(bytes).unwrap();
            }
            Link(name, target) => zip.add_symlink(name, target, options).unwrap(),
        }
    }
    zip.finish().unwrap().into_inner()
}

/// Written by hand, since the tar crate will not write the names that we must refuse.
fn tar_header(name: &str, entry_type: EntryType, size: u64) -> Vec<u8> {
    let mut header = Header::new_gnu();
    let mut bytes = Vec::new();
    let short_name = &name.as_bytes()[..name.len().min(100)];
    if short_name.len() < name.len() {
        bytes = tar_header("././@LongLink", EntryType::GNULongName, name.len() as u64);
        bytes.extend(padded(name.as_bytes()));
    }
    header.as_old_mut().name[..short_name.len()].copy_from_slice(short_name);
    header.set_entry_type(entry_type);
    header.set_size(size);
    header.set_cksum();
    bytes.extend(header.as_bytes());
    bytes
}

fn padded(bytes: &[u8]) -> Vec<u8> {
    let mut padded = bytes.to_vec();
    padded.resize(bytes.len().next_multiple_of(512), 0);
    padded
}

fn tar(items: &[Item]) -> Vec<u8> {
    let blocks = items.iter().map(|item| match *item {
        File(name, bytes) => {
            [tar_header(name, EntryType::Regular, bytes.len() as u64), padded(bytes)].concat()
        }
        Link(name, _) => tar_header(name, EntryType::Symlink, 0),
    });
    blocks.chain([vec![0; 1024]]).collect::<Vec<_>>().concat()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn folder(items: &[Item]) -> TempDir {
    let folder = tempdir().unwrap();
    for item in items {
        let (File(name, _) | Link(name, _)) = item;
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        match item {
            File(_, bytes) => fs::write(path, bytes).unwrap(),
            Link(_, target) => std::os::unix::fs::symlink(target, path).unwrap(),
        }
    }
    folder
}

/// One file, handed in by itself.
fn alone(name: &str, bytes: &[u8]) -> Result<Unpacked, Problem> {
    unpack(&folder(&[File(name, bytes)]).path().join(name))
}

/// The same items as a zip, a tar.gz and a folder.
fn packed_each_way(items: &[Item]) -> [Result<Unpacked, Problem>; 3] {
    [unpack_bytes(&zip(items)), unpack_bytes(&gzip(&tar(items))), unpack(folder(items).path())]
}

fn arrange_as(wanted: &[&str], unpacked: Result<Unpacked, Problem>) -> Result<Submission, Problem> {
    unpacked?.arrange(&wanted.iter().map(|&name| name.to_owned()).collect::<Vec<_>>())
}

fn arrange(unpacked: Result<Unpacked, Problem>) -> Result<Submission, Problem> {
    arrange_as(&["twist.py", "design_twist.py"], unpacked)
}

fn contents(submission: &Submission) -> BTreeMap<String, Vec<u8>> {
    submission.folder().files().map(|(name, bytes)| (name.to_owned(), bytes.to_vec())).collect()
}

#[track_caller]
fn assert_holds(submission: &Submission, files: &[(&str, &[u8])]) {
    let expected = files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.to_vec()));
    assert_eq!(contents(submission), expected.collect(), "{:?}", submission.names());
}

#[track_caller]
fn assert_refused(unpacked: Result<Unpacked, Problem>, expected: &str) {
    match arrange(unpacked) {
        Err(Problem::Refused(reason)) => assert!(reason.contains(expected), "{reason}"),
        other => panic!("expected a refusal with {expected:?}, but got {other:?}"),
    }
}
