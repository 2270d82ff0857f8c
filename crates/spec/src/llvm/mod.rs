//! LLVM bitcode: releases, blocks, records and their layouts, instructions, attributes and debug-info nodes.

#[rustfmt::skip]
#[path = "generated/rules.rs"]
pub mod rules;
#[rustfmt::skip]
#[path = "generated/releases.rs"]
pub mod since;

#[rustfmt::skip]
#[path = "generated/attributes.rs"]
mod attributes;
#[rustfmt::skip]
#[path = "generated/enums.rs"]
mod enums;
#[rustfmt::skip]
#[path = "generated/globals.rs"]
mod globals;
#[rustfmt::skip]
#[path = "generated/instructions.rs"]
mod instructions;
#[rustfmt::skip]
#[path = "generated/intrinsics.rs"]
mod intrinsics;
#[rustfmt::skip]
#[path = "generated/metadata.rs"]
mod metadata;
#[rustfmt::skip]
#[path = "generated/older.rs"]
mod older_rows;
#[rustfmt::skip]
#[path = "generated/retired.rs"]
mod retired_intrinsics;
#[rustfmt::skip]
#[path = "generated/targets.rs"]
mod targets;

pub mod check;

mod attribute;
mod era;
mod global;
mod intrinsic;
mod layout;
mod node;
mod older;
mod retired;
mod signature;
mod target;

pub use self::retired_intrinsics::ELEMENT_TYPED;
pub use self::{
    attribute::*, attributes::*, enums::*, era::*, global::*, globals::*, instructions::*, intrinsic::*, layout::*,
    metadata::*, node::*, older::*, older_rows::*, retired::*, signature::*, target::Triple,
};
