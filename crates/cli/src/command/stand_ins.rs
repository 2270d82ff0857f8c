//! The stand-ins for `spirv-val`, `spirv-as` and `spirv-dis`.

use std::ffi::OsString;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use clap::{Args, Parser};

use super::console::Status;
use super::output::protect_input;
use super::session::Session;
use super::spirv_flags::{SpirvAssembleFlags, SpirvPrintFlags, SpirvVerifyFlags};
use super::walk::walk;
use crate::model::Severity;
use crate::model::spirv::Version;
use crate::report::{printable, shader_line};
use crate::text::spirv::assemble;
use crate::{Diagnostic, Error, FileKind, Format, Input, Limits, ModuleVerdict, PrintOptions, Quote, VerifyOptions};

pub const NAMES: [&str; 3] = ["spirv-val", "spirv-as", "spirv-dis"];
/// The release whose behaviour the stand-ins have. Build scripts look for it in `--version`.
const RELEASE: &str = "SPIRV-Tools 2026.4";

#[derive(Parser)]
#[command(multicall = true, defer = true)]
enum StandIn {
    /// irkit's stand-in for spirv-val: validates a SPIR-V module, or each .spv file under a folder
    #[command(name = "spirv-val", args_override_self = true)]
    Validate {
        #[arg(default_value = "-")]
        path: PathBuf,
        /// Print the version
        #[arg(long)]
        version: bool,
        #[command(flatten)]
        flags: Box<SpirvVerifyFlags>,
    },
    /// irkit's stand-in for spirv-as: makes a SPIR-V module of assembly text
    #[command(name = "spirv-as", args_override_self = true)]
    Assemble {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        flags: SpirvAssembleFlags,
    },
    /// irkit's stand-in for spirv-dis: prints a SPIR-V module as assembly text
    #[command(name = "spirv-dis", args_override_self = true)]
    Disassemble {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        flags: SpirvPrintFlags,
    },
}

#[derive(Args)]
struct Files {
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Where to write [default: out.spv for spirv-as, and standard output for spirv-dis]
    #[arg(short, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print the version
    #[arg(long)]
    version: bool,
}

/// Runs a stand-in, if the program or its first argument has the name of one. It ends with 0 or 1.
pub fn run(args: &[OsString], session: &mut Session) -> Option<Status> {
    // Windows and macOS find a program under its name in any letter case.
    let name_of = |arg: &OsString| {
        let stem = Path::new(arg).file_stem()?;
        NAMES.into_iter().find(|name| stem.eq_ignore_ascii_case(name))
    };
    let (position, tool) = args.iter().take(2).enumerate().find_map(|(at, arg)| Some((at, name_of(arg)?)))?;
    // The reference's programs take `--flag=true` and `--flag=false` for their switches.
    let flags = args[position + 1..].iter().filter_map(|flag| {
        match flag.to_str().filter(|it| it.starts_with("--")).and_then(|it| it.split_once('=')) {
            Some((switch, "true")) => Some(switch.into()),
            Some((_, "false")) => None,
            _ => Some(flag.clone()),
        }
    });
    let result = match StandIn::try_parse_from([tool.into()].into_iter().chain(flags)) {
        Ok(tool) => tool.run(session),
        Err(error) => return Some(session.usage(&error).min(Status::Invalid)),
    };
    Some(session.finish(result).min(Status::Invalid))
}

impl StandIn {
    fn run(self, session: &mut Session) -> Result<(), Error> {
        match self {
            Self::Validate { version: true, .. }
            | Self::Assemble { files: Files { version: true, .. }, .. }
            | Self::Disassemble { files: Files { version: true, .. }, .. } => {
                let text = format!(
                    "{RELEASE} stand-in, irkit {}\nTarget: SPIR-V {}\n",
                    env!("CARGO_PKG_VERSION"),
                    Version::LATEST
                );
                session.print(text.as_bytes())
            }
            Self::Validate { path, flags, .. } => validate_path(session, &path, &flags),
            Self::Assemble { files: Files { file, output, .. }, flags } => {
                let output = output.unwrap_or("out.spv".into());
                protect_input(&file, &output)?;
                let words = assemble(session.open(&file)?.bytes()?, &flags.options())
                    .map_err(|error| Error::Usage(format!("{}: {}: {}", error.line, error.column, error.message)))?;
                session.save(&output, bytemuck::cast_slice(&words))
            }
            Self::Disassemble { files: Files { file, output, .. }, flags } => {
                disassemble(session, &file, &output.unwrap_or("-".into()), &flags)
            }
        }
    }
}

/// Why the reference's programs would not read a file that irkit can. They take binary and hexadecimal SPIR-V only.
fn refusal(input: &Input) -> Option<String> {
    let what = match input.kind()? {
        FileKind::Binary(Format::Spirv) | FileKind::Hexadecimal(Format::Spirv) => return None,
        FileKind::Text(Format::Spirv) => "assembly text, not a binary module".into(),
        FileKind::Binary(format) | FileKind::Text(format) | FileKind::Hexadecimal(format) => {
            format!("in the {format} format, not SPIR-V")
        }
        FileKind::Container => "a container, not SPIR-V".into(),
    };
    Some(format!("this is {what}; `irkit verify` takes both"))
}

fn disassemble(session: &mut Session, file: &Path, output: &Path, flags: &SpirvPrintFlags) -> Result<(), Error> {
    protect_input(file, output)?;
    let input = session.open(file)?;
    if let Some(refusal) = refusal(&input) {
        return Err(Error::Usage(format!("0: {refusal}")));
    }
    let printed = session.write(output, |out| {
        let mut options = PrintOptions::default();
        options.spirv = flags.options(out.audience);
        input.members(&Limits::default()).try_for_each(|member| member?.print(&options, out))
    });
    match &printed {
        Err(Error::Invalid(verdict)) if let Some(fault) = verdict.errors().next() => {
            Err(Error::Usage(format!("{}: {}", fault.place.offset / 4, fault.message)))
        }
        _ => printed,
    }
}

fn validate_path(session: &mut Session, path: &Path, flags: &SpirvVerifyFlags) -> Result<(), Error> {
    let spirv = irkit_verifier::spirv::Options { as_spirv_val: true, ..flags.options() };
    let options = VerifyOptions { spirv, specialize: flags.specialize.clone(), ..Default::default() };
    if path.as_os_str() == "-" || !path.is_dir() {
        return validate(session, path, "line ", &options);
    }
    for found in walk(path) {
        let result = match found {
            Ok(path) if path.extension() == Some("spv".as_ref()) => {
                validate(session, &path, &format!("{}:", printable(&path.to_string_lossy())), &options)
            }
            other => other.map(drop).map_err(Error::Io),
        };
        session.finish(result);
    }
    Ok(())
}

/// Reports warnings and the first error as `spirv-val` does, with `origin` before each instruction's number.
fn validate(session: &mut Session, path: &Path, origin: &str, options: &VerifyOptions) -> Result<(), Error> {
    let input = session.open(path)?;
    if let Some(refusal) = refusal(&input) {
        session.console.stderr.say(&format!("error: {origin}0: {refusal}\n"));
        session.raise(Status::Invalid);
        return Ok(());
    }
    for module in &input.verify(options)?.modules {
        for diagnostic in &module.report.diagnostics {
            let text = describe(module, diagnostic, origin);
            if diagnostic.severity == Severity::Error {
                session.console.stderr.say(&text);
                session.raise(Status::Invalid);
                return Ok(());
            }
            session.console.stdout.say(&text);
        }
    }
    Ok(())
}

fn describe(module: &ModuleVerdict, diagnostic: &Diagnostic, origin: &str) -> String {
    let number = diagnostic.place.instruction.map_or(0, |number| number.get());
    let vuid = diagnostic.vuid.map(|vuid| format!("[{vuid}] ")).unwrap_or_default();
    let mut text = format!("{}: {origin}{number}: {vuid}{}\n", diagnostic.severity, printable(&diagnostic.message));
    if let Some(Quote::Printed { text: instruction, .. }) = module.quotes.get(&diagnostic.place) {
        _ = write!(text, "  {}\n\n", printable(instruction));
        text.extend(diagnostic.source.as_ref().map(shader_line));
    }
    text
}
