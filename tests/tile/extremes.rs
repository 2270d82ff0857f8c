//! Deep nesting, and small files that ask for much work. Test threads have 2 MiB of stack.

use irkit::Status;
use irkit_model::Limits;
use irkit_model::tile::{
    Attribute, BlockBuilder, Builder, DebugField, DebugId, DebugKind, Field, FunctionId, Module, Opcode, Type,
    TypeKind, Version,
};

use super::kernels::{bytes, kernel, maximum, zeros};
use crate::support::irkit;

const COMMANDS: [&str; 6] =
    ["verify", "print -g", "dump", "cfg", "copy --canonical -o -", "convert --to tile13.5 -o -"];

fn accepted(module: &Module) {
    let file = bytes(module);
    COMMANDS.iter().for_each(|command| _ = irkit(&format!("{command} -"), &file).bytes());
}

fn past_limit(command: &str, module: &Module) {
    let run = irkit(&format!("{command} -"), bytes(module));
    assert!(run.status == Status::Invalid && run.to_string().contains("tile/limit/exceeded"), "{}", run.stderr);
}

fn nest(block: &mut BlockBuilder, depth: u32) {
    if depth > 0 {
        block.op(Opcode::Loop).region(Field::Body, &[], |block, _| {
            nest(block, depth - 1);
            block.op(Opcode::Break);
        });
    }
}

#[test]
fn regions_and_attributes_nest_up_to_the_limit() {
    let limit = Limits::default().nesting_depth;
    accepted(&kernel(Version::V13_4, |block| nest(block, limit)));
    let deeper = kernel(Version::V13_4, |block| nest(block, limit + 1));
    past_limit("verify", &deeper);
    past_limit("verify --allow tile/limit", &deeper);
    assert!(irkit("verify -", bytes(&deeper)).stderr.contains("help: --limit nesting-depth=N"));
    for command in ["verify -", "print -", "dump -", "cfg -", "copy - -o -", "convert --to tile13.3 - -o -"] {
        irkit(&format!("{command} --limit nesting-depth={}", limit + 1), bytes(&deeper)).bytes();
    }

    let with_hints = |depth| {
        let mut module = maximum(Version::V13_4);
        let key = module.functions[FunctionId(0)].name;
        let nested = (1..depth).fold(Vec::new(), |inner, _| vec![(key, Attribute::Dictionary(inner))]);
        module.functions[FunctionId(0)].hints = Some(Attribute::Hints(nested));
        module
    };
    accepted(&with_hints(limit));
    past_limit("verify", &with_hints(limit + 1));
}

#[test]
fn long_chains_of_types_and_debug_nodes_need_no_stack() {
    let mut builder = Builder::continuing(maximum(Version::V13_4));
    let (mut location, mut ty) = (builder.module.debug.locations[1], builder.scalar(TypeKind::Token));
    for _ in 0..50_000 {
        let fields = [(DebugField::Callee, DebugId::UNKNOWN.0), (DebugField::Caller, location.0)];
        location = builder.debug_node(DebugKind::CallSite, &fields);
        ty = builder.ty(Type { parameters: vec![ty], ..Type::new(TypeKind::Function) });
    }
    builder.module.debug.locations[1] = location;
    builder.entry("deep", &[], |block, _| {
        block.op(Opcode::Loop).region(Field::Body, &[], |block, _| _ = block.op(Opcode::Continue)).result(ty);
        block.op(Opcode::Return);
    });
    accepted(&builder.finish());
}

#[test]
fn text_that_blows_up_is_refused() {
    let mut limits = Limits::default();
    limits.text_per_byte = 0;
    let chain = kernel(Version::V13_4, |block| {
        let (mut value, ty) = zeros(block, TypeKind::I32, &[]);
        for _ in 0..5000 {
            let op =
                block.op(Opcode::Assume).attribute(Field::Predicate, Attribute::Bounded { lower: None, upper: None });
            value = op.operand(Field::Value, value).result(ty);
        }
    });
    let options = irkit_text::tile::Options { limits, ..Default::default() };
    let error = irkit_text::tile::print(&chain, &options, &mut std::io::sink()).unwrap_err();
    assert!(error.to_string().contains("limit"));
}

#[test]
fn types_that_double_are_not_printed() {
    let module = kernel(Version::V13_4, |block| {
        let token = block.builder.scalar(TypeKind::Token);
        let double = |ty, _| block.builder.ty(Type { parameters: vec![ty; 2], ..Type::new(TypeKind::Function) });
        let ty = (0..60).fold(token, double);
        block.op(Opcode::Loop).region(Field::Body, &[], |block, _| _ = block.op(Opcode::Continue)).result(ty);
    });
    irkit("verify -", bytes(&module)).bytes();
    assert!(irkit("print -", bytes(&module)).stderr.contains("input/limit"));
}

#[test]
fn functions_cannot_share_a_long_signature_without_bound() {
    let mut builder = Builder::new(Version::V13_4);
    let token = builder.scalar(TypeKind::Token);
    builder.entry("k", &[token; 2000], |_, _| {});
    let mut module = builder.finish();
    module.functions = vec![module.functions[FunctionId(0)].clone(); 2000].into();
    past_limit("verify", &module);
}
