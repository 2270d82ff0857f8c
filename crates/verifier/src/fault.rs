//! How a check of any format says that it failed.
//!
//! A fault comes only from [`fail!`] or [`ensure!`], which give none if its rule or VUID is muted. So a muted check
//! counts as passed, and the checks after it go on.

use irkit_model::{Diagnostic, Level, Limit, Origin, Place, Related, Rule, Severity, Vuid};

use crate::Settings;
use crate::message::Message;

/// A broken rule. It is one pointer, so that a check that passes stays cheap.
#[derive(Clone)]
pub struct Fault(Box<Diagnostic>);

pub type Check<T = ()> = Result<T, Fault>;

/// What a check must have at hand to fail.
pub trait Judge {
    fn settings(&self) -> &Settings;

    /// The whole id that ends in `number`, if the module's client has such ids.
    fn vuid(&self, _number: u16) -> Option<Vuid> {
        None
    }

    /// The rule that a check breaks here, if it cites `rule`.
    fn rule(&self, rule: &'static Rule) -> &'static Rule {
        rule
    }

    /// Sees each fault that is not muted. If it reports one itself, as it may a warning, the check goes on.
    fn admit(&self, fault: Fault) -> Check {
        Err(fault)
    }
}

impl Fault {
    #[cold]
    #[inline(never)]
    pub fn raise(judge: &dyn Judge, rule: &'static Rule, vuid: u16, origin: Origin, message: &Message) -> Check {
        let (rule, vuid) = (judge.rule(rule), judge.vuid(vuid));
        if judge.settings().mutes(rule, vuid) {
            return Ok(());
        }
        let (text, mentions) = message.take();
        let mut diagnostic = match rule.level {
            Level::Warning => Diagnostic::warning(rule, Place::default(), text),
            _ => Diagnostic::error(rule, Place::default(), text),
        };
        diagnostic.mentions = mentions;
        diagnostic.vuid = vuid;
        diagnostic.origin = Some(origin);
        judge.admit(Self(Box::new(diagnostic)))
    }

    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0
    }

    pub fn into_diagnostic(self) -> Diagnostic {
        *self.0
    }
}

/// Something that may have a place in the module.
pub trait Located: Copy {
    fn place(self) -> Option<Place>;
}

impl Located for Place {
    fn place(self) -> Option<Place> {
        Some(self)
    }
}

impl<T: Located> Located for Option<T> {
    fn place(self) -> Option<Place> {
        self?.place()
    }
}

/// What can be added to the fault of a check, if it has one.
pub trait Blame: Sized {
    fn amend(self, change: impl FnOnce(&mut Diagnostic)) -> Self;

    /// Places the fault, unless it has a place already.
    #[inline]
    fn at(self, place: impl Located) -> Self {
        self.amend(|fault| {
            if fault.place == Place::default() {
                fault.place = place.place().unwrap_or_default();
            }
        })
    }

    /// Adds another place that takes part, and the part that it takes.
    #[inline]
    fn see(self, place: impl Located, part: &str) -> Self {
        self.amend(|fault| fault.related.extend(place.place().map(|place| Related { message: part.into(), place })))
    }

    /// Says what would allow the module.
    #[inline]
    fn help(self, help: &str) -> Self {
        self.amend(|fault| fault.help = Some(help.into()))
    }

    /// Says how to raise the limit that the module goes past.
    #[inline]
    fn past(self, limit: Limit) -> Self {
        self.amend(|fault| fault.help = Some(limit.help()))
    }

    /// Makes it a warning, because the release that judges the module lets it pass.
    fn tolerate(self, reason: std::fmt::Arguments) -> Self {
        self.amend(|fault| {
            fault.severity = Severity::Warning;
            fault.message += &format!("; {reason}");
        })
    }
}

impl<T> Blame for Check<T> {
    #[inline]
    fn amend(mut self, change: impl FnOnce(&mut Diagnostic)) -> Self {
        if let Err(Fault(diagnostic)) = &mut self {
            std::hint::cold_path();
            change(diagnostic);
        }
        self
    }
}

/// `fail!(judge, RULE, "{pointer} is in {storage}", pointer, storage = ty.storage)` gives a failed [`Check`].
///
/// `RULE` is in the module `rules`, and `RULE[4680]` cites a VUID. Each placeholder must be listed, since the
/// diagnostic keeps its value.
macro_rules! fail {
    ($judge:expr, $rule:ident $([$vuid:expr])?, $text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        std::hint::cold_path();
        let message = $crate::message::Message::default();
        // `concat!` keeps the text from capturing a variable that is not listed.
        message.write(format_args!(
            concat!($text),
            $($name = message.mention(stringify!($name), &$crate::fault::first!($($value,)? $name))),*
        ));
        let origin = irkit_model::Origin { file: file!(), line: line!() };
        $crate::fault::Fault::raise($judge, &rules::$rule, $crate::fault::first!($($vuid,)? 0), origin, &message)
    }};
}

/// `ensure!(judge, condition, ...)` gives a [`Check`] that passes if the condition holds, and is otherwise a [`fail!`].
macro_rules! ensure {
    ($judge:expr, $condition:expr, $($fault:tt)+) => {
        if $condition { $crate::fault::Check::Ok(()) } else { $crate::fault::fail!($judge, $($fault)+) }
    };
}

macro_rules! first {
    ($first:expr $(, $default:expr)?) => {
        $first
    };
}

pub(crate) use {ensure, fail, first};
