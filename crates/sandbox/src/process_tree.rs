//! What the processes of a run are using: from /proc where it can say, and otherwise from `ps`.

use std::process::{Command, Stdio};

use super::observation::{Tree, Usage};
use super::platform;

pub fn descendants(ancestor: u32) -> Vec<u32> {
    let usage = platform::usage(Tree::under(ancestor)).or_else(|| usage_from_ps(ancestor));
    usage.unwrap_or_default().processes
}

/// Leaves out CPU time, which `ps` prints differently everywhere; the kernel still limits it.
pub fn usage_from_ps(ancestor: u32) -> Option<Usage> {
    let mut ps = Command::new("/bin/ps");
    ps.args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "stat="]);
    let listing = ps.env_clear().stdin(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&listing.stdout);
    listing.status.success().then(|| read_listing(&text, ancestor))
}

fn read_listing(listing: &str, ancestor: u32) -> Usage {
    let rows: Vec<(u32, u32, u64, &str)> = listing
        .lines()
        .filter_map(|line| {
            let mut fields = line.split_whitespace();
            let (pid, parent) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            Some((pid, parent, fields.next()?.parse().ok()?, fields.next()?))
        })
        .collect();
    let mut usage = Usage::default();
    let mut pending = vec![ancestor];
    while let Some(next) = pending.pop() {
        for &(pid, _, kilobytes, state) in rows.iter().filter(|row| row.1 == next) {
            if !usage.processes.contains(&pid) {
                usage.processes.push(pid);
                usage.threads += 1;
                usage.memory_bytes += kilobytes << 10;
                usage.running |= state.starts_with(['R', 'D', 'U']);
                pending.push(pid);
            }
        }
    }
    usage
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_listing_counts_only_descendants() {
        let listing = "  1 0 9 Ss\n 10 1 9 S\n 11 10 2 Ss+\n 12 11 3 R+\n 20 1 9 R\n";
        let usage = super::read_listing(listing, 10);
        assert_eq!((usage.processes, usage.memory_bytes), (vec![11, 12], 5 << 10));
        assert!(usage.running && !super::read_listing(listing, 12).running);
    }
}
