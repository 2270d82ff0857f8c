//! What is remembered between the instructions of one function.

#[derive(Default)]
pub struct State {
    /// Whether an instruction gives a value that may be used only in certain ways.
    pub(super) has_restricted: bool,
    pub(super) has_convergence_token: bool,
    /// Whether each block is in a funclet, once that has been asked.
    pub(super) in_funclet: Option<Vec<bool>>,
}
