//! What a task has measured, in brief.

use std::fmt;

/// The result of a task, as `docs/figures.md` shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// So many cases went as they should.
    Share { hits: usize, of: usize },
    /// The reference's time over ours, as a geometric mean and as the least value.
    Speed { mean: f64, least: f64 },
    /// The most that ten times the size has multiplied a time by.
    Growth(f64),
}

impl Figure {
    /// Sums up the ratios of several runs.
    pub fn speed(ratios: &[f64]) -> Self {
        let logarithms = ratios.iter().map(|ratio| ratio.ln());
        let mean = (logarithms.sum::<f64>() / ratios.len() as f64).exp();
        Self::Speed { mean, least: ratios.iter().copied().fold(f64::INFINITY, f64::min) }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Share { hits, of } => write!(out, "{} of {}", grouped(hits), grouped(of)),
            Self::Speed { mean, least } if mean - least < 0.05 => write!(out, "{mean:.1}x"),
            Self::Speed { mean, least } => write!(out, "{mean:.1}x, least {least:.1}x"),
            Self::Growth(factor) => write!(out, "at most {factor:.1} times as long"),
        }
    }
}

fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
