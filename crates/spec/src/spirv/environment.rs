//! Versions, producers and target environments.

use std::fmt;
use std::str::FromStr;

use super::tables::{GENERATORS, VUIDS};

/// The version word of a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(pub u32);

impl Version {
    /// The newest version that the tables describe.
    pub const LATEST: Self = Self::new(1, 6);

    /// The version `major.minor`.
    pub const fn new(major: u8, minor: u8) -> Self {
        Self(u32::from_be_bytes([0, major, minor, 0]))
    }

    /// The number before the point.
    pub const fn major(self) -> u8 {
        self.0.to_be_bytes()[1]
    }

    /// The number after the point.
    pub const fn minor(self) -> u8 {
        self.0.to_be_bytes()[2]
    }

    /// Whether this is a released version, with its reserved bytes zero.
    pub fn is_known(self) -> bool {
        self == Self::new(1, self.minor()) && self <= Self::LATEST
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major(), self.minor())
    }
}

/// The generator word of a header: which tool wrote the module.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Generator(pub u32);

impl Generator {
    /// The tool's number in Khronos' registry.
    pub const fn tool(self) -> u16 {
        (self.0 >> 16) as u16
    }

    /// The tool's own version number.
    pub const fn version(self) -> u16 {
        self.0 as u16
    }

    /// The vendor and tool, if they are registered.
    pub fn name(self) -> Option<&'static str> {
        GENERATORS.iter().find(|(tool, _)| *tool == self.tool()).map(|(_, name)| name.get())
    }
}

/// The number that ends a Vulkan valid-usage id. 0 stands for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VuidNumber(pub u16);

impl VuidNumber {
    /// Every number that a rule cites, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        VUIDS.iter().map(|&(number, _)| Self(number))
    }

    /// The whole id, such as `VUID-StandaloneSpirv-Location-06672`.
    pub fn id(self) -> Option<&'static str> {
        Some(VUIDS[VUIDS.binary_search_by_key(&self.0, |(number, _)| *number).ok()?].1.get())
    }
}

/// The API whose rules apply on top of SPIR-V's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Client {
    /// None: just the SPIR-V specification.
    Universal,
    /// Vulkan.
    Vulkan,
    /// OpenCL, full profile.
    OpenCl,
    /// OpenCL, embedded profile.
    OpenClEmbedded,
    /// OpenGL.
    OpenGl,
}

/// What a module is meant to run on. The default is SPIR-V 1.6 with no client.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Environment {
    name: &'static str,
    client: Client,
    release: Version,
    version: Version,
}

macro_rules! environments {
    ($($constant:ident $name:literal $client:ident ($major:literal, $minor:literal) $spirv:literal;)*) => {
        impl Environment {
            $(
                #[doc = concat!("`", $name, "`")]
                pub const $constant: Self = Self {
                    name: $name,
                    client: Client::$client,
                    release: Version::new($major, $minor),
                    version: Version::new(1, $spirv),
                };
            )*
            /// Every environment.
            pub const ALL: &[Self] = &[$(Self::$constant),*];
        }
    };
}

environments! {
    SPV_1_0 "spv1.0" Universal (1, 0) 0;
    SPV_1_1 "spv1.1" Universal (1, 1) 1;
    SPV_1_2 "spv1.2" Universal (1, 2) 2;
    SPV_1_3 "spv1.3" Universal (1, 3) 3;
    SPV_1_4 "spv1.4" Universal (1, 4) 4;
    SPV_1_5 "spv1.5" Universal (1, 5) 5;
    SPV_1_6 "spv1.6" Universal (1, 6) 6;
    VULKAN_1_0 "vulkan1.0" Vulkan (1, 0) 0;
    VULKAN_1_1 "vulkan1.1" Vulkan (1, 1) 3;
    VULKAN_1_1_SPV_1_4 "vulkan1.1spv1.4" Vulkan (1, 1) 4;
    VULKAN_1_2 "vulkan1.2" Vulkan (1, 2) 5;
    VULKAN_1_3 "vulkan1.3" Vulkan (1, 3) 6;
    VULKAN_1_4 "vulkan1.4" Vulkan (1, 4) 6;
    OPENCL_1_2 "opencl1.2" OpenCl (1, 2) 0;
    OPENCL_2_0 "opencl2.0" OpenCl (2, 0) 0;
    OPENCL_2_1 "opencl2.1" OpenCl (2, 1) 0;
    OPENCL_2_2 "opencl2.2" OpenCl (2, 2) 2;
    OPENCL_1_2_EMBEDDED "opencl1.2embedded" OpenClEmbedded (1, 2) 0;
    OPENCL_2_0_EMBEDDED "opencl2.0embedded" OpenClEmbedded (2, 0) 0;
    OPENCL_2_1_EMBEDDED "opencl2.1embedded" OpenClEmbedded (2, 1) 0;
    OPENCL_2_2_EMBEDDED "opencl2.2embedded" OpenClEmbedded (2, 2) 2;
    OPENGL_4_0 "opengl4.0" OpenGl (4, 0) 0;
    OPENGL_4_1 "opengl4.1" OpenGl (4, 1) 0;
    OPENGL_4_2 "opengl4.2" OpenGl (4, 2) 0;
    OPENGL_4_3 "opengl4.3" OpenGl (4, 3) 0;
    OPENGL_4_5 "opengl4.5" OpenGl (4, 5) 0;
}

impl Environment {
    /// The environment that `--target-env` calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|environment| environment.name == name)
    }

    /// The name for `--target-env`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The API.
    pub fn client(self) -> Client {
        self.client
    }

    /// The release of that API.
    pub fn release(self) -> Version {
        self.release
    }

    /// The newest SPIR-V version that it accepts.
    pub fn version(self) -> Version {
        self.version
    }
}

/// A text is not the name of an [`Environment`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownEnvironment(pub String);

impl std::error::Error for UnknownEnvironment {}

impl fmt::Display for UnknownEnvironment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(Environment::ALL.iter().map(|environment| environment.name));
        write!(f, "{:?} is not one of the environments {}", self.0, names.join(", "))
    }
}

impl FromStr for Environment {
    type Err = UnknownEnvironment;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::named(name).ok_or_else(|| UnknownEnvironment(name.into()))
    }
}

impl Default for Environment {
    fn default() -> Self {
        Self::SPV_1_6
    }
}

impl fmt::Display for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
