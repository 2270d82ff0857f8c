//! Intrinsics under the names and with the signatures that they had, or else what stands for them.

use std::mem::take;

use foldhash::HashSet;
use irkit_spec::llvm::{Intrinsic, OLDER_INTRINSICS, OlderArgument, OlderForm, Pattern};

use crate::Span;
use crate::llvm::history::converter::Converter;
use crate::llvm::history::pointers::up::MMX;
use crate::llvm::history::rewriter::Rewriter;
use crate::llvm::*;

impl Converter {
    /// Removes the declarations of intrinsics. Their addresses become null, and still tell what a call means.
    pub fn set_intrinsics_aside(&mut self) {
        let (module, mut removed) = (&self.module, HashSet::default());
        for (index, value) in module.store.values.iter().enumerate() {
            let ValueKind::Global(id) = value.kind else { continue };
            let global = &module.globals[id];
            let is_declared = global.kind == GlobalKind::Function && !global.has_body;
            // An older module may still have a name that its reference has retired.
            let find = |era| Intrinsic::find(module.str(global.name), era);
            if let Some(intrinsic) = find(module.era).or_else(|| find(self.target)).filter(|_| is_declared) {
                self.descent.intrinsics.old.insert(ValueId::module(index), (intrinsic, global.ty));
                removed.insert(id);
            }
        }
        self.retain_globals(|id| !removed.contains(&id));
    }

    /// Declares all that the bodies will call, since a file has its globals before its first body.
    ///
    /// That depends only on the type of each intrinsic, so one call of each is lowered in a body that is thrown away.
    pub fn declare_older_intrinsics(&mut self) {
        let Some(function) = self.module.functions().find(|it| it.global.has_body).map(|it| it.id) else { return };
        let mut old = Vec::from_iter(self.descent.intrinsics.old.iter().map(|(&address, &(_, ty))| (address, ty)));
        old.sort_unstable();
        let needs_debug_calls = self.target < since::DEBUG_RECORDS && self.module.flag("Debug Info Version").is_some();
        let (faults, dropped, budget) = (take(&mut self.faults), take(&mut self.descent.dropped), self.budget);
        let mut body = Body::default();
        let mut rewriter = Rewriter::new(self, function, &mut body);
        rewriter.old.location = Some(rewriter.body.locations.push(Location::default()));
        old.into_iter().for_each(|(address, ty)| rewriter.lower_any_call(address, ty));
        if needs_debug_calls {
            let node = ValueId::from(MetadataId::module(0));
            let has_labels = !rewriter.converter.lacks(8);
            for (name, count) in
                [("dbg.declare", 3), ("dbg.value", 3)].into_iter().chain(has_labels.then_some(("dbg.label", 1)))
            {
                rewriter.call_as_older(name, TypeId::VOID, &[node; 3][..count]);
            }
        }
        (self.faults, self.descent.dropped, self.budget) = (faults, dropped, budget);
    }

    fn older_form(&mut self, intrinsic: Intrinsic) -> Option<OlderForm> {
        let era = self.target;
        *self.descent.intrinsics.forms.entry(intrinsic).or_insert_with(|| {
            let mut rows = OLDER_INTRINSICS.iter().filter(|row| row.names.contains(intrinsic));
            rows.find(|row| row.before.map_or(intrinsic.definition(era).is_none(), |end| era < end)).map(|row| row.form)
        })
    }

    /// The declaration of an intrinsic with this type, if the target has one.
    fn older_declaration(&mut self, intrinsic: Intrinsic, ty: TypeId) -> Option<ValueId> {
        if let Some(&known) = self.descent.intrinsics.new.get(&(intrinsic, ty)) {
            return known;
        }
        let name = || {
            let definition = intrinsic.definition(self.target)?;
            let own = definition.signature().split(|&pattern| pattern == Pattern::End).next()?;
            self.module.types.signature(ty)?.compare(&self.module.types, definition.signature()).ok()?;
            // Before LLVM 20, these took `x86_mmx`.
            let has_mmx = self.module.types[ty].parts().any(|part| self.module.types[part] == MMX);
            (!(has_mmx && self.lacks(20) && intrinsic.name().starts_with("x86."))).then_some(())?;
            // Each pointer of the module points to bytes, unless a masked access has asked for another.
            let is_plain = |(position, pattern): (usize, &Pattern)| match pattern {
                Pattern::Typed(_) => own.get(position + 1) == Some(&Pattern::Int(8)),
                Pattern::PointerTo(_) | Pattern::PointerToElement(_) => intrinsic.name().starts_with("masked."),
                _ => true,
            };
            own.iter().enumerate().all(is_plain).then(|| self.module.intrinsic_name(intrinsic, definition, ty))
        };
        let declared = name().map(|name| self.declare(&name, ty));
        self.descent.intrinsics.new.insert((intrinsic, ty), declared);
        declared
    }
}

impl Rewriter<'_> {
    fn lower_any_call(&mut self, callee: ValueId, ty: TypeId) {
        let Some(signature) = self.types().signature(ty) else { return };
        let (result, parameters) = (signature.result, signature.parameters.to_vec());
        let mut argument = |ty| match ty {
            TypeId::METADATA => MetadataId::module(0).into(),
            _ => self.constant(ty, Constant::Null),
        };
        let operands = Vec::from_iter([callee].into_iter().chain(parameters.into_iter().map(&mut argument)));
        self.old = self.instruction_of(Opcode::Call, result, &operands, Detail::Call(Call { ty, ..Call::default() }));
        self.lower_intrinsic(&HashSet::default());
    }

    pub fn lower_intrinsic(&mut self, emptied: &HashSet<MetadataId>) {
        let (Detail::Call(call), &[callee, ref arguments @ ..]) = (self.old.detail, self.body.operands(&self.old))
        else {
            return;
        };
        let ((intrinsic, _), mut arguments) = (self.converter.descent.intrinsics.old[&callee], arguments.to_vec());
        let name = intrinsic.name();
        // The function has lost its debug info.
        if name.starts_with("dbg.") && self.old.location.is_none() {
            return;
        }
        if name == "assume" && !call.bundles.is_empty() && self.converter.lacks(22) {
            return self.converter.descent.drop("assumptions in bundles");
        }
        if let ("dbg.value" | "dbg.declare" | "dbg.assign", [value, _, expression, ..]) = (name, &arguments[..])
            && let (ValueHome::Metadata(value), ValueHome::Metadata(expression)) = (value.home(), expression.home())
        {
            arguments[0] = self.lower_place(DebugOperand { value, expression }, emptied).value.into();
            if name == "dbg.assign" {
                self.call_as_older("dbg.value", TypeId::VOID, &arguments[..3]);
                return;
            }
        }
        let is_typed_access = name.starts_with("masked.") && self.converter.target < since::OPAQUE_POINTERS;
        // A call that only gets another callee keeps its attributes, its bundles and its targets.
        if !is_typed_access && let Some(callee) = self.unchanged_callee(intrinsic, call.ty) {
            self.old.operands = self.body.store.operands.add([callee].into_iter().chain(arguments));
            self.body.push(self.old);
            return;
        }
        match self.as_older(intrinsic, self.old.ty, &arguments).filter(|_| self.old.opcode == Opcode::Call) {
            Some(result) => self.replace_with(result),
            None => self.refuse_use(&format!("llvm.{name}")),
        }
    }

    /// The declaration for a call whose arguments can stay as they are.
    fn unchanged_callee(&mut self, intrinsic: Intrinsic, ty: TypeId) -> Option<ValueId> {
        let fits = self.converter.older_declaration(intrinsic, ty);
        fits.filter(|_| {
            !matches!(self.converter.older_form(intrinsic), Some(OlderForm::Dropped | OlderForm::Formula(_)))
        })
    }

    /// Appends what stands for a call of the intrinsic of this name in the target.
    pub fn call_as_older(&mut self, name: &str, result: TypeId, arguments: &[ValueId]) -> Option<ValueId> {
        self.as_older(Intrinsic::named(name.as_bytes())?, result, arguments)
    }

    /// Gives the result, which is undefined if there is none, unless nothing stands for the call.
    fn as_older(&mut self, intrinsic: Intrinsic, result: TypeId, arguments: &[ValueId]) -> Option<ValueId> {
        match self.converter.older_form(intrinsic) {
            None => self.plain_call(intrinsic, result, arguments),
            Some(OlderForm::Dropped) => {
                self.converter.descent.drop(&format!("llvm.{}", intrinsic.name()));
                let kind =
                    if result == TypeId::VOID { ValueKind::Detached } else { ValueKind::Constant(Constant::Undef) };
                Some(self.body.add_value(result, kind))
            }
            Some(OlderForm::Formula(steps)) => self.formula(steps, result, arguments),
            Some(OlderForm::Reduce(steps)) => self.reduce(steps, result, arguments),
            Some(OlderForm::Classes) => self.classes(result, arguments),
            Some(OlderForm::Library) => {
                let suffix = match self.types()[self.scope().type_of(*arguments.first()?)] {
                    Type::Float(FloatKind::Float) => "f",
                    Type::Float(FloatKind::Double) => "",
                    Type::Float(FloatKind::X86Fp80 | FloatKind::PpcFp128) => "l",
                    _ => return None,
                };
                self.call(format!("{}{suffix}", intrinsic.name()).as_bytes(), result, arguments)
            }
            Some(OlderForm::Call { name, arguments: listed }) => {
                let arguments = match listed {
                    Some(listed) => {
                        listed.iter().map(|&it| self.older_argument(it, arguments)).collect::<Option<_>>()?
                    }
                    None => arguments.to_vec(),
                };
                match name {
                    Some(name) => self.call_as_older(name, result, &arguments),
                    None => self.plain_call(intrinsic, result, &arguments),
                }
            }
        }
    }

    fn older_argument(&mut self, argument: OlderArgument, old: &[ValueId]) -> Option<ValueId> {
        let (ty, number) = match (argument, self.old.detail) {
            (OlderArgument::Kept(position), _) => return old.get(position).copied(),
            (OlderArgument::Integer(bits, value), _) => (self.types().intern(Type::Integer(bits)), value),
            (OlderArgument::Alignment(positions), Detail::Call(call)) => {
                let stated = |&position| {
                    self.converter.module.attributes.get(
                        call.attributes,
                        AttributeTarget::Parameter(position),
                        AttributeKind::ALIGN,
                    )
                };
                let bytes =
                    |value| if let Some(&AttributeValue::Integer(bytes)) = value { bytes.min(1 << 29) } else { 1 };
                (TypeId::I32, positions.iter().map(stated).map(bytes).min()? as i64)
            }
            _ => return None,
        };
        Some(self.constant(ty, Constant::Integer(number)))
    }

    fn plain_call(&mut self, intrinsic: Intrinsic, result: TypeId, arguments: &[ValueId]) -> Option<ValueId> {
        let mut operands = arguments.to_vec();
        if intrinsic.name().starts_with("masked.") && self.converter.target < since::OPAQUE_POINTERS {
            // A store has its data before its address.
            let (position, data) =
                if result == TypeId::VOID { (1, self.scope().type_of(*arguments.first()?)) } else { (0, result) };
            let is_whole = matches!(intrinsic.name(), "masked.load" | "masked.store");
            let pointee = if is_whole { data } else { self.types().scalar(data) };
            operands[position] = self.point_to(*arguments.get(position)?, pointee);
        }
        let parameters = Vec::from_iter(operands.iter().map(|&operand| self.scope().type_of(operand)));
        let ty = self.converter.module.function_type(result, &parameters, false);
        operands.insert(0, self.converter.older_declaration(intrinsic, ty)?);
        let detail = Detail::Call(Call { ty, convention: Convention::CCC, attributes: None, bundles: Span::EMPTY });
        if result != TypeId::VOID {
            return Some(self.value(Opcode::Call, result, &operands, detail));
        }
        self.effect(Opcode::Call, &operands, &[], detail);
        Some(operands[0])
    }
}
