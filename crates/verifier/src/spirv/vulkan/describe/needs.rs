//! The needs of an entry point, each once.

use irkit_spec::spirv::ExecutionModel;
use irkit_spec::vulkan::{Demand, Support};

use crate::spirv::vulkan::measure::Measures;
use crate::spirv::vulkan::needs::{EntryNeeds, Found, declared, of_declarations, of_functions};
use crate::spirv::vulkan::reflection::{Need, Wanted};
use crate::spirv::vulkan::shader::{Entry, Shader, Use, stage_name};

/// Needs, each with the kind of entry point that has it, unless all do.
#[derive(Default)]
pub struct Needs(Vec<(Option<ExecutionModel>, Need)>);

impl Needs {
    pub fn of_module(shader: &Shader, measures: &Measures) -> Self {
        let mut needs = Self::default();
        for (instruction, declared) in declared(shader) {
            let supports = Vec::from_iter(declared.supports());
            let is_universal =
                supports.iter().any(|it| matches!(it, Support::Has(key) if key.name() == "VK_VERSION_1_0"));
            if !is_universal {
                needs.add(None, Need { wanted: Wanted::AnyOf(supports), subject: declared.subject(), instruction });
            }
        }
        of_declarations(shader, measures, &mut |found| needs.note(found));
        of_functions(shader, measures, &mut |found| needs.note(found));
        needs
    }

    pub fn with_those_of<'a>(
        &self,
        shader: &Shader,
        finder: &EntryNeeds<'a>,
        entry: Entry<'a>,
        uses: &[Use],
    ) -> Vec<Need> {
        if entry.model == ExecutionModel::Kernel || !shader.allows(self.0.len(), "the needs of entry points", entry.at)
        {
            return Vec::new();
        }
        let shared = self.0.iter().filter(|(model, _)| model.is_none_or(|model| model == entry.model));
        let mut needs = Self(shared.map(|(_, need)| (None, need.clone())).collect());
        finder.find(entry, uses, &mut |found| needs.note(Found { model: Some(entry.model), ..found }));
        needs.0.into_iter().map(|(_, need)| need).collect()
    }

    fn note(&mut self, Found { requirement, at, amount, model }: Found) {
        // What only some devices demand is no need of the module's.
        if requirement.condition.is_some() {
            return;
        }
        let wanted = match requirement.demand {
            Demand::AnyOf(supports) => Wanted::AnyOf(supports.into()),
            Demand::StageIn(key) => {
                Wanted::AnyOf(Vec::from_iter(model.and_then(stage_name).map(|it| Support::Flag(key, it))))
            }
            Demand::AtMost(limit) if amount > 0 => Wanted::AtLeast(limit, amount),
            Demand::AtLeast(limit) if amount < 0 => Wanted::AtMost(limit, amount),
            Demand::AtMost(_) | Demand::AtLeast(_) | Demand::MultipleOf(_) => return,
        };
        self.add(model, Need { wanted, subject: requirement.subject.trim_end_matches(',').into(), instruction: at });
    }

    fn add(&mut self, model: Option<ExecutionModel>, need: Need) {
        for (_, known) in self.0.iter_mut().filter(|(other, _)| other.is_none() || *other == model) {
            match (&known.wanted, &need.wanted) {
                (Wanted::AnyOf(old), Wanted::AnyOf(new)) if old == new => return,
                (Wanted::AtLeast(limit, old), Wanted::AtLeast(same, new))
                | (Wanted::AtMost(limit, old), Wanted::AtMost(same, new))
                    if limit == same =>
                {
                    if new.unsigned_abs() > old.unsigned_abs() {
                        *known = need;
                    }
                    return;
                }
                _ => {}
            }
        }
        self.0.push((model, need));
    }
}
