//! The stand-ins for `spirv-val`, `spirv-as` and `spirv-dis`, and the links that give them their names.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, Parser};
use irkit_model::Severity;
use irkit_model::spirv::Version;
use irkit_text::spirv::assemble;

use super::text::{self, Spelling};
use super::{AssembleFlags, PrintFlags, Spirv, VerifyFlags};
use crate::commands::Session;
use crate::formats::{Driver, Member, PrintOptions, VerifyOptions, unknown_format};
use crate::{Failure, Status, files, printable};

const NAMES: [&str; 3] = ["spirv-val", "spirv-as", "spirv-dis"];
/// The release whose behaviour the stand-ins have. Build scripts look for it in `--version`.
const RELEASE: &str = "SPIRV-Tools 2026.4";

#[derive(Args)]
pub struct Links {
    /// The folder for the links, which is created if need be
    folder: PathBuf,
}

impl Links {
    pub fn run(self, session: &mut Session) -> Result<(), Failure> {
        let irkit = std::env::current_exe()?.canonicalize()?;
        let links = NAMES.map(|name| self.folder.join(name).with_extension(std::env::consts::EXE_EXTENSION));
        let is_ours = |link: &Path| link.canonicalize().is_ok_and(|target| target == irkit);
        if let Some(taken) = links.iter().find(|link| link.symlink_metadata().is_ok() && !is_ours(link)) {
            return Err(Failure::Usage(format!("{} exists already, so no link was made", taken.display())));
        }
        std::fs::create_dir_all(&self.folder).map_err(|error| files::in_context(error, "create", &self.folder))?;
        for link in &links {
            if !is_ours(link) {
                #[cfg(unix)]
                let made = std::os::unix::fs::symlink(&irkit, link);
                #[cfg(not(unix))]
                let made = std::fs::hard_link(&irkit, link);
                made.map_err(|error| files::in_context(error, "create", link))?;
            }
            session.console.stdout.say(&format!("{} -> {}\n", link.display(), irkit.display()));
        }
        Ok(())
    }
}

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
        flags: Box<VerifyFlags>,
    },
    /// irkit's stand-in for spirv-as: makes a SPIR-V module of assembly text
    #[command(name = "spirv-as", args_override_self = true)]
    Assemble {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        flags: AssembleFlags,
    },
    /// irkit's stand-in for spirv-dis: prints a SPIR-V module as assembly text
    #[command(name = "spirv-dis", args_override_self = true)]
    Disassemble {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        flags: PrintFlags,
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
pub fn stand_in(args: &[OsString], session: &mut Session) -> Option<Status> {
    let is_tool =
        |arg: &OsString| Path::new(arg).file_stem().is_some_and(|stem| NAMES.iter().any(|name| stem == *name));
    let (tool, flags) = args[args.iter().take(2).position(is_tool)?..].split_first()?;
    // The reference's programs take `--flag=true` and `--flag=false` for their switches.
    let flags = flags.iter().filter_map(|flag| {
        match flag.to_str().filter(|it| it.starts_with("--")).and_then(|it| it.split_once('=')) {
            Some((switch, "true")) => Some(switch.into()),
            Some((_, "false")) => None,
            _ => Some(flag.clone()),
        }
    });
    let result = match StandIn::try_parse_from([tool.clone()].into_iter().chain(flags)) {
        Ok(tool) => tool.run(session),
        Err(error) => return Some(session.usage(&error).min(Status::Invalid)),
    };
    Some(session.finish(result).min(Status::Invalid))
}

impl StandIn {
    fn run(self, session: &mut Session) -> Result<(), Failure> {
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
            Self::Validate { path, flags, .. } => {
                let options = VerifyOptions { spirv: *flags, ..VerifyOptions::default() };
                if files::is_standard(&path) || !path.is_dir() {
                    let file = session.read(&path)?;
                    return validate(session, &file, "line ", &options);
                }
                let is_module = |found: &io::Result<PathBuf>| {
                    found.as_ref().map_or(true, |path| path.extension() == Some("spv".as_ref()))
                };
                for found in files::walk(&path).filter(is_module) {
                    let result = found.map_err(Failure::Io).and_then(|path| {
                        let file = session.read(&path)?;
                        validate(session, &file, &format!("{}:", printable(&path.to_string_lossy())), &options)
                    });
                    session.finish(result);
                }
                Ok(())
            }
            Self::Assemble { files: Files { file, output, .. }, flags } => {
                let output = output.unwrap_or("out.spv".into());
                files::protect_input(&file, &output)?;
                let module = assemble(&*session.read(&file)?, &flags.options());
                let module = module
                    .map_err(|error| Failure::Usage(format!("{}: {}: {}", error.line, error.column, error.message)))?;
                session.save(&output, bytemuck::cast_slice(&module))
            }
            Self::Disassemble { files: Files { file, output, .. }, flags } => {
                let output = output.unwrap_or("-".into());
                files::protect_input(&file, &output)?;
                let mut options = PrintOptions { spirv: flags, ..PrintOptions::default() };
                options.aim(&output, &session.console.stdout);
                let file = session.read(&file)?;
                refuse_foreign(&file)
                    .and_then(|()| {
                        files::write(&output, session.console.stdout.writer, |out| {
                            Spirv.print(&Member::whole(&file), &options, out)
                        })
                    })
                    .map_err(|failure| match failure {
                        Failure::Invalid(ref faults) if let [fault, ..] = &faults[..] => {
                            Failure::Usage(format!("{}: {}", fault.place.offset / 4, fault.message))
                        }
                        other => other,
                    })
            }
        }
    }
}

/// The reference's programs read binary and hexadecimal modules only.
fn refuse_foreign(file: &[u8]) -> Result<(), Failure> {
    let mut fault = match Spelling::of(file) {
        Spelling::Binary if !Spirv.claims(file) => unknown_format(file),
        Spelling::Assembly => {
            text::fault(file, 0, "this is assembly text, not a binary module; `irkit verify` takes both")
        }
        _ => return Ok(()),
    };
    if let Some(driver) = crate::formats::detect(file).filter(|driver| driver.format() != Spirv.format()) {
        fault.message = format!("this is in the {} format, not SPIR-V; `irkit verify` takes both", driver.format());
    }
    Err(Failure::invalid(fault))
}

/// Reports warnings and the first error as `spirv-val` does, with `origin` before each instruction's number.
fn validate(session: &mut Session, file: &[u8], origin: &str, options: &VerifyOptions) -> Result<(), Failure> {
    let member = Member::whole(file);
    let mut diagnostics = match refuse_foreign(file) {
        Err(Failure::Invalid(diagnostics)) => diagnostics,
        _ => Spirv.verify(&member, options).diagnostics,
    };
    let first_error = diagnostics.iter().position(|diagnostic| diagnostic.severity == Severity::Error);
    diagnostics.truncate(first_error.map_or(usize::MAX, |index| index + 1));
    if diagnostics.is_empty() {
        return Ok(());
    }
    Spirv.use_friendly_names(&member, &mut diagnostics);
    let quotes = Spirv.quote(&member, &diagnostics.iter().map(|diagnostic| diagnostic.place).collect::<Vec<_>>());
    for (diagnostic, quote) in diagnostics.iter().zip(quotes.into_iter().chain(std::iter::repeat(None))) {
        let number = diagnostic.place.instruction.map_or(0, |number| number.get());
        let vuid = diagnostic.vuid.map(|vuid| format!("[{vuid}] ")).unwrap_or_default();
        let quote = quote.map(|quote| format!("  {}\n\n", printable(&quote.text))).unwrap_or_default();
        let stream = if diagnostic.severity == Severity::Error {
            &mut session.console.stderr
        } else {
            &mut session.console.stdout
        };
        stream.say(&format!(
            "{}: {origin}{number}: {vuid}{}\n{quote}",
            diagnostic.severity,
            printable(&diagnostic.message)
        ));
    }
    first_error.map_or(Ok(()), |_| Err(Failure::Invalid(Vec::new())))
}
