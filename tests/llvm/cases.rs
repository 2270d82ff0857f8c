//! The modules that `verifiers.rs` holds the verifier to: the written and built ones, and random damage to samples.

use fastrand::Rng;
use irkit_model::llvm::*;
use irkit_reader::llvm::read;

use super::text::INSTRUCTIONS;
use super::{built, written};
use crate::verifiers::Case;

pub fn all() -> Vec<Case> {
    let written = written::cases().into_iter().map(|case| (case.module(), case.source));
    let built = built::modules().into_iter().zip(0..).map(|(module, index)| (module, format!("built module {index}")));
    let operands =
        (0..40).map(|seed| (with_other_operands(&mut Rng::with_seed(seed)), format!("operands of seed {seed}")));
    let nodes = written::cases().into_iter().filter(|case| case.source.contains("; every node"));
    let nodes = nodes.map(|case| (with_other_fields(case.module()), format!("fields in LLVM {}", case.release)));
    let case = |(module, name): (Module, String)| Case {
        name,
        verify: Box::new(move |settings| irkit_verifier::llvm::verify(&module, settings)),
    };
    written.chain(built).chain(operands).chain(nodes).map(case).collect()
}

/// The sample of all instructions, each with another operand or another type.
fn with_other_operands(rng: &mut Rng) -> Module {
    let mut module = read(INSTRUCTIONS).unwrap();
    let (types, constants) = (module.types.len() as u32, module.store.values.len());
    for function in module.globals.ids() {
        let Some(mut body) = module.globals[function].body.take() else { continue };
        for position in 0..body.instructions.len() {
            let mut changed = body.clone();
            let other = match rng.u8(..3) {
                0 => ValueId::module(rng.usize(..constants)),
                _ => ValueId::local(rng.usize(..body.store.values.len().max(1))),
            };
            let mut instructions = changed.take_instructions();
            match &mut changed.store.operands[instructions[position].operands] {
                operands @ [_, ..] if rng.u8(..4) != 0 => operands[rng.usize(..operands.len())] = other,
                _ => instructions[position].ty = TypeId(rng.u32(..types)),
            }
            instructions.into_iter().for_each(|instruction| _ = changed.push(instruction));
            // A malformed body would hide every other fault.
            if module.check_body(function, &changed).is_ok() {
                body = changed;
            }
        }
        module.globals[function].body = Some(body);
    }
    module
}

/// Lists copies of each node, with each reference in turn replaced by nothing, a string, a file, or a list of those.
fn with_other_fields(mut module: Module) -> Module {
    let ids = Vec::from_iter((0..module.store.metadata.len()).map(MetadataId::module));
    let nodes = Vec::from_iter(ids.iter().filter_map(|&id| Some(*module.scope().node(id)?.node)));
    let string = ids.iter().copied().find(|&id| module.scope().string(id).is_some());
    let file = ids.iter().copied().find(|&id| module.scope().node(id).is_some_and(|node| node.kind == NodeKind::File));
    let lists = [None, file].map(|item| {
        let list = module.store.new_tuple([item]);
        Some(module.add_metadata(Metadata::Node(list)))
    });
    for node in nodes {
        for (slot, other) in
            (0..node.references.len()).flat_map(|slot| [None, string, file, lists[0], lists[1]].map(|it| (slot, it)))
        {
            let mut references = module.store.references[node.references].to_vec();
            references[slot] = other;
            let copy = Node { references: module.store.references.add(references), ..node };
            let layout = node.kind.definition().layouts.get(usize::from(node.layout));
            let is_unscoped = node.kind == NodeKind::Location && other.is_none();
            if is_unscoped || layout.is_some_and(|layout| !module.store.node(&copy).fits(layout)) {
                continue;
            }
            let copy = module.add_metadata(Metadata::Node(copy));
            module.named_metadata[0].nodes.push(copy);
        }
    }
    module
}
