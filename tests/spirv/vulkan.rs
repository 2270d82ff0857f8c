//! Reflection, devices and pipelines.

use std::cell::RefCell;
use std::collections::BTreeSet;

use irkit::{Input, Profiles, Status, VerifyOptions};
use irkit_spec::spirv::Version;
use irkit_spec::vulkan::{Demand, Key, Shape, Support, occasions};
use irkit_verifier::spirv::{Device, DeviceValue as Value};

use super::{assemble, sample};
use crate::support::{Folder, fixtures, irkit, property, snapshot};

/// A device whose limits all have one size, and which has the features and flags that `has` picks.
fn device(minor: u8, size: i64, has: impl Fn(Support) -> bool) -> Device {
    let requirements = || occasions::ALL.iter().copied().flatten();
    let named = requirements().flat_map(|it| match it.demand {
        Demand::AnyOf(supports) => Vec::from_iter(supports.iter().copied().chain(it.condition)),
        _ => Vec::new(),
    });
    let mut flags =
        Vec::from_iter(named.filter_map(|it| if let Support::Flag(_, flag) = it { Some(flag) } else { None }));
    let operations =
        ["BASIC", "BALLOT", "QUAD", "ROTATE"].map(|name| &*format!("VK_SUBGROUP_FEATURE_{name}_BIT").leak());
    flags.extend(operations.into_iter().chain(["VK_SHADER_STAGE_ALL"]));
    let value = |key: Key| match key.shape() {
        Shape::Boolean => has(Support::Has(key)).into(),
        Shape::Flags => {
            Value::Flags(flags.iter().filter(|flag| has(Support::Flag(key, flag))).map(|&it| it.into()).collect())
        }
        _ if key.name() == "minSubgroupSize" => Value::Numbers(vec![if size > 0 { 2 } else { 4 }]),
        _ if key.name().contains("Reserved") => Value::Numbers(vec![0]),
        _ => Value::Numbers(vec![if key.name().starts_with("min") { -size } else { size }; 3]),
    };
    Device::new(Version::new(1, minor), Key::all().map(|key| (key, value(key))))
}

fn faults(text: &[u8], device: Device) -> Vec<irkit::Diagnostic> {
    let mut options = VerifyOptions::default();
    options.spirv.set_device(device);
    options.spirv.environment = irkit_spec::spirv::Environment::VULKAN_1_4;
    Input::new("-", text).verify(&options).unwrap().errors().cloned().collect()
}

/// Each fixture passes on a device that has everything. Its snapshot has what lesser devices refuse. No device takes
/// those under `forbidden/`.
#[test]
fn every_requirement_fires_and_passes() {
    let conditions = Vec::from_iter(occasions::ALL.iter().copied().flatten().filter_map(|it| it.condition));
    let is_named = |support: Support, part: &str| support.to_string().contains(part);
    let lesser = [
        device(0, 0, |_| false),
        device(4, 1 << 20, |support| conditions.contains(&support) || is_named(support, "VectorAtomics")),
        device(4, 0, |support| is_named(support, "FlexibleDimensions")),
    ];
    let fired = RefCell::new(BTreeSet::new());
    fixtures("spirv/vulkan/device", "*.spvasm", |_, text| {
        assert_eq!(faults(text, device(4, 1 << 20, |_| true)), []);
        let all = lesser.iter().flat_map(|device| faults(text, device.clone()));
        let own = all.filter(|fault| fault.rule.id != "vulkan/device/capability").map(|fault| {
            let vuid = fault.vuid.unwrap().0;
            fired.borrow_mut().insert(vuid);
            (fault.source.unwrap().line, format!("{}: {}", &vuid[vuid.len() - 5..], fault.message))
        });
        BTreeSet::from_iter(own).iter().map(|(line, fault)| format!("line {line}, {fault}\n")).collect()
    });
    fixtures("spirv/vulkan/forbidden", "*.spvasm", |_, text| {
        let faults = faults(text, device(4, 1 << 20, |_| true));
        fired.borrow_mut().extend(faults.iter().filter_map(|fault| Some(fault.vuid?.0)));
        faults.iter().map(|fault| format!("{}\n", fault.message)).collect()
    });
    let stated = BTreeSet::from_iter(occasions::ALL.iter().copied().flatten().map(|requirement| requirement.vuid));
    // A limit with a reserve is reported only if the whole limit is kept to, which the profile below shows.
    let unfired = Vec::from_iter(stated.difference(&fired.borrow()).map(|vuid| &vuid[vuid.len() - 5..]));
    assert_eq!(unfired, ["13562", "10168"]);
}

const PROFILES: &str = r#"{
  "capabilities": {
    "base": {
      "extensions": { "VK_KHR_shader_non_semantic_info": 1 },
      "properties": { "VkPhysicalDeviceProperties": { "limits": { "maxComputeWorkGroupInvocations": 256 } } }
    },
    "wide": { "properties": { "VkPhysicalDeviceProperties": { "limits": { "maxComputeWorkGroupSize": [512, 1, 1] } } } },
    "wider": { "properties": { "VkPhysicalDeviceProperties": { "limits": { "maxComputeWorkGroupSize": [1024, 1, 1] } } } },
    "reserving": {
      "properties": {
        "VkPhysicalDeviceCooperativeMatrix2PropertiesNV": { "cooperativeMatrixWorkgroupScopeReservedSharedMemory": 16380 },
        "VkPhysicalDeviceShaderSplitBarrierPropertiesEXT": { "splitBarrierReservedSharedMemory": 16382 }
      }
    }
  },
  "profiles": {
    "small": { "api-version": "1.1.0", "capabilities": ["base"] },
    "large": { "api-version": "1.1.0", "profiles": ["small"], "capabilities": [["wide", "wider"]] },
    "bare": { "api-version": "1.0.0", "capabilities": [] },
    "reserving": { "api-version": "1.4.0", "capabilities": ["reserving"] }
  }
}"#;

#[test]
fn the_command_takes_a_profile() {
    let folder = Folder::with(&[("gpu.json", PROFILES.as_bytes()), ("a.spv", &sample("reduce.comp.spv"))]);
    let flags = [
        "",
        "--profile huge",
        "--profile bare",
        "--profile small",
        "--profile small --specialize 0=200",
        "--profile large --specialize 0=200",
        "--profile large --specialize 0=600",
        "--profile large --specialize 0=600 --allow vulkan/device/limit",
    ];
    let run =
        |flags| format!("$ {flags}\n{}\n", folder.irkit(&format!("verify -q --device DIR/gpu.json {flags} DIR/a.spv")));
    snapshot("spirv/vulkan/profiles", flags.map(run).concat());
}

#[test]
fn a_reserve_is_taken_off_its_limit() {
    let mut profiles = Profiles::default();
    profiles.add(PROFILES).unwrap();
    let cites = |text: &str, number| {
        let faults = faults(text.as_bytes(), profiles.device(Some("reserving")).unwrap());
        faults.iter().any(|fault| fault.vuid.is_some_and(|vuid| vuid.0.ends_with(number)))
    };
    assert!(cites(include_str!("vulkan/device/matrices.spvasm"), "10168"));
    assert!(cites(include_str!("vulkan/device/vendors.spvasm"), "13562"));
}

#[test]
fn a_malformed_profile_is_refused_with_its_place() {
    let edits = [
        ("256 }", "256, }"),
        ("256 }", "\"many\" }"),
        ("[512, 1, 1]", "512"),
        ("[\"base\"]", "[\"basis\"]"),
        ("\"1.0.0\"", "\"one\""),
        ("\"profiles\": {", "\"devices\": {"),
        ("{ \"VK_KHR_shader_non_semantic_info\": 1 }", "[]"),
    ];
    let error = |(old, new)| format!("{}\n", Profiles::default().add(&PROFILES.replace(old, new)).unwrap_err());
    snapshot("spirv/vulkan/malformed", edits.map(error).concat());
}

#[test]
fn reflection() {
    fixtures("spirv/vulkan/reflect", "*.spvasm", |_, text| {
        let json = serde_json::from_slice::<serde_json::Value>(&irkit("reflect --json -", text).bytes()).unwrap();
        let lines = json["bindings"].as_array().unwrap().iter().map(|binding| format!("{binding}\n"));
        irkit("reflect -", text).text() + &String::from_iter(lines)
    });
    let specialized = irkit("reflect --specialize 0=32 -", sample("reduce.comp.spv")).text();
    assert!(specialized.contains("workgroup: 32 x 1 x 1") && specialized.contains("0: u32 = 64"), "{specialized}");
}

/// A fixture has a module for each stage, with a line of dashes between them.
#[test]
fn pipelines() {
    fixtures("spirv/vulkan/pipeline", "*.spvasm", |_, text| {
        let stages = Vec::from_iter(str::from_utf8(text).unwrap().split("; ---\n").zip(["a.spv", "b.spv", "c.spv"]));
        let modules = Vec::from_iter(stages.iter().map(|(text, name)| (*name, assemble(text))));
        let folder = Folder::with(&Vec::from_iter(modules.iter().map(|(name, module)| (*name, &module[..]))));
        assert_eq!(folder.irkit("verify DIR").status, Status::Success);
        folder.irkit(&format!("verify --pipeline {} DIR", super::flags(text))).to_string()
    });
}

#[test]
fn damaged_modules_are_reflected_and_checked_without_panic() {
    fn holds(seed: u64) -> bool {
        let texts = [
            include_str!("vulkan/device/atomics.spvasm"),
            include_str!("vulkan/device/streams.spvasm"),
            include_str!("vulkan/device/meshes.spvasm"),
            include_str!("vulkan/reflect/lit.spvasm"),
        ];
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut module = assemble(texts[rng.usize(..texts.len())]);
        for _ in 0..3 {
            let word = rng.usize(5..module.len() / 4);
            module[word * 4] = rng.u8(..64);
        }
        let mut options = VerifyOptions::default();
        options.spirv.set_device(device(0, 0, |_| false));
        let inputs = [Input::new("a", &module[..]), Input::new("b", &module[..])];
        irkit::verify_pipeline(&inputs, &options).is_ok()
            && irkit("reflect --json -", &module).status != Status::Trouble
    }
    property(300, holds as fn(_) -> _);
}

#[test]
fn coverage_lists_every_vuid_of_the_environment() {
    let listing = irkit("explain --coverage", "").text();
    let count = |page: &str| listing.lines().filter(|line| line.starts_with(&format!("VUID-{page}-"))).count();
    assert!(count("StandaloneSpirv") >= 200 && count("RuntimeSpirv") >= 370);
    assert!(listing.contains("VUID-RuntimeSpirv-x-06429  checked\n"));
    assert!(listing.contains("VUID-RuntimeSpirv-samples-08725  not checked: It needs the state"));
}

/// Forty levels of two members each would be listed as a million million.
#[test]
fn a_block_that_doubles_at_each_level_is_refused() {
    let levels =
        String::from_iter((0..40).map(|level| format!("%s{} = OpTypeStruct %s{level} %s{level}\n", level + 1)));
    let text = format!(
        "OpCapability Shader\nOpMemoryModel Logical GLSL450\n%s0 = OpTypeInt 32 0\n{levels}\
         %pointer = OpTypePointer PushConstant %s40\n%block = OpVariable %pointer PushConstant"
    );
    assert!(irkit("reflect --json -", text).stderr.contains("the members of nested blocks"));
}
