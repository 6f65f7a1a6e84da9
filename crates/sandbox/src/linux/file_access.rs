//! The Landlock layer: which files a program may read and write.

use std::io;

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetStatus, Scope, path_beneath_rules,
};

use crate::plan::Plan;

/// An older kernel enforces the part that it knows, and seccomp makes up the rest.
const RIGHTS: ABI = ABI::V6;

const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty"];

/// The rest of /proc stays closed, since the grader's command line may show the seed.
const MACHINE_FACTS: [&str; 5] =
    ["/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu"];

pub fn rules(plan: &Plan) -> Result<RulesetCreated> {
    let read = AccessFs::from_read(RIGHTS);
    let device = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate | AccessFs::IoctlDev;
    let write = AccessFs::from_all(RIGHTS) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let own_proc = plan.layers.bubblewrap.then_some("/proc");
    Ok(Ruleset::default()
        .handle_access(AccessFs::from_all(RIGHTS))?
        .handle_access(AccessNet::from_all(RIGHTS))?
        .scope(Scope::from_all(RIGHTS))?
        .create()?
        .add_rules(path_beneath_rules(&plan.readable, read))?
        .add_rules(path_beneath_rules(MACHINE_FACTS.into_iter().chain(own_proc), read))?
        .add_rules(path_beneath_rules(DEVICES, device))?
        .add_rule(PathBeneath::new(io::stdout(), device))?
        .add_rules(path_beneath_rules(plan.has_private_tmp.then_some("/tmp"), write))?
        .add_rules(path_beneath_rules([&plan.writable], write))?)
}

pub fn enforce(rules: RulesetCreated) -> Result<()> {
    let status = rules.restrict_self()?;
    ensure!(
        status.ruleset != RulesetStatus::NotEnforced,
        "this kernel has no Landlock, or it is turned off"
    );
    Ok(())
}

/// Whether Landlock here keeps signals inside the sandbox, as it does from Linux 6.12.
pub fn confines_signals() -> bool {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal).is_ok()
}
