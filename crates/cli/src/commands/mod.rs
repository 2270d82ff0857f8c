//! The command line.

mod cfg;
mod explain;
mod info;
mod rewrite;
mod session;
mod verify;

use std::ffi::OsString;

use clap::{CommandFactory, Parser};

#[cfg(feature = "spirv")]
use crate::formats::spirv::tools;
use crate::{Console, Failure, Status, files};
pub(crate) use session::Session;

const EXAMPLES: &str = "\
Examples:
  irkit verify --target-env vulkan1.3 shaders/
  irkit verify --json kernel.tileirbc libfoo.rlib
  irkit print shader.spv
  irkit copy shader.spv --strip-debug -o small.spv
  irkit cfg shader.spv --function main | dot -Tsvg -o main.svg

`irkit spirv-val`, `irkit spirv-as` and `irkit spirv-dis` stand in for the programs of those names.
A path of - is standard input or output.
Exit status: 0 valid, 1 invalid, 2 wrong usage, unreadable path or nothing to check.";

/// Verifies, prints and rewrites SPIR-V, LLVM bitcode and CUDA Tile IR
#[derive(Parser)]
#[command(name = "irkit", version, after_help = EXAMPLES, args_override_self = true)]
enum Command {
    Verify(Box<verify::Verify>),
    Print(rewrite::Print),
    #[cfg(feature = "spirv")]
    Assemble(tools::Assemble),
    Copy(rewrite::Copy),
    Convert(rewrite::Convert),
    Info(info::Info),
    Dump(rewrite::Dump),
    Cfg(Box<cfg::Cfg>),
    Explain(explain::Explain),
    #[cfg(feature = "spirv")]
    Links(tools::Links),
    /// Write the completion script for a shell
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the command line `args`, of which the first is the program's name.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>, console: Console) -> Status {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let mut session = Session::new(console);
    #[cfg(feature = "spirv")]
    if let Some(status) = tools::stand_in(&args, &mut session) {
        return status;
    }
    match Command::try_parse_from(args) {
        Ok(command) => {
            let result = command.run(&mut session);
            session.finish(result)
        }
        Err(error) => session.usage(&error),
    }
}

impl Command {
    fn run(self, session: &mut Session) -> Result<(), Failure> {
        match self {
            Self::Verify(command) => command.run(session),
            Self::Print(command) => command.run(session),
            #[cfg(feature = "spirv")]
            Self::Assemble(command) => command.run(session),
            #[cfg(feature = "spirv")]
            Self::Links(command) => command.run(session),
            Self::Copy(command) => command.run(session),
            Self::Convert(command) => command.run(session),
            Self::Info(command) => command.run(session),
            Self::Dump(command) => command.run(session),
            Self::Cfg(command) => command.run(session),
            Self::Explain(command) => command.run(session),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "irkit", &mut script);
                files::write("-".as_ref(), session.console.stdout.writer, |out| Ok(out.write_all(&script)?))
            }
        }
    }
}
