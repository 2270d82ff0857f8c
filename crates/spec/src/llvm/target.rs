//! Triples, and what LLVM takes each to imply.

use super::targets::PROCESSORS;

/// The name of a target, such as `x86_64-pc-linux-gnu`. Like LLVM, it takes the parts by their position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triple<'a> {
    /// The processor, such as `x86_64`.
    pub processor: &'a str,
    /// The operating system, such as `linux`.
    pub system: &'a str,
    /// All that follows the system, such as `gnu`.
    pub environment: &'a str,
}

pub(super) struct Processor {
    pub name: &'static str,
    pub layout: &'static str,
    pub platforms: &'static [Platform],
}

pub(super) enum TriplePart {
    System,
    Environment,
}

/// A system or an environment under which a processor is other than usual.
pub(super) struct Platform {
    pub part: TriplePart,
    pub name: &'static str,
    pub layout: Option<&'static str>,
    pub is_coff: bool,
}

/// The ends of an environment that name an object format.
const OBJECT_FORMATS: [&str; 7] = ["xcoff", "coff", "elf", "goff", "macho", "wasm", "spirv"];

impl<'a> Triple<'a> {
    /// Takes a triple apart. One that is not UTF-8 names nothing.
    pub fn new(text: &'a [u8]) -> Self {
        let mut parts = str::from_utf8(text).unwrap_or_default().splitn(4, '-');
        let [processor, _vendor, system, environment] = [(); 4].map(|()| parts.next().unwrap_or_default());
        Self { processor, system, environment }
    }

    /// A variant such as `armv7a` counts as the processor with the longest name that it starts with.
    fn known_processor(self) -> Option<&'static Processor> {
        PROCESSORS.iter().filter(|it| self.processor.starts_with(it.name)).max_by_key(|it| it.name.len())
    }

    fn platforms(self) -> impl Iterator<Item = &'static Platform> {
        self.known_processor().into_iter().flat_map(|it| it.platforms).filter(move |platform| match platform.part {
            TriplePart::System => self.system.starts_with(platform.name),
            TriplePart::Environment => self.environment.starts_with(platform.name),
        })
    }

    /// The sizes and address spaces that `opt` assumes of a module without a data layout, if it knows the processor.
    pub fn assumed_layout(self) -> Option<&'static str> {
        self.platforms().find_map(|platform| platform.layout).or(Some(self.known_processor()?.layout))
    }

    /// Whether the target's object files are COFF.
    pub fn is_coff(self) -> bool {
        match OBJECT_FORMATS.into_iter().find(|format| self.environment.ends_with(format)) {
            Some(format) => format == "coff",
            None => self.platforms().any(|platform| platform.is_coff),
        }
    }

    /// Whether the processor is one of AMD's GPUs.
    pub fn is_amdgpu(self) -> bool {
        matches!(self.processor, "amdgcn" | "r600") || self.processor.starts_with("amdgpu")
    }
}
