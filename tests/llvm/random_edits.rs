//! No sequence of edits makes a library panic, or makes the written file another module than was verified and printed.

use std::sync::LazyLock;

use irkit_model::llvm::debug::{DebugScope, DebugVariable};
use irkit_model::llvm::*;
use irkit_model::{Dominators, Literal, Span};
use irkit_reader::llvm::read;
use irkit_verifier::llvm::verify;
use irkit_writer::llvm::{convert_to, write};

use self::Step::*;
use super::editing::{calls, debug_program};
use super::text::{DEBUG_INFO, GLOBALS, INSTRUCTIONS};
use crate::edit_sequences::{self, Edit, Kind, Pick, Sequence};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Reopen,
    Hook,
    Compute,
    Define,
    Split,
    EraseUnused,
    Mark,
    BuildAny,
    PushAny,
    ReplaceAny,
    EraseAny,
    RemoveAny,
    SplitAny,
    AttributeAny,
    DescribeAny,
    ConstantAny,
    SetInstruction,
    SetGlobal,
    SetNode,
    SetValue,
    SetType,
    Truncate,
    Strip,
}

impl Kind for Step {
    const RIGHT: &[Self] = &[Reopen, Hook, Compute, Define, Split, EraseUnused, Mark];
    #[rustfmt::skip]
    const WRONG: &[Self] = &[
        BuildAny, BuildAny, PushAny, PushAny, ReplaceAny, ReplaceAny, EraseAny, RemoveAny, SplitAny, AttributeAny,
        DescribeAny, ConstantAny, SetInstruction, SetGlobal, SetNode, SetValue, SetType, Truncate, Strip,
    ];
}

/// The first two have nothing that restricts where code may go.
static STARTS: LazyLock<Vec<Module>> = LazyLock::new(|| {
    let typed = convert_to(calls(), Era::new(14, 0), &Default::default()).unwrap().module;
    let samples = [INSTRUCTIONS, DEBUG_INFO, GLOBALS].map(|file| read(file).unwrap());
    [calls(), debug_program::debug_program().unwrap(), typed].into_iter().chain(samples).collect()
});

/// An edit's arguments, as things of the module.
struct Chosen {
    picks: [Pick; 4],
    /// An instruction that the module had when the editor was made.
    at: InstructionKey,
}

impl Chosen {
    /// Several choices are made from each pick, so each is stirred with its own `salt`.
    fn pick(&self, salt: u16) -> Pick {
        Pick(self.picks[usize::from(salt) % 4].0.wrapping_mul(2 * salt + 1).rotate_left(salt.into()))
    }

    fn index(&self, salt: u16, bound: usize) -> usize {
        self.pick(salt).near(bound as u32) as usize
    }

    fn ty(&self, salt: u16, module: &Module) -> TypeId {
        TypeId(self.index(salt, module.types.len()) as u32)
    }

    fn global(&self, salt: u16, module: &Module) -> GlobalId {
        GlobalId(self.index(salt, module.globals.len()) as u32)
    }

    fn metadata(&self, salt: u16, module: &Module) -> MetadataId {
        let index = self.index(salt, module.store.metadata.len());
        if self.pick(salt + 1).0.is_multiple_of(16) { MetadataId::local(index % 8) } else { MetadataId::module(index) }
    }

    fn block(&self, salt: u16) -> BlockId {
        BlockId(self.index(salt, 3) as u32)
    }

    fn value(&self, salt: u16, module: &Module) -> ValueId {
        match self.pick(salt + 1).0 % 32 {
            0 => self.block(salt).into(),
            1 => self.metadata(salt, module).into(),
            2..14 => ValueId::module(self.index(salt, module.store.values.len())),
            _ => ValueId::local(self.index(salt, 12)),
        }
    }

    fn position(&self) -> Position {
        let block = BlockKey { function: self.at.function, id: self.block(5) };
        let all = [Position::Before(self.at), Position::After(self.at), Position::Start(block), Position::End(block)];
        self.pick(6).of(all).unwrap()
    }

    fn detail(&self, module: &Module) -> Detail {
        let (ty, small) = (self.ty(7, module), |salt| self.index(salt, 7) as u8);
        let (align, ordering, failure_ordering) = (Align(small(8)), Ordering(small(9)), Ordering(small(10)));
        let (operation, scope) = (RmwOperation(small(11)), SyncScope(self.index(12, 1) as u32));
        let call = Call { ty, convention: Convention(self.index(8, 9) as u16), attributes: None, bundles: Span::EMPTY };
        let details = [
            Detail::None,
            Detail::Compare(Predicate(self.index(8, 42) as u8)),
            Detail::Access(Access { align, ordering, failure_ordering, operation, scope }),
            Detail::Allocation(Allocation { ty, align, space: AddressSpace(self.index(9, 0) as u32) }),
            Detail::Source(ty),
            Detail::Call(call),
        ];
        let fitting = details.into_iter().find(|detail| detail.kind() == self.opcode().definition().detail);
        fitting.filter(|_| !self.pick(13).0.is_multiple_of(8)).or(self.pick(14).of(details)).unwrap()
    }

    fn opcode(&self) -> Opcode {
        *self.pick(15).of(Opcode::ALL).unwrap()
    }
}

fn edit_rightly(editor: &mut Editor, kind: Step, chosen: &Chosen) -> Result<(), EditError> {
    let (at, plain) = (chosen.at, editor.module().function_type(TypeId::VOID, &[TypeId::I32], false));
    let is_phi = editor.instruction(at).is_some_and(|instruction| instruction.opcode == Opcode::Phi);
    match kind {
        Hook | Compute if !is_phi => {
            let hook = editor.get_or_declare("hook", plain)?;
            let mut b = editor.at(Position::Before(at))?;
            let number = b.constant(TypeId::I32, chosen.pick(1).0);
            let sum = b.add(number, number);
            (kind == Hook).then(|| b.call(hook, &[sum]));
        }
        Define => {
            let function = editor.get_or_declare(&format!("new{}", chosen.pick(1).0 % 4), plain)?;
            editor.define(function)?.ret(None);
        }
        Split => _ = editor.split_block(at)?,
        EraseUnused if editor.instruction(at).is_some_and(|it| !it.opcode.is_terminator()) => editor.erase(at)?,
        Mark => editor.set_attribute(at.function, AttributeTarget::Function, AttributeKind::NOUNWIND)?,
        _ => {}
    }
    Ok(())
}

fn edit_wrongly(editor: &mut Editor, kind: Step, chosen: &Chosen) -> Result<(), EditError> {
    let (module, at) = (editor.module(), chosen.at);
    let values @ [x, y, z] = [0, 2, 16].map(|salt| chosen.value(salt, module));
    let (ty, detail, global) = (chosen.ty(1, module), chosen.detail(module), chosen.global(1, module));
    let (metadata, symbol) = (chosen.metadata(2, module), module.symbol(global));
    let number = Literal::Int(i128::from(chosen.pick(2).0 as i16) << (chosen.pick(3).0 % 70));
    match kind {
        BuildAny => {
            let mut b = editor.at(chosen.position())?;
            match chosen.pick(7).0 % 12 {
                0 => _ = b.add(x, y),
                1 => _ = b.select(x, y, z),
                2 => b.store(x, y),
                3 => _ = b.load(ty, x),
                4 => _ = b.alloca(ty),
                5 => _ = b.field_address(ty, x, chosen.index(3, 1) as u32),
                6 => _ = b.insert(x, y, &[chosen.index(3, 1) as u32]),
                7 => _ = symbol.map(|callee| b.call(callee, &values[..chosen.index(3, 1) % 4])),
                8 => b.add_incoming(x, y, chosen.block(3)),
                9 => _ = b.cast(chosen.opcode(), x, ty),
                10 => _ = b.freeze(x),
                _ => {
                    let block = b.add_block();
                    b.switch_to(block);
                    b.switch(x, chosen.block(3), &[(y, block)]);
                }
            }
        }
        PushAny => {
            let (definition, targets) = (chosen.opcode().definition(), [chosen.block(3), chosen.block(4)]);
            let mut b = editor.at(chosen.position())?;
            let count = definition.operands.len().saturating_sub(chosen.pick(9).0.is_multiple_of(8).into());
            b.push(chosen.opcode(), ty, &values[..count], &targets[..definition.targets.len()], detail);
            if definition.is_terminator {
                editor.erase(at)?;
            }
        }
        ReplaceAny => editor.replace_all_uses(x.within(at.function), y.within(at.function))?,
        EraseAny => editor.erase(at)?,
        RemoveAny => editor.remove_global(global)?,
        SplitAny => _ = editor.split_block(InstructionKey { function: global, ..at })?,
        AttributeAny => {
            let values =
                [AttributeValue::None, AttributeValue::Integer(1 << (chosen.pick(3).0 % 40)), AttributeValue::Type(ty)];
            let (kind, value) = (AttributeKind(chosen.index(2, 110) as u32), chosen.pick(4).of(values).unwrap());
            let holder = chosen.pick(5).of([AttributeHolder::Global(global), AttributeHolder::Call(at)]).unwrap();
            let target = AttributeTarget::from_wire((chosen.index(6, 2) as u32).wrapping_sub(1));
            editor.set_attribute(holder, target, Attribute { kind, value })?;
        }
        DescribeAny => {
            let mut b = editor.at(chosen.position())?;
            match chosen.pick(7).0 % 4 {
                0 => b.set_subprogram(DebugScope(metadata)),
                1 => b.enter_scope(DebugScope(metadata)),
                2 => b.name(y, "name"),
                _ => b.describe_variable(DebugVariable(metadata), x),
            }
            b.freeze(x);
        }
        ConstantAny => {
            let module = editor.module_mut();
            let constant = match chosen.pick(7).0 % 4 {
                0 => module.add_number(ty, number)?,
                1 => module.add_aggregate(ty, &[x, y]),
                2 => module.add_constant(ty, Constant::Float(chosen.pick(3).0.into())),
                _ => {
                    let count = chosen.opcode().definition().operands.len();
                    let expression =
                        Expression::new(chosen.opcode(), module.store.operands.add(values[..count].to_vec()));
                    let expression = module.store.expressions.push(expression);
                    module.add_constant(ty, Constant::Expression(expression))
                }
            };
            module.add_variable("", constant);
        }
        _ => edit_rightly(editor, kind, chosen)?,
    }
    Ok(())
}

fn set_fields(module: &mut Module, kind: Step, chosen: &Chosen) -> Option<()> {
    let (ty, value, detail) = (chosen.ty(1, module), chosen.value(2, module), chosen.detail(module));
    let (global, metadata) = (chosen.global(0, module), chosen.metadata(4, module));
    let (which, number) = (chosen.pick(7).0, chosen.index(9, 20));
    match kind {
        SetInstruction => {
            let body = module.globals.get_mut(chosen.at.function)?.body.as_mut()?;
            let instruction = body.instructions_mut().get_mut(chosen.at.id.0 as usize)?;
            let operands = instruction.operands;
            match which % 6 {
                0 => instruction.opcode = chosen.opcode(),
                1 => instruction.ty = ty,
                2 => instruction.detail = detail,
                3 => instruction.flags |= Flags(1 << (number % 32)),
                4 => chosen.pick(3).of(body.instructions_mut().chunks_mut(2))?.reverse(),
                _ => *chosen.pick(3).of(body.store.operands.list_mut(operands))? = value,
            }
        }
        SetGlobal => {
            let global = module.globals.get_mut(global)?;
            match which % 6 {
                0 => global.ty = ty,
                1 => global.initializer = Some(value),
                2 => global.has_body ^= true,
                3 => {
                    global.kind = chosen.pick(3).of([GlobalKind::Function, GlobalKind::Alias, GlobalKind::Variable])?
                }
                4 => global.attachments.push(Attachment { kind: AttachmentKind(number as u32), node: metadata }),
                _ => global.set_number(*chosen.pick(3).of(irkit_spec::llvm::GlobalNumber::ALL)?, number as u64)?,
            }
        }
        SetNode => {
            let Metadata::Node(node) = chosen.pick(0).of(&mut module.store.metadata)? else { return None };
            match which % 8 {
                0 => node.kind = *chosen.pick(3).of(NodeKind::DEBUG_INFO)?,
                1 => node.layout = number as u8 % 4,
                2 => node.distinct ^= true,
                3..6 => *chosen.pick(3).of(module.store.numbers.list_mut(node.numbers))? = number as u64,
                _ => {
                    *chosen.pick(3).of(module.store.references.list_mut(node.references))? =
                        (number > 3).then_some(metadata)
                }
            }
        }
        SetValue => chosen.pick(0).of(&mut module.store.values)?.ty = ty,
        SetType => {
            let all = [
                Type::Array { element: ty, length: 2 },
                Type::Integer(number as u32),
                Type::Opaque { name: Str::EMPTY },
            ];
            module.types.replace(chosen.ty(0, module), chosen.pick(3).of(all)?)
        }
        Truncate => match which % 5 {
            0 => _ = module.globals.values_mut().pop(),
            1 => _ = module.store.values.pop(),
            2 => _ = module.store.metadata.pop(),
            3 => _ = module.store.bytes.values_mut().pop(),
            _ => _ = module.attributes.lists.values_mut().pop(),
        },
        Strip => module.strip_debug().ok()?,
        _ => {}
    }
    Some(())
}

fn chosen(keys: &[InstructionKey], edit: &Edit<Step>) -> Chosen {
    let nothing = InstructionKey { function: GlobalId(0), id: InstructionId(0) };
    Chosen { picks: edit.picks, at: edit.picks[0].of(keys.iter().copied()).unwrap_or(nothing) }
}

fn text(module: &Module) -> Option<String> {
    let mut text = Vec::new();
    irkit_text::llvm::print(module, &Default::default(), &mut text).ok()?;
    String::from_utf8(text).ok()
}

fn holds(sequence: Sequence<Step>) {
    let start = usize::from(sequence.start.0) % STARTS.len();
    let mut module = STARTS[start].clone();
    let ends_session = |edit: &Edit<Step>| edit.kind == Reopen || edit.kind as u8 >= SetInstruction as u8;
    for session in sequence.edits.split_inclusive(ends_session) {
        let keys = Vec::from_iter(module.functions().flat_map(FunctionRef::instructions).map(|it| it.key));
        let mut editor = module.edit();
        session.iter().for_each(|edit| _ = edit_wrongly(&mut editor, edit.kind, &chosen(&keys, edit)));
        drop(editor);
        session.iter().for_each(|edit| _ = set_fields(&mut module, edit.kind, &chosen(&keys, edit)));
    }
    for function in module.functions() {
        function.flow().map(|flow| Dominators::of(&flow));
        function.instructions().for_each(|instruction| _ = (instruction.callee(), instruction.source_place()));
    }
    Sizes::new(&module.types, &module.layout());

    let (report, printed, file) = (verify(&module, &Default::default()), text(&module), write(&module));
    assert!(report.is_valid() || !sequence.is_right() || start > 2, "{}", report.diagnostics[0]);
    _ = convert_to(module, Era::new(7 + 15 * (sequence.edits.len() as u8 % 2), 0), &Default::default());
    let file = match file {
        Err(error) => return assert!(!report.is_valid(), "{error}"),
        Ok(file) => file,
    };
    let written = match read(&file) {
        Err(error) => return assert!(!report.is_valid(), "{error}"),
        Ok(written) => written,
    };
    if report.is_valid() {
        assert_eq!(verify(&written, &Default::default()).errors().next(), None);
        let (printed, written) = (printed.unwrap(), text(&written).unwrap());
        assert_eq!(printed.lines().zip(written.lines()).find(|(before, after)| before != after), None);
        edit_sequences::keep_sample(&file, "bc");
    }
}

#[test]
fn any_sequence_of_edits_is_sound() {
    edit_sequences::check(holds as fn(_));
}
