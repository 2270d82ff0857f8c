//! The `irkit` command.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use irkit::{Console, Stream};

fn main() -> ExitCode {
    let (mut stdout, mut stderr) = (io::stdout(), io::stderr());
    let console = Console {
        stdin: &mut io::stdin(),
        stdout: Stream {
            terminal: stdout.is_terminal(),
            color: AutoStream::choice(&stdout) != ColorChoice::Never,
            writer: &mut stdout,
        },
        stderr: Stream {
            terminal: stderr.is_terminal(),
            color: AutoStream::choice(&stderr) != ColorChoice::Never,
            writer: &mut stderr,
        },
    };
    ExitCode::from(irkit::run(std::env::args_os(), console) as u8)
}
