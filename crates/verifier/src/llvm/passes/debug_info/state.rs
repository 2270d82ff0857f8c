//! What is remembered between the instructions of one function.

use foldhash::HashMap;
use irkit_model::llvm::MetadataId;

use crate::llvm::check::Context;
use crate::llvm::facts::Function;

#[derive(Default)]
pub struct State {
    /// The scope and the inlined call of the last location that was found right.
    pub(super) passed: Option<[Option<MetadataId>; 2]>,
    /// The variable of each argument, by its number.
    pub(super) arguments: HashMap<u16, MetadataId>,
    /// Whether the function calls `llvm.dbg.*`.
    pub(super) has_call: bool,
    pub(super) has_record: bool,
}

impl State {
    /// Notes what other functions need to know, and forgets the rest.
    pub fn finish(&mut self, cx: &Context, function: &Function) {
        if std::mem::take(&mut self.has_call) {
            cx.links().functions_with_debug_calls.push(function.id);
        }
        if std::mem::take(&mut self.has_record) {
            cx.links().functions_with_records.push(function.id);
        }
        self.passed = None;
        self.arguments.clear();
    }
}
