//! `info`, `dump` and `cfg`.

use std::collections::HashMap;
use std::io::Write;
use std::num::NonZeroU32;
use std::ops::Range;

use irkit_model::graph::Node;
use irkit_model::spirv::spec::{AddressingModel, Capability, ExecutionModel, MemoryModel, SourceLanguage};
use irkit_model::spirv::{
    ByteOrder, Definitions, Header, Id, Instruction, InstructionId, LiteralString, Lookup, Module, Op, Operand,
};
use irkit_model::{Format, Limits, Place, excerpt};
use irkit_reader::spirv::Stream;
use irkit_text::spirv::{Damage, Disassembler, PrintOptions};

use super::binary::Binary;
use crate::input::formats::driver::{Failure, Outcome};
use crate::views::{Block, FlowGraph, Function, Info};

/// A function, from its `OpFunction` to its `OpFunctionEnd`.
pub struct Extent {
    pub id: Id,
    pub instructions: Range<InstructionId>,
}

pub fn functions(module: &Module) -> Vec<Extent> {
    let (mut functions, mut is_open) = (Vec::<Extent>::new(), false);
    for (at, instruction) in module.range(InstructionId(0)..module.end()) {
        if instruction.op == Op::Function {
            functions.push(Extent { id: instruction.result().unwrap_or_default(), instructions: at..at });
            is_open = true;
        }
        if let Some(function) = functions.last_mut().filter(|_| is_open) {
            function.instructions.end = InstructionId(at.0 + 1);
            is_open = instruction.op != Op::FunctionEnd;
        }
    }
    functions
}

/// The name of each function: that of its first entry point, its debug name, or else its id.
pub fn function_names<'a>(module: &'a Module) -> impl Fn(Id) -> String + use<'a> {
    let mut names = HashMap::new();
    for instruction in module.instructions().take_while(|instruction| instruction.op != Op::Function) {
        let (id, name): (Id, LiteralString) = match instruction.op {
            Op::EntryPoint => instruction.fields::<(u32, _)>().1,
            Op::Name => instruction.fields(),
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
                let (addressing, memory): (AddressingModel, MemoryModel) = instruction.fields();
                models.push(format!("{addressing} {memory}"));
            }
            Op::Source if sources.is_empty() => {
                let (language, version): (SourceLanguage, u32) = instruction.fields();
                sources.push(format!("{language} {version}"));
            }
            Op::Capability => capabilities.push(instruction.fields::<Capability>().to_string()),
            Op::Extension => extensions.push(instruction.fields::<LiteralString>().to_string()),
            Op::ExtInstImport => imports.push(instruction.fields::<LiteralString>().to_string()),
            Op::EntryPoint => entry_points.push(instruction.fields::<(ExecutionModel, Id, LiteralString)>()),
            _ => in_function |= instruction.op == Op::Function,
        }
        let part = match instruction.op {
            Op::Capability | Op::Extension | Op::ExtInstImport | Op::MemoryModel => 0,
            Op::EntryPoint | Op::ExecutionMode | Op::ExecutionModeId => 0,
            Op::Name | Op::MemberName => 2,
            Op::Line | Op::NoLine => 6,
            op if op.is_debug() => 1,
            op if op.is_annotation() || op == Op::DecorationGroup => 3,
            op if op.is_extended()
                && definitions.ext_set(instruction.fields()).is_some_and(|set| set.is_debug_info()) =>
            {
                5
            }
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

fn list_functions(module: &Module, entry_points: &[(ExecutionModel, Id, LiteralString)]) -> Vec<Function> {
    let (name_of, mut roles, mut list) = (function_names(module), HashMap::<_, Vec<_>>::new(), Vec::new());
    for (model, id, name) in entry_points {
        roles.entry(*id).or_default().push((format!("{model} entry point").into(), name.to_string()));
    }
    for Extent { id, instructions } in functions(module) {
        let mut body = module.range(instructions).map(|(_, instruction)| instruction);
        let bytes = body.clone().map(size).sum();
        let kind = if body.any(|instruction| instruction.op == Op::Label) { "function" } else { "declaration" };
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
pub fn find_function(binary: &Binary, module: &Module, name: &str) -> Option<Extent> {
    let (disassembler, name_of) = (Disassembler::new(module, &PrintOptions::default()), function_names(module));
    let wanted = |candidate: &str| candidate.trim_start_matches('%') == name;
    functions(module)
        .into_iter()
        .find(|it| is_wanted(it.id, &name_of(it.id), &binary.name(it.id, &disassembler), &wanted))
}

pub fn flow_graphs(binary: &Binary, wanted: &dyn Fn(&str) -> bool) -> Outcome<Vec<FlowGraph>> {
    let module = binary.module()?;
    let (definitions, disassembler) = (Definitions::new(&module), Disassembler::new(&module, &PrintOptions::default()));
    let (offsets, name_of): (Vec<_>, _) = (module.offsets().collect(), function_names(&module));
    let label = |id| format!("%{}", binary.name(id, &disassembler));
    let place = |at: InstructionId| {
        let mut place =
            Place { offset: offsets[at.0 as usize], function: None, instruction: NonZeroU32::new(at.0 + 1) };
        binary.relocate_place(&mut place);
        place
    };
    let mut graphs = Vec::new();
    for Extent { id, instructions } in functions(&module) {
        let name = Some(name_of(id)).filter(|name| *name != id.to_string()).unwrap_or_else(|| label(id));
        if !is_wanted(id, &name, &label(id), wanted) {
            continue;
        }
        let body = module.range(instructions);
        let labels = body.clone().filter(|(_, it)| it.op == Op::Label).map(|(_, it)| it.result().unwrap_or_default());
        let nodes: HashMap<Id, Node> = labels.zip((0..).map(Node)).collect();
        let (mut blocks, mut successors) = (Vec::new(), Vec::new());
        for (at, instruction) in body {
            if instruction.op == Op::Label {
                let label = label(instruction.result().unwrap_or_default());
                blocks.push(Block { label, places: place(at)..=place(at), structure: Vec::new() });
                successors.push(Vec::new());
            }
            let Some((block, targets)) = blocks.last_mut().zip(successors.last_mut()) else { continue };
            block.places = *block.places.start()..=place(at);
            if matches!(instruction.op, Op::SelectionMerge | Op::LoopMerge) {
                let targets = instruction.fields::<[Id; 2]>().into_iter().zip(["merge", "continue"]);
                let targets = targets.take(if instruction.op == Op::LoopMerge { 2 } else { 1 });
                block.structure.extend(targets.filter_map(|(id, kind)| Some((*nodes.get(&id)?, kind))));
            } else if instruction.op.is_branch() {
                _ = instruction.visit_operands(&definitions, |_, operand| {
                    if let Operand::Id(id) = operand {
                        targets.extend(nodes.get(&id).copied());
                    }
                });
            }
        }
        let mut graph = FlowGraph { name, blocks, ..FlowGraph::default() };
        successors.into_iter().for_each(|targets| _ = graph.successors.push(targets));
        graphs.extend((!graph.blocks.is_empty()).then_some(graph));
    }
    Ok(graphs)
}
