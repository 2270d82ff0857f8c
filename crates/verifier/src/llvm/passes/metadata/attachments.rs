//! The short irregular rules for the attachments of instructions.

use foldhash::HashSet;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;

use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Search, Site};

pub fn accuracy(cx: &Context, node: MetadataId) -> Check {
    const POSITIVE_AND_FINITE: std::ops::Range<u64> = 1..f32::INFINITY.to_bits() as u64;
    let value = if let Some(&[operand]) = cx.operands(node) { cx.constant(operand) } else { None };
    let float = value.filter(|&value| cx.types[cx.type_of(value)] == Type::Float(FloatKind::Float));
    let fits = matches!(float.and_then(|it| cx.scope.constant(it)), Some(Constant::Float(bits)) if POSITIVE_AND_FINITE.contains(&bits));
    ensure!(cx, fits, METADATA_ATTACHMENT, "!fpmath must be one finite, positive float")
}

/// Pairs of the position of a pointer operand and its hints.
pub fn cache_hints(cx: &Context, site: Site, node: MetadataId) -> Check {
    use Opcode::*;
    // The positions are those of LLVM's own instructions.
    let mut operands = cx.list(Search::Parameters, site.operands).to_vec();
    let accesses_memory = match CallSite::of(cx, site) {
        Some(call) => {
            operands = call.arguments.to_vec();
            call.callee.is_some() && call.memory() != MemoryEffects::NONE
        }
        None if site.opcode() == Store => {
            operands.reverse();
            true
        }
        None => matches!(site.opcode(), Load | AtomicRmw | CmpXchg | VaArg | Fence),
    };
    ensure!(
        cx,
        accesses_memory,
        METADATA_ATTACHMENT,
        "!mem.cache_hint needs an instruction or an intrinsic that accesses memory"
    )?;
    let (pairs, rest) = cx.items(node).as_chunks::<2>();
    ensure!(cx, rest.is_empty(), METADATA_ATTACHMENT, "!mem.cache_hint must be pairs of a position and hints")?;
    let mut previous = None;
    for &[position, hints] in pairs {
        let position = cx.integer(position).and_then(|(position, _)| usize::try_from(position).ok());
        let is_pointer = position.and_then(|it| operands.get(it)).is_some_and(|&it| cx.is(cx.type_of(it), POINTER));
        let fits = is_pointer && position > std::mem::replace(&mut previous, position);
        ensure!(
            cx,
            fits,
            METADATA_ATTACHMENT,
            "the positions in !mem.cache_hint must ascend, and be those of pointers"
        )?;
        let (entries, rest) = cx.items(hints).as_chunks::<2>();
        let mut keys = HashSet::default();
        let is_entry = |&[key, value]: &[_; 2]| {
            let is_new = cx.string(key).is_some_and(|key| keys.insert(cx.list(Search::Names, key)));
            is_new && (cx.string(value).is_some() || cx.integer(value).is_some())
        };
        let fits = cx.node(hints).is_some() && rest.is_empty() && entries.iter().all(is_entry);
        ensure!(cx, fits, METADATA_ATTACHMENT, "cache hints are distinct strings, each with a string or an integer")?;
    }
    Ok(())
}
