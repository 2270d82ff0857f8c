//! Vulkan's matching of one stage's outputs with the inputs of the next.

use irkit_spec::spirv::ExecutionModel;
use irkit_spec::vulkan::rules;
use irkit_spec::vulkan::vuid::{OTHER_DECORATIONS, OTHER_PAYLOAD, OTHER_TYPE, UNWRITTEN_INPUT, WIDER_OUTPUT};

use super::stage::{Faults, Stage, quoted};
use crate::spirv::vulkan::reflection::Variable;
use crate::spirv::vulkan::types::DataType;

pub fn check(producer: Stage, consumer: Stage, allows_wider_outputs: bool, faults: &mut Faults) {
    let mut report = |vuid, message: String, output: Option<&Variable>, input: &Variable| {
        let sides = [output.map_or(producer.whole(), |it| producer.at(it.declaration)), consumer.at(input.declaration)];
        faults.both(&rules::PIPELINE_INTERFACE, Some(vuid), &message, sides);
    };
    let outputs = &producer.entry.outputs;
    let outputs = &outputs[..outputs.partition_point(|output| output.location.is_some())];
    for (input, location) in consumer.entry.inputs.iter().filter_map(|input| Some((input, input.location?))) {
        let slot = match input.component {
            0 => format!("location {location}"),
            component => format!("component {component} of location {location}"),
        };
        let reads = format!("{consumer} reads{} at {slot} as {}", quoted(&input.name), input.ty);
        let start = |variable: &Variable| (variable.location, variable.component);
        let alike = outputs[outputs.partition_point(|output| start(output) < start(input))..].iter();
        // Values per patch and per vertex may share a location.
        let alike = alike.take(2).filter(|output| start(output) == start(input));
        let Some(output) = alike.min_by_key(|output| output.rate != input.rate) else {
            report(UNWRITTEN_INPUT, format!("{reads}, but no output of {producer} starts there"), None, input);
            continue;
        };
        let writes = format!("{producer} writes{}", quoted(&output.name));
        if output.rate != input.rate {
            let message = format!("{reads} per {}, but {writes} per {}", input.rate.name(), output.rate.name());
            report(OTHER_DECORATIONS, message, Some(output), input);
        } else if let Some(vuid) =
            mismatch(&output.ty, &input.ty).filter(|&vuid| vuid != WIDER_OUTPUT || !allows_wider_outputs)
        {
            let remedy = if vuid == WIDER_OUTPUT { ", which needs maintenance4" } else { "" };
            report(vuid, format!("{reads}, but {writes} as {}{remedy}", output.ty), Some(output), input);
        }
    }

    let (written, read) = (built_in_block(&producer.entry.outputs), built_in_block(&consumer.entry.inputs));
    let is_same = written.iter().map(|it| it.built_in).eq(read.iter().map(|it| it.built_in));
    if let (Some(output), Some(input)) = (written.first(), read.first())
        && !is_same
        && consumer.entry.model != ExecutionModel::Fragment
    {
        let list = |block: &[&Variable]| {
            Vec::from_iter(block.iter().take(16).filter_map(|it| Some(it.built_in?.to_string()))).join(", ")
        };
        let message =
            format!("{consumer} reads a block of {}, but {producer} writes one of {}", list(&read), list(&written));
        report(OTHER_DECORATIONS, message, Some(output), input);
    }

    if let Some(input) = &consumer.entry.payload {
        let reads = format!("{consumer} reads the payload{} as {}", quoted(&input.name), input.ty);
        match &producer.entry.payload {
            None => report(OTHER_PAYLOAD, format!("{reads}, but {producer} has none"), None, input),
            Some(output) if !is_equivalent(&output.ty, &input.ty) => {
                report(
                    OTHER_PAYLOAD,
                    format!("{reads}, but that of {producer} has other members"),
                    Some(output),
                    input,
                );
            }
            Some(_) => {}
        }
    }
}

fn built_in_block(variables: &[Variable]) -> Vec<&Variable> {
    variables.iter().filter(|variable| variable.is_member && variable.built_in.is_some()).collect()
}

/// The VUID that an output of one type breaks by feeding an input of another.
fn mismatch(output: &DataType, input: &DataType) -> Option<&'static str> {
    let as_vector = |ty: &DataType| match *ty {
        DataType::Scalar(scalar) => Some((scalar, 1)),
        DataType::Vector { scalar, length } => Some((scalar, length)),
        _ => None,
    };
    match as_vector(output).zip(as_vector(input)) {
        _ if is_equivalent(output, input) => None,
        Some(((written, more), (read, fewer))) if written == read => {
            Some(if more > fewer { WIDER_OUTPUT } else { UNWRITTEN_INPUT })
        }
        _ => Some(OTHER_TYPE),
    }
}

/// Whether two types are the same but for names and layout.
fn is_equivalent(one: &DataType, other: &DataType) -> bool {
    match (one, other) {
        (DataType::Array { element, length, .. }, DataType::Array { element: its_element, length: its_length, .. }) => {
            length == its_length && is_equivalent(element, its_element)
        }
        (DataType::Struct(one), DataType::Struct(other)) => {
            one.members.len() == other.members.len()
                && one.members.iter().zip(&other.members).all(|(one, other)| is_equivalent(&one.ty, &other.ty))
        }
        _ => one == other,
    }
}
