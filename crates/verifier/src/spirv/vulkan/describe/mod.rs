//! Makes the [`Reflection`] of a module.

mod constants;
mod needs;
mod types;

use irkit_model::spirv::{Id, LiteralString, Op};
use irkit_model::{Limits, excerpt};
use irkit_spec::spirv::{Decoration, ExecutionModel, ImageFormat, StorageClass};

use self::needs::Needs;
use self::types::Types;
use super::interface::{Port, ports};
use super::measure::Measures;
use super::needs::EntryNeeds;
use super::reflection::{Binding, EntryPoint, PushConstants, Rate, Reflection, Variable};
use super::resources::Resource;
use super::shader::{Entry, Shader, Use};
use super::types::DataType;
use crate::spirv::facts::sort;

pub fn describe(shader: &Shader, limits: &Limits) -> Reflection {
    let measures = Measures::new(shader);
    let mut describer = Describer { shader, measures: &measures, types: Types::new(shader, &measures, limits) };
    let (of_module, entry_needs) = (Needs::of_module(shader, &measures), EntryNeeds::new(shader, &measures));
    let mut entry_points = Vec::new();
    shader.visit_entries(|entry, uses| {
        let mut entry_point = describer.entry_point(entry, uses);
        entry_point.workgroup_size = entry_needs.workgroup_size(entry).map(|(size, _)| size);
        entry_point.needs = of_module.with_those_of(shader, &entry_needs, entry, uses);
        entry_points.push(entry_point);
    });
    Reflection {
        entry_points,
        bindings: describer.bindings(shader.variables()),
        push_constants: shader.variables().filter_map(|variable| describer.push_constants(variable)).collect(),
        specialization_constants: constants::describe(shader, &describer.types),
    }
}

struct Describer<'a> {
    shader: &'a Shader<'a>,
    measures: &'a Measures<'a>,
    types: Types<'a>,
}

impl Describer<'_> {
    fn entry_point(&mut self, entry: Entry, uses: &[Use]) -> EntryPoint {
        let shader = self.shader;
        let declaration = shader.module().get(entry.at).unwrap_or_default();
        let skipped = usize::from(declaration.op != Op::EntryPoint) + 2;
        let name = LiteralString::starting(declaration.words.get(skipped..).unwrap_or_default()).unwrap_or_default();
        let (outputs, inputs): (Vec<_>, Vec<_>) =
            ports(shader, self.measures, entry).into_iter().partition(|port| port.is_output);
        let used = uses.iter().map(|&(variable, _)| variable);
        let payload = used.clone().find(|&variable| shader.storage(variable) == StorageClass::TaskPayloadWorkgroupEXT);
        let is_output = entry.model == ExecutionModel::TaskEXT;
        let as_port = |variable| Port {
            variable,
            is_output,
            member: None,
            ty: shader.content(variable),
            location: None,
            built_in: None,
        };
        EntryPoint {
            name: excerpt(&name.bytes(), Limits::QUOTED_LINE).into(),
            model: entry.model,
            workgroup_size: None,
            inputs: self.variables(inputs),
            outputs: self.variables(outputs),
            bindings: self.bindings(used.clone()),
            push_constants: used.clone().find_map(|variable| self.push_constants(variable)),
            payload: payload.map(|variable| self.variable(as_port(variable))),
            needs: Vec::new(),
            declaration: entry.at,
        }
    }

    fn variables(&mut self, ports: Vec<Port>) -> Vec<Variable> {
        let mut variables = Vec::from_iter(ports.into_iter().map(|port| self.variable(port)));
        sort(&mut variables, |it| [it.location.is_none().into(), it.location.unwrap_or(0), it.component, it.index]);
        variables
    }

    fn variable(&mut self, port: Port) -> Variable {
        let shader = self.shader;
        let mut name = self.types.name(port.variable, None);
        if let Some((parent, index)) = port.member {
            let member = self.types.name(parent, Some(index));
            name.extend((!name.is_empty() && !member.is_empty()).then_some('.'));
            name += &member;
        }
        let rate = match () {
            () if port.has(shader, Decoration::Patch) => Rate::Patch,
            () if port.has(shader, Decoration::PerPrimitiveEXT) => Rate::Primitive,
            () => Rate::Vertex,
        };
        Variable {
            name,
            ty: self.types.shown(port.ty),
            location: port.location,
            component: port.decoration(shader, Decoration::Component).unwrap_or(0),
            index: port.decoration(shader, Decoration::Index).unwrap_or(0),
            built_in: port.built_in,
            rate,
            is_member: port.member.is_some(),
            declaration: shader.at(port.variable),
        }
    }

    fn bindings(&mut self, variables: impl Iterator<Item = Id>) -> Vec<Binding> {
        let (shader, measures) = (self.shader, self.measures);
        let resources = variables.filter_map(|variable| Resource::of(shader, measures, variable));
        let mut bindings = Vec::from_iter(resources.map(|resource| Binding {
            set: resource.set,
            binding: resource.binding,
            name: self.types.name(resource.variable, None),
            descriptor_type: resource.descriptor_type,
            count: (resource.count > 0).then(|| resource.count.try_into().unwrap_or(u32::MAX)),
            is_writable: resource.is_writable(shader),
            image_format: resource.image_format(shader).filter(|&format| format != ImageFormat::Unknown),
            input_attachment_index: shader.decoration(resource.variable, None, Decoration::InputAttachmentIndex),
            block: if let DataType::Struct(block) = self.types.shown(resource.ty) { Some(block) } else { None },
            declaration: shader.at(resource.variable),
        }));
        sort(&mut bindings, |it| [it.set, it.binding, it.declaration.0]);
        bindings
    }

    fn push_constants(&mut self, variable: Id) -> Option<PushConstants> {
        let shader = self.shader;
        (shader.storage(variable) == StorageClass::PushConstant).then_some(())?;
        let DataType::Struct(block) = self.types.shown(shader.content(variable)) else { return None };
        // A range is made of whole words.
        let offset = block.members.iter().filter_map(|member| member.offset).min().unwrap_or(0) / 4 * 4;
        let size = block.size.saturating_sub(offset.into()).checked_next_multiple_of(4).unwrap_or(u64::MAX);
        Some(PushConstants {
            name: self.types.name(variable, None),
            offset,
            size,
            block,
            declaration: shader.at(variable),
        })
    }
}
