//! What the fuzz targets share. Each takes files of every format; its seeds and features decide which it meets.

use std::io;

use irkit::{Console, Input, Limits, Member, Status, Stream};

/// Calls `check` on each module of a file.
pub fn each_module(file: &[u8], check: impl Fn(&Member)) {
    Input::new("-", file).members(&Limits::default()).for_each(|member| check(&member.unwrap()));
}

/// Runs the command on `stdin`, and gives its output if it succeeds.
pub fn irkit(args: &str, mut stdin: &[u8]) -> Option<Vec<u8>> {
    let (mut stdout, mut stderr) = (Vec::new(), io::sink());
    let console = Console { stdin: &mut stdin, stdout: Stream::plain(&mut stdout), stderr: Stream::plain(&mut stderr) };
    (irkit::run(["irkit"].into_iter().chain(args.split(' ')), console) == Status::Success).then_some(stdout)
}
