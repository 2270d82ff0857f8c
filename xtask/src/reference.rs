//! Running the reference tools.

use std::ffi::OsString;
use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::build::PROBE;
use crate::corpus::Case;
use crate::formats::{Subject, Template};

/// The longest that a reference may take over one verdict.
const PATIENCE: Duration = Duration::from_secs(20);

/// The words of a template for one case, with `{out}` and `{text}` in the folder `scratch`.
pub fn expand(template: Template, case: &Case, scratch: &Path) -> Vec<OsString> {
    let words = template.split_whitespace().flat_map(|word| match word {
        "{file}" => vec![case.path.clone().into()],
        "{args}" => case.args.split_whitespace().map(Into::into).collect(),
        "{probe}" => vec![PROBE.clone().into()],
        "{device}" => vec![crate::workspace().join("xtask/device.json").into()],
        "{out}" | "{text}" => vec![scratch.join(word.trim_matches(['{', '}'])).into()],
        _ => vec![word.into()],
    });
    words.collect()
}

/// How a tool has ended, and what it has written.
pub struct Run {
    status: ExitStatus,
    stdout: Vec<u8>,
    pub stderr: String,
}

/// Runs a tool that reads `{file}`, and may write `{module}`.
pub fn run(template: Template, file: &Path, module: &Path) -> Result<Run> {
    let words = expand(template, &Case { path: file.into(), ..Case::default() }, Path::new(""));
    let args = words[1..].iter().map(|word| if word == "{module}" { module.as_os_str() } else { word });
    let output = Command::new(&words[0]).args(args).env("LLVM_DISABLE_SYMBOLIZATION", "1").output();
    let output = output.with_context(|| format!("cannot run {}", words[0].display()))?;
    Ok(Run { status: output.status, stdout: output.stdout, stderr: String::from_utf8_lossy(&output.stderr).into() })
}

impl Run {
    pub fn is_success(&self) -> bool {
        self.status.success()
    }

    pub fn has_crashed(&self) -> bool {
        self.status.code().is_none()
    }

    pub fn first_error(&self) -> String {
        let first = self.stderr.lines().find(|line| !line.contains("does not verify") && !line.contains("warning: "));
        first.and_then(|line| line.rsplit("error: ").next()).unwrap_or_default().into()
    }

    /// What it has printed, or else its first error.
    pub fn output(self) -> Result<Vec<u8>, String> {
        if self.is_success() { Ok(self.stdout) } else { Err(self.first_error()) }
    }
}

/// Fills in the reference's verdict and message. A reference that crashes, hangs or refuses a flag gives no verdict.
pub fn ask(subject: &dyn Subject, case: &mut Case) -> Result<()> {
    let words = expand(subject.for_release(subject.reference(), &case.read()?), case, &std::env::temp_dir());
    let mut stderr = tempfile::tempfile()?;
    let child = Command::new(&words[0])
        .args(&words[1..])
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(stderr.try_clone()?)
        .spawn();
    let status = wait(child.with_context(|| format!("cannot run {}", words[0].display()))?)?;
    case.valid = status.and_then(|status| status.code()).filter(|&code| code < 128).map(|code| code == 0);
    if case.valid == Some(false) {
        let mut bytes = Vec::new();
        stderr.rewind()?;
        stderr.take(1 << 16).read_to_end(&mut bytes)?;
        case.message = subject.first_error(&String::from_utf8_lossy(&bytes));
        case.valid = case.valid.filter(|_| !case.message.starts_with("unrecognized option"));
    }
    Ok(())
}

fn wait(mut child: Child) -> Result<Option<ExitStatus>> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_micros(500).max(started.elapsed() / 8));
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
    }
    child.kill()?;
    child.wait()?;
    Ok(None)
}
