//! JSON that is written as it is made. A tree of values would cost far more than the reflection that it shows.

use serde_json::Value;

/// An object whose members are being written.
pub struct Object<'a> {
    out: &'a mut Vec<u8>,
    is_empty: bool,
}

impl Object<'_> {
    /// Writes an object with the members that `fill` adds.
    pub fn write(out: &mut Vec<u8>, fill: impl FnOnce(&mut Object)) {
        out.push(b'{');
        fill(&mut Object { out, is_empty: true });
        out.push(b'}');
    }

    /// No name needs an escape.
    fn name(&mut self, name: &str) {
        let start: &[u8] = if std::mem::take(&mut self.is_empty) { b"\"" } else { b",\"" };
        [start, name.as_bytes(), b"\":"].iter().for_each(|part| self.out.extend_from_slice(part));
    }

    pub fn value(&mut self, name: &str, value: impl Into<Value>) {
        self.name(name);
        // Writing to memory cannot fail.
        _ = serde_json::to_writer(&mut *self.out, &value.into());
    }

    /// A member that is left out if it has no value.
    pub fn optional(&mut self, name: &str, value: Option<impl Into<Value>>) {
        value.into_iter().for_each(|value| self.value(name, value));
    }

    pub fn object<T>(&mut self, name: &str, item: &T, fill: fn(&T, &mut Object)) {
        self.name(name);
        Self::write(self.out, |object| fill(item, object));
    }

    /// An array of objects.
    pub fn list<T>(&mut self, name: &str, items: &[T], fill: fn(&T, &mut Object)) {
        self.name(name);
        self.out.push(b'[');
        for (index, item) in items.iter().enumerate() {
            self.out.extend((index > 0).then_some(b','));
            Self::write(self.out, |object| fill(item, object));
        }
        self.out.push(b']');
    }
}
