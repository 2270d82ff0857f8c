//! Facts that are worked out once, for every pass to read.

mod attributes;
mod callee;
mod data_layout;
mod flow;
mod integer;
mod mark;
mod signature;
mod types;
mod walks;

pub use attributes::{AttributeFacts, kinds_of};
pub use callee::{Callee, Match};
pub use data_layout::DataLayout;
pub use flow::Flow;
pub use integer::Integer;
pub use mark::{Form, Mark, Purpose};
pub use signature::Mismatch;
pub use types::{Facts, TypeFacts, TypeName};
