//! The types of generated values, by the names that `harness.h` gives them.

use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Type {
    U8,
    I8,
    U16,
    I16,
    U32,
    I32,
    U64,
    I64,
    F32,
    F64,
}

impl Type {
    pub fn bytes(self) -> u32 {
        match self {
            Self::U8 | Self::I8 => 1,
            Self::U16 | Self::I16 => 2,
            Self::U32 | Self::I32 | Self::F32 => 4,
            Self::U64 | Self::I64 | Self::F64 => 8,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    /// The type in which arithmetic on this one wraps instead of overflowing.
    pub fn wrapping(self) -> Self {
        if self.bytes() == 8 { Self::U64 } else { Self::U32 }
    }

    /// What the shrinker puts in place of a value of this type.
    pub fn one(self) -> &'static str {
        ["(u8)1", "(i8)1", "(u16)1", "(i16)1", "1u", "1", "1ull", "1ll", "1.0f", "1.0"][self as usize]
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// What an array holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Element {
    Scalar(Type),
    Aggregate { name: &'static str, fields: &'static [(&'static str, Type)] },
}

pub(super) const AGGREGATES: [Element; 6] = {
    use Type::*;
    [
        Element::Aggregate { name: "float2", fields: &[(".x", F32), (".y", F32)] },
        Element::Aggregate { name: "int3", fields: &[(".x", I32), (".y", I32), (".z", I32)] },
        Element::Aggregate { name: "float4", fields: &[(".x", F32), (".y", F32), (".z", F32), (".w", F32)] },
        Element::Aggregate { name: "uchar4", fields: &[(".x", U8), (".y", U8), (".z", U8), (".w", U8)] },
        Element::Aggregate { name: "u32x4", fields: &[(".x", U32), (".y", U32), (".z", U32), (".w", U32)] },
        Element::Aggregate {
            name: "Record",
            fields: &[(".a", U32), (".b", U16), (".c", U8), (".d", I8), (".e", F32)],
        },
    ]
};

impl Element {
    /// Each scalar in it, with the text that selects it.
    pub fn fields(self) -> Vec<(&'static str, Type)> {
        match self {
            Self::Scalar(ty) => vec![("", ty)],
            Self::Aggregate { fields, .. } => fields.to_vec(),
        }
    }

    pub fn bytes(self) -> u32 {
        self.fields().iter().map(|(_, ty)| ty.bytes()).sum()
    }
}

impl fmt::Display for Element {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(ty) => ty.fmt(formatter),
            Self::Aggregate { name, .. } => formatter.write_str(name),
        }
    }
}
