//! The zip and its scripts. `.ci/gradescope` runs them as root, with the static program.

use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

const MARK: &str = concat!("Exported by grader ", env!("CARGO_PKG_VERSION"), ".");
const USUAL_LOADER: &str = "/lib64/ld-linux-x86-64.so.2\0";
const X86_64: u8 = 62;

/// The headers of a Linux program, which is static if `loader` is empty, and then `body`.
fn elf(machine: u8, loader: &str, body: &str) -> Vec<u8> {
    let mut bytes = vec![0; 120];
    bytes[..7].copy_from_slice(b"\x7fELF\x02\x01\x01");
    (bytes[18], bytes[32], bytes[54], bytes[56]) = (machine, 64, 56, 1);
    let segment_kind = if loader.is_empty() { 1 } else { 3 };
    (bytes[64], bytes[72], bytes[96]) = (segment_kind, 120, loader.len() as u8);
    bytes.extend(loader.bytes().chain(body.bytes()));
    bytes
}

fn export_with(program: &[u8], folder: &Path, lab: &Path, more: &[&str]) -> Assert {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, program).unwrap();
    let mut export = grader(&["export", "gradescope", "--binary"]);
    export.arg(file.path()).arg("--lab").arg(lab).args(more);
    export.current_dir(folder).assert()
}

fn export(folder: &Path, lab: &Path, more: &[&str]) -> Assert {
    export_with(&elf(X86_64, "", MARK), folder, lab, more)
}

fn open(path: &Path) -> zip::ZipArchive<fs::File> {
    zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap()
}

/// Gradescope's layout, with the program under test in place of the exported one.
fn installed(source: &str) -> TempDir {
    let root = TempDir::new().unwrap();
    let place = |name| root.path().join(name);
    export(root.path(), &lab(), &[]).success();
    let mut zip = open(&place("echo-gradescope.zip"));
    zip.extract(place("source")).unwrap();
    fs::remove_file(place("source/grader")).unwrap();
    symlink(GRADER, place("source/grader")).unwrap();
    fs::create_dir(place("submission")).unwrap();
    fs::write(place("submission/echo.py"), source).unwrap();
    root
}

fn script(root: &Path, name: &str) -> Command {
    let mut script = plain("bash");
    script.arg(root.join("source").join(name));
    script.env("AUTOGRADER_ROOT", root);
    script
}

fn run(root: &Path) -> (Value, Assert) {
    let done = script(root, "run_autograder").assert().success();
    (valid_results(&root.join("results/results.json")), done)
}

#[test]
fn each_export_has_a_private_seed_which_a_second_one_keeps() {
    let settings = |folder: &TempDir, more| {
        export(folder.path(), "ghost".as_ref(), more).success();
        let path = folder.path().join("ghost-gradescope.zip");
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0);
        std::io::read_to_string(open(&path).by_name("settings.sh").unwrap()).unwrap()
    };
    let (one, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let first = settings(&one, &[]);
    assert_ne!(first, settings(&other, &[]));
    assert_eq!(first, settings(&one, &[]));
    assert!(settings(&one, &["--seed", "7"]).contains("GRADER_SEED=7\n"));
}

#[test]
fn another_file_is_never_replaced() {
    let folder = submission(RIGHT);
    let done = export(folder.path(), &lab(), &["--out", "echo.py"]).code(2);
    assert!(stderr(&done).contains("will not replace echo.py"));
    let kept = fs::read_to_string(folder.path().join("echo.py"));
    assert_eq!(kept.unwrap(), RIGHT);
}

#[test]
fn a_part_is_checked_and_has_its_own_zip() {
    let folder = TempDir::new().unwrap();
    let part = |name| export(folder.path(), "twist".as_ref(), &["--part", name]);
    assert!(stderr(&part("desing").code(2)).contains("design"));
    assert!(stdout(&part("design").success()).contains("twist-design-gradescope.zip"));
}

#[test]
fn a_program_that_would_not_start_is_refused_with_the_remedy() {
    let folder = TempDir::new().unwrap();
    let needing = |version| elf(X86_64, USUAL_LOADER, &format!("\0{version}\0{MARK}"));
    for (program, why) in [
        (b"\xcf\xfa\xed\xfe".to_vec(), "not a program for x86-64"),
        (elf(183, "", MARK), "not a program for x86-64"),
        (elf(X86_64, "", MARK)[..70].to_vec(), "not a program"),
        (elf(X86_64, "/nix/ld.so\0", MARK), "needs /nix/ld.so"),
        (needing("GLIBC_2.39"), "needs GLIBC_2.39"),
        (needing("GLIBC_ABI_DT_RELR"), "needs GLIBC_ABI_DT_RELR"),
        (elf(X86_64, "", "another"), "not the `grader` program"),
    ] {
        let message = stderr(&export_with(&program, folder.path(), &lab(), &[]).code(2));
        assert!(message.contains(why), "{message}");
        assert!(message.contains("--binary PATH"), "{message}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    export_with(&needing("GLIBC_2.34"), folder.path(), &lab(), &[]).success();
}

#[test]
fn the_zip_holds_the_programs_licences_and_names_the_labs_packages() {
    let root = installed(RIGHT);
    let own = root.path().join("source/lab");
    let lab_file = fs::read_to_string(own.join("lab.yaml")).unwrap();
    fs::write(own.join("lab.yaml"), lab_file + "packages: [numpy, pillow==10.4.0]\n").unwrap();
    let in_a_wheel = "lib/python3.12/site-packages/grader-0.1.0.dist-info/licenses";
    for (program, licences) in [("grader", "licenses"), ("bin/grader", in_a_wheel)] {
        let folder = TempDir::new().unwrap();
        for made in ["bin", licences] {
            fs::create_dir_all(folder.path().join(made)).unwrap();
        }
        fs::write(folder.path().join(program), elf(X86_64, "", MARK)).unwrap();
        fs::write(folder.path().join(licences).join("rust-crates.txt"), "MIT").unwrap();
        let mut export = grader(&["export", "gradescope", "--out", "out.zip", "--binary", program]);
        export.arg("--lab").arg(&own).current_dir(&folder).assert().success().stderr("");

        let mut zip = open(&folder.path().join("out.zip"));
        let mut text = |name| std::io::read_to_string(zip.by_name(name).unwrap()).unwrap();
        assert_eq!(text("licenses/rust-crates.txt"), "MIT");
        assert!(text("settings.sh").contains("python_packages=(numpy 'pillow==10.4.0')"));
    }
}

#[test]
fn a_labs_copy_leaves_out_samples_and_must_work_alone() {
    let root = installed(RIGHT);
    let own = root.path().join("source/lab");
    for name in ["samples/a.py", ".git/config"] {
        fs::create_dir_all(own.join(name).parent().unwrap()).unwrap();
        fs::write(own.join(name), "text").unwrap();
    }
    for _ in 0..2 {
        export(&own, ".".as_ref(), &["--out", "out.zip"]).success();
    }
    let mut zip = open(&own.join("out.zip"));
    let names = (0..zip.len()).map(|index| zip.by_index(index).unwrap().mangled_name().unwrap());
    let names: Vec<_> = names.filter(|name| name.starts_with("lab")).collect();
    let needed = ["lab/cases.yaml", "lab/lab.yaml", "lab/solution/echo.py"];
    assert_eq!(names, needed.map(PathBuf::from));

    let spec = fs::read_to_string(own.join("lab.yaml")).unwrap();
    let with_list = |file: &str| {
        let spec = format!("{spec}lists: {{words: {file}}}\n");
        fs::write(own.join("lab.yaml"), spec).unwrap();
        export(root.path(), &own, &[])
    };
    let message = stderr(&with_list("samples/a.py").code(2));
    assert!(message.contains("does not work from its copy"), "{message}");
    with_list("../NOTICE.txt").success();
    let mut zip = open(&root.path().join("echo-gradescope.zip"));
    assert!(zip.by_name("lab/NOTICE.txt").is_ok() && zip.by_name("lab/lab/lab.yaml").is_ok());
    assert!(zip.by_name("lab/setup.sh").is_err());
}

#[test]
#[cfg(target_os = "linux")]
fn the_scripts_grade_an_instructors_own_lab() {
    let root = installed(RIGHT);
    script(root.path(), "setup.sh").assert().success();
    assert_eq!(run(root.path()).0["score"], 10.0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_broken_lab_fails_the_build_and_is_no_students_zero() {
    let root = installed(RIGHT);
    fs::write(root.path().join("source/lab/cases.yaml"), "zebra: 1").unwrap();
    script(root.path(), "setup.sh").assert().failure();
    let (results, done) = run(root.path());
    assert_eq!(results["extra_data"]["graded"], false);
    assert!(student_view(&results).contains("not your fault"));
    assert!(!student_view(&results).contains("zebra"));
    assert!(stderr(&done).contains("zebra"));
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_time_is_explained() {
    let root = installed("import signal\nsignal.pause()\n");
    let settings = root.path().join("source/settings.sh");
    let shortened = fs::read_to_string(&settings).unwrap() + "seconds=1\n";
    fs::write(settings, shortened).unwrap();
    let (results, _) = run(root.path());
    assert_eq!(results["extra_data"]["graded"], false);
    assert!(student_view(&results).contains("did not finish within"));
}
