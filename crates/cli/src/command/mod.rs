//! The command line. It uses only what the library makes public.

mod assemble;
mod cfg;
mod console;
mod explain;
mod flags;
mod info;
#[cfg(feature = "spirv")]
mod links;
mod output;
#[cfg(feature = "spirv")]
mod reflect;
mod replacement;
mod rewrite;
mod session;
#[cfg(feature = "spirv")]
mod spirv_flags;
#[cfg(feature = "spirv")]
mod stand_ins;
mod verify;
#[cfg(feature = "spirv")]
mod vulkan_flags;
mod walk;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
pub use console::{Console, Status, Stream};
pub use flags::verify_options;
use session::Session;

use crate::Error;
use crate::model::Limit;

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
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    /// Set a bound on the work that a module may cause, such as nesting-depth=1000; may be repeated
    #[arg(long, global = true, value_name = "NAME=N", value_parser = flags::limit, display_order = 100)]
    limit: Vec<(Limit, u32)>,
}

#[derive(Subcommand)]
// With `defer`, only the command that is run has its arguments built.
#[command(defer = true)]
enum Command {
    /// Check modules against the rules of their format
    #[command(after_help = "\
Examples:
  irkit verify --target-env vulkan1.3 shaders/
  irkit verify --allow spirv/explicit-layout shader.spvasm
  irkit verify --device gpu.json --pipeline lit.vert.spv lit.frag.spv
  irkit verify --sarif build/ > irkit.sarif")]
    Verify(Box<verify::Verify>),
    /// Print a module as text, in the syntax of its format's own tools
    #[command(after_help = "Example:\n  irkit print --nested-indent --comment shader.spv")]
    Print(rewrite::Print),
    /// Make a binary module of SPIR-V, LLVM IR or Tile IR text
    #[command(after_help = "\
Examples:
  irkit assemble --target-env vulkan1.2 shader.spvasm -o shader.spv
  irkit assemble main.ll --to llvm23 -o main.bc")]
    Assemble(assemble::Assemble),
    /// Read a module and write it again: byte for byte, unless a flag says otherwise
    #[command(after_help = "Example:\n  irkit copy shader.spv --strip-debug -o small.spv")]
    Copy(rewrite::Copy),
    /// Rewrite a module as another version of its format
    #[command(after_help = "\
Examples:
  irkit convert old.bc --to llvm22 -o new.bc
  irkit convert libnew.a --to llvm14 -o libold.a
  irkit convert new.tileirbc --to tile13.1 -o old.tileirbc")]
    Convert(rewrite::Convert),
    /// Show a module's version, producer and functions, and where its bytes go
    Info(info::Info),
    /// Show what a SPIR-V module takes, gives and needs: descriptors, inputs, outputs, features and limits
    #[cfg(feature = "spirv")]
    #[command(after_help = "Example:\n  irkit reflect --json shader.spv")]
    Reflect(reflect::Reflect),
    /// Show the raw structure of a file with offsets, up to any damage
    Dump(rewrite::Dump),
    /// Draw control flow as Graphviz DOT, marking the blocks that errors concern
    #[command(after_help = "Example:\n  irkit cfg shader.spv --function main | dot -Tsvg -o main.svg")]
    Cfg(Box<cfg::Cfg>),
    /// List the rules, or give one rule's meaning and its clause of the specification
    #[command(after_help = "Examples:\n  irkit explain\n  irkit explain spirv/cfg")]
    Explain(explain::Explain),
    /// Create links to irkit named spirv-val, spirv-as and spirv-dis; nothing is overwritten
    #[cfg(feature = "spirv")]
    #[command(after_help = "Example:\n  irkit links ~/.local/bin")]
    Links(links::Links),
    /// Write the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the command line `args`, of which the first is the program's name.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>, console: Console) -> Status {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let mut session = Session::new(console);
    #[cfg(feature = "spirv")]
    if let Some(status) = stand_ins::run(&args, &mut session) {
        return status;
    }
    match CommandLine::try_parse_from(args) {
        Ok(CommandLine { command, limit }) => {
            limit.into_iter().for_each(|(limit, value)| *session.limits.get_mut(limit) = value);
            let result = command.run(&mut session);
            session.finish(result)
        }
        Err(error) => session.usage(&error),
    }
}

impl Command {
    fn run(self, session: &mut Session) -> Result<(), Error> {
        match self {
            Self::Verify(command) => command.run(session),
            Self::Print(command) => command.run(session),
            Self::Assemble(command) => command.run(session),
            #[cfg(feature = "spirv")]
            Self::Links(command) => command.run(session),
            #[cfg(feature = "spirv")]
            Self::Reflect(command) => command.run(session),
            Self::Copy(command) => command.run(session),
            Self::Convert(command) => command.run(session),
            Self::Info(command) => command.run(session),
            Self::Dump(command) => command.run(session),
            Self::Cfg(command) => command.run(session),
            Self::Explain(command) => command.run(session),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut CommandLine::command(), "irkit", &mut script);
                session.print(&script)
            }
        }
    }
}
