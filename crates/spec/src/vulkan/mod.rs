//! What SPIR-V modules need of a Vulkan device: features, extensions and limits.

#[rustfmt::skip]
#[path = "generated/rules.rs"]
pub mod rules;
#[rustfmt::skip]
#[path = "generated/tables.rs"]
mod tables;

use std::fmt;

pub use self::tables::occasions;
use crate::spirv::{Capability, ExecutionMode, ExecutionModel, Kind, Op, StorageClass};

/// The name of a feature, property, extension or version that matters to shaders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u16);

impl Key {
    /// The key of an extension such as `VK_KHR_ray_query`, a version such as `VK_VERSION_1_2`, or a member such as
    /// `shaderInt64`.
    pub fn named(name: &str) -> Option<Self> {
        let position = tables::BY_NAME.binary_search_by_key(&name, |&key| Self(key).name());
        Some(Self(tables::BY_NAME[position.ok()?]))
    }

    /// The key of a member of a structure of features or properties. Some vendors' structures reuse a name.
    pub fn of_member(structure: &str, member: &str) -> Option<Self> {
        match (structure, member) {
            // These got longer names when they moved to the structure of Vulkan 1.1.
            ("VkPhysicalDeviceSubgroupProperties", "supportedStages") => Self::named("subgroupSupportedStages"),
            ("VkPhysicalDeviceSubgroupProperties", "supportedOperations") => Self::named("subgroupSupportedOperations"),
            ("VkPhysicalDeviceSubgroupProperties", "quadOperationsInAllStages") => {
                Self::named("subgroupQuadOperationsInAllStages")
            }
            _ if tables::QUALIFIED.contains(&structure) => Self::named(&format!("{structure}::{member}")),
            _ => Self::named(member),
        }
    }

    /// Every key, in the order of [`Self::index`].
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..tables::NAMES.len() as u16).map(Self)
    }

    /// Its position among all keys.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// What its value looks like.
    pub fn shape(self) -> Shape {
        tables::SHAPES[self.index()]
    }

    /// Vulkan's name.
    pub fn name(self) -> &'static str {
        tables::NAMES[self.index()]
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What the value of a [`Key`] looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It is there or not.
    Boolean,
    /// A whole number.
    Number,
    /// A whole number for each of x, y and perhaps z.
    Vector,
    /// A set of flags, or an enumerant.
    Flags,
}

/// Something that a device has or lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// A feature, a Boolean property, an extension or a version.
    Has(Key),
    /// A flag or an enumerant of a property.
    Flag(Key, &'static str),
}

impl Support {
    /// What lets a module declare a capability. Any one of them does, and Vulkan does not allow it if there is none.
    pub fn of_capability(capability: Capability) -> impl Iterator<Item = &'static [Self]> {
        // The registry may list a capability under each of its names.
        static BY_VALUE: std::sync::LazyLock<Vec<(u32, &[Support])>> = std::sync::LazyLock::new(|| {
            let value =
                |&(name, supports): &(&str, _)| Some((Kind::Capability.enumerant_named(name)?.number, supports));
            let mut rows = Vec::from_iter(tables::CAPABILITIES.iter().filter_map(value));
            rows.sort_by_key(|row| row.0);
            rows
        });
        let first = BY_VALUE.partition_point(|row| row.0 < capability.0);
        BY_VALUE[first..].iter().take_while(move |row| row.0 == capability.0).map(|row| row.1)
    }

    /// What lets a module declare an extension of SPIR-V.
    pub fn of_extension(name: &[u8]) -> &'static [Self] {
        let position = tables::EXTENSIONS.binary_search_by_key(&name, |row| row.0.as_bytes());
        position.map_or(&[], |position| tables::EXTENSIONS[position].1)
    }
}

impl fmt::Display for Support {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Has(key) => write!(f, "{key}"),
            Self::Flag(key, flag) => write!(f, "{flag} in {key}"),
        }
    }
}

/// A number among a device's properties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The property.
    pub key: Key,
    /// The element, if the property is an array.
    pub index: Option<u8>,
    /// Another property that serves as well.
    pub alternative: Option<Key>,
    /// A property that says how much of the limit the device keeps for itself.
    pub reserved: Option<Key>,
}

impl From<Key> for Limit {
    fn from(key: Key) -> Self {
        Self { key, index: None, alternative: None, reserved: None }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.key)?;
        self.index.iter().try_for_each(|index| write!(f, "[{index}]"))?;
        self.reserved.iter().try_for_each(|reserved| write!(f, " - {reserved}"))
    }
}

/// What a requirement asks of a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// It has one of these.
    AnyOf(&'static [Support]),
    /// An amount is no more than this.
    AtMost(Limit),
    /// An amount is no less than this.
    AtLeast(Limit),
    /// An amount is a multiple of this.
    MultipleOf(Limit),
    /// This property has the stage of the entry point.
    StageIn(Key),
}

/// The cases of an occasion to which a requirement applies. An empty list stands for all.
#[derive(Debug, PartialEq, Eq)]
pub struct Scope {
    /// The instructions.
    pub ops: &'static [Op],
    /// The execution modes.
    pub modes: &'static [ExecutionMode],
    /// The storage classes.
    pub storage: &'static [StorageClass],
    /// The kinds of entry point.
    pub models: &'static [ExecutionModel],
    /// The bits of a scalar.
    pub width: Option<u32>,
}

/// An entry of `spec/vulkan/needs.spec`.
#[derive(Debug, PartialEq, Eq)]
pub struct Requirement {
    /// What has the need, as a noun phrase.
    pub subject: &'static str,
    /// The whole id of the rule.
    pub vuid: &'static str,
    /// Where it applies.
    pub scope: Scope,
    /// What it asks.
    pub demand: Demand,
    /// If set, only a device that has this asks it.
    pub condition: Option<Support>,
    /// Whether it only narrows the requirement before it at the same instruction.
    pub follows: bool,
}

/// The least that a device with some version or extension has.
#[derive(Debug)]
pub struct Guarantee {
    /// The version or extension.
    pub owner: Key,
    /// The feature or property.
    pub key: Key,
    /// Its value.
    pub value: Guaranteed,
}

/// The value of a [`Guarantee`].
#[derive(Clone, Copy, Debug)]
pub enum Guaranteed {
    /// A number or an array of them. A feature that is there is 1.
    Numbers(&'static [i64]),
    /// Flags.
    Flags(&'static [&'static str]),
}

impl Guarantee {
    /// Every guarantee. Of those for one property, that of the latest version comes last.
    pub fn all() -> &'static [Self] {
        tables::GUARANTEES
    }
}

/// Every VUID that a fault of a device or a pipeline can cite.
pub fn vuids() -> impl Iterator<Item = &'static str> {
    occasions::ALL.iter().copied().flatten().map(|requirement| requirement.vuid).chain(vuid::ALL.iter().copied())
}

/// A Standalone, Runtime or built-in VUID that no diagnostic cites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unchecked {
    /// The whole id.
    pub vuid: &'static str,
    /// Why not, as a sentence.
    pub reason: &'static str,
}

impl Unchecked {
    /// All of Vulkan 1.4.360.
    pub fn all() -> impl Iterator<Item = Self> {
        tables::UNCHECKED.iter().flat_map(|&(reason, vuids)| vuids.split(' ').map(move |vuid| Self { vuid, reason }))
    }
}

/// The VUIDs that code cites, and no row.
pub mod vuid {
    macro_rules! vuids {
        ($($name:ident $id:literal;)*) => {
            $(
                #[doc = concat!("`VUID-", $id, "`")]
                pub const $name: &str = concat!("VUID-", $id);
            )*
            pub(super) const ALL: &[&str] = &[$($name),*];
        };
    }

    vuids! {
        FOREIGN_CAPABILITY "VkShaderModuleCreateInfo-pCode-08739";
        UNSUPPORTED_CAPABILITY "VkShaderModuleCreateInfo-pCode-08740";
        FOREIGN_EXTENSION "VkShaderModuleCreateInfo-pCode-08741";
        UNSUPPORTED_EXTENSION "VkShaderModuleCreateInfo-pCode-08742";
        REPEATED_STAGE "VkGraphicsPipelineCreateInfo-stage-06897";
        MIXED_STAGES "VkGraphicsPipelineCreateInfo-pStages-02095";
        LONE_CONTROL "VkGraphicsPipelineCreateInfo-pStages-00729";
        LONE_EVALUATION "VkGraphicsPipelineCreateInfo-pStages-00730";
        OTHER_DESCRIPTOR "VkGraphicsPipelineCreateInfo-layout-07990";
        UNWRITTEN_INPUT "RuntimeSpirv-OpEntryPoint-08743";
        OTHER_TYPE "RuntimeSpirv-OpEntryPoint-07754";
        OTHER_DECORATIONS "RuntimeSpirv-OpVariable-08746";
        WIDER_OUTPUT "RuntimeSpirv-maintenance4-06817";
        OTHER_PAYLOAD "RuntimeSpirv-MeshEXT-12380";
    }
}
