//! `spvBinaryParse`

use std::borrow::Cow;
use std::ffi::c_void;

use irkit::model::spirv::{
    ByteOrder, Definitions, Header, Id, Instruction, InstructionId, Lookup, NumberType, Op, Operand, OperandFault,
};
use irkit::reader::spirv::Stream;
use irkit::spec::spirv::{Entry, Kind, OperandDef, Quantifier};

use crate::boundary::{Failure, In, Outcome, Position};
use crate::diagnostic::{DiagnosticOut, report};
use crate::environment::ContextIn;
use crate::operand_types::{ext_inst_type, fp_encoding, number_kind, operand_type};
use crate::result::Code;

/// `spv_parsed_operand_t`
#[repr(C)]
struct ParsedOperand {
    offset: u16,
    word_count: u16,
    ty: u32,
    number_kind: u32,
    number_bit_width: u32,
    fp_encoding: u32,
}

/// `spv_parsed_instruction_t`
#[repr(C)]
struct ParsedInstruction {
    words: *const u32,
    word_count: u16,
    opcode: u16,
    ext_inst_type: u32,
    type_id: u32,
    result_id: u32,
    operands: *const ParsedOperand,
    operand_count: u16,
}

/// `spv_parsed_header_fn_t`: the byte order, and then the five words.
type HeaderCallback = extern "C" fn(*mut c_void, u32, u32, u32, u32, u32, u32) -> Code;
/// `spv_parsed_instruction_fn_t`
type InstructionCallback = extern "C" fn(*mut c_void, *const ParsedInstruction) -> Code;

/// Describes one instruction after another, in the same memory.
struct Describer<'a> {
    definitions: Definitions<'a>,
    operands: Vec<ParsedOperand>,
    /// What the grammar has yet to come, the next one last. Only it tells scopes and semantics from other ids.
    expected: Vec<OperandDef>,
}

impl Describer<'_> {
    /// `words` starts with the instruction's first word.
    fn describe(&mut self, at: InstructionId, instruction: Instruction, words: &[u32]) -> Outcome<ParsedInstruction> {
        let Self { definitions, operands, expected } = self;
        operands.clear();
        expected.clear();
        expected.extend(instruction.op.entry().map_or(&[][..], Entry::operands).iter().rev());
        let (mut set, mut has_zero_id) = (None, false);
        let decoded = instruction.visit_operands(definitions, |position, operand| {
            let next = expected.pop_if(|next| next.quantifier != Quantifier::Any).map(|next| next.kind);
            expect_parameters(operand, expected);
            match operand {
                Operand::ExtOp(named, _) => set = Some(named),
                Operand::ResultType(id) | Operand::Result(id) | Operand::Id(id) => has_zero_id |= id == Id(0),
                _ => {}
            }
            operands.push(parsed(position, operand, next));
        });
        let result = instruction.result();
        match decoded {
            _ if has_zero_id => return Err(Failure::new(Code::INVALID_ID, "an id is 0")),
            _ if let Some(id) = result.filter(|&id| definitions.position(id) != Some(at)) => {
                return Err(Failure::new(Code::INVALID_ID, format!("{id} is defined again")));
            }
            Err(error) if matches!(error.fault, OperandFault::UnknownSet(_)) => {
                return Err(Failure::new(Code::INVALID_ID, error.to_string()));
            }
            Err(error) => return Err(Failure::new(Code::INVALID_BINARY, error.to_string())),
            Ok(())
                if instruction.op == Op::ExtInstImport && result.and_then(|id| definitions.ext_set(id)).is_none() =>
            {
                return Err(Failure::new(Code::INVALID_BINARY, "this extended instruction set is not known"));
            }
            Ok(()) => {}
        }
        Ok(ParsedInstruction {
            words: words.as_ptr(),
            word_count: instruction.words.len() as u16 + 1,
            opcode: instruction.op.0,
            ext_inst_type: set.map_or(0, ext_inst_type),
            type_id: instruction.result_type().map_or(0, |id| id.0),
            result_id: result.map_or(0, |id| id.0),
            operands: operands.as_ptr(),
            operand_count: operands.len() as u16,
        })
    }
}

/// Notes the operands that an operand calls for.
fn expect_parameters(operand: Operand, expected: &mut Vec<OperandDef>) {
    let start = expected.len();
    match operand {
        Operand::Enumerant(_, entry) => expected.extend(entry.operands()),
        Operand::Mask(kind, mask) => {
            expected.extend(Kind::bits(mask).filter_map(|bit| kind.enumerant(bit)).flat_map(Entry::operands));
        }
        _ => {}
    }
    expected[start..].reverse();
}

fn parsed(position: usize, operand: Operand, expected: Option<Kind>) -> ParsedOperand {
    let (kind, word_count, number) = match operand {
        Operand::ResultType(_) => (Kind::IdResultType, 1, None),
        Operand::Result(_) => (Kind::IdResult, 1, None),
        Operand::Id(_) if let Some(kind @ (Kind::IdScope | Kind::IdMemorySemantics)) = expected => (kind, 1, None),
        Operand::Id(_) => (Kind::IdRef, 1, None),
        Operand::Integer(_) => (Kind::LiteralInteger, 1, Some(NumberType::Int { width: 32, signed: false })),
        Operand::Float(_) => (Kind::LiteralFloat, 1, Some(NumberType::Float { width: 32, encoding: None })),
        Operand::Number(ty, words) => (Kind::LiteralContextDependentNumber, words.len(), Some(ty)),
        Operand::String(string) => (Kind::LiteralString, string.0.len(), None),
        Operand::Enumerant(kind, _) | Operand::Mask(kind, _) => (kind, 1, None),
        Operand::ExtOp(..) => (Kind::LiteralExtInstInteger, 1, None),
        Operand::SpecOp(_) => (Kind::LiteralSpecConstantOpInteger, 1, None),
    };
    ParsedOperand {
        offset: position as u16 + 1,
        word_count: word_count as u16,
        ty: operand_type(kind),
        number_kind: number.map_or(0, number_kind),
        number_bit_width: number.map_or(0, NumberType::width),
        fp_encoding: number.map_or(0, fp_encoding),
    }
}

/// A callback goes on with success, and any other code is that of the whole call.
fn go_on(code: Code) -> Outcome {
    if code == Code::SUCCESS { Ok(()) } else { Err(Failure { code, position: Position::default(), message: None }) }
}

#[unsafe(export_name = symbol!("spvBinaryParse"))]
extern "C" fn parse(
    context: ContextIn,
    user_data: *mut c_void,
    words: In<u32>,
    word_count: usize,
    on_header: Option<HeaderCallback>,
    on_instruction: Option<InstructionCallback>,
    diagnostic: DiagnosticOut,
) -> Code {
    report(&diagnostic, || {
        context.environment()?;
        // SAFETY: the count belongs to the pointer.
        let mut words = Cow::Borrowed(unsafe { words.array(word_count, "words") }?);
        let Header { byte_order, version, generator, bound, schema } = Stream::from_words(&words)?.header;
        if words[0] != Header::MAGIC {
            words.to_mut().iter_mut().for_each(|word| *word = word.swap_bytes());
        }
        if let Some(callback) = on_header {
            let endianness = u32::from(byte_order == ByteOrder::Big);
            go_on(callback(user_data, endianness, Header::MAGIC, version.0, generator.0, bound, schema))?;
        }
        let (module, damage) = Stream::from_words(&words)?.into_module();
        let mut describer =
            Describer { definitions: Definitions::new(&module), operands: Vec::new(), expected: Vec::new() };
        for ((at, instruction), offset) in module.range(InstructionId(0)..module.end()).zip(module.offsets()) {
            let parsed = describer.describe(at, instruction, &words[offset as usize / 4..]);
            let parsed = parsed.map_err(|failure| failure.at_index(at.0 as usize + 1))?;
            if let Some(callback) = on_instruction {
                go_on(callback(user_data, &parsed))?;
            }
        }
        damage.map_or(Ok(()), |damage| Err(damage.into()))
    })
}
