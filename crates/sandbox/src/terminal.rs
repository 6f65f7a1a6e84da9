//! A pseudo-terminal that delivers typed lines whole and does not echo them.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::Mutex;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::pty;
use rustix::termios::{
    self, Action, InputModes, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex,
    Termios, Winsize,
};

const WINDOW: Winsize = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };

const CTRL_D: u8 = 4;

pub struct Terminal {
    our_side: OwnedFd,
    /// We hold this open, so that a program which exits or starts late never looks like a hang-up.
    program_side: OwnedFd,
    modes: Termios,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        // On macOS, two threads that open this at once may be offered the same terminal.
        static OPENING: Mutex<()> = Mutex::new(());
        let opening = OPENING.lock();
        let our_side = rustix::fs::open("/dev/ptmx", flags, Mode::empty())?;
        drop(opening);
        pty::grantpt(&our_side)?;
        pty::unlockpt(&our_side)?;
        let name = pty::ptsname(&our_side, Vec::new())?;
        let program_side = rustix::fs::open(name.as_c_str(), flags, Mode::empty())?;
        // macOS refuses this until the other side is open.
        rustix::io::ioctl_fionbio(&our_side, true)?;

        let mut modes = termios::tcgetattr(&program_side)?;
        modes.local_modes -= LocalModes::ECHO | LocalModes::ISIG | LocalModes::IEXTEN;
        modes.input_modes -= InputModes::IXON | InputModes::ICRNL;
        for key in [SpecialCodeIndex::VERASE, SpecialCodeIndex::VKILL, SpecialCodeIndex::VEOF] {
            modes.special_codes[key] = libc::_POSIX_VDISABLE;
        }
        let terminal = Self { our_side, program_side, modes };
        terminal.configure()?;
        Ok(terminal)
    }

    fn configure(&self) -> io::Result<()> {
        termios::tcsetattr(&self.program_side, OptionalActions::Now, &self.modes)?;
        Ok(termios::tcsetwinsize(&self.program_side, WINDOW)?)
    }

    /// Makes it as it was when it was opened, with nothing waiting to be read on either side.
    pub fn reset(&self) -> io::Result<()> {
        self.configure()?;
        termios::ioctl_tiocnxcl(&self.program_side)?;
        termios::tcflow(&self.program_side, Action::OOn)?;
        termios::tcflush(&self.program_side, QueueSelector::IOFlush)?;
        Ok(termios::tcflush(&self.our_side, QueueSelector::IFlush)?)
    }

    pub fn our_side(&self) -> BorrowedFd<'_> {
        self.our_side.as_fd()
    }

    pub fn program_side(&self) -> BorrowedFd<'_> {
        self.program_side.as_fd()
    }

    /// Types as much as the terminal takes now, and says how much that was.
    pub fn type_bytes(&self, bytes: &[u8]) -> io::Result<usize> {
        match rustix::io::write(&self.our_side, bytes) {
            Err(Errno::AGAIN | Errno::INTR | Errno::IO) => Ok(0),
            written => Ok(written?),
        }
    }

    /// Types Ctrl-D many times, since each ends only one read.
    pub fn type_end_of_input(&self) -> io::Result<()> {
        let mut modes = termios::tcgetattr(&self.program_side)?;
        modes.special_codes[SpecialCodeIndex::VEOF] = CTRL_D;
        termios::tcsetattr(&self.program_side, OptionalActions::Now, &modes)?;
        self.type_bytes(&[CTRL_D; 1000]).map(drop)
    }

    /// Zero means that everything printed so far has been read.
    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        match rustix::io::retry_on_intr(|| rustix::io::read(&self.our_side, &mut *buffer)) {
            Err(Errno::AGAIN | Errno::IO) => Ok(0),
            count => Ok(count?),
        }
    }

    /// Polls, because that pushes typed bytes through the kernel's buffers; counting does not.
    pub fn has_unread_input(&self) -> bool {
        let mut watched = [PollFd::new(&self.program_side, PollFlags::IN)];
        poll(&mut watched, Some(&Timespec::default())) != Ok(0)
    }

    pub fn has_first_modes(&self) -> bool {
        let flags = |modes: &Termios| (modes.input_modes, modes.output_modes, modes.local_modes);
        termios::tcgetattr(&self.program_side).is_ok_and(|now| flags(&now) == flags(&self.modes))
    }

    /// Whether the program has turned echo on, or edits lines itself and so may echo them.
    pub fn may_echo(&self) -> bool {
        termios::tcgetattr(&self.program_side).is_ok_and(|modes| {
            modes.local_modes & (LocalModes::ECHO | LocalModes::ICANON) != LocalModes::ICANON
        })
    }
}
