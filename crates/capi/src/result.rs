//! libspirv's result codes, and which of them a fault gets.

use std::ffi::c_int;

use irkit::Diagnostic;
use irkit::model::spirv::Op;

/// `spv_result_t`. A callback may return any value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Code(c_int);

impl Code {
    pub const SUCCESS: Self = Self(0);
    pub const INTERNAL: Self = Self(-1);
    pub const OUT_OF_MEMORY: Self = Self(-2);
    pub const INVALID_POINTER: Self = Self(-3);
    pub const INVALID_BINARY: Self = Self(-4);
    pub const INVALID_TEXT: Self = Self(-5);
    pub const INVALID_VALUE: Self = Self(-7);
    pub const INVALID_DIAGNOSTIC: Self = Self(-8);
    pub const INVALID_ID: Self = Self(-10);
    pub const INVALID_CFG: Self = Self(-11);
    pub const INVALID_LAYOUT: Self = Self(-12);
    pub const INVALID_CAPABILITY: Self = Self(-13);
    pub const INVALID_DATA: Self = Self(-14);
    pub const MISSING_EXTENSION: Self = Self(-15);
    pub const WRONG_VERSION: Self = Self(-16);

    /// The code of a fault whose instruction has the opcode `op`.
    pub fn of(fault: &Diagnostic, op: Op) -> Self {
        let suits = |&&(rule, applies, _): &&Row| is_under(fault, rule) && applies(op);
        CODES.iter().find(suits).map_or(Self::INVALID_DATA, |&(.., code)| code)
    }
}

/// A rule or a group of them, the opcodes that the row is for, and their code.
type Row = (&'static str, fn(Op) -> bool, Code);

const ANY: fn(Op) -> bool = |_| true;

/// The first row that suits a fault counts. What has none is invalid data.
const CODES: &[Row] = &[
    ("binary/version", ANY, Code::WRONG_VERSION),
    ("binary", ANY, Code::INVALID_BINARY),
    ("capability/missing", ANY, Code::INVALID_CAPABILITY),
    ("capability/environment", ANY, Code::INVALID_CAPABILITY),
    ("capability/version", |op| op == Op::Capability, Code::MISSING_EXTENSION),
    ("capability/version", ANY, Code::WRONG_VERSION),
    ("cfg/phi", ANY, Code::INVALID_ID),
    ("cfg", ANY, Code::INVALID_CFG),
    ("decoration/linkage", |op| op == Op::Function, Code::INVALID_BINARY),
    ("decoration", ANY, Code::INVALID_ID),
    ("dominance", ANY, Code::INVALID_ID),
    ("entry-point/function", ANY, Code::INVALID_ID),
    ("entry-point/missing", ANY, Code::INVALID_BINARY),
    ("entry-point/recursion", ANY, Code::INVALID_BINARY),
    ("entry-point/stage", ANY, Code::INVALID_ID),
    ("explicit-layout", ANY, Code::INVALID_ID),
    ("id/bound", ANY, Code::INVALID_BINARY),
    ("id", ANY, Code::INVALID_ID),
    ("instructions/composite", |op| op.is_constant() || op == Op::VectorShuffle, Code::INVALID_ID),
    ("instructions/constant", ANY, Code::INVALID_ID),
    ("instructions/cooperative", |op| op.is_type() || !op.shape().has_result, Code::INVALID_ID),
    ("instructions/debug", ANY, Code::INVALID_ID),
    ("instructions/function", ANY, Code::INVALID_ID),
    ("instructions/load-store", ANY, Code::INVALID_ID),
    ("instructions/logical-pointer", |op| op.is_variable() || op == Op::FunctionCall, Code::INVALID_ID),
    ("instructions/memory-operands", ANY, Code::INVALID_ID),
    ("instructions/pointer", |op| op != Op::RawAccessChainNV, Code::INVALID_ID),
    ("instructions/reflection", ANY, Code::INVALID_ID),
    ("instructions/type", |op| matches!(op, Op::TypeStruct | Op::TypeArray | Op::TypeRuntimeArray), Code::INVALID_ID),
    ("instructions/type-operand", |op| op != Op::TypeImage, Code::INVALID_ID),
    ("instructions/variable", ANY, Code::INVALID_ID),
    ("interface/list", ANY, Code::INVALID_ID),
    ("interface/variable", ANY, Code::INVALID_ID),
    ("layout/adjacency", ANY, Code::INVALID_DATA),
    ("layout", ANY, Code::INVALID_LAYOUT),
    ("limit", |op| op.is_access_chain() || op == Op::TypeFunction, Code::INVALID_ID),
    ("limit", ANY, Code::INVALID_BINARY),
];

/// The rules in the order in which libspirv comes to them. It takes each step over the whole module.
const STEPS: [&[&str]; 4] = [
    &["binary"],
    &["id/bound", "id/redefined", "id/forward-reference", "id/kind", "capability", "layout", "limit"],
    &["id/undefined"],
    &["id", "instructions", "cfg/phi", "decoration/target", "decoration/form", "entry-point/mode"],
];

/// The error that libspirv would most likely stop at, of errors in file order.
pub fn foremost<'a>(errors: impl Iterator<Item = &'a Diagnostic>) -> Option<&'a Diagnostic> {
    let step = |error: &Diagnostic| STEPS.iter().position(|rules| rules.iter().any(|rule| is_under(error, rule)));
    errors.min_by_key(|error| step(error).unwrap_or(STEPS.len()))
}

/// Whether a fault is of the rule or group with this name, less its `spirv/`.
fn is_under(fault: &Diagnostic, name: &str) -> bool {
    let rest = fault.rule.id.strip_prefix("spirv/").and_then(|id| id.strip_prefix(name));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

#[test]
fn every_row_names_a_rule() {
    let faults = Vec::from_iter(irkit::rules::all().map(|rule| Diagnostic::error(rule, Default::default(), "")));
    for name in CODES.iter().map(|row| row.0).chain(STEPS.concat()) {
        assert!(faults.iter().any(|fault| is_under(fault, name)), "{name}");
    }
}
