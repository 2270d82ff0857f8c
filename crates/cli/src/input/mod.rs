//! A file, and the jobs on it as a whole.

mod buffer;
mod detect;
mod formats;
mod hex;
mod lines;
mod member;
#[cfg(any(feature = "spirv", feature = "llvm", feature = "tile"))]
mod module;
mod parts;
#[cfg(feature = "spirv")]
mod pipeline;
mod storage;
mod unknown;

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use detect::{FileKind, detect};
use irkit_model::{Format, Limits};
pub use member::Member;
#[cfg(any(feature = "spirv", feature = "llvm", feature = "tile"))]
pub use module::Module;
use storage::Storage;

use crate::error::Error;
use crate::options::{AssembleOptions, CopyOptions, Target, VerifyOptions};
use crate::verdict::{Origin, Verdict};

/// A module, a text that spells one, or a container of any number of them.
#[derive(Debug)]
pub struct Input<'a> {
    path: PathBuf,
    storage: Storage<'a>,
}

/// A file that is made from text, or from another version of its format.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Converted {
    /// The new file.
    pub bytes: Vec<u8>,
    /// What was dropped on the way.
    pub warnings: Verdict,
}

impl<'a> Input<'a> {
    /// A file that is in memory. Reports call it `path`.
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { path: path.into(), storage: Storage::Memory(bytes.into()) }
    }

    /// Opens a file and reads its start. Of a container, only the headers and one module at a time are ever read.
    pub fn open(path: impl Into<PathBuf>) -> io::Result<Self> {
        let path = path.into();
        Ok(Self { storage: Storage::open(&path)?, path })
    }

    /// The path that it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its size in bytes.
    pub fn size(&self) -> u64 {
        self.storage.size()
    }

    /// All of its bytes.
    pub fn bytes(&self) -> io::Result<&[u8]> {
        self.storage.whole()
    }

    /// What its start shows it to be, if that is known.
    pub fn kind(&self) -> Option<FileKind> {
        detect(self.storage.head())
    }

    /// If it is a general archive or a compressed file, which are not looked into, a phrase such as "a gzip file".
    pub fn packaging(&self) -> Option<&'static str> {
        unknown::packaging(self.storage.head())
    }

    /// Its modules, each of which is read when its turn comes.
    ///
    /// There is at least one. A part that cannot be opened is a member too, on which every job fails with the cause,
    /// and so is a file that holds no module.
    pub fn members(&self, limits: &Limits) -> impl Iterator<Item = io::Result<Member<'_>>> + use<'_> {
        self.parts(limits).flat_map(|part| match part {
            Ok(part) => part.split().into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
    }

    /// Its parts, of which one in LLVM bitcode may hold several modules.
    fn parts(&self, limits: &Limits) -> impl Iterator<Item = io::Result<Member<'_>>> + use<'_> {
        parts::of(&self.path, &self.storage, *limits)
    }

    /// Judges each of its modules. Damage is a fault like any other, so this fails only if the file cannot be read.
    pub fn verify(&self, options: &VerifyOptions) -> io::Result<Verdict> {
        let mut verdict = Verdict { path: self.path.clone(), ..Verdict::default() };
        let limits = &options.settings.limits;
        for member in self.members(limits) {
            let member = member?;
            verdict.format = verdict.format.or(member.format());
            let (judged, payloads) = member.judge(options);
            verdict.modules.push(judged);
            // What a host's module carries for a device carries nothing more, so one level is enough.
            for payload in payloads {
                let storage = Storage::Memory(payload.bytes.into());
                for part in parts::carried(&member, &payload.name, &storage, *limits) {
                    verdict.modules.extend(part?.split().iter().map(|inner| inner.judge(options).0));
                }
            }
        }
        if self.kind() == Some(FileKind::Container) {
            verdict.format.get_or_insert(Format::Llvm);
        }
        Ok(verdict)
    }

    /// Writes the raw structure of each part with offsets, up to any damage. It takes any LLVM bitstream.
    pub fn dump(&self, limits: &Limits, out: &mut dyn Write) -> Result<(), Error> {
        if self.kind().is_none() && formats::is_other_bitstream(self.storage.head()) {
            return Member::whole(&self.path, Format::Llvm, self.bytes()?, *limits).dump(out);
        }
        for part in self.parts(limits) {
            let part = part?;
            if !part.is_passed_over() {
                out.write_all(part.heading().as_bytes())?;
                part.dump(out)?;
            }
        }
        Ok(())
    }

    /// Reads the file and writes it again. Nothing is written if it is at fault.
    ///
    /// A container keeps the bytes around its modules, so it takes only the options that reproduce them.
    pub fn copy(&self, options: &CopyOptions, limits: &Limits, out: &mut dyn Write) -> Result<(), Error> {
        if let Some(module) = self.only_part(limits)? {
            return module.copy(options, out);
        } else if *options != CopyOptions::default() {
            return Err(no_container("--canonical and --strip-debug change sizes, so they take"));
        }
        let mut container = self.bytes()?.to_vec();
        for part in self.parts(limits) {
            let part = part?;
            if part.is_passed_over() {
                continue;
            }
            let mut written = Vec::new();
            part.copy(options, &mut written)?;
            // Compressing it again would not give the same bytes.
            if let Origin::Stored(start) = part.origin() {
                container.splice(start as usize..start as usize + part.bytes().len(), written);
            }
        }
        Ok(out.write_all(&container)?)
    }

    /// Rewrites the file as another version of its format.
    pub fn convert(&self, target: Target, limits: &Limits) -> Result<Converted, Error> {
        let module = match self.only_part(limits)? {
            Some(module) => module,
            None if self.storage.head().starts_with(b"!<arch>\n") => {
                Member::whole(&self.path, Format::Llvm, self.bytes()?, *limits)
            }
            None => return Err(no_container("convert changes sizes, so besides archives it takes")),
        };
        let (bytes, warnings) = module.convert(target)?;
        Ok(Converted { bytes, warnings })
    }

    /// Makes a binary module of text.
    pub fn assemble(&self, options: &AssembleOptions) -> Result<Converted, Error> {
        let text = self.bytes()?;
        let assemble = |format| {
            let (bytes, warnings) = Member::text(&self.path, format, text, options.limits).assemble(options)?;
            Ok(Converted { bytes, warnings })
        };
        let targeted = options.target.map(|target| match target {
            Target::Llvm { .. } => Format::Llvm,
            Target::Tile { .. } => Format::Tile,
        });
        match detect(text) {
            Some(FileKind::Binary(_)) => {
                Err(Error::Usage(format!("{} is a binary module already", self.path.display())))
            }
            Some(FileKind::Text(format)) => assemble(format),
            _ if let Some(format) = targeted.or_else(|| unknown::faulty_text(text)) => assemble(format),
            // The text may start with a raw word, or have a fault in its very first one.
            _ => assemble(Format::Spirv).map_err(|error| match unknown::guess(text) {
                Some(_) => Member::faulty(&self.path, unknown::fault(text)).error(),
                None => error,
            }),
        }
    }

    /// The file as one part, unless it is a container.
    fn only_part(&self, limits: &Limits) -> Result<Option<Member<'_>>, Error> {
        if self.kind() == Some(FileKind::Container) {
            return Ok(None);
        }
        let mut parts = self.parts(limits);
        let first = parts.next().transpose()?;
        if parts.next().is_none() {
            Ok(first)
        } else if matches!(self.kind(), Some(FileKind::Binary(_))) {
            Ok(None)
        } else {
            Err(Error::Usage(format!("{} spells several modules, where one is expected", self.path.display())))
        }
    }
}

/// Judges each file, and also whether all their entry points fit together as one pipeline.
///
/// A mismatch is in the verdicts of both its sides, each with its own instruction and source line.
#[cfg(feature = "spirv")]
pub fn verify_pipeline(inputs: &[Input], options: &VerifyOptions) -> Result<Vec<Verdict>, Error> {
    let files = inputs.iter().map(|input| input.members(&options.settings.limits).collect());
    pipeline::verify(files.collect::<io::Result<_>>()?, options)
}

fn no_container(reason: &str) -> Error {
    Error::Usage(format!("{reason} a bitcode file and not a container of one"))
}
