//! The attributes of older releases.

use irkit_spec::llvm::{DenormalMode, MEANINGFUL_ATTRIBUTES, NEWER_STRINGS};

use crate::llvm::history::converter::Converter;
use crate::llvm::{AttributeKind as Kind, *};

/// The last release that wrote `nocapture` in place of `captures(none)` is 20.
const CAPTURES: u8 = 21;

fn flag(kind: Kind) -> Attribute {
    Attribute { kind, value: AttributeValue::None }
}

impl Converter {
    /// What cannot be dropped stays, and is refused where it is used.
    pub fn lower_attributes(&mut self) {
        for id in self.module.attributes.groups.ids() {
            let group = &mut self.module.attributes.groups[id];
            let (attributes, target, mut lowered) = (std::mem::take(&mut group.attributes), group.target, Vec::new());
            attributes.into_iter().for_each(|attribute| self.lower_attribute(attribute, target, &mut lowered));
            self.module.attributes.groups[id].attributes = lowered;
        }
    }

    fn lower_attribute(&mut self, attribute: Attribute, target: AttributeTarget, lowered: &mut Vec<Attribute>) {
        let (kind, era) = (attribute.kind, self.target);
        let is_new = attribute.since() > era;
        match (kind, &attribute.value) {
            (_, &AttributeValue::String { key, value }) => lowered.extend(self.lower_string(key, value)),
            (Kind::MEMORY, &AttributeValue::Integer(stored)) => {
                lowered.extend(memory(MemoryEffects::from_stored(stored), era))
            }
            (Kind::CAPTURES, AttributeValue::Integer(0)) if self.lacks(CAPTURES) => lowered.push(flag(Kind::NOCAPTURE)),
            (Kind::CAPTURES, _) if self.lacks(CAPTURES) => self.descent.drop("captures"),
            (Kind::ALIGNSTACK, _) if self.lacks(13) && target != AttributeTarget::Function => {
                self.descent.drop("alignstack")
            }
            _ if !is_new || MEANINGFUL_ATTRIBUTES.contains(&kind) => lowered.push(attribute),
            // These lose their types once the pointers have them.
            (_, AttributeValue::Type(_)) => lowered.push(attribute),
            (Kind::UWTABLE, _) => lowered.push(flag(kind)),
            (Kind::NULL_POINTER_IS_VALID, _) => lowered.push(self.string("null-pointer-is-valid", "true")),
            (Kind::PRESPLITCOROUTINE, _) => lowered.push(self.string("coroutine.presplit", "0")),
            (Kind::DENORMAL_FPENV, &AttributeValue::Integer(modes)) => {
                let name = |shift: u32| match DenormalMode((modes >> shift & 3) as u8) {
                    DenormalMode::PRESERVESIGN => "preserve-sign",
                    DenormalMode::POSITIVEZERO => "positive-zero",
                    mode => mode.name().unwrap_or_default(),
                };
                let [all, single] = [0, 4].map(|shift| format!("{},{}", name(shift), name(shift + 2)));
                lowered.push(self.string("denormal-fp-math", &all));
                lowered.extend((single != all).then(|| self.string("denormal-fp-math-f32", &single)));
            }
            _ => self.descent.drop(kind.definition().map_or("", |definition| definition.name)),
        }
    }

    fn string(&mut self, key: &str, value: &str) -> Attribute {
        let (key, value) = (self.module.store.add_str(key), self.module.store.add_str(value));
        Attribute { kind: Kind::STRING, value: AttributeValue::String { key, value } }
    }

    fn lower_string(&mut self, mut key: Str, mut value: Str) -> Option<Attribute> {
        for row in NEWER_STRINGS.iter().filter(|row| row.since > self.target) {
            if row.what.new.map(str::as_bytes) == [key, value].map(|text| self.module.str(text)) {
                let Some(old) = row.what.old else {
                    self.descent.drop(&format!("\"{}\"", row.what.new[0]));
                    return None;
                };
                [key, value] = old.map(|text| self.module.store.add_str(text));
            }
        }
        Some(Attribute { kind: Kind::STRING, value: AttributeValue::String { key, value } })
    }

    /// The name of an attribute of a list that the target lacks, and that cannot be dropped.
    pub fn foreign_attribute(&self, list: Option<AttributeListId>) -> Option<&'static str> {
        let is_foreign = |attribute: &&Attribute| match attribute.kind {
            // With typed pointers it has to be a pointer to a pointer, which no cast may touch.
            Kind::SWIFTERROR => self.target < since::OPAQUE_POINTERS,
            kind => MEANINGFUL_ATTRIBUTES.contains(&kind) && attribute.since() > self.target,
        };
        let mut attributes = self.module.attributes.groups_of(list).flat_map(|group| &group.attributes);
        Some(attributes.find(is_foreign)?.kind.definition()?.name)
    }

    /// Takes their types from the attributes that left those to the pointer.
    pub fn leave_types_to_pointers(&mut self) {
        for group in self.module.attributes.groups.values_mut() {
            group.attributes.retain_mut(|attribute| {
                if attribute.since() > self.target {
                    attribute.value = AttributeValue::None;
                }
                attribute.since() <= self.target
            });
        }
    }
}

/// The attributes that allow a function no less than these effects.
fn memory(effects: MemoryEffects, era: Era) -> Vec<Attribute> {
    use MemoryLocation as Location;
    let of_target = |location| {
        Location::ALL.iter().filter(move |&&it| location == Location::INACCESSIBLEMEM && it > Location::OTHER)
    };
    // The state of the processor was once a part of inaccessible memory.
    let merged = |location| {
        MemoryAccess(of_target(location).fold(effects.access(location).0, |all, &it| all | effects.access(it).0))
    };
    let effects =
        MemoryEffects::from_fn(
            |it| if it > Location::OTHER && era.major < 22 { MemoryAccess::NONE } else { merged(it) },
        );
    if era >= since::MEMORY_ATTRIBUTE {
        return vec![effects.to_attribute(era)];
    }
    let allows = |kind| MemoryEffects::of_attribute(&flag(kind)).is_some_and(|allowed| effects & allowed == effects);
    if allows(Kind::READNONE) {
        return vec![flag(Kind::READNONE)];
    }
    let accesses = [Kind::READONLY, Kind::WRITEONLY];
    let places = [Kind::ARGMEMONLY, Kind::INACCESSIBLEMEMONLY, Kind::INACCESSIBLEMEM_OR_ARGMEMONLY];
    [&accesses[..], &places]
        .iter()
        .filter_map(|kinds| kinds.iter().copied().find(|&kind| allows(kind)))
        .map(flag)
        .collect()
}
