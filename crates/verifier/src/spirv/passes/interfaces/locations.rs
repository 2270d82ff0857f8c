//! Vulkan's assignment of locations and components.

use foldhash::HashMap;
use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Capability, Decoration, ExecutionModel as Model, StorageClass};

use crate::spirv::check::{Blame, Check, ensure, fail, rules};
use crate::spirv::facts::{EntryPoint, Facts, Type};

/// No device has more, so overlaps beyond are not looked for.
const LOCATIONS: u64 = 4096;

/// Variables share locations only within one of these.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Space {
    /// Patch variables are apart from the others, whichever way they go.
    storage: Option<StorageClass>,
    stream: u32,
    second_source: bool,
}

/// What a type takes up.
#[derive(Clone, Copy)]
struct Footprint {
    locations: u64,
    /// Of each innermost scalar or vector, or 0 if the type takes whole locations.
    components: u64,
    /// The locations of one of those.
    step: u64,
    /// A type inside that cannot have a location.
    misfit: Option<Id>,
}

impl Footprint {
    fn of_numbers(ty: &Type) -> Self {
        let locations = if ty.width == 64 && ty.dim > 2 { 2 } else { 1 };
        Self { locations, components: u64::from(ty.dim) << u32::from(ty.width == 64), step: locations, misfit: None }
    }
}

pub(super) struct Locations<'a> {
    facts: &'a Facts<'a>,
    /// By slot, once it is needed. Each follows from those of earlier types.
    footprints: Vec<Footprint>,
    /// The variable that has each component.
    taken: HashMap<(Space, u64), [Id; 4]>,
    /// Pairs of inputs of a fragment shader that have components of one location.
    neighbours: Vec<(Id, Id)>,
}

impl<'a> Locations<'a> {
    pub fn new(facts: &'a Facts<'a>) -> Self {
        Self { facts, footprints: Vec::new(), taken: HashMap::default(), neighbours: Vec::new() }
    }

    pub fn check(&mut self, entry: &EntryPoint, listed: &[Id]) -> Check {
        self.taken.clear();
        self.neighbours.clear();
        let mut listed = listed.iter().filter(|_| entry.model <= Model::Fragment);
        let checked = listed.try_for_each(|&variable| self.variable(entry.model, variable).at(self.facts.at(variable)));
        let is_interpolated =
            |id| self.facts.type_of(id).storage == StorageClass::Input && entry.model == Model::Fragment;
        self.neighbours.retain(|&(variable, _)| is_interpolated(variable));
        checked
    }

    /// Checks the variables of the latest [`Self::check`]. A block has these decorations on its members.
    pub fn check_interpolation(&self) -> Check {
        let facts = self.facts;
        let is_block = |id| facts.op(facts.variable_type(id).innermost) == Op::TypeStruct;
        for &(variable, other) in
            self.neighbours.iter().filter(|&&(variable, other)| !is_block(variable) && !is_block(other))
        {
            for decoration in [
                Decoration::PerVertexKHR,
                Decoration::Flat,
                Decoration::NoPerspective,
                Decoration::Sample,
                Decoration::Centroid,
            ] {
                let is_alike = facts.decorations.has(variable, decoration) == facts.decorations.has(other, decoration);
                ensure!(
                    facts,
                    is_alike,
                    INTERFACE_SHARING[10604],
                    "{variable} and {other} share a location, but only one is {decoration}",
                    variable,
                    other,
                    decoration
                )
                .at(facts.at(variable))
                .see(facts.at(other), "the other")?;
            }
        }
        Ok(())
    }

    fn variable(&mut self, model: Model, variable: Id) -> Check {
        let (facts, decorations) = (self.facts, &self.facts.decorations);
        let (storage, mut ty) = (facts.type_of(variable).storage, facts.variable_type(variable));
        let (has, value) =
            (|decoration| decorations.has(variable, decoration), |decoration| decorations.value(variable, decoration));
        let (input, fragment) = (storage == StorageClass::Input, model == Model::Fragment);
        if !(storage.is_interface() || storage == StorageClass::TileImageEXT) || has(Decoration::BuiltIn) {
            return Ok(());
        }
        let (patch, per_vertex) = (has(Decoration::Patch), has(Decoration::PerVertexKHR));
        ensure!(
            facts,
            !has(Decoration::Index) || fragment && !input,
            INTERFACE_LOCATION,
            "only the output of a fragment shader has an Index"
        )?;
        ensure!(
            facts,
            !per_vertex || fragment,
            INTERFACE_VARIABLE[6777],
            "only the input of a fragment shader can be PerVertexKHR"
        )?;
        ensure!(
            facts,
            !per_vertex || ty.is_array(),
            INTERFACE_VARIABLE[6778],
            "a PerVertexKHR input is an array, not {ty}",
            ty
        )?;
        let arrayed = match model {
            Model::TessellationControl => !patch,
            Model::TessellationEvaluation => input && !patch,
            Model::Geometry => input,
            _ => input && per_vertex,
        };
        if arrayed {
            ty = facts.without_array(ty);
        }
        if decorations.has(ty.id, Decoration::BuiltIn) {
            return Ok(());
        }
        let streams = model == Model::Geometry && !input && facts.has(Capability::GeometryStreams);
        let space = Space {
            storage: (!patch).then_some(storage),
            stream: value(Decoration::Stream).filter(|_| streams).unwrap_or(0),
            second_source: value(Decoration::Index) == Some(1),
        };
        match value(Decoration::Location) {
            Some(location) if storage == StorageClass::TileImageEXT => {
                self.take(space, variable, location.into(), 0..4)
            }
            Some(location) => self.place(space, variable, ty, location, value(Decoration::Component)),
            None if storage == StorageClass::TileImageEXT => Ok(()),
            None => {
                let vuid = if ty.op == Op::TypeStruct { 4917 } else { 4916 };
                ensure!(
                    facts,
                    decorations.has(ty.id, Decoration::Block),
                    INTERFACE_LOCATION[vuid],
                    "{variable} is an input or output, so it needs a Location",
                    variable
                )?;
                ty.members().iter().zip(0..).try_for_each(|(&member, index)| {
                    let value = |decoration| {
                        decorations.on_member(ty.id, Some(index), decoration).map(|applied| applied.value())
                    };
                    let Some(location) = value(Decoration::Location) else {
                        return fail!(
                            facts,
                            INTERFACE_LOCATION[4919],
                            "{variable} has no Location, so member {index} of its block needs one",
                            variable,
                            index
                        )
                        .at(facts.at(ty.id));
                    };
                    self.place(space, variable, facts.ty(Id(member)), location, value(Decoration::Component))
                })
            }
        }
    }

    fn place(&mut self, space: Space, variable: Id, ty: &Type, location: u32, component: Option<u32>) -> Check {
        let (facts, Footprint { locations, components, step, misfit }) = (self.facts, self.footprint(ty));
        if let Some(misfit) = misfit.map(|id| facts.ty(id)) {
            let fault = match misfit.op {
                Op::TypeStruct => fail!(
                    facts,
                    INTERFACE_LOCATION[4918],
                    "{variable} has a Location, so the members of {misfit} cannot have their own",
                    variable,
                    misfit = misfit.id
                ),
                _ => fail!(
                    facts,
                    INTERFACE_LOCATION,
                    "{variable} holds {misfit}, which cannot be given a location",
                    variable,
                    misfit
                ),
            };
            fault.see(facts.at(misfit.id), "the type")?;
        }
        let (start, first) = (u64::from(location), u64::from(component.unwrap_or(0)).min(4));
        for location in (start..LOCATIONS.min(start.saturating_add(locations)))
            .take_while(|_| facts.work.allows(1, "locations", facts.at(variable)))
        {
            // A 64-bit vector goes on in the next location.
            let done = (location - start) % step * 4;
            let range = if components == 0 {
                0..4
            } else {
                first.saturating_sub(done)..(first + components).saturating_sub(done).min(4)
            };
            self.take(space, variable, location, range.start as usize..range.end as usize)?;
        }
        Ok(())
    }

    fn take(&mut self, space: Space, variable: Id, location: u64, components: std::ops::Range<usize>) -> Check {
        let facts = self.facts;
        let owners = self.taken.entry((space, location)).or_default();
        self.neighbours.extend(owners.iter().find(|&&other| other != Id::NONE).map(|&other| (variable, other)));
        for component in components {
            let other = std::mem::replace(&mut owners[component], variable);
            if other != Id::NONE {
                let vuid = match facts.type_of(variable).storage {
                    StorageClass::Input => 8721,
                    StorageClass::Output => 8722,
                    _ => 8723,
                };
                let fault = fail!(
                    facts,
                    INTERFACE_LOCATION[vuid],
                    "{variable} takes component {component} of location {location}, which {other} has already",
                    variable,
                    component,
                    location,
                    other
                );
                fault.see(facts.at(other), "the other")?;
            }
        }
        Ok(())
    }

    fn footprint(&mut self, ty: &Type) -> Footprint {
        let facts = self.facts;
        if ty.is_ints() || ty.is_floats() {
            return Footprint::of_numbers(ty);
        }
        let slot = facts.def(ty.id).slot as usize;
        self.footprints.reserve(facts.types.len() - self.footprints.len());
        for ty in facts.types.iter().take(slot + 1).skip(self.footprints.len()) {
            let whole = Footprint { locations: 1, components: 0, step: 1, misfit: None };
            let part = |id: Id| {
                self.footprints
                    .get(facts.def(id).slot as usize)
                    .copied()
                    .unwrap_or(Footprint { components: 2, ..whole })
            };
            let times =
                |part: Footprint, count: u64| Footprint { locations: part.locations.saturating_mul(count), ..part };
            let footprint = match ty.op {
                Op::TypeInt | Op::TypeFloat | Op::TypeVector | Op::TypeVectorIdEXT => Footprint::of_numbers(ty),
                Op::TypeMatrix => Footprint { components: 0, ..times(part(ty.element), ty.dim.into()) },
                Op::TypeArray => times(part(ty.element), facts.length(ty).unwrap_or(1)),
                Op::TypeStruct => {
                    let misfit = facts.decorations.has(ty.id, Decoration::Location).then_some(ty.id);
                    ty.operands.iter().map(|&member| part(Id(member))).fold(
                        Footprint { locations: 0, misfit, ..whole },
                        |sum, member| Footprint {
                            locations: sum.locations.saturating_add(member.locations),
                            misfit: sum.misfit.or(member.misfit),
                            ..sum
                        },
                    )
                }
                Op::TypePointer if ty.storage == StorageClass::PhysicalStorageBuffer => {
                    Footprint { components: 2, ..whole }
                }
                _ => Footprint { misfit: Some(ty.id), ..whole },
            };
            self.footprints.push(footprint);
        }
        self.footprints[slot]
    }
}
