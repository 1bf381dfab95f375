//! PTX's types.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Bits,
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub name: &'static str,
    pub bits: u32,
    pub class: Class,
}

#[rustfmt::skip]
const TYPES: [(Class, &[(&str, u32)]); 4] = [
    (Class::Bits, &[("pred", 1), ("b1", 1), ("b8", 8), ("b16", 16), ("b32", 32), ("b64", 64), ("b128", 128)]),
    (Class::Signed, &[("s2", 2), ("s4", 4), ("s8", 8), ("s16", 16), ("s32", 32), ("s64", 64), ("s16x2", 32)]),
    (Class::Unsigned, &[("u2", 2), ("u4", 4), ("u8", 8), ("u16", 16), ("u32", 32), ("u64", 64), ("u16x2", 32)]),
    (Class::Float, &[
        ("f16", 16), ("bf16", 16), ("f16x2", 32), ("bf16x2", 32), ("tf32", 32), ("f32", 32), ("f64", 64),
        ("e4m3", 8), ("e5m2", 8), ("e4m3x2", 16), ("e5m2x2", 16),
    ]),
];

impl Type {
    pub fn named(wanted: &str) -> Option<Self> {
        TYPES.iter().find_map(|&(class, types)| {
            types.iter().find(|entry| entry.0 == wanted).map(|&(name, bits)| Self { name, bits, class })
        })
    }

    /// A type that our own tables name.
    pub(crate) fn known(name: &str) -> Self {
        Self::named(name).unwrap_or_else(|| panic!("the table names an unknown type {name}"))
    }

    pub(crate) fn of_width(bits: u32) -> Option<Self> {
        Self::named(&format!("b{bits}"))
    }
}
