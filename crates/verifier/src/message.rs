//! The text of a fault, with the ids, types and values in it kept as data.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::{self, Display};

use irkit_model::{Mention, Value};

#[derive(Default)]
pub struct Message {
    text: RefCell<String>,
    mentions: RefCell<Vec<Mention>>,
}

/// Something that a message can speak of.
pub trait Mentioned {
    /// Adds itself to `message`, where it has the part `name`.
    fn add_to(&self, message: &Message, name: &'static str);
}

impl Message {
    /// Adds plain text, or text whose placeholders are [mentions](Self::mention).
    pub fn write(&self, text: fmt::Arguments) {
        _ = fmt::write(&mut { self }, text);
    }

    /// Adds `spelling`, which stands for `value`.
    pub fn add(&self, name: &'static str, value: Value, spelling: &dyn Display) {
        let start = self.text.borrow().len();
        self.write(format_args!("{spelling}"));
        let range = start..self.text.borrow().len();
        self.mentions.borrow_mut().push(Mention { name, value, range });
    }

    /// An argument for [`Self::write`].
    pub fn mention<'a>(&'a self, name: &'static str, value: &'a dyn Mentioned) -> impl Display + 'a {
        fmt::from_fn(move |_| {
            value.add_to(self, name);
            Ok(())
        })
    }

    pub fn take(&self) -> (String, Vec<Mention>) {
        (self.text.take(), self.mentions.take())
    }
}

impl fmt::Write for &Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.borrow_mut().push_str(text);
        Ok(())
    }
}

impl<T: Mentioned + ?Sized> Mentioned for &T {
    fn add_to(&self, message: &Message, name: &'static str) {
        T::add_to(self, message, name);
    }
}

/// `mentioned!(A, B: |it| value)` lets messages speak of these types, as they display.
macro_rules! mentioned {
    ($($ty:ty),+: $value:expr) => {$(
        impl $crate::message::Mentioned for $ty {
            fn add_to(&self, message: &$crate::message::Message, name: &'static str) {
                let value: fn(&Self) -> irkit_model::Value = $value;
                message.add(name, value(self), &self);
            }
        }
    )+};
}

pub(crate) use mentioned;

mentioned!(u8, u16, u32, u64, usize, i32, i64: |&number| Value::Number(number as i128));
mentioned!(str, String, Cow<'_, str>, fmt::Arguments<'_>: |_| Value::Text);

/// `a`, `a or b`, or `a, b or c`.
pub fn alternatives(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}
