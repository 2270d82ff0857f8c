//! The records of a summary, from the trees of its entries.
//!
//! A text with globals has the summary of that module. One without is a combined index of many, whose records also say
//! which module each global is in. As with `llvm-as`, each kind keeps only what its records have a place for.

use foldhash::HashMap;
use indexmap::IndexSet;
use irkit_model::llvm::bitstream::{BlockCode, RawBlock, RawEntry, encode_signed};
use irkit_model::llvm::{Module, Visibility};
use irkit_spec::llvm::rules::TEXT_NAME;
use irkit_spec::llvm::{PathCode, SummaryCode as Code};

use super::{Item, Value};
use crate::llvm::summary::{
    ARGUMENT_RESOLUTIONS, CALL_RESOLUTIONS, FUNCTION_FLAGS, GLOBAL_FLAGS, HOTNESS, LINKAGES, TYPE_RESOLUTIONS,
    VARIABLE_FLAGS, hash,
};
use crate::parsing::{Name, Result, Symbols, fault};

/// The version of the records that LLVM 22 writes. Later releases read it too.
const VERSION: u64 = 12;
/// The flags of an index that a single module has: `EnableSplitLTOUnit` and `UnifiedLTO`.
const MODULE_FLAGS: u64 = 0x208;
const ALLOCATION_KINDS: [&str; 5] = ["none", "notcold", "cold", "notcoldcold", "hot"];

#[derive(Default)]
struct Records<'e, 't> {
    entries: &'e [Item<'t>],
    numbers: Symbols<'t, usize>,
    is_combined: bool,
    /// For each entry, the number by which records know it.
    ids: Vec<u64>,
    records: Vec<RawEntry>,
    strings: Vec<u8>,
    stack_ids: IndexSet<u64>,
    has_promotion_flag: bool,
}

fn record(code: u32, operands: Vec<u64>) -> RawEntry {
    RawEntry::Record { code, operands, blob: None }
}

/// Adds the blocks of the summary to the module. Gives whether it has a flag that LLVM reads only since 23.
pub fn add_summary<'t>(module: &mut Module, entries: &[Item<'t>], numbers: Symbols<'t, usize>) -> Result<bool> {
    let is_combined = module.globals.is_empty();
    let mut summary = Records { entries, numbers, is_combined, ..Records::default() };
    let paths = summary.number_entries(module)?;
    let head = std::mem::take(&mut summary.records);
    // An alias follows what it stands for.
    for wants_aliases in [false, true] {
        for (entry, position) in entries.iter().zip(0..).filter(|(entry, _)| entry.label == b"gv") {
            for item in entry.items("summaries")?.iter().filter(|item| (item.label == b"alias") == wants_aliases) {
                summary.global(item, summary.ids[position])?;
            }
        }
    }
    let mut flags = 0;
    for entry in entries {
        match entry.label {
            b"typeid" => summary.type_id(entry)?,
            b"typeidCompatibleVTable" => summary.compatible_tables(entry)?,
            b"flags" => flags = entry.number()? & if is_combined { u64::MAX } else { MODULE_FLAGS },
            b"blockcount" => summary.add(Code::BLOCK_COUNT, vec![entry.number()?]),
            _ => {}
        }
    }
    let halves = Vec::from_iter(summary.stack_ids.iter().flat_map(|id| [id >> 32, id & u64::from(u32::MAX)]));
    let stack_ids = (!halves.is_empty()).then(|| record(Code::STACK_IDS.0, halves));
    let start = [record(Code::VERSION.0, vec![VERSION]), record(Code::FLAGS.0, vec![flags])];
    let entries = start.into_iter().chain(head).chain(stack_ids).chain(summary.records).collect();
    let code = if is_for_full_lto(module) { BlockCode::FULL_LTO_SUMMARY } else { BlockCode::SUMMARY };
    module.kept.extend(is_combined.then_some(RawBlock { code: BlockCode::MODULE_PATHS, entries: paths }));
    module.kept.push(RawBlock { code, entries });
    // LLVM's reader tells the two kinds apart by the name of the source file.
    if is_combined || module.source_filename.is_empty() {
        module.source_filename = module.store.add_str(if is_combined { "" } else { "<unknown>" });
    }
    module.string_table = module.store.add_str(summary.strings);
    Ok(summary.has_promotion_flag)
}

/// Whether the module flag `ThinLTO` is 0.
fn is_for_full_lto(module: &Module) -> bool {
    let scope = module.scope();
    let lists = module.named_metadata.iter().filter(|named| module.str(named.name) == b"llvm.module.flags");
    lists.flat_map(|named| &named.nodes).filter_map(|&flag| scope.node(flag)).any(|flag| match *flag.references {
        [_, Some(name), Some(value)] => {
            scope.string(name) == Some(b"ThinLTO") && scope.wrapped(value).and_then(|it| scope.integer(it)) == Some(0)
        }
        _ => false,
    })
}

impl<'e, 't> Records<'e, 't> {
    fn add(&mut self, code: Code, operands: Vec<u64>) {
        self.records.push(record(code.0, operands));
    }

    /// The offset and the size of a name in the string table.
    fn string(&mut self, name: &[u8]) -> [u64; 2] {
        self.strings.extend_from_slice(name);
        [self.strings.len() - name.len(), name.len()].map(|number| number as u64)
    }

    /// Gives each module and global its number, and returns the records of the paths.
    fn number_entries(&mut self, module: &Module) -> Result<Vec<RawEntry>> {
        let globals = HashMap::from_iter(module.globals.iter().map(|(id, global)| (module.str(global.name), id)));
        let (mut paths, mut next_module, mut next_value) = (Vec::new(), 0.., module.globals.len() as u64 + 1..);
        for entry in self.entries {
            let mut id = 0;
            match entry.label {
                b"module" => {
                    entry.allow(&["path", "hash"])?;
                    id = next_module.next().unwrap_or_default();
                    let (path, hash) = (entry.field("path")?.string()?, entry.field("hash")?.numbers()?);
                    if hash.len() != 5 || hash.iter().any(|word| word >> 32 != 0) {
                        return Err(entry.expected("a hash of five numbers of 32 bits"));
                    }
                    paths.push(record(
                        PathCode::PATH.0,
                        [id].into_iter().chain(path.iter().map(|&it| it.into())).collect(),
                    ));
                    paths.extend(hash.iter().any(|&word| word != 0).then(|| record(PathCode::HASH.0, hash)));
                }
                b"gv" => {
                    entry.allow(&["name", "guid", "summaries"])?;
                    let name = entry.optional("name").map(Item::string).transpose()?;
                    if let Some(name) = name {
                        let missing = || fault(&TEXT_NAME, entry.offset, "the module has no global of this name");
                        id = globals.get(name).ok_or_else(missing)?.0.into();
                    } else {
                        let guid = entry.field("guid")?.number()?;
                        id = next_value.next().unwrap_or_default();
                        self.add(Code::VALUE_GUID, vec![id, guid >> 32, guid & u64::from(u32::MAX)]);
                    }
                }
                b"typeid" | b"typeidCompatibleVTable" => id = hash(&[entry.field("name")?.string()?]),
                b"flags" | b"blockcount" => {}
                _ => return Err(entry.expected("a kind of entry, such as `gv`")),
            }
            self.ids.push(id);
        }
        Ok(paths)
    }

    /// The number of the entry that an item names, whose kind has to start like `kind`.
    fn named(&mut self, item: &Item, kind: &str) -> Result<u64> {
        let Value::Entry(number) = item.value else { return Err(item.expected("an entry, such as `^1`")) };
        let position = self.numbers.get_mut(&Name::Number(number)).map(|entry| entry.value);
        let position = position.filter(|&position| self.entries[position].label.starts_with(kind.as_bytes()));
        position
            .map(|it| self.ids[it])
            .ok_or_else(|| fault(&TEXT_NAME, item.offset, format!("`^{number}` is no `{kind}` entry")))
    }

    fn value(&mut self, item: &Item, label: &str) -> Result<u64> {
        self.named(item.field(label)?, "gv")
    }

    /// One summary of the global with the number `id`.
    fn global(&mut self, item: &Item, id: u64) -> Result {
        let module = self.named(item.field("module")?, "module")?;
        let mut operands = Vec::from_iter([id].into_iter().chain(self.is_combined.then_some(module)));
        operands.push(self.global_flags(item.field("flags")?)?);
        let codes = match item.label {
            b"alias" => {
                item.allow(&["module", "flags", "aliasee"])?;
                operands.push(self.value(item, "aliasee")?);
                [Code::ALIAS, Code::COMBINED_ALIAS]
            }
            b"variable" => self.variable(item, &mut operands)?,
            b"function" => self.function(item, &mut operands)?,
            _ => return Err(item.expected("`function`, `variable` or `alias`")),
        };
        self.add(codes[usize::from(self.is_combined)], operands);
        Ok(())
    }

    fn global_flags(&mut self, flags: &Item) -> Result<u64> {
        flags.allow(&[&["linkage", "visibility", "importType", "noRenameOnPromotion"], &GLOBAL_FLAGS[..]].concat())?;
        let choice = |label, words: &[&str]| flags.optional(label).map_or(Ok(0), |item| item.choice(words));
        let visibilities = Vec::from_iter(Visibility::ALL.iter().filter_map(|visibility| visibility.name()));
        self.has_promotion_flag |= flags.optional("noRenameOnPromotion").is_some();
        Ok(choice("linkage", &LINKAGES)?
            | flags.bits(&GLOBAL_FLAGS)? << 4
            | choice("visibility", &visibilities)? << 8
            | choice("importType", &["definition", "declaration"])? << 10
            | flags.bits(&["noRenameOnPromotion"])? << 11)
    }

    /// The references of an item, with those that only read and then those that only write at the end.
    fn references(&mut self, item: &Item) -> Result<[Vec<u64>; 3]> {
        let mut groups = <[Vec<u64>; 3]>::default();
        for reference in item.items("refs")? {
            let group = ["", "readonly", "writeonly"].iter().position(|label| label.as_bytes() == reference.label);
            groups[group.ok_or_else(|| reference.expected("a reference"))?].push(self.named(reference, "gv")?);
        }
        Ok(groups)
    }

    fn variable(&mut self, item: &Item, operands: &mut Vec<u64>) -> Result<[Code; 2]> {
        item.allow(&["module", "flags", "varFlags", "vTableFuncs", "refs"])?;
        let flags = item.field("varFlags")?;
        flags.allow(&[&VARIABLE_FLAGS[..], &["vcall_visibility"]].concat())?;
        operands.push(flags.bits(&VARIABLE_FLAGS)? | (flags.number_or_zero("vcall_visibility")? & 3) << 3);
        let (references, functions) = (self.references(item)?.concat(), item.items("vTableFuncs")?);
        if functions.is_empty() || self.is_combined {
            operands.extend(references);
            return Ok([Code::VARIABLE, Code::COMBINED_VARIABLE]);
        }
        operands.extend([references.len() as u64].into_iter().chain(references));
        for function in functions {
            operands.extend([self.value(function, "virtFunc")?, function.field("offset")?.number()?]);
        }
        Ok([Code::VTABLE; 2])
    }

    fn function(&mut self, item: &Item, operands: &mut Vec<u64>) -> Result<[Code; 2]> {
        item.allow(&[
            "module",
            "flags",
            "insts",
            "funcFlags",
            "calls",
            "typeIdInfo",
            "params",
            "refs",
            "allocs",
            "callsites",
        ])?;
        let flags =
            item.optional("funcFlags").map(|flags| flags.allow(&FUNCTION_FLAGS).and(flags.bits(&FUNCTION_FLAGS)));
        operands.extend([item.field("insts")?.number()?, flags.unwrap_or(Ok(0))?]);
        // A combined index has a count of entries here, which no text states.
        operands.extend(self.is_combined.then_some(0));
        let groups = self.references(item)?;
        operands.extend([groups.iter().map(Vec::len).sum(), groups[1].len(), groups[2].len()].map(|it| it as u64));
        operands.extend(groups.concat());
        for call in item.items("calls")? {
            call.allow(&["callee", "hotness", "relbf", "tail"])?;
            let hotness = call.optional("hotness").map_or(Ok(0), |hotness| hotness.choice(&HOTNESS))?;
            operands.extend([self.value(call, "callee")?, hotness | call.bits(&["tail"])? << 3]);
        }
        item.items("typeIdInfo")?.iter().try_for_each(|uses| self.type_uses(uses))?;
        self.parameters(item.items("params")?)?;
        item.items("callsites")?.iter().try_for_each(|site| self.call_site(site))?;
        item.items("allocs")?.iter().try_for_each(|allocation| self.allocation(allocation))?;
        Ok([Code::PROFILED_FUNCTION, Code::COMBINED_PROFILED_FUNCTION])
    }

    /// The hash of a type id, which is named or stated.
    fn type_hash(&mut self, item: &Item) -> Result<u64> {
        item.number().or_else(|_| self.named(item, "typeid"))
    }

    /// `vFuncId: (^1, offset: 16)`
    fn virtual_call(&mut self, call: &Item) -> Result<[u64; 2]> {
        Ok([self.type_hash(&call.list()?[0])?, call.field("offset")?.number()?])
    }

    fn type_uses(&mut self, uses: &Item) -> Result {
        let code = match uses.label {
            b"typeTests" => Code::TYPE_TESTS,
            b"typeTestAssumeVCalls" => Code::ASSUME_CALLS,
            b"typeCheckedLoadVCalls" => Code::CHECKED_LOAD_CALLS,
            b"typeTestAssumeConstVCalls" => Code::ASSUME_CONSTANT_CALL,
            b"typeCheckedLoadConstVCalls" => Code::CHECKED_LOAD_CONSTANT_CALL,
            _ => return Err(uses.expected("a kind of use of type ids, such as `typeTests`")),
        };
        let mut operands = Vec::new();
        for item in uses.list()? {
            match code {
                Code::TYPE_TESTS => operands.push(self.type_hash(item)?),
                Code::ASSUME_CALLS | Code::CHECKED_LOAD_CALLS => operands.extend(self.virtual_call(item)?),
                _ => {
                    let arguments = item.optional("args").map_or(Ok(Vec::new()), Item::numbers)?;
                    let call = self.virtual_call(item.field("vFuncId")?)?;
                    self.add(code, [&call[..], &arguments].concat());
                }
            }
        }
        self.records.extend((!operands.is_empty()).then(|| record(code.0, operands)));
        Ok(())
    }

    fn parameters(&mut self, accesses: &[Item]) -> Result {
        let range = |item: &Item| match *item.field("offset")?.numbers()? {
            [first, last] => Ok([first, last.wrapping_add(1)].map(|bound| encode_signed(bound as i64))),
            _ => Err(item.expected("an offset with two bounds")),
        };
        let mut operands = Vec::new();
        for access in accesses {
            let calls = access.items("calls")?;
            operands.push(access.field("param")?.number()?);
            operands.extend(range(access)?.into_iter().chain([calls.len() as u64]));
            for call in calls {
                operands.extend([call.field("param")?.number()?, self.value(call, "callee")?]);
                operands.extend(range(call)?);
            }
        }
        self.records.extend((!operands.is_empty()).then(|| record(Code::PARAMETER_ACCESS.0, operands)));
        Ok(())
    }

    /// The position of each of an item's stack ids in the list of all.
    fn stack(&mut self, item: &Item) -> Result<Vec<u64>> {
        let ids = item.optional("stackIds").map_or(Ok(Vec::new()), Item::numbers)?;
        Ok(ids.into_iter().map(|id| self.stack_ids.insert_full(id).0 as u64).collect())
    }

    fn call_site(&mut self, site: &Item) -> Result {
        let is_unknown = matches!(site.field("callee")?.value, Value::Word(b"null"));
        let callee = if is_unknown { 0 } else { self.value(site, "callee")? };
        let (stack, clones) = (self.stack(site)?, site.field("clones")?.numbers()?);
        match self.is_combined {
            true => self.add(
                Code::COMBINED_CALL_SITE,
                [vec![callee, stack.len() as u64, clones.len() as u64], stack, clones].concat(),
            ),
            false => self.add(Code::CALL_SITE, [vec![callee], stack].concat()),
        }
        Ok(())
    }

    /// Without a tree of contexts in the block, LLVM takes each stack from the record itself.
    fn allocation(&mut self, allocation: &Item) -> Result {
        let (versions, profiles) = (allocation.field("versions")?.list()?, allocation.field("memProf")?.list()?);
        let mut operands = Vec::from_iter(
            [profiles.len() as u64].into_iter().chain(self.is_combined.then_some(versions.len() as u64)),
        );
        for profile in profiles {
            let stack = self.stack(profile)?;
            operands.extend([profile.field("type")?.choice(&ALLOCATION_KINDS)?, stack.len() as u64]);
            operands.extend(stack);
        }
        for version in versions.iter().filter(|_| self.is_combined) {
            operands.push(version.choice(&ALLOCATION_KINDS)?);
        }
        self.add(if self.is_combined { Code::COMBINED_ALLOCATION } else { Code::ALLOCATION }, operands);
        Ok(())
    }

    fn type_id(&mut self, entry: &Item) -> Result {
        let summary = entry.field("summary")?;
        let test = summary.field("typeTestRes")?;
        let mut operands = self.string(entry.field("name")?.string()?).to_vec();
        operands.extend([test.field("kind")?.choice(&TYPE_RESOLUTIONS)?, test.field("sizeM1BitWidth")?.number()?]);
        for label in ["alignLog2", "sizeM1", "bitMask", "inlineBits"] {
            operands.push(test.number_or_zero(label)?);
        }
        for slot in summary.items("wpdResolutions")? {
            let resolution = slot.field("wpdRes")?;
            let name = resolution.optional("singleImplName").map_or(Ok(&[][..]), Item::string)?;
            operands.extend([slot.field("offset")?.number()?, resolution.field("kind")?.choice(&CALL_RESOLUTIONS)?]);
            let (pairs, []) = resolution.items("resByArg")?.as_chunks() else {
                return Err(resolution.expected("pairs of `args` and `byArg`"));
            };
            operands.extend(self.string(name).into_iter().chain([pairs.len() as u64]));
            for [arguments, outcome] in pairs {
                operands.push(arguments.list()?.len() as u64);
                operands.extend(arguments.numbers()?);
                operands.push(outcome.field("kind")?.choice(&ARGUMENT_RESOLUTIONS)?);
                for label in ["info", "byte", "bit"] {
                    operands.push(outcome.number_or_zero(label)?);
                }
            }
        }
        self.records.extend(self.is_combined.then(|| record(Code::TYPE_ID.0, operands)));
        Ok(())
    }

    fn compatible_tables(&mut self, entry: &Item) -> Result {
        let mut operands = self.string(entry.field("name")?.string()?).to_vec();
        for table in entry.field("summary")?.list()? {
            let [offset, global] = table.list()? else { return Err(table.expected("an offset and a global")) };
            operands.extend([offset.number()?, self.named(global, "gv")?]);
        }
        self.records.extend((!self.is_combined).then(|| record(Code::TYPE_ID_VTABLES.0, operands)));
        Ok(())
    }
}
