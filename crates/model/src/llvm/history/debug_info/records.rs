//! Debug records, as the calls of `llvm.dbg.*` that they were before.

use foldhash::HashSet;

use crate::llvm::history::rewriter::Rewriter;
use crate::llvm::*;

impl Rewriter<'_> {
    /// The record as the target has it, unless it has none. `emptied` has the body's own expressions that were emptied.
    pub fn lower_record(&mut self, mut record: DebugRecord, emptied: &HashSet<MetadataId>) -> Option<DebugRecord> {
        let era = self.converter.target;
        record.kind = match record.kind {
            // LLVM 7 has labels, but its code generator can crash on them.
            DebugRecordKind::Label if era.major < 8 => {
                self.converter.descent.drop("debug labels");
                return None;
            }
            DebugRecordKind::DeclareValue(_) if era.major < 22 => {
                self.converter.descent.drop("#dbg_declare_value");
                return None;
            }
            DebugRecordKind::Assign { value, .. } if era < since::DEBUG_RECORDS => {
                DebugRecordKind::Value(self.lower_place(value, emptied))
            }
            DebugRecordKind::Value(value) => DebugRecordKind::Value(self.lower_place(value, emptied)),
            DebugRecordKind::Declare(address) => DebugRecordKind::Declare(self.lower_place(address, emptied)),
            other => other,
        };
        Some(record)
    }

    /// A place that the target cannot describe becomes an unknown one.
    pub fn lower_place(&mut self, place: DebugOperand, emptied: &HashSet<MetadataId>) -> DebugOperand {
        let is_emptied =
            [emptied, &self.converter.descent.emptied_expressions].iter().any(|it| it.contains(&place.expression));
        let is_list = self.scope().node(place.value).is_some_and(|node| node.kind == NodeKind::ArgList);
        if !is_emptied && !(is_list && self.converter.lacks(13)) {
            return place;
        }
        self.converter.descent.drop("the places of some variables");
        let unknown = self.constant(TypeId::I32, Constant::Undef);
        DebugOperand { value: self.body.add_metadata(Metadata::Value(unknown)), ..place }
    }

    pub fn record_as_call(&mut self, record: DebugRecord) {
        let (name, arguments) = match record.kind {
            DebugRecordKind::Value(it) => ("dbg.value", vec![it.value, record.subject, it.expression]),
            DebugRecordKind::Declare(it) => ("dbg.declare", vec![it.value, record.subject, it.expression]),
            _ => ("dbg.label", vec![record.subject]),
        };
        let location = self.scope().location(record.location).map(|location| self.body.locations.push(location));
        let own_location = std::mem::replace(&mut self.old.location, location);
        self.call_as_older(name, TypeId::VOID, &Vec::from_iter(arguments.into_iter().map(ValueId::from)));
        self.old.location = own_location;
    }
}
