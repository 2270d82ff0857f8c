//! The link-time summary of a module, or a combined index of many, as LLVM prints them.

use std::collections::BTreeMap;

use foldhash::HashMap;
use irkit_model::llvm::bitstream::{BlockCode, RawBlock, decode_signed};
use irkit_model::llvm::{Global, Guid, Module, since};
use irkit_spec::llvm::{PathCode, SummaryCode as Code};
use md5::{Digest, Md5};

use super::{Printer, Text};

/// The oldest version whose records have today's operands.
const OLDEST_VERSION: u64 = 7;
pub const LINKAGES: [&str; 11] = [
    "external",
    "available_externally",
    "linkonce",
    "linkonce_odr",
    "weak",
    "weak_odr",
    "appending",
    "internal",
    "private",
    "extern_weak",
    "common",
];
pub const FUNCTION_FLAGS: [&str; 10] = [
    "readNone",
    "readOnly",
    "noRecurse",
    "returnDoesNotAlias",
    "noInline",
    "alwaysInline",
    "noUnwind",
    "mayThrow",
    "hasUnknownCall",
    "mustBeUnreachable",
];

pub const GLOBAL_FLAGS: [&str; 4] = ["notEligibleToImport", "live", "dsoLocal", "canAutoHide"];
pub const VARIABLE_FLAGS: [&str; 3] = ["readonly", "writeonly", "constant"];
pub const HOTNESS: [&str; 5] = ["unknown", "cold", "none", "hot", "critical"];
pub const TYPE_RESOLUTIONS: [&str; 6] = ["unsat", "byteArray", "inline", "single", "allOnes", "unknown"];
pub const CALL_RESOLUTIONS: [&str; 3] = ["indir", "singleImpl", "branchFunnel"];
pub const ARGUMENT_RESOLUTIONS: [&str; 4] = ["indir", "uniformRetVal", "uniqueRetVal", "virtualConstProp"];

type Record<'a> = (Code, &'a [u64]);

/// A record that sums up a global, after the records that add to it.
type Summary<'a> = (Vec<Record<'a>>, Record<'a>);

#[derive(Default)]
struct Index<'a> {
    /// By their number in the file.
    modules: BTreeMap<u64, (Vec<u8>, Vec<u64>)>,
    module_slots: HashMap<u64, usize>,
    /// The name and the summaries of each global, by its hash.
    globals: BTreeMap<u64, (&'a [u8], Vec<Summary<'a>>)>,
    hashes: HashMap<u64, u64>,
    slots: HashMap<u64, usize>,
    vtables: BTreeMap<&'a [u8], &'a [u64]>,
    type_ids: BTreeMap<u64, (&'a [u8], &'a [u64])>,
    type_slots: HashMap<u64, usize>,
    flags: u64,
    block_count: u64,
    has_promotion_flag: bool,
}

pub fn hash(parts: &[&[u8]]) -> u64 {
    let digest = parts.iter().fold(Md5::new(), Digest::chain_update).finalize();
    digest.first_chunk().copied().map_or(0, u64::from_le_bytes)
}

/// The hash of a global's name, which for a local one includes its source file.
fn global_hash(module: &Module, global: &Global) -> u64 {
    if global.guid != Guid::default() {
        return global.guid.0;
    }
    let (name, file) = (module.str(global.name), module.str(module.source_filename));
    let name = name.strip_prefix(b"\x01").unwrap_or(name);
    if global.is_local() {
        hash(&[if file.is_empty() { b"<unknown>" } else { file }, b";", name])
    } else {
        hash(&[name])
    }
}

fn table_string(module: &Module, offset: u64, size: u64) -> &[u8] {
    module.str(module.string_table.slice(offset as usize, size as usize).unwrap_or_default())
}

impl<'a> Index<'a> {
    fn new(module: &'a Module, summary: &'a RawBlock, name: &str) -> Option<Self> {
        let mut index = Self { has_promotion_flag: module.era >= since::STORED_GUIDS, ..Self::default() };
        for (code, operands) in
            module.kept.iter().filter(|block| block.code == BlockCode::MODULE_PATHS).flat_map(RawBlock::records)
        {
            match (PathCode(code), operands) {
                (PathCode::PATH, [number, path @ ..]) => {
                    _ = index.modules.insert(*number, (path.iter().map(|&byte| byte as u8).collect(), vec![0; 5]))
                }
                (PathCode::HASH, _) => index.modules.last_entry()?.get_mut().1 = operands.to_vec(),
                _ => {}
            }
        }
        if index.modules.is_empty() {
            index.modules.insert(0, (name.into(), module.hash.unwrap_or_default().map(u64::from).into()));
        }
        for (id, global) in module.globals.iter() {
            index.add_global(id.0.into(), global_hash(module, global), module.str(global.name));
        }
        let mut additions = Vec::new();
        for (code, operands) in summary.records() {
            match (Code(code), operands) {
                (Code::VERSION, &[version]) if version < OLDEST_VERSION => return None,
                (Code::FLAGS, &[flags]) => index.flags = flags,
                (Code::BLOCK_COUNT, &[count]) => index.block_count = count,
                (Code::VALUE_GUID, &[value, hash]) => index.add_global(value, hash, b""),
                (Code::VALUE_GUID, &[value, high, low]) => index.add_global(value, high << 32 | low, b""),
                (Code::TYPE_ID_VTABLES, &[offset, size, ref rest @ ..]) => {
                    _ = index.vtables.insert(table_string(module, offset, size), rest)
                }
                (Code::TYPE_ID, &[offset, size, ref rest @ ..]) => {
                    let name = table_string(module, offset, size);
                    index.type_ids.insert(hash(&[name]), (name, rest));
                }
                (code @ (Code(1..=8) | Code::FREQUENCY_FUNCTION | Code::VTABLE), [value, ..]) => {
                    index
                        .globals
                        .get_mut(index.hashes.get(value)?)?
                        .1
                        .push((std::mem::take(&mut additions), (code, operands)));
                }
                (code @ (Code(11..=15) | Code::PARAMETER_ACCESS), _) => additions.push((code, operands)),
                _ => {}
            }
        }
        let mut by_path: Vec<_> = index.modules.iter().collect();
        by_path.sort_by_key(|(_, (path, _))| path);
        index.module_slots = by_path.into_iter().map(|(&number, _)| number).zip(0..).collect();
        index.slots = index.globals.keys().copied().zip(index.modules.len()..).collect();
        index.type_slots = index
            .type_ids
            .keys()
            .copied()
            .zip(index.modules.len() + index.globals.len() + index.vtables.len()..)
            .collect();
        Some(index)
    }

    fn add_global(&mut self, value: u64, hash: u64, name: &'a [u8]) {
        self.hashes.insert(value, hash);
        self.globals.entry(hash).or_insert((name, Vec::new()));
    }

    fn reference<'t>(&self, out: &'t mut Text, value: u64) -> &'t mut Text {
        match self.hashes.get(&value) {
            Some(hash) => out.put("^").number(self.slots[hash]),
            None => out.put("null"),
        }
    }

    fn summary(&self, out: &mut Text, (additions, (code, operands)): &Summary) -> Option<()> {
        let is_combined = matches!(*code, Code(4..=6) | Code::COMBINED_ALIAS);
        let (module, (&flags, mut rest)) = (
            if is_combined { *operands.get(1)? } else { 0 },
            operands.get(1 + usize::from(is_combined)..)?.split_first()?,
        );
        let mut next = || rest.split_off_first().copied();
        let kind = match *code {
            Code::ALIAS | Code::COMBINED_ALIAS => "alias",
            Code::VARIABLE | Code::COMBINED_VARIABLE | Code::VTABLE => "variable",
            _ => "function",
        };
        out.put(kind)
            .put(": (module: ^")
            .number(*self.module_slots.get(&module)?)
            .put(", flags: (linkage: ")
            .put(LINKAGES.get(flags as usize & 15)?);
        out.put(", visibility: ").put(irkit_model::llvm::Visibility(flags.to_le_bytes()[1] & 3).name()?).put(", ");
        bit_fields(out, flags >> 4, &GLOBAL_FLAGS);
        out.put(", importType: ").put(if flags >> 10 & 1 == 1 { "declaration" } else { "definition" });
        if self.has_promotion_flag {
            bit_fields(out.put(", "), flags >> 11, &["noRenameOnPromotion"]);
        }
        out.put(")");
        let (references, read_only, write_only) = match kind {
            "alias" => {
                self.reference(out.put(", aliasee: "), next()?);
                (&[][..], 0, 0)
            }
            "variable" => {
                let flags = next()?;
                let count = if *code == Code::VTABLE { next()? as usize } else { rest.len() };
                let (references, functions) = rest.split_at_checked(count)?;
                bit_fields(out.put(", varFlags: ("), flags, &VARIABLE_FLAGS);
                if !functions.is_empty() {
                    out.put(", vcall_visibility: ").number(flags >> 3);
                }
                list(out.put(")"), ", vTableFuncs: ", functions.as_chunks().0, |out, &[function, offset]| {
                    self.reference(out.put("(virtFunc: "), function).put(", offset: ").number(offset).put(")")
                });
                (references, 0, 0)
            }
            _ => {
                let (instructions, flags) = (next()?, next()?);
                let (_entry_count, count, read_only, write_only) =
                    (is_combined.then(&mut next), next()?, next()?, next()?);
                let (references, calls) = rest.split_at_checked(count as usize)?;
                out.put(", insts: ").number(instructions);
                if flags != 0 {
                    bit_fields(out.put(", funcFlags: ("), flags, &FUNCTION_FLAGS).put(")");
                }
                let width = if matches!(*code, Code::FUNCTION | Code::COMBINED_FUNCTION) { 1 } else { 2 };
                list(out, ", calls: ", calls.chunks(width), |out, call| self.call(out, *code, call));
                self.type_uses(out, additions);
                additions
                    .iter()
                    .filter(|record| record.0 == Code::PARAMETER_ACCESS)
                    .for_each(|record| _ = self.parameters(out, record.1));
                (references, read_only as usize, write_only as usize)
            }
        };
        list(out, ", refs: ", references.iter().zip((1..=references.len()).rev()), |out, (&value, left)| {
            self.reference(
                out.put_if(left <= write_only, "writeonly ")
                    .put_if(left > write_only && left - write_only <= read_only, "readonly "),
                value,
            )
        });
        out.put(")");
        Some(())
    }

    fn call<'t>(&self, out: &'t mut Text, code: Code, call: &[u64]) -> &'t mut Text {
        let (bits, tail_bit) =
            (call.get(1).copied().unwrap_or(0), if code == Code::FREQUENCY_FUNCTION { 28 } else { 3 });
        self.reference(out.put("(callee: "), call[0]);
        match bits & ((1 << tail_bit) - 1) {
            0 => {}
            frequency if code == Code::FREQUENCY_FUNCTION => _ = out.put(", relbf: ").number(frequency),
            hotness => _ = out.put(", hotness: ").named(HOTNESS.get(hotness as usize).copied(), hotness),
        }
        out.put_if(bits >> tail_bit & 1 == 1, ", tail: 1").put(")")
    }

    fn type_uses(&self, out: &mut Text, additions: &[Record]) {
        let labels = [
            "typeTests: ",
            "typeTestAssumeVCalls: ",
            "typeCheckedLoadVCalls: ",
            "typeTestAssumeConstVCalls: ",
            "typeCheckedLoadConstVCalls: ",
        ];
        let of = |code: u32| additions.iter().filter(move |record| record.0.0 == code).map(|record| record.1);
        let used = labels
            .into_iter()
            .zip(Code::TYPE_TESTS.0..)
            .filter(|&(_, code)| of(code).any(|operands| !operands.is_empty()));
        list(out, ", typeIdInfo: ", used, |out, (label, code)| match Code(code) {
            Code::TYPE_TESTS => list(out, label, of(code).flatten(), |out, hash| match self.type_slots.get(hash) {
                Some(&slot) => out.put("^").number(slot),
                None => out.number(*hash),
            }),
            Code::ASSUME_CALLS | Code::CHECKED_LOAD_CALLS => {
                list(out, label, of(code).flat_map(|calls| calls.as_chunks().0), |out, call| {
                    self.virtual_call(out, call)
                })
            }
            _ => list(out, label, of(code).filter_map(<[u64]>::split_first_chunk), |out, (call, arguments)| {
                list(self.virtual_call(out.put("("), call), ", args: ", arguments, |out, &argument| {
                    out.number(argument)
                })
                .put(")")
            }),
        });
    }

    fn virtual_call<'t>(&self, out: &'t mut Text, &[hash, offset]: &[u64; 2]) -> &'t mut Text {
        match self.type_slots.get(&hash) {
            Some(&slot) => out.put("vFuncId: (^").number(slot),
            None => out.put("vFuncId: (guid: ").number(hash),
        }
        .put(", offset: ")
        .number(offset)
        .put(")")
    }

    /// Which bytes a function reaches through each parameter, itself or in the calls that it passes it to.
    fn parameters<'t>(&self, out: &'t mut Text, mut operands: &[u64]) -> &'t mut Text {
        let accesses = std::iter::from_fn(|| {
            let &[parameter, lower, upper, count] = operands.split_off(..4)?.first_chunk()?;
            Some((parameter, lower, upper, operands.split_off(..(count as usize).checked_mul(4)?)?))
        });
        let range = |out: &mut Text, lower, upper| {
            _ = out
                .put(", offset: [")
                .number(decode_signed(lower))
                .put(", ")
                .number(decode_signed(upper).wrapping_sub(1))
                .put("]")
        };
        list(out, ", params: ", accesses, |out, (parameter, lower, upper, calls)| {
            range(out.put("(param: ").number(parameter), lower, upper);
            list(out, ", calls: ", calls.as_chunks().0, |out, &[parameter, callee, lower, upper]| {
                range(self.reference(out.put("(callee: "), callee).put(", param: ").number(parameter), lower, upper);
                out.put(")")
            })
            .put(")")
        })
    }
}

fn bit_fields<'t>(out: &'t mut Text, bits: u64, names: &[&str]) -> &'t mut Text {
    names
        .iter()
        .enumerate()
        .fold(out, |out, (bit, name)| out.comma(bit).put(name).put(if bits >> bit & 1 == 1 { ": 1" } else { ": 0" }))
}

/// A label and a list in parentheses, unless the list is empty.
fn list<'t, T>(
    out: &'t mut Text,
    label: &str,
    items: impl IntoIterator<Item = T>,
    mut put: impl for<'o> FnMut(&'o mut Text, T) -> &'o mut Text,
) -> &'t mut Text {
    let start = out.len();
    for (position, item) in items.into_iter().enumerate() {
        put(if position == 0 { out.put(label).put("(") } else { out.put(", ") }, item);
    }
    out.put_if(out.len() > start, ")")
}

/// How the tests of a type id were resolved, and the calls through each offset of its tables.
fn type_resolution(out: &mut Text, module: &Module, operands: &[u64]) -> Option<()> {
    let (&[kind, width, ref optional @ ..], mut rest) = operands.split_first_chunk::<6>()?;
    let kind = TYPE_RESOLUTIONS.get(kind as usize)?;
    out.put(", summary: (typeTestRes: (kind: ").put(kind).put(", sizeM1BitWidth: ").number(width);
    for (label, &value) in [", alignLog2: ", ", sizeM1: ", ", bitMask: ", ", inlineBits: "]
        .into_iter()
        .zip(optional)
        .filter(|&(_, &value)| value != 0)
    {
        out.put(label).number(value);
    }
    out.put(")");
    let has_resolutions = !rest.is_empty();
    for position in (0..).take_while(|_| has_resolutions) {
        let Some(&[offset, kind, name, size, count]) = rest.split_off(..5).and_then(<[u64]>::first_chunk) else {
            break;
        };
        out.put(if position == 0 { ", wpdResolutions: (" } else { ", " }).put("(offset: ").number(offset);
        out.put(", wpdRes: (kind: ").put(CALL_RESOLUTIONS.get(kind as usize)?);
        if kind == 1 {
            out.put(", singleImplName: ").quoted(table_string(module, name, size));
        }
        let by_arguments = (0..count).map_while(|_| {
            let length = *rest.split_off_first()? as usize;
            Some((rest.split_off(..length)?, *rest.split_off(..4)?.first_chunk::<4>()?))
        });
        list(out, ", resByArg: ", by_arguments, |out, (arguments, [kind, info, byte, bit])| {
            arguments
                .iter()
                .enumerate()
                .fold(out.put("args: ("), |out, (position, &argument)| out.comma(position).number(argument));
            out.put("), byArg: (kind: ").named(ARGUMENT_RESOLUTIONS.get(kind as usize).copied(), kind);
            if let 1 | 2 = kind {
                out.put(", info: ").number(info);
            }
            if byte | bit != 0 { out.put(", byte: ").number(byte).put(", bit: ").number(bit) } else { out }.put(")")
        })
        .put("))");
    }
    out.put_if(has_resolutions, ")").put(")");
    Some(())
}

impl Printer<'_> {
    pub(super) fn summary(&mut self, name: &str) {
        let module = self.module;
        let summary = module.kept.iter().find(|block| block.is_summary()).filter(|_| !module.has_outdated_summary());
        let Some(index) =
            summary.filter(|_| self.failure.is_none()).and_then(|summary| Index::new(module, summary, name))
        else {
            return;
        };
        let mut slots = 0usize..;
        let mut start =
            |out: &mut Text, kind: &str| _ = out.put("^").number(slots.next().unwrap_or(0)).put(" = ").put(kind);
        let mut modules: Vec<_> = index.modules.values().collect();
        modules.sort();
        self.out.put("\n");
        for (path, hash) in modules {
            start(&mut self.out, "module: (path: ");
            list(
                self.out.quoted(if path.is_empty() { b"[Regular LTO]" } else { path }),
                ", hash: ",
                hash,
                |out, &word| out.number(word),
            )
            .put(")\n");
        }
        for (&hash, (name, summaries)) in &index.globals {
            start(&mut self.out, "gv: (");
            if name.is_empty() {
                self.out.put("guid: ").number(hash)
            } else {
                self.out.put("name: ").quoted(name)
            };
            list(&mut self.out, ", summaries: ", summaries, |out, summary| {
                index.summary(out, summary);
                out
            });
            if name.is_empty() {
                self.out.put(")\n")
            } else {
                self.out.put(") ; guid = ").number(hash).put("\n")
            };
            if !self.proceed() {
                return;
            }
        }
        // These have their numbers before the type ids, and their place after them.
        let mut vtables = Text::default();
        for (name, tables) in &index.vtables {
            start(&mut vtables, "typeidCompatibleVTable: (name: ");
            list(vtables.quoted(name), ", summary: ", tables.as_chunks().0, |out, &[offset, table]| {
                index.reference(out.put("(offset: ").number(offset).put(", "), table).put(")")
            });
            vtables.put(") ; guid = ").number(hash(&[name])).put("\n");
        }
        for (&hash, (name, operands)) in &index.type_ids {
            start(&mut self.out, "typeid: (name: ");
            type_resolution(self.out.quoted(name), module, operands);
            self.out.put(") ; guid = ").number(hash).put("\n");
        }
        self.out.put(vtables);
        for (label, value) in [("flags: ", index.flags), ("blockcount: ", index.block_count)]
            .into_iter()
            .skip(usize::from(index.flags == 0))
        {
            start(&mut self.out, label);
            self.out.number(value).put("\n");
        }
    }
}
