//! The options that say how programs are run, shared by every command that runs one.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::FalseyValueParser;

use super::tell;
use engine::runner::Runner;
use sandbox::{Layer, Level, Machine, Options};

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Running programs")]
pub struct MachineArgs {
    /// The Python that runs submissions [default: python3]
    #[arg(long, value_name = "PROGRAM", env = "GRADER_PYTHON")]
    python: Option<PathBuf>,

    /// Exit 2 unless protection is at least this strong; `limits` accepts any, with no warning
    #[arg(long, value_name = "LEVEL", env = "GRADER_REQUIRE_PROTECTION")]
    require_protection: Option<Level>,

    /// Use exactly these layers, or exit 2 [default: all that work]
    #[arg(
        long,
        value_name = "LAYER,...",
        value_delimiter = ',',
        env = "GRADER_LAYERS",
        hide_short_help = true
    )]
    layers: Vec<Layer>,

    /// Use nothing that only Linux has, as on macOS
    #[arg(long, env = "GRADER_PORTABLE", value_parser = FalseyValueParser::new(), hide_short_help = true)]
    portable: bool,

    /// Start a new interpreter for every run, and fork none from a warm one
    #[arg(long, env = "GRADER_COLD_STARTS", value_parser = FalseyValueParser::new(), hide_short_help = true)]
    cold_starts: bool,
}

impl MachineArgs {
    pub fn options(&self) -> Options {
        Options {
            python: self.python.clone(),
            require: self.require_protection,
            layers: self.layers.clone(),
            portable: self.portable,
            cold: self.cold_starts,
        }
    }

    /// Probes the machine, and warns once if its protection is weak and no level was named.
    pub fn probe(&self) -> Result<Machine> {
        let machine = Machine::probe(&self.options())?;
        if machine.level() < Level::Kernel && self.require_protection.is_none() {
            let files = match machine.level() {
                Level::User => "any file that is open to all users",
                _ => "your files",
            };
            tell(&format!(
                "warning: weak protection ({}): a submission can reach the network and {files}. \
                 Run only code that you trust, or see `grader doctor`.",
                machine.protection()
            ));
        }
        Ok(machine)
    }
}
