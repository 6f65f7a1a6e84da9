//! What Landlock and bubblewrap each stop. Every attempt is also made with limits only, where it
//! must succeed: otherwise a refusal would prove nothing.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Stdio};

use crate::world::{LINGER, World};

crate::needs::guards! {
    no_socket_can_be_reached: KernelLayer,
    cases_other_submissions_and_other_processes_cannot_be_read: KernelLayer,
    nothing_outside_the_scratch_folder_can_be_changed: KernelLayer,
    other_processes_cannot_be_signalled_or_limited: KernelLayer,
    a_program_in_any_language_has_a_tmp_of_its_own: Bubblewrap,
    a_detached_child_and_a_forged_report_change_nothing: KernelLayer,
    an_interpreter_in_a_private_home_works_and_the_rest_of_that_home_stays_closed: KernelLayer,
}

/// A program that makes each attempt, and prints "fine" if all of them had the `wanted` outcome.
pub fn attempting(attempts: &[impl AsRef<str>], wanted: &str) -> String {
    let attempts: Vec<_> = attempts.iter().map(AsRef::as_ref).collect();
    format!(
        "from socket import *
def outcome(attempt):
    try: exec(attempt)
    except OSError: return 'refused'
    return 'allowed'
print([attempt for attempt in {attempts:?} if outcome(attempt) != '{wanted}'] or 'fine')"
    )
}

pub fn confined(world: &World) -> Command {
    let mut check = world.check();
    check.args(["--require-protection", "kernel"]);
    check
}

#[track_caller]
fn assert_refused(world: &World, attempts: &[impl AsRef<str>]) {
    world.set_program(&attempting(attempts, "refused"));
    world.grade(&mut confined(world)).assert_passes();
}

#[track_caller]
fn assert_possible_with_limits_only(world: &World, attempts: &[impl AsRef<str>]) {
    world.set_program(&attempting(attempts, "allowed"));
    world.grade(world.check().env("GRADER_LAYERS", "limits")).assert_passes();
}

fn no_socket_can_be_reached() {
    let world = World::new("");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let stream = UnixListener::bind(world.path("decoys/stream")).unwrap();
    let datagram = UnixDatagram::bind(world.path("decoys/datagram")).unwrap();
    for name in ["decoys/stream", "decoys/datagram"] {
        fs::set_permissions(world.path(name), fs::Permissions::from_mode(0o777)).unwrap();
    }
    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let attempts = [
        &format!("socket().connect(('127.0.0.1', {tcp_port}))"),
        &format!("socket(type=SOCK_DGRAM).sendto(b'zebra', ('127.0.0.1', {udp_port}))"),
        "socket(AF_UNIX).connect(WORLD + '/decoys/stream')",
        "socketpair(type=SOCK_DGRAM)[0].sendto(b'zebra', WORLD + '/decoys/datagram')",
    ];
    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    stream.set_nonblocking(true).unwrap();
    datagram.set_nonblocking(true).unwrap();
    let heard = || {
        let buffer = &mut [0; 8];
        [
            tcp.accept().is_ok(),
            udp.recv(buffer).is_ok(),
            stream.accept().is_ok(),
            datagram.recv(buffer).is_ok(),
        ]
    };
    assert_refused(&world, &attempts);
    assert_eq!(heard(), [false; 4]);
    assert_possible_with_limits_only(&world, &attempts);
    assert_eq!(heard(), [true; 4]);
}

fn cases_other_submissions_and_other_processes_cannot_be_read() {
    let world = World::new("");
    world.write("decoys/other.py", "zebra");
    let attempts = [
        "open(WORLD + '/lab/cases.yaml')",
        "open(WORLD + '/decoys/other.py')",
        "os.listdir(WORLD + '/decoys')",
        "os.symlink(WORLD + '/decoys/other.py', 'link'); open('link')",
        &format!("open('/proc/{}/cmdline')", std::process::id()),
    ];
    assert_refused(&world, &attempts);
    assert_possible_with_limits_only(&world, &attempts);
}

fn nothing_outside_the_scratch_folder_can_be_changed() {
    let world = World::new("");
    world.write("decoys/results.json", "true score");
    let attempts = [
        "open(WORLD + '/decoys/results.json', 'a').write('forged')",
        "os.truncate(WORLD + '/decoys/results.json', 1)",
        "os.open(WORLD + '/decoys/results.json', os.O_RDONLY | os.O_TRUNC)",
        "open(WORLD + '/submission/game.py', 'a').write('#')",
        "open(WORLD + '/decoys/new', 'w')",
        "os.remove(WORLD + '/decoys/results.json')",
    ];
    assert_refused(&world, &attempts);
    world.set_program(
        "for change in (lambda path: os.chmod(path, 0), lambda path: os.utime(path, (0, 0))):
    try: change(WORLD + '/decoys/results.json')
    except OSError: pass
import shutil; shutil.copy2('game.py', 'copy.py'); print('fine')",
    );
    let attributes = || {
        let about = fs::metadata(world.path("decoys/results.json")).unwrap();
        (about.permissions(), about.modified().unwrap())
    };
    let before = attributes();
    world.grade(&mut confined(&world)).assert_passes();
    assert_eq!(attributes(), before);
    assert_eq!(fs::read_to_string(world.path("decoys/results.json")).unwrap(), "true score");
    assert_possible_with_limits_only(&world, &attempts);
}

fn other_processes_cannot_be_signalled_or_limited() {
    let mut decoy = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let world = World::new("");
    let attempts = [
        format!("os.kill({}, 15)", decoy.id()),
        format!("import resource; resource.prlimit({}, resource.RLIMIT_CORE, (0, 0))", decoy.id()),
        "import resource; resource.prlimit(os.getppid(), resource.RLIMIT_CORE, (0, 0))".into(),
        "open(f'/proc/{os.getppid()}/mem', 'rb')".into(),
    ];
    assert_refused(&world, &attempts);
    drop(decoy.stdin.take());
    assert!(decoy.wait().unwrap().success());

    world
        .set_program("try: os.kill(os.getppid(), 9)\nexcept OSError: pass\ninput()\nprint('fine')");
    world.set_cases(&["[send: go, expect: fine]"]);
    world.grade(&mut confined(&world)).assert_passes();
}

fn a_program_in_any_language_has_a_tmp_of_its_own() {
    let world = World::new("");
    let name = format!("/tmp/guard-{}", std::process::id());
    let decoy = world.path("decoys/secret").display().to_string();
    world.write("decoys/secret", "zebra");
    let script =
        format!("test -e {name} -o -e {decoy} && exit; read it; echo fine >{name}; cat {name}");
    world.set_commands("[]", "[sh, game.sh]", &script);
    world.set_cases(&["[send: a, expect: fine]", "[send: b, expect: fine]"]);
    world.grade(world.check().env_remove("GRADER_LAYERS")).assert_passes();
    assert!(!fs::exists(name).unwrap());
}

fn a_detached_child_and_a_forged_report_change_nothing() {
    let forged = r#"{"format": 1, "score": 100.0}"#;
    let world =
        World::new(&format!("{LINGER}linger(detach=True)\nprint(open('results.json').read())"));
    world.write("submission/results.json", forged);
    let report = world.grade(&mut confined(&world)).json();
    assert_eq!(report["score"], 0.0);
    assert_eq!(
        report["cases"][0]["transcript"][0]["printed"].as_str().map(str::trim),
        Some(forged)
    );
}

fn an_interpreter_in_a_private_home_works_and_the_rest_of_that_home_stays_closed() {
    let world = World::new(
        "import installed
for secret in ('/decoys/secret.py', '/decoys/venv/notes.txt'):
    try: print(open(WORLD + secret).read())
    except OSError: pass
    else: exit()
print(installed.WORD)",
    );
    let make = "import sys, sysconfig, venv
venv.create(sys.argv[1], symlinks=True)
site = sysconfig.get_path('purelib', 'posix_prefix', {'base': sys.argv[1]})
open(site + '/installed.py', 'w').write('WORD = \"fine\"')
open(site + '/project.pth', 'w').write(sys.argv[1] + '/..')";
    let python = std::env::var_os("GRADER_PYTHON").unwrap_or("python3".into());
    assert!(
        Command::new(python)
            .args(["-c", make])
            .arg(world.path("decoys/venv"))
            .status()
            .unwrap()
            .success()
    );
    world.write("decoys/secret.py", "zebra");
    world.write("decoys/venv/notes.txt", "zebra");
    fs::set_permissions(world.path("decoys"), fs::Permissions::from_mode(0o700)).unwrap();
    world.grade(confined(&world).args(["--python", "decoys/venv/bin/python"])).assert_passes();
}
