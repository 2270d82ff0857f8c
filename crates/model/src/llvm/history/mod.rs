//! The changes between releases of LLVM, each with its way up and its way down.
//!
//! `steps.rs` lists them, and each folder has those of one subject. The printer shows a module after the ways up that
//! LLVM itself takes on loading: [`Module::upgrade_as_on_load`](super::Module::upgrade_as_on_load) and [`Loaded`].
//! [`convert_to`] takes all the ways up to the module's reference release, and then those down to an older target.

mod attributes;
mod constants;
mod convert;
mod converter;
mod debug_info;
mod globals;
mod instructions;
mod intrinsics;
mod layout;
mod loading;
mod metadata;
mod pointers;
mod rewriter;
mod state;
mod steps;
mod stream;

pub use self::attributes::meaning::{current_attributes, lacks_type};
pub use self::constants::up::folded;
pub use self::convert::{OLDEST_TARGET, convert, convert_to, is_converted};
pub use self::converter::Conversion;
pub use self::instructions::loading::{is_retired_bundle, pad_personalities, strongest_failure};
pub use self::loading::Loaded;
pub use self::metadata::up::{OLD_LOOP_HINT, holds_local_value};
pub use self::pointers::pointees::element_types;
pub use self::pointers::up::OpaqueTypes;
pub use self::stream::{Progress, convert_source};
