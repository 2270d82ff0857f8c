//! A Vulkan device, as far as shaders can tell.

use irkit_spec::spirv::{Environment, Version};
use irkit_spec::vulkan::{Guarantee, Guaranteed, Key, Limit, Support};

/// The value of a feature or a property.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeviceValue {
    /// A number or an array of them. A Boolean is 0 or 1.
    Numbers(Vec<i64>),
    /// The names of flags, or that of an enumerant.
    Flags(Vec<String>),
}

impl From<bool> for DeviceValue {
    fn from(value: bool) -> Self {
        Self::Numbers(vec![value.into()])
    }
}

/// The version, extensions, features and properties of a device. `irkit::Profiles` reads one from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    version: Version,
    /// By the index of each key.
    values: Vec<Option<DeviceValue>>,
}

impl Device {
    /// A device of a version of Vulkan, with the given extensions, features and properties.
    ///
    /// What is not given has the least value that the version and the extensions allow. A limit for which Vulkan states
    /// none is not checked.
    pub fn new(version: Version, stated: impl IntoIterator<Item = (Key, DeviceValue)>) -> Self {
        let mut device = Self { version, values: vec![None; Key::all().len()] };
        let versions = (0..=version.minor()).filter_map(|minor| Key::named(&format!("VK_VERSION_1_{minor}")));
        for (key, value) in versions.map(|key| (key, true.into())).chain(stated) {
            device.values[key.index()] = Some(value);
        }
        for &Guarantee { owner, key, value } in Guarantee::all().iter().rev() {
            if device.has(Support::Has(owner)) {
                device.values[key.index()].get_or_insert_with(|| match value {
                    Guaranteed::Numbers(numbers) => DeviceValue::Numbers(numbers.into()),
                    Guaranteed::Flags(flags) => DeviceValue::Flags(flags.iter().map(|&flag| flag.into()).collect()),
                });
            }
        }
        device
    }

    /// Whether it has a feature, an extension, a version or a flag.
    pub fn has(&self, support: Support) -> bool {
        let (Support::Has(key) | Support::Flag(key, _)) = support;
        match (support, &self.values[key.index()]) {
            (Support::Has(_), Some(DeviceValue::Numbers(numbers))) => numbers.iter().any(|&number| number != 0),
            (Support::Flag(_, wanted), Some(DeviceValue::Flags(flags))) => {
                flags.iter().any(|flag| covers(flag, wanted))
            }
            _ => false,
        }
    }

    /// The value of a limit, if it is known.
    pub fn limit(&self, limit: Limit) -> Option<i64> {
        let number = |key: Key| match self.values[key.index()].as_ref()? {
            DeviceValue::Numbers(numbers) => numbers.get(usize::from(limit.index.unwrap_or(0))).copied(),
            DeviceValue::Flags(_) => None,
        };
        let most = number(limit.key).max(limit.alternative.and_then(number))?;
        Some(most.saturating_sub(limit.reserved.and_then(number).unwrap_or(0)))
    }

    pub(crate) fn has_named(&self, name: &str) -> bool {
        Key::named(name).is_some_and(|key| self.has(Support::Has(key)))
    }

    /// The newest environment that it accepts modules of.
    pub fn environment(&self) -> Environment {
        match self.version.minor() {
            0 => Environment::VULKAN_1_0,
            1 if self.has_named("VK_KHR_spirv_1_4") => Environment::VULKAN_1_1_SPV_1_4,
            1 => Environment::VULKAN_1_1,
            2 => Environment::VULKAN_1_2,
            3 => Environment::VULKAN_1_3,
            _ => Environment::VULKAN_1_4,
        }
    }
}

/// Whether a flag is the wanted one under any vendor's name, or a set of stages that has it.
fn covers(flag: &str, wanted: &str) -> bool {
    fn stem(name: &str) -> &str {
        name.rsplit_once("_BIT").map_or(name, |(stem, _)| stem)
    }
    let graphics = ["VERTEX", "TESSELLATION_CONTROL", "TESSELLATION_EVALUATION", "GEOMETRY", "FRAGMENT"];
    match flag {
        "VK_SHADER_STAGE_ALL" => true,
        "VK_SHADER_STAGE_ALL_GRAPHICS" => graphics.iter().any(|stage| stem(wanted).ends_with(stage)),
        _ => stem(flag) == stem(wanted),
    }
}
