//! Looks at a run from outside, to tell waiting from working and to enforce the limits that
//! the kernel applies only to each process or file alone.

use std::time::{Duration, Instant};

use super::observation::{Detection, Reading, Tree, Usage};
use super::plan::Plan;
use super::terminal::Terminal;
use super::workspace::Workspace;
use super::{Limits, platform, process_tree};
use engine::runner::events::WaitSignal;
use engine::transcript::Stop;

/// How often the limits are checked while a turn lasts.
const AUDIT_INTERVAL: Duration = Duration::from_millis(50);
/// How long a program that only probably waits must stay idle to be believed.
const QUIET: Duration = Duration::from_millis(250);
/// A turn may last this many times its CPU limit, so a busy machine changes no mark.
const CLOCK_FACTOR: f64 = 30.0;
/// A program that has printed this much may be asleep only because we have not read the rest.
const TERMINAL_BUFFER: usize = 1024;

pub struct Watch {
    /// The CPU time of earlier games that were forked from the same start.
    pub excused_seconds: f64,
    detection: Detection,
    tree: Tree,
    user: Option<u32>,
    has_runner: bool,
    limits: Limits,
    disk_allowed: u64,
    turn_began: Instant,
    last_audit: Instant,
    quiet_since: Instant,
    bytes_since_audit: usize,
    /// The time that this turn has taken while we watched, and the idle part of it.
    watched: Duration,
    idle: Duration,
}

impl Watch {
    pub fn new(detection: Detection, tree: Tree, plan: &Plan, disk_used: u64) -> Self {
        let now = Instant::now();
        Self {
            excused_seconds: 0.0,
            detection,
            tree,
            user: plan.user,
            has_runner: plan.sends_events,
            limits: plan.limits.clone(),
            disk_allowed: plan.limits.disk_mb.saturating_mul(1 << 20).saturating_add(disk_used),
            turn_began: now,
            last_audit: now,
            quiet_since: now,
            bytes_since_audit: 0,
            watched: Duration::ZERO,
            idle: Duration::ZERO,
        }
    }

    pub fn begin_turn(&mut self) {
        self.turn_began = Instant::now();
        self.quiet_since = self.turn_began;
        self.watched = Duration::ZERO;
        self.idle = Duration::ZERO;
    }

    pub fn saw_output(&mut self, bytes: usize) {
        self.bytes_since_audit += bytes;
        self.quiet_since = Instant::now();
    }

    /// How long to wait for output or an event before the next look.
    pub fn pause(&self, signal: Option<WaitSignal>) -> Duration {
        let expects_signal = self.has_runner && signal.is_none();
        if self.detection == Detection::SystemCalls && !expects_signal {
            (self.quiet_since.elapsed() / 4).clamp(Duration::from_micros(50), AUDIT_INTERVAL / 5)
        } else {
            AUDIT_INTERVAL
        }
    }

    pub fn is_waiting(&self, terminal: &Terminal, signal: Option<WaitSignal>) -> bool {
        let settled = self.last_audit.saturating_duration_since(self.quiet_since) >= QUIET;
        if terminal.has_unread_input() {
            return false;
        }
        if self.detection != Detection::SystemCalls {
            return if self.has_runner { signal.is_some() } else { settled };
        }
        match platform::reading(self.tree, self.user, terminal) {
            Reading::Yes => true,
            Reading::Perhaps => settled,
            // A thread that never rests must not hide that the program asked for a line.
            Reading::No => signal.is_some() && self.turn_began.elapsed() >= QUIET,
        }
    }

    pub fn can_see_system_calls(&self) -> bool {
        platform::can_see_system_calls(self.tree, self.user)
    }

    /// Why the run must be stopped, if it must.
    pub fn audit(&mut self, workspace: &Workspace) -> Option<Stop> {
        if self.last_audit.elapsed() < AUDIT_INTERVAL {
            return None;
        }
        // If we were held up ourselves, as by Ctrl-Z, that time is not held against the program.
        let since_last = self.last_audit.max(self.turn_began).elapsed().min(2 * AUDIT_INTERVAL);
        self.watched += since_last;
        self.last_audit = Instant::now();
        let usage = match self.detection {
            Detection::Portable => process_tree::usage_from_ps(self.tree.launcher),
            _ => platform::usage(self.tree),
        };
        let has_been_printing = std::mem::take(&mut self.bytes_since_audit) >= TERMINAL_BUFFER;
        match &usage {
            Some(usage) if usage.running || has_been_printing => self.quiet_since = self.last_audit,
            Some(_) => self.idle += since_last,
            None => {}
        }
        self.exceeded(&usage.unwrap_or_default(), workspace)
    }

    fn exceeded(&self, usage: &Usage, workspace: &Workspace) -> Option<Stop> {
        let limits = &self.limits;
        let killed = |reason| Some(Stop::Signalled(format!("SIGKILL ({reason})")));
        let backstop = CLOCK_FACTOR * limits.cpu_seconds + limits.idle_seconds;
        if usage.cpu_seconds - self.excused_seconds > limits.cpu_seconds {
            Some(Stop::Spinning)
        } else if usage.threads > limits.processes {
            killed("too many processes")
        } else if self.memory_is_overfull(usage) {
            killed("too much memory")
        } else if self.disk_is_overfull(workspace, usage.unnamed_file_bytes) {
            killed("too much written to disk")
        } else if self.idle.as_secs_f64() > limits.idle_seconds
            || self.watched.as_secs_f64() > backstop
        {
            Some(Stop::Stalled)
        } else {
            None
        }
    }

    fn memory_is_overfull(&self, usage: &Usage) -> bool {
        // The total may be twice the limit, so that a single process always meets the kernel's limit first.
        let too_much = |bytes: u64| bytes >> 20 > self.limits.memory_mb.saturating_mul(2);
        let closer_look = || match self.detection {
            Detection::Portable => None,
            _ => platform::distinct_memory_bytes(&usage.processes, self.user),
        };
        too_much(usage.memory_bytes) && closer_look().is_none_or(too_much)
    }

    /// How many bytes the run may write.
    pub fn disk_limit(&self) -> u64 {
        self.limits.disk_mb.saturating_mul(1 << 20)
    }

    pub fn disk_is_overfull(&self, workspace: &Workspace, elsewhere: u64) -> bool {
        workspace.size(self.disk_allowed).saturating_add(elsewhere) > self.disk_allowed
    }

    /// Whether the kernel ended the program with this signal for using up its CPU time.
    pub fn ran_out_of_time(&self, signal: i32) -> bool {
        let had_the_time = self.turn_began.elapsed().as_secs_f64() >= self.limits.cpu_seconds;
        signal == libc::SIGXCPU || (signal == libc::SIGKILL && had_the_time)
    }
}
