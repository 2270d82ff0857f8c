//! What is worked out about a module, for every pass to read.

mod attributes;
mod call;
mod callee;
mod flow;
mod function;
mod integer;
mod mark;
mod module;
mod nodes;
mod search;
mod source;
mod types;
mod values;
mod view;

pub use self::attributes::kinds_of;
pub use self::call::{ATTACHED_CALL, CallSite};
pub use self::callee::{Callee, Match};
pub use self::flow::Flow;
pub use self::function::{FUNCLET_PADS, Function, Site};
pub use self::integer::Integer;
pub use self::mark::{Form, Mark, Purpose};
pub use self::module::{Facts, excerpt, is_defined_elsewhere, named_nodes};
pub use self::nodes::{ListCheck, Operands, is_definition};
pub use self::search::Search;
pub use self::types::{TypeInfo, TypeName};
pub use self::values::{StoredConstant, as_metadata};
pub use self::view::{Cursor, View};
