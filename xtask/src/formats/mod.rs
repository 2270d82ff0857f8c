//! What the tasks ask of a format. Each format answers in a module of its own.

#[cfg(feature = "llvm")]
mod llvm;
#[cfg(feature = "spirv")]
mod spirv;
#[cfg(feature = "tile")]
mod tile;

use std::num::NonZeroU32;

use fastrand::Rng;
use irkit::{FileKind, Format, Input};

use crate::corpus::Case;

pub static SUBJECTS: &[&dyn Subject] = &[
    #[cfg(feature = "spirv")]
    &spirv::Spirv,
    #[cfg(feature = "llvm")]
    &llvm::Llvm,
    #[cfg(feature = "tile")]
    &tile::Tile,
];

/// The subject of the format that `file` is in.
pub fn detect(file: &[u8]) -> Option<&'static dyn Subject> {
    let format = match irkit::detect(file)? {
        FileKind::Binary(format) => format,
        FileKind::Container => Format::Llvm,
        _ => return None,
    };
    SUBJECTS.iter().copied().find(|subject| subject.format() == format)
}

/// A command line, split at spaces. `{file}` stands for the module, `{args}` for its flags in the manifest, `{out}`
/// for a scratch file, `{probe}` for `irkit-probe`, `{device}` for a Vulkan profile, and
/// `{text}` for a file that holds what `irkit print` makes of the module.
pub type Template = &'static str;

/// A job that irkit and a reference tool both do.
pub struct Benchmark {
    pub name: &'static str,
    pub job: Job,
    pub reference: Template,
}

pub enum Job {
    /// The arguments of `irkit`. The times of several runs add up.
    Command(&'static [Template]),
    /// A call that `irkit-probe` knows, and its arguments.
    Library(Template),
    /// A program that calls libspirv, and is given our C library in its place.
    #[cfg_attr(not(feature = "spirv"), expect(dead_code))]
    ThroughC(Template),
}

const fn command(name: &'static str, ours: &'static [Template], reference: Template) -> Benchmark {
    Benchmark { name, job: Job::Command(ours), reference }
}

const fn library(name: &'static str, ours: Template, reference: Template) -> Benchmark {
    Benchmark { name, job: Job::Library(ours), reference }
}

/// What `bench --small` holds `irkit-probe FORMAT batch` against.
#[derive(Clone, Copy)]
#[cfg_attr(not(all(any(feature = "spirv", feature = "llvm"), feature = "tile")), expect(dead_code))]
pub enum SmallReference {
    /// The function of this name, which `irkit-probe FORMAT reference` calls.
    Library(&'static str),
    /// The reference has no library, so it runs once for each module.
    Command,
}

/// A text that irkit and a reference tool both print.
pub struct Listing {
    pub ours: Template,
    pub reference: Template,
    /// What a corpus adds to the name of a module for a file with this text.
    pub stored: Option<&'static str>,
}

/// What a reference's message says besides its words.
#[derive(Default)]
pub struct Blame<'a> {
    pub vuid: Option<&'a str>,
    /// To be compared with `Place::instruction`.
    pub instruction: Option<NonZeroU32>,
}

/// A valid module after one edit.
pub struct Mutant {
    pub bytes: Vec<u8>,
    /// The kind of edit, in a word or two that suit a folder name.
    pub edit: String,
}

/// The text of a valid module that grows along one dimension.
pub struct Shape {
    pub name: &'static str,
    pub text: fn(usize) -> String,
}

/// A line for each number below `count`.
#[cfg(any(feature = "llvm", feature = "tile"))]
fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

/// One format, as the tasks see it.
pub trait Subject: Sync {
    fn format(&self) -> Format;

    /// The usual extension of its files.
    fn extension(&self) -> &'static str;

    /// Reads what a copy of the file does not look into.
    fn load(&self, _file: &Input) -> anyhow::Result<()> {
        Ok(())
    }

    /// The reference verifier, which exits with 0 on a valid module.
    fn reference(&self) -> Template;

    /// The tool that does the job of `usual` for the release that wrote a file.
    fn for_release(&self, usual: Template, _file: &[u8]) -> Template {
        usual
    }

    /// The first error in what the reference wrote to standard error, as a manifest would have it.
    fn first_error(&self, stderr: &str) -> String {
        stderr.lines().next().unwrap_or_default().into()
    }

    fn blame<'a>(&self, _message: &'a str) -> Blame<'a> {
        Blame::default()
    }

    /// The features of a valid module that [`Self::mutate`] can aim at, such as its distinct opcodes. Mutants are
    /// spread evenly over the features of a whole corpus, so that rare ones get their share.
    fn targets(&self, _file: &[u8]) -> Vec<u32> {
        vec![0]
    }

    /// Makes one random edit at one of the module's targets. `None` asks for another draw.
    fn mutate(&self, _file: &[u8], _target: u32, _rng: &mut Rng) -> Option<Mutant> {
        None
    }

    /// The texts of the module that are meant to equal the reference's.
    fn listings(&self, file: &[u8]) -> &'static [Listing];

    /// The commands for this format alone, which `damage` runs on standard input.
    fn own_commands(&self) -> &'static [&'static str];

    fn benchmarks(&self) -> &'static [Benchmark];

    fn shapes(&self) -> &'static [Shape] {
        &[]
    }

    fn small_reference(&self) -> Option<SmallReference> {
        None
    }

    /// Whether a small valid module is one of those that `bench --small` takes.
    fn is_ordinary(&self, _case: &Case) -> bool {
        true
    }

    /// How many random functions make a module of a few megabytes.
    fn large_module(&self) -> u32;
}
