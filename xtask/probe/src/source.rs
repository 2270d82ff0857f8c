//! Random programs in the part of the syntax that C and GLSL share.

use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

/// What a language adds. In the patterns, `F` stands for a float expression, `I` for an integer one, and `#` for a digit.
pub struct Language {
    pub prelude: &'static str,
    pub floats: &'static [&'static str],
    pub statements: &'static [&'static str],
}

const FLOATS: &[&str] = &["(F + F)", "(F - F)", "(F * F)", "(F / F)", "(I > I ? F : F)", "s.weights[I & 3]"];
const INTEGERS: &[&str] = &["(I + I)", "(I * I)", "(I ^ I)", "(I >> #)", "(I % 1#)"];
const STATEMENTS: &[&str] = &["x = F;", "y += F;", "k = I;", "s.count += I;", "s.weights[I & 3] = F;"];
/// `B` stands for a block.
const BRANCHES: &[&str] = &[
    "if (F < F) B",
    "if (I != # && F > y) B else B",
    "for (int i = 0; i < (I & 15); i++) { k += i; if (F > 9#.0) break; B }",
    "switch (I & 7) { case 0: B break; case 3: B case 4: y = F; break; default: x = F; }",
];

struct Writer<'a> {
    language: &'a Language,
    rng: &'a mut Rng,
    text: String,
}

/// Functions that call each other in a tree, down from `f0`.
pub fn program(language: &Language, functions: usize, rng: &mut Rng) -> String {
    let mut writer = Writer { language, rng, text: language.prelude.into() };
    for function in (0..functions).rev() {
        _ = writeln!(writer.text, "float f{function}(float x, int k) {{");
        writer.expand("State s = start(x); float y = x;\nB\n", 3);
        for callee in [2 * function + 1, 2 * function + 2].into_iter().filter(|&callee| callee < functions) {
            _ = writeln!(writer.text, "y += f{callee}(y, k);");
        }
        writer.text += "return x + y * s.weights[s.count & 3];\n}\n";
    }
    writer.text
}

impl Writer<'_> {
    fn expand(&mut self, pattern: &str, depth: u32) {
        for (at, c) in pattern.char_indices() {
            let in_name = pattern[..at].ends_with(|c: char| c.is_alphabetic());
            match c {
                _ if in_name => self.text.push(c),
                '#' => self.text.push(self.rng.digit(10)),
                'F' if depth == 0 || self.rng.bool() => self.choose(&[&["x", "y", "#.##"]], 0),
                'F' => self.choose(&[FLOATS, self.language.floats], depth - 1),
                'I' if depth == 0 || self.rng.bool() => self.choose(&[&["k", "s.count", "1#"]], 0),
                'I' => self.choose(&[INTEGERS], depth - 1),
                'B' => self.block(depth),
                _ => self.text.push(c),
            }
        }
    }

    fn block(&mut self, depth: u32) {
        self.text += "{\n";
        for _ in 0..self.rng.u32(1..=2 + depth) {
            if depth > 0 && self.rng.u8(..3) == 0 {
                self.choose(&[BRANCHES], depth - 1);
            } else {
                self.choose(&[STATEMENTS, self.language.statements], 2);
            }
            self.text.push('\n');
        }
        self.text.push('}');
    }

    fn choose(&mut self, lists: &[&[&str]], depth: u32) {
        let list = lists[self.rng.usize(..lists.len())];
        let pattern = list[self.rng.usize(..list.len())];
        self.expand(pattern, depth);
    }
}

/// Runs a compiler that reads standard input.
pub fn compile(compiler: &str, args: &[&str], source: &str) -> Result<()> {
    let child = Command::new(compiler).args(args).stdin(Stdio::piped()).spawn();
    let mut child = child.with_context(|| format!("cannot run {compiler}"))?;
    child.stdin.take().context("no pipe")?.write_all(source.as_bytes())?;
    ensure!(child.wait()?.success(), "{compiler} failed");
    Ok(())
}
