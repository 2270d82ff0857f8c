//! Devices, read from files in the format of Vulkan Profiles.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use irkit_spec::spirv::Version;
use irkit_spec::vulkan::{Key, Shape};
use irkit_text::buffer::Text;
use irkit_verifier::spirv::{Device, DeviceValue as Value};
use serde_json::value::RawValue;

/// Names from a file must not steer the terminal that shows an error.
fn printable(text: &str) -> String {
    Text::default().printable(text).to_string_lossy()
}

/// Why a file is no set of profiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
#[non_exhaustive]
pub struct ProfileError {
    /// What was expected.
    pub message: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The byte within the line, counted from 1.
    pub column: usize,
}

/// Why there is no device of a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoSuchProfile {
    /// No name was given, and there is not exactly one profile.
    #[error("choose one of the profiles {}", printable(&.0.join(", ")))]
    Ambiguous(Vec<String>),
    /// No profile has the name.
    #[error("there is no profile {}, only {}", printable(.name), printable(&.known.join(", ")))]
    Unknown {
        /// The name.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// A profile builds on one that no file had.
    #[error("the profile {} builds on {}, so the file with that one is needed too", printable(.profile), printable(.base))]
    MissingBase {
        /// The profile.
        profile: String,
        /// The one that it builds on.
        base: String,
    },
}

/// Extensions, features and properties.
type Values = HashMap<Key, Value>;

#[derive(Clone, Debug)]
struct Profile {
    version: Version,
    bases: Vec<String>,
    values: Values,
}

/// The profiles of some files: the output of `vulkaninfo --json`, a report from a GPU database, or Khronos' and Android's.
#[derive(Clone, Debug, Default)]
pub struct Profiles(BTreeMap<String, Profile>);

impl Profiles {
    /// Adds the profiles of a file.
    pub fn add(&mut self, file: &str) -> Result<(), ProfileError> {
        let text = file.trim_start_matches('\u{FEFF}');
        let members = serde_json::from_str(text).map_err(|error| {
            let message = error.to_string();
            let message = message.rsplit_once(" at line ").map_or(&message[..], |(message, _)| message);
            ProfileError { message: printable(message), line: error.line(), column: error.column().max(1) }
        })?;
        let reader = Reader(text);
        let root = Object { source: text, members };
        let capabilities = reader.object(reader.required(&root, "capabilities")?)?;
        let capabilities = capabilities.members.iter().map(|(name, set)| Ok((name.as_str(), reader.capability(set)?)));
        let capabilities = capabilities.collect::<Result<_, _>>()?;
        let profiles = reader.object(reader.required(&root, "profiles")?)?;
        if profiles.members.is_empty() {
            return Err(reader.error(profiles.source, "expected at least one profile"));
        }
        for (name, profile) in profiles.members {
            self.0.insert(name, reader.profile(profile, &capabilities)?);
        }
        Ok(())
    }

    /// The least device that has the profile with this name. Without a name, it is the one profile on which no other builds.
    pub fn device(&self, name: Option<&str>) -> Result<Device, NoSuchProfile> {
        let known = || Vec::from_iter(self.0.keys().cloned());
        let name = match name {
            Some(name) => name,
            None => self.only_name().ok_or_else(|| NoSuchProfile::Ambiguous(known()))?,
        };
        let chosen = self.0.get(name).ok_or_else(|| NoSuchProfile::Unknown { name: name.into(), known: known() })?;
        let (mut values, mut pending, mut unvisited) =
            (Values::new(), vec![name], self.0.keys().map(String::as_str).collect::<BTreeSet<_>>());
        while let Some(name) = pending.pop() {
            if !unvisited.remove(name) {
                continue;
            }
            let profile = &self.0[name];
            unite(&mut values, &profile.values);
            if let Some(base) = profile.bases.iter().find(|&base| !self.0.contains_key(base)) {
                return Err(NoSuchProfile::MissingBase { profile: name.into(), base: base.clone() });
            }
            pending.extend(profile.bases.iter().map(String::as_str));
        }
        Ok(Device::new(chosen.version, values))
    }

    fn only_name(&self) -> Option<&str> {
        let bases = BTreeSet::from_iter(self.0.values().flat_map(|profile| &profile.bases));
        let mut names = self.0.keys().filter(|name| !bases.contains(name));
        names.next().filter(|_| names.next().is_none()).map(String::as_str)
    }
}

/// Adds what another part of a profile promises. Of two limits, that further from zero promises more.
fn unite(values: &mut Values, more: &Values) {
    for (&key, value) in more {
        match (values.entry(key).or_insert_with(|| value.clone()), value) {
            (Value::Numbers(old), Value::Numbers(new)) => {
                old.iter_mut()
                    .zip(new)
                    .for_each(|(old, &new)| *old = std::cmp::max_by_key(*old, new, |it| it.unsigned_abs()));
            }
            (Value::Flags(old), Value::Flags(new)) => {
                old.extend_from_slice(new);
                old.sort_unstable();
                old.dedup();
            }
            _ => {}
        }
    }
}

/// Keeps what an alternative promises too.
fn intersect(values: &mut Values, other: &Values) {
    values.retain(|key, value| match (value, other.get(key)) {
        (Value::Numbers(old), Some(Value::Numbers(new))) => {
            old.iter_mut()
                .zip(new)
                .for_each(|(old, &new)| *old = std::cmp::min_by_key(*old, new, |it| it.unsigned_abs()));
            true
        }
        (Value::Flags(old), Some(Value::Flags(new))) => {
            old.retain(|flag| new.contains(flag));
            true
        }
        _ => false,
    });
}

/// A JSON object whose members are parsed only when they are wanted. Most of a file is about image formats.
struct Object<'a> {
    source: &'a str,
    members: BTreeMap<String, &'a RawValue>,
}

/// Reads parts of a text, and knows where in it each is.
struct Reader<'a>(&'a str);

type Read<T> = Result<T, ProfileError>;

impl<'a> Reader<'a> {
    fn error(&self, part: &str, message: impl AsRef<str>) -> ProfileError {
        let before = &self.0[..part.as_ptr().addr() - self.0.as_ptr().addr()];
        let column = before.bytes().rev().take_while(|&byte| byte != b'\n').count() + 1;
        ProfileError { message: printable(message.as_ref()), line: before.matches('\n').count() + 1, column }
    }

    fn object(&self, value: &'a RawValue) -> Read<Object<'a>> {
        let members = serde_json::from_str(value.get()).map_err(|_| self.error(value.get(), "expected an object"))?;
        Ok(Object { source: value.get(), members })
    }

    fn array(&self, value: &'a RawValue) -> Read<Vec<&'a RawValue>> {
        serde_json::from_str(value.get()).map_err(|_| self.error(value.get(), "expected an array"))
    }

    fn string(&self, value: &RawValue) -> Read<String> {
        serde_json::from_str(value.get()).map_err(|_| self.error(value.get(), "expected a string"))
    }

    fn required(&self, object: &Object<'a>, name: &str) -> Read<&'a RawValue> {
        let missing = || {
            self.error(
                object.source,
                format!("expected \"{name}\" in this object, as the Vulkan Profiles format has it"),
            )
        };
        object.members.get(name).copied().ok_or_else(missing)
    }

    /// The members of a member that is an object, and may be left out.
    fn members(&self, object: &Object<'a>, name: &str) -> Read<BTreeMap<String, &'a RawValue>> {
        object.members.get(name).map_or(Ok(BTreeMap::new()), |value| Ok(self.object(value)?.members))
    }

    fn profile(&self, source: &'a RawValue, capabilities: &BTreeMap<&str, Values>) -> Read<Profile> {
        let profile = self.object(source)?;
        let stated = self.required(&profile, "api-version")?;
        let minor = self.string(stated)?.strip_prefix("1.").and_then(|rest| rest.split('.').next()?.parse().ok());
        let minor =
            minor.ok_or_else(|| self.error(stated.get(), "expected a version of Vulkan, such as \"1.3.204\""))?;
        let named = |name: &RawValue| {
            let unknown = || self.error(name.get(), format!("this file defines no capabilities called {}", name.get()));
            capabilities.get(self.string(name)?.as_str()).ok_or_else(unknown)
        };
        let mut values = Values::new();
        for item in self.array(self.required(&profile, "capabilities")?)? {
            // A device has any one of an inner list, so only what they all promise is sure.
            let alternatives = self.array(item).unwrap_or_else(|_| vec![item]);
            let Some((first, others)) = alternatives.split_first() else { continue };
            let mut common = named(first)?.clone();
            others.iter().try_for_each(|other| named(other).map(|other| intersect(&mut common, other)))?;
            unite(&mut values, &common);
        }
        let bases = profile.members.get("profiles").map_or(Ok(Vec::new()), |bases| self.array(bases))?;
        let bases = bases.into_iter().map(|base| self.string(base)).collect::<Read<_>>()?;
        Ok(Profile { version: Version::new(1, minor), bases, values })
    }

    fn capability(&self, source: &'a RawValue) -> Read<Values> {
        let capability = self.object(source)?;
        let extensions = self.members(&capability, "extensions")?;
        let mut values = Values::from_iter(extensions.keys().filter_map(|name| Some((Key::named(name)?, true.into()))));
        for section in ["features", "properties"] {
            for (name, structure) in self.members(&capability, section)? {
                let structure = self.object(structure)?;
                let limits = self.members(&structure, "limits")?;
                for (member, source) in structure.members.into_iter().chain(limits) {
                    let Some(key) = Key::of_member(&name, &member) else { continue };
                    let value = value(key, source)
                        .ok_or_else(|| self.error(source.get(), format!("expected {} for {member}", expected(key))))?;
                    unite(&mut values, &Values::from([(key, value)]));
                }
            }
        }
        Ok(values)
    }
}

fn expected(key: Key) -> &'static str {
    match key.shape() {
        Shape::Boolean => "true or false",
        Shape::Number => "a whole number",
        Shape::Vector => "three whole numbers, or a width and a height",
        Shape::Flags => "the names of Vulkan's values",
    }
}

fn value(key: Key, source: &RawValue) -> Option<Value> {
    use serde_json::Value as Json;

    let number = |json: &Json| json.as_i64().or(json.as_u64().map(|_| i64::MAX));
    let name = |json: &Json| json.as_str().map(String::from);
    match (key.shape(), &serde_json::from_str(source.get()).ok()?) {
        (Shape::Boolean, &Json::Bool(value)) => Some(value.into()),
        (Shape::Boolean, json) => number(json).filter(|it| (0..=1).contains(it)).map(|it| (it == 1).into()),
        (Shape::Number, json) => Some(Value::Numbers(vec![number(json)?])),
        (Shape::Vector, Json::Array(items)) if items.len() == 3 => {
            items.iter().map(number).collect::<Option<_>>().map(Value::Numbers)
        }
        (Shape::Vector, extent) => {
            Some(Value::Numbers(vec![number(extent.get("width")?)?, number(extent.get("height")?)?]))
        }
        (Shape::Flags, Json::Array(items)) => items.iter().map(name).collect::<Option<_>>().map(Value::Flags),
        (Shape::Flags, json) => Some(Value::Flags(vec![name(json)?])),
    }
}
