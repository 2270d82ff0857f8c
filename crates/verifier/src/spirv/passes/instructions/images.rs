//! Image instructions.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Capability, Decoration, Dim};

use crate::spirv::check::{Blame, Check, Site, ensure, fail, rules};
use crate::spirv::facts::{Facts, Image};

pub(super) fn combine(facts: &Facts, site: &Site) -> Check {
    let given = facts.type_of(site.fields());
    let (image, expected) = (facts.image(given), facts.image(site.ty));
    ensure!(
        facts,
        Image { depth: expected.depth, ..image } == expected,
        INSTRUCTIONS_IMAGE,
        "the image has the type {given}, which differs from the result's in more than `Depth`",
        given
    )
}

pub(super) fn subpass_origin(facts: &Facts, site: &Site) -> Check {
    let [image, coordinate] = site.fields();
    let zeros = |parts: &[u32]| parts.len() == 2 && parts.iter().all(|&part| facts.unsigned(Id(part)) == Some(0));
    let is_origin = || match facts.op(coordinate) {
        Op::ConstantComposite => zeros(facts.fields(coordinate)),
        op => op == Op::ConstantNull,
    };
    ensure!(
        facts,
        facts.image(facts.type_of(image)).dim != Dim::SubpassData || is_origin(),
        INSTRUCTIONS_IMAGE[4660],
        "a subpass input is read at the constant coordinate (0, 0), not at {coordinate}",
        coordinate
    )
}

/// The loaded image and sampler that a sampled image is made of. A combined one is both.
fn halves(facts: &Facts, sampled: Id) -> [Id; 2] {
    if facts.op(sampled) == Op::SampledImage { facts.fields(sampled) } else { [sampled; 2] }
}

pub(super) fn processing(facts: &Facts, site: &Site) -> Check {
    let [first, _, third] = site.fields();
    let (images, decoration) = match site.op {
        Op::ImageSampleWeightedQCOM => (&[third][..], Decoration::WeightTextureQCOM),
        _ => (&[first, third][..], Decoration::BlockMatchTextureQCOM),
    };
    let window = matches!(site.op, Op::ImageBlockMatchWindowSSDQCOM | Op::ImageBlockMatchWindowSADQCOM);
    for &sampled in images {
        for (value, decoration) in halves(facts, sampled)
            .into_iter()
            .zip([decoration, Decoration::BlockMatchSamplerQCOM])
            .take(1 + usize::from(window))
        {
            if !facts.decorations.has(facts.loaded_from(value), decoration) {
                let fault = fail!(
                    facts,
                    INSTRUCTIONS_IMAGE,
                    "{op} needs {value} to be loaded from a variable that is decorated {decoration}",
                    op = site.op,
                    value,
                    decoration
                );
                fault.see(facts.at(value), "defined here").see(facts.at(sampled), "the sampled image")?;
            }
        }
    }
    Ok(())
}

/// An image that is set up for image processing is for nothing else.
pub(super) fn not_processed(facts: &Facts, site: &Site) -> Check {
    let capabilities =
        [Capability::TextureSampleWeightedQCOM, Capability::TextureBlockMatchQCOM, Capability::TextureBlockMatch2QCOM];
    if capabilities.iter().any(|&capability| facts.has(capability)) {
        let variable = facts.loaded_from(halves(facts, site.fields())[0]);
        for decoration in
            [Decoration::WeightTextureQCOM, Decoration::BlockMatchTextureQCOM, Decoration::BlockMatchSamplerQCOM]
        {
            ensure!(
                facts,
                !facts.decorations.has(variable, decoration),
                INSTRUCTIONS_IMAGE,
                "{variable} is decorated {decoration}, so {op} cannot use it",
                variable,
                decoration,
                op = site.op
            )?;
        }
    }
    Ok(())
}
