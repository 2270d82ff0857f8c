//! `info`, `dump` and `cfg`.

use std::collections::HashMap;
use std::io::Write;
use std::num::NonZeroU32;

use irkit_model::graph::Node;
use irkit_model::spirv::{
    BlockRef, ByteOrder, Definitions, FunctionRef, Header, Id, Instruction, InstructionId, Module, Op, view,
};
use irkit_model::{Format, Limits, Place, excerpt};
use irkit_reader::spirv::Stream;
use irkit_text::spirv::{Damage, Disassembler, PrintOptions};

use super::binary::Binary;
use crate::input::formats::driver::{Failure, Outcome};
use crate::views::{Block, FlowGraph, Function, Info};

/// The name of each function: that of its first entry point, its debug name, or else its id.
pub fn function_names<'a>(module: &'a Module) -> impl Fn(Id) -> String + use<'a> {
    let mut names = HashMap::new();
    for instruction in module.instructions().take_while(|instruction| instruction.op != Op::Function) {
        let (id, name) = match instruction.op {
            Op::EntryPoint => (view::EntryPoint(instruction).entry_point(), view::EntryPoint(instruction).name()),
            Op::Name => (view::Name(instruction).target(), view::Name(instruction).name()),
            _ => continue,
        };
        names.entry(id).or_insert_with(|| name.bytes());
    }
    move |id| names.get(&id).map_or_else(|| id.to_string(), |name| excerpt(name, Limits::QUOTED_LINE).into())
}

fn size(instruction: Instruction) -> u64 {
    4 + size_of_val(instruction.words) as u64
}

/// Where bytes go, in the order of a module's sections.
const PARTS: [&str; 8] = [
    "header, capabilities and entry points",
    "source text and strings",
    "names",
    "decorations",
    "types, constants and globals",
    "debug info",
    "lines",
    "function code",
];

pub fn info(module: &Module) -> Info {
    let Header { byte_order, version, generator, bound, .. } = module.header;
    let definitions = Definitions::new(module);
    let (mut sizes, mut in_function) = ([0; PARTS.len()], false);
    let mut lists = ["memory model", "source", "capabilities", "extensions", "imports"].map(|name| (name, Vec::new()));
    let mut entry_points = Vec::new();
    sizes[0] = Header::WORDS as u64 * 4;
    for instruction in module.instructions() {
        let [(_, models), (_, sources), (_, capabilities), (_, extensions), (_, imports)] = &mut lists;
        match instruction.op {
            Op::MemoryModel => {
                let model = view::MemoryModel(instruction);
                models.push(format!("{} {}", model.addressing_model(), model.memory_model()));
            }
            Op::Source if sources.is_empty() => {
                let source = view::Source(instruction);
                sources.push(format!("{} {}", source.source_language(), source.version()));
            }
            Op::Capability => capabilities.push(view::Capability(instruction).capability().to_string()),
            Op::Extension => extensions.push(view::Extension(instruction).name().to_string()),
            Op::ExtInstImport => imports.push(view::ExtInstImport(instruction).name().to_string()),
            Op::EntryPoint => entry_points.push(view::EntryPoint(instruction)),
            _ => in_function |= instruction.op == Op::Function,
        }
        let part = match instruction.op {
            Op::Capability | Op::Extension | Op::ExtInstImport | Op::MemoryModel => 0,
            Op::EntryPoint | Op::ExecutionMode | Op::ExecutionModeId => 0,
            Op::Name | Op::MemberName => 2,
            Op::Line | Op::NoLine => 6,
            op if op.is_debug() => 1,
            op if op.is_annotation() || op == Op::DecorationGroup => 3,
            _ if instruction.ext_op(&definitions).is_some_and(|(set, _)| set.is_debug_info()) => 5,
            _ if in_function => 7,
            _ => 4,
        };
        sizes[part] += size(instruction);
    }

    let mut facts = vec![("id bound", bound.to_string()), ("instructions", module.len().to_string())];
    facts.extend((byte_order == ByteOrder::Big).then(|| ("byte order", "big-endian".into())));
    facts.extend(lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(name, list)| (name, list.join(", "))));
    let tool = generator.name().map_or_else(|| format!("tool {}", generator.tool()), Into::into);
    Info {
        format: Format::Spirv,
        version: version.to_string(),
        producer: (generator.0 != 0).then(|| format!("{tool}, version {}", generator.version())),
        facts,
        functions: list_functions(module, &entry_points),
        sizes: PARTS
            .into_iter()
            .zip(sizes)
            .filter(|&(_, bytes)| bytes > 0)
            .map(|(name, bytes)| (name.into(), bytes))
            .collect(),
    }
}

fn list_functions(module: &Module, entry_points: &[view::EntryPoint]) -> Vec<Function> {
    let (name_of, mut roles, mut list) = (function_names(module), HashMap::<_, Vec<_>>::new(), Vec::new());
    for entry_point in entry_points {
        let kind = format!("{} entry point", entry_point.execution_model());
        roles.entry(entry_point.entry_point()).or_default().push((kind.into(), entry_point.name().to_string()));
    }
    for function in module.functions() {
        let (id, bytes) = (function.id(), function.instructions().map(|(_, instruction)| size(instruction)).sum());
        let kind = if function.blocks().next().is_some() { "function" } else { "declaration" };
        let roles = roles.remove(&id).unwrap_or_else(|| vec![(kind.into(), name_of(id))]);
        list.extend(roles.into_iter().map(|(kind, name)| Function { name, kind, bytes }));
    }
    list
}

/// Each instruction's offset, words and text.
pub fn dump(binary: &[u8], limits: &Limits, out: &mut dyn Write) -> Outcome {
    let (module, fault) = Stream::new(binary)?.into_module();
    let damage =
        fault.as_ref().map(|fault| Damage { offset: fault.offset(), bytes: &binary[fault.offset() as usize..] });
    irkit_text::spirv::dump(&module, damage, limits, out)?;
    fault.map_or(Ok(()), |fault| Err(Failure::invalid(fault)))
}

/// A function answers to its name, to its label and to its number. A mangled name such as `weight(i1;` also answers to
/// its first part.
fn is_wanted(id: Id, name: &str, label: &str, wanted: &dyn Fn(&str) -> bool) -> bool {
    [name, name.split('(').next().unwrap_or(name), label, &id.to_string()].into_iter().any(wanted)
}

/// The first function that answers to a name without a sigil.
pub fn find_function<'a>(binary: &Binary, module: &'a Module, name: &str) -> Option<FunctionRef<'a>> {
    let (disassembler, name_of) = (Disassembler::new(module, &PrintOptions::default()), function_names(module));
    let wanted = |candidate: &str| candidate.trim_start_matches('%') == name;
    module.functions().find(|it| is_wanted(it.id(), &name_of(it.id()), &binary.name(it.id(), &disassembler), &wanted))
}

pub fn flow_graphs(binary: &Binary, wanted: &dyn Fn(&str) -> bool) -> Outcome<Vec<FlowGraph>> {
    let module = binary.module()?;
    let disassembler = Disassembler::new(&module, &PrintOptions::default());
    let (offsets, name_of): (Vec<_>, _) = (module.offsets().collect(), function_names(&module));
    let label = |id| format!("%{}", binary.name(id, &disassembler));
    let place = |at: InstructionId| {
        let mut place =
            Place { offset: offsets[at.0 as usize], function: None, instruction: NonZeroU32::new(at.0 + 1) };
        binary.relocate_place(&mut place);
        place
    };
    let mut graphs = Vec::new();
    for function in module.functions() {
        let id = function.id();
        let name = Some(name_of(id)).filter(|name| *name != id.to_string()).unwrap_or_else(|| label(id));
        if !is_wanted(id, &name, &label(id), wanted) {
            continue;
        }
        let nodes: HashMap<Id, Node> = function.blocks().map(BlockRef::id).zip((0..).map(Node)).collect();
        let describe = |block: BlockRef| {
            let named = block.instructions().flat_map(|(_, instruction)| structure_of(instruction));
            let last = InstructionId(block.range().end.0 - 1);
            Block {
                label: label(block.id()),
                places: place(block.range().start)..=place(last),
                structure: named.filter_map(|(id, kind)| Some((*nodes.get(&id)?, kind))).collect(),
            }
        };
        let graph = FlowGraph { name, blocks: function.blocks().map(describe).collect(), successors: function.flow() };
        graphs.extend((!graph.blocks.is_empty()).then_some(graph));
    }
    Ok(graphs)
}

/// The blocks that a merge instruction names, each with its role.
fn structure_of(instruction: Instruction) -> Vec<(Id, &'static str)> {
    if let Some(merge) = instruction.view::<view::LoopMerge>() {
        return vec![(merge.merge_block(), "merge"), (merge.continue_target(), "continue")];
    }
    Vec::from_iter(instruction.view::<view::SelectionMerge>().map(|merge| (merge.merge_block(), "merge")))
}
