//! The records that declare globals, read as `spec/llvm/globals.spec` lays them out.

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_spec::llvm::{GlobalLayout, GlobalOperand, ModuleCode};

use super::Options;
use super::error::{Error, Result};
use super::operands::{Ids, Operands, Tables, narrow, optional_index, out_of_range};
use super::string_table::StringTable;

/// A record that declares a global.
pub struct GlobalRecord<'r> {
    pub layout: &'static GlobalLayout,
    pub operands: Operands<'r>,
    pub offset: u32,
}

#[derive(Default)]
pub struct GlobalReader<'r> {
    pub names: StringTable<'r>,
    /// Where a function is whose record does not say.
    pub program_space: AddressSpace,
    /// The names that globals refer to by position, under the code of their records.
    lists: HashMap<ModuleCode, Vec<Str>>,
    /// The globals whose linkage stands for a comdat too, as the weak ones did before records had a field for it.
    implied_comdats: Vec<GlobalId>,
}

impl GlobalReader<'_> {
    pub fn list(&mut self, code: ModuleCode, name: Str) {
        self.lists.entry(code).or_default().push(name);
    }

    /// Adds the global to the module.
    pub fn read(
        &mut self,
        GlobalRecord { layout, mut operands, offset }: GlobalRecord,
        module: &mut Module,
        tables: &Tables,
        ids: &mut Ids,
        options: &Options,
    ) -> Result<()> {
        let name = self.names.leading_name(module, tables, &mut operands)?;
        let space = if layout.kind == GlobalKind::Function { self.program_space } else { AddressSpace(0) };
        let mut global = Global { kind: layout.kind, name, space, offset, ..Global::default() };
        for (position, &(operand, _)) in layout.operands.iter().enumerate() {
            if operands.is_empty() && position >= layout.required {
                let lacks_comdat = layout.operands[position..].iter().any(|&(it, _)| it == GlobalOperand::Comdat);
                if lacks_comdat && global.has_comdat_linkage() && tables.version != Some(2) {
                    self.implied_comdats.push(module.globals.next_id());
                }
                break;
            }
            match operand {
                // Some releases wrote the partition of a function before they had the address space in front of it.
                GlobalOperand::InStringTable(field) => {
                    *global.text_mut(field) = self.names.string(module, &mut operands).unwrap_or_default()
                }
                GlobalOperand::Attributes if options.symbols_only => _ = operands.next()?,
                _ => self.operand(operand, operands.next()?, &mut global, module, tables, ids)?,
            }
        }
        if operands.rest().iter().any(|&operand| operand != 0) {
            UnknownRecord::note(&mut module.unknown_record, offset, "a field of a global");
        }
        module.add_global(global);
        Ok(())
    }

    fn operand(
        &self,
        operand: GlobalOperand,
        stored: u64,
        global: &mut Global,
        module: &mut Module,
        tables: &Tables,
        ids: &mut Ids,
    ) -> Result<()> {
        let (types, offset) = (&module.types, global.offset);
        let pointee = |pointer| match types[pointer] {
            Type::Pointer { pointee: Some(pointee), space } => Ok((pointee, space)),
            _ => Err(Error::record("the type of a global is no pointer")),
        };
        match operand {
            GlobalOperand::Number(field) => {
                global
                    .set_number(field, stored)
                    .ok_or_else(|| out_of_range(stored, "value for a field of a global"))?;
                if tables.is_newer && !global.is_known(field) {
                    UnknownRecord::note(&mut module.unknown_record, offset, "a value in a field of a global");
                }
            }
            GlobalOperand::Constant(field) => {
                let value = stored.checked_sub(1).map(|number| ids.values.value(number, offset));
                *global.constant_mut(field) = value.transpose()?;
            }
            GlobalOperand::Listed(field, code) if stored != 0 => {
                let name = self.lists.get(&code).and_then(|names| names.get(usize::try_from(stored - 1).ok()?));
                *global.text_mut(field) =
                    *name.ok_or_else(|| Error::undefined(code.name().unwrap_or("name"), stored))?;
            }
            GlobalOperand::Listed(..) | GlobalOperand::InStringTable(_) => {}
            GlobalOperand::Type => global.ty = tables.ty(stored)?,
            GlobalOperand::PointerType => (global.ty, global.space) = pointee(tables.ty(stored)?)?,
            GlobalOperand::FunctionType => {
                let stated = tables.ty(stored)?;
                global.ty = types.pointee(stated).unwrap_or(stated);
                if types.signature(global.ty).is_none() {
                    return Err(Error::record("the type of a function is no function type"));
                } else if global.ty == stated {
                    module.era = module.era.max(since::EXPLICIT_TYPES);
                }
            }
            GlobalOperand::VariableBits => {
                global.is_constant = stored & 1 != 0;
                if stored & 2 == 0 {
                    (global.ty, global.space) = pointee(global.ty)?;
                } else {
                    global.space = AddressSpace(narrow(stored >> 2, "address space")?);
                    module.era = module.era.max(since::EXPLICIT_TYPES);
                }
            }
            GlobalOperand::Target => global.initializer = Some(ids.values.value(stored, offset)?),
            GlobalOperand::Declaration => global.has_body = stored == 0,
            GlobalOperand::Comdat => {
                global.comdat = optional_index(stored, module.comdats.len(), "comdat")?.map(ComdatId);
                module.era = module.era.max(since::COMDATS);
            }
            GlobalOperand::Attributes => {
                let list = optional_index(stored, module.attributes.lists.len(), "attribute list")?;
                global.attributes = list.map(AttributeListId);
            }
            GlobalOperand::AddressSpace => global.space = AddressSpace(narrow(stored, "address space")?),
        }
        Ok(())
    }

    pub fn add_implied_comdats(&self, module: &mut Module) {
        let triple = String::from_utf8_lossy(module.str(module.triple));
        // Mach-O, XCOFF and DXBC have no comdats.
        let lacks_comdats =
            |part: &str| ["darwin", "macos", "ios", "macho", "aix", "dxil"].iter().any(|name| part.starts_with(name));
        if self.implied_comdats.is_empty() || triple.split('-').any(lacks_comdats) {
            return;
        }
        let stated = HashMap::from_iter(module.comdats.iter().map(|(id, it)| (&module.store.bytes[it.name], id)));
        for &id in &self.implied_comdats {
            let global = &mut module.globals[id];
            if !global.name.is_empty() && !global.is_declaration() {
                let known = stated.get(&module.store.bytes[global.name]).copied();
                let add = || module.comdats.push(Comdat { name: global.name, selection: Selection::ANY });
                global.comdat = Some(known.unwrap_or_else(add));
            }
        }
    }
}
