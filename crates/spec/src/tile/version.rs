//! Versions of the bytecode.

use std::fmt;

/// A known version of the bytecode, such as 13.3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(u16);

impl Version {
    /// The oldest version.
    pub const FIRST: Self = Self::ALL[0];
    /// The newest version.
    pub const LATEST: Self = Self::ALL[Self::ALL.len() - 1];

    pub(super) const fn new(major: u8, minor: u8) -> Self {
        Self(u16::from_be_bytes([major, minor]))
    }

    /// The version with this major and minor number, if it is known.
    pub fn from_bytes([major, minor]: [u8; 2]) -> Option<Self> {
        Some(Self::new(major, minor)).filter(|version| Self::ALL.contains(version))
    }

    /// The major and the minor number.
    pub fn to_bytes(self) -> [u8; 2] {
        self.0.to_be_bytes()
    }

    /// The version that is spelled like `13.3`, if it is known.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|version| version.to_string() == name)
    }
}

impl Default for Version {
    fn default() -> Self {
        Self::FIRST
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor] = self.to_bytes();
        write!(f, "{major}.{minor}")
    }
}
