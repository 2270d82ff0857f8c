//! Turns Vulkan's registry, `vk.xml`, into rows.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use roxmltree::{Document, Node};

use crate::File;

const NOTICE: &str =
    "# Facts from the Khronos Group's Vulkan registry, written by `cargo xtask import`. Do not edit.\n";

pub fn import(source: &Path) -> Result<Vec<File>> {
    let path = source.join("vk.xml");
    let text = std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let document = Document::parse(&text)?;
    let registry = Registry::new(document.root());
    Ok(vec![
        ("members.spec", registry.members()?),
        ("enables.spec", registry.enables()?),
        ("required.spec", registry.required()?),
    ])
}

struct Registry<'a> {
    root: Node<'a, 'a>,
    /// The members of each structure of features or properties.
    structures: BTreeMap<&'a str, Vec<&'a str>>,
    aliases: BTreeMap<&'a str, &'a str>,
}

fn tagged<'a>(node: Node<'a, 'a>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |node| node.has_tag_name(tag))
}

fn name<'a>(node: Node<'a, 'a>) -> &'a str {
    node.attribute("name").unwrap_or_default()
}

impl<'a> Registry<'a> {
    fn new(root: Node<'a, 'a>) -> Self {
        let (mut structures, mut aliases) = (BTreeMap::new(), BTreeMap::new());
        let describes_device = |name: &str| {
            name.starts_with("VkPhysicalDevice")
                && ["Features", "Properties", "Limits"].iter().any(|it| name.contains(it))
        };
        for ty in
            tagged(root, "type").filter(|&ty| ty.attribute("category") == Some("struct") && describes_device(name(ty)))
        {
            let members =
                tagged(ty, "name").filter_map(|name| name.text()).filter(|name| !["sType", "pNext"].contains(name));
            match ty.attribute("alias") {
                Some(original) => _ = aliases.insert(name(ty), original),
                None => _ = structures.insert(name(ty), Vec::from_iter(members)),
            }
        }
        Self { root, structures, aliases }
    }

    /// Whether a vendor's structure shares the name of a member with one that means something else.
    fn is_qualified(&self, structure: &str) -> bool {
        let Some(own) = self.structures.get(structure) else { return false };
        let outranks = |other: &str| match () {
            () if structure.ends_with("NV") => !other.ends_with("NV"),
            () => structure.ends_with("EXT") && other.ends_with("KHR"),
        };
        self.structures
            .iter()
            .any(|(other, members)| outranks(other) && members.iter().any(|member| own.contains(member)))
    }

    /// A member's name, which is its own unless its structure is qualified.
    fn key(&self, structure: &str, member: &str) -> String {
        let structure = self.aliases.get(structure).copied().unwrap_or(structure);
        if self.is_qualified(structure) { format!("{structure}::{member}") } else { member.into() }
    }

    fn members(&self) -> Result<String> {
        let mut text = format!("{NOTICE}# The members of a `qualified` structure are known as STRUCTURE::MEMBER.\n\n");
        for (structure, members) in &self.structures {
            let head = if self.is_qualified(structure) { "qualified" } else { "structure" };
            writeln!(text, "{head} {structure} {}", members.join(" "))?;
        }
        Ok(text)
    }

    fn enables(&self) -> Result<String> {
        let mut text = format!("{NOTICE}# Each capability and extension of SPIR-V, then all that enable it.\n\n");
        for (tag, head) in [("spirvcapability", "capability"), ("spirvextension", "extension")] {
            for subject in tagged(self.root, tag) {
                let mut enablers = Vec::new();
                for enabler in tagged(subject, "enable").filter_map(|enable| self.enabler(enable)) {
                    if !enablers.contains(&enabler) {
                        enablers.push(enabler);
                    }
                }
                writeln!(text, "{head} {} {}", name(subject), enablers.join(" "))?;
            }
        }
        Ok(text)
    }

    fn enabler(&self, enable: Node) -> Option<String> {
        let attribute = |name| enable.attribute(name);
        if let (Some(structure), Some(feature)) = (attribute("struct"), attribute("feature")) {
            return Some(self.key(structure, feature));
        }
        if let (Some(structure), Some(member)) = (attribute("property"), attribute("member")) {
            let flag = attribute("value").filter(|&value| value != "VK_TRUE").map(|value| format!(":{value}"));
            return Some(self.key(structure, member) + &flag.unwrap_or_default());
        }
        attribute("version").or(attribute("extension")).map(Into::into)
    }

    fn required(&self) -> Result<String> {
        let mut text =
            format!("{NOTICE}# Each version and extension, then the features that it always comes with.\n\n");
        let mut required = BTreeMap::<String, BTreeSet<String>>::new();
        let is_for_vulkan = |node: &Node| {
            let apis = node.attribute("api").or(node.attribute("supported"));
            apis.is_none_or(|apis| apis.split(',').any(|api| api == "vulkan"))
        };
        for list in tagged(self.root, "require").filter(|list| !list.has_attribute("depends")).filter(is_for_vulkan) {
            let Some(owner) = list.parent().filter(is_for_vulkan) else { continue };
            // A version is split into parts such as VK_BASE_VERSION_1_2.
            let owner =
                name(owner).split_once("_VERSION_").map_or(name(owner).into(), |(_, it)| format!("VK_VERSION_{it}"));
            // A list of names asks for just one of them.
            for feature in tagged(list, "feature").filter(|&feature| !name(feature).contains(',')) {
                let key = self.key(feature.attribute("struct").unwrap_or_default(), name(feature));
                required.entry(owner.clone()).or_default().insert(key);
            }
        }
        for (owner, features) in required {
            writeln!(text, "{owner} {}", Vec::from_iter(features).join(" "))?;
        }
        Ok(text)
    }
}
