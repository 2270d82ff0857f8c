//! Every rule that a diagnostic can cite. Those that no format's catalog has are defined here.

use irkit_model::{Level, Rule};

/// The rule of a file that holds no module.
pub static UNKNOWN_FORMAT: Rule = Rule::new(
    "input/unknown-format",
    Level::Unchecked,
    "A file starts with the magic number of SPIR-V, LLVM bitcode or Tile IR, or is a container of such modules.",
    "SPIR-V 2.3 Physical Layout; LLVM Bitcode File Format, Magic Numbers; Tile IR Binary Format",
);

/// The rule of a text that spells no module.
pub static TEXT_SYNTAX: Rule = Rule::new(
    "spirv/text/syntax",
    Level::Unchecked,
    "Assembly text has the syntax of spirv-as, and hexadecimal text is a list of words or of bytes.",
    "SPIRV-Tools, SPIR-V Assembly language syntax",
);

/// The rule of a value that does not suit its specialization constant.
pub static SPECIALIZATION: Rule = Rule::new(
    "spirv/specialize/value",
    Level::Error,
    "A value of --specialize fits the type of a constant with that SpecId.",
    "SPIR-V 2.12, Specialization",
);

static LISTS: &[&[&Rule]] = &[
    #[cfg(feature = "spirv")]
    irkit_spec::spirv::rules::ALL,
    #[cfg(feature = "spirv")]
    irkit_spec::vulkan::rules::ALL,
    &[&TEXT_SYNTAX, &SPECIALIZATION],
    #[cfg(feature = "llvm")]
    irkit_spec::llvm::rules::ALL,
    #[cfg(feature = "tile")]
    irkit_spec::tile::rules::ALL,
    &[&UNKNOWN_FORMAT, &irkit_text::TOO_LARGE],
];

/// The rules of the formats in this build.
pub fn all() -> impl Iterator<Item = &'static Rule> {
    LISTS.iter().flat_map(|list| list.iter().copied())
}

/// The Vulkan valid-usage ids that a diagnostic of this build can cite.
pub fn vuids() -> impl Iterator<Item = &'static str> {
    cfg_select! {
        feature = "spirv" => irkit_spec::spirv::VuidNumber::all().filter_map(|number| number.id()).chain(irkit_spec::vulkan::vuids()),
        _ => std::iter::empty(),
    }
}
