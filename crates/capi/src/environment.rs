//! Target environments, contexts, and the names of versions and opcodes.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::ptr::null_mut;
use std::sync::LazyLock;

use irkit::spec::spirv::{Client, Environment, Op, Version};

use crate::boundary::{Failure, In, Name, Out, Outcome, Owned};
use crate::result::Code;

/// The environments with their values of `spv_target_env`.
const ENVIRONMENTS: &[(u32, Environment)] = &[
    (0, Environment::SPV_1_0),
    (1, Environment::VULKAN_1_0),
    (2, Environment::SPV_1_1),
    (3, Environment::OPENCL_2_1),
    (4, Environment::OPENCL_2_2),
    (5, Environment::OPENGL_4_0),
    (6, Environment::OPENGL_4_1),
    (7, Environment::OPENGL_4_2),
    (8, Environment::OPENGL_4_3),
    (9, Environment::OPENGL_4_5),
    (10, Environment::SPV_1_2),
    (11, Environment::OPENCL_1_2),
    (12, Environment::OPENCL_1_2_EMBEDDED),
    (13, Environment::OPENCL_2_0),
    (14, Environment::OPENCL_2_0_EMBEDDED),
    (15, Environment::OPENCL_2_1_EMBEDDED),
    (16, Environment::OPENCL_2_2_EMBEDDED),
    (17, Environment::SPV_1_3),
    (18, Environment::VULKAN_1_1),
    (20, Environment::SPV_1_4),
    (21, Environment::VULKAN_1_1_SPV_1_4),
    (22, Environment::SPV_1_5),
    (23, Environment::VULKAN_1_2),
    (24, Environment::SPV_1_6),
    (25, Environment::VULKAN_1_3),
    (26, Environment::VULKAN_1_4),
];

/// `spv_target_env`
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct TargetEnv(u32);

impl TargetEnv {
    fn environment(self) -> Option<Environment> {
        ENVIRONMENTS.iter().find(|row| row.0 == self.0).map(|row| row.1)
    }
}

/// A parameter of the type `spv_const_context`. Only the start of a context is ever read.
#[repr(transparent)]
pub struct ContextIn(In<TargetEnv>);

impl ContextIn {
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    pub fn environment(&self) -> Outcome<Environment> {
        let unknown = || Failure::new(Code::INVALID_VALUE, "the context has an unknown environment");
        self.0.get("context")?.environment().ok_or_else(unknown)
    }
}

#[repr(C)]
struct Context {
    environment: TargetEnv,
    /// When this library is preloaded, SPIRV-Tools' C++ code keeps a `std::function` here. Zeros are an empty one.
    consumer: [usize; 8],
}

#[unsafe(export_name = symbol!("spvContextCreate"))]
extern "C" fn create_context(environment: TargetEnv) -> *mut Context {
    match environment.environment() {
        Some(_) => Box::into_raw(Box::new(Context { environment, consumer: [0; _] })),
        None => null_mut(),
    }
}

#[unsafe(export_name = symbol!("spvContextDestroy"))]
extern "C" fn destroy_context(_context: Owned<Context>) {}

#[unsafe(export_name = symbol!("spvParseTargetEnv"))]
extern "C" fn parse_target_env(name: Name, out: Out<TargetEnv>) -> bool {
    // As in libspirv, the name may go on after that of an environment.
    let name = name.bytes("name").unwrap_or_default();
    let candidates = ENVIRONMENTS.iter().filter(|row| name.starts_with(row.1.name().as_bytes()));
    let found = candidates.max_by_key(|row| row.1.name().len());
    _ = out.set(TargetEnv(found.map_or(0, |row| row.0)), "env");
    found.is_some()
}

#[unsafe(export_name = symbol!("spvParseVulkanEnv"))]
extern "C" fn parse_vulkan_env(vulkan: u32, spirv: u32, out: Out<TargetEnv>) -> bool {
    let api_version = |release: Version| u32::from(release.major()) << 22 | u32::from(release.minor()) << 12;
    let suffices = |it: Environment| vulkan <= api_version(it.release()) && spirv <= it.version().0;
    let least = ENVIRONMENTS.iter().find(|row| row.1.client() == Client::Vulkan && suffices(row.1));
    least.is_some_and(|row| out.set(TargetEnv(row.0), "env").is_ok())
}

fn describe(environment: Environment) -> String {
    let (version, release) = (environment.version(), environment.release());
    let semantics = match environment.client() {
        Client::Universal => return format!("SPIR-V {version}"),
        Client::Vulkan => format!("Vulkan {release}"),
        Client::OpenGl => format!("OpenGL {release}"),
        Client::OpenCl => format!("OpenCL {release} Full Profile"),
        Client::OpenClEmbedded => format!("OpenCL {release} Embedded Profile"),
    };
    format!("SPIR-V {version} (under {semantics} semantics)")
}

/// Names by their numbers, which stay for as long as the library is loaded.
type Names = LazyLock<BTreeMap<u32, CString>>;

fn terminated(text: impl Into<Vec<u8>>) -> CString {
    CString::new(text).unwrap_or_default()
}

#[unsafe(export_name = symbol!("spvTargetEnvDescription"))]
extern "C" fn target_env_description(environment: TargetEnv) -> *const c_char {
    static NAMES: Names = Names::new(|| ENVIRONMENTS.iter().map(|row| (row.0, terminated(describe(row.1)))).collect());
    NAMES.get(&environment.0).map_or(c"", CString::as_c_str).as_ptr()
}

#[unsafe(export_name = symbol!("spvOpcodeString"))]
extern "C" fn opcode_string(opcode: u32) -> *const c_char {
    static NAMES: Names = Names::new(|| {
        let entries = (0..=u16::MAX).filter_map(|opcode| Op(opcode).entry());
        entries.map(|entry| (entry.number, terminated(entry.name()))).collect()
    });
    NAMES.get(&opcode).map_or(c"unknown", CString::as_c_str).as_ptr()
}

/// Programs compare this with the release that they need, so it is that of the interface.
#[unsafe(export_name = symbol!("spvSoftwareVersionString"))]
extern "C" fn version() -> *const c_char {
    c"2026.4".as_ptr()
}

#[unsafe(export_name = symbol!("spvSoftwareVersionDetailsString"))]
extern "C" fn version_details() -> *const c_char {
    concat!("SPIRV-Tools 2026.4 stand-in, irkit ", env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[test]
fn every_environment_has_a_value() {
    assert!(Environment::ALL.iter().all(|environment| ENVIRONMENTS.iter().any(|row| row.1 == *environment)));
}
