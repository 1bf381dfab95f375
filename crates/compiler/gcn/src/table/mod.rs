//! The instructions that we know, with their operands and the operation that each stands for.

mod groups;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use crate::memory::Access;

const ENCODINGS: [&str; 6] = ["_e64_dpp", "_e32", "_e64", "_sdwa", "_dpp", ""];

#[derive(Clone, Debug)]
pub struct Form {
    pub mnemonic: String,
    pub shape: Shape,
    /// The name of a function in the library, or `nothing`.
    pub operation: String,
    /// The operation takes the first two sources the other way round.
    pub reversed: bool,
    /// A last argument for the operation.
    pub constant: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Arithmetic(Arithmetic),
    Memory(Access),
    Swap,
    /// Its operands tune the hardware, and change no result.
    Control,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arithmetic {
    pub result: Option<Type>,
    pub flag: Option<Flag>,
    /// Those that are written out come first.
    pub sources: Vec<Source>,
    /// Each operand holds two values of its type.
    pub packed: bool,
    /// An integer result can be clamped.
    pub saturates: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    Bits16,
    Bits32,
    Bits64,
    /// Differs from `Bits64` in how a literal is extended.
    Signed64,
    F16,
    F32,
    F64,
}

/// Where a condition or carry goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flag {
    /// Into this lane's bit of an operand.
    Mask,
    Scc,
    /// SCC says whether the result is not zero.
    Nonzero,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Value(Type),
    /// Single or half precision, as `op_sel_hi` says.
    Mixed,
    /// A 16-bit constant.
    Short {
        signed: bool,
    },
    /// This lane's bit of an operand.
    Mask,
    /// The result's old value.
    Result,
    Scc,
    /// The `offset` modifier.
    Offset,
}

impl Type {
    pub fn words(self) -> u32 {
        if matches!(self, Self::Bits64 | Self::Signed64 | Self::F64) { 2 } else { 1 }
    }

    pub fn is_half(self) -> bool {
        matches!(self, Self::Bits16 | Self::F16)
    }

    pub fn float_suffix(self) -> Option<&'static str> {
        [(Self::F16, "f16"), (Self::F32, "f32"), (Self::F64, "f64")]
            .into_iter()
            .find(|entry| entry.0 == self)
            .map(|entry| entry.1)
    }

    fn named(name: &str) -> Self {
        match name {
            "b16" | "u16" | "i16" => Self::Bits16,
            "b32" | "u32" | "i32" => Self::Bits32,
            "b64" | "u64" => Self::Bits64,
            "i64" => Self::Signed64,
            "f16" => Self::F16,
            "f32" => Self::F32,
            "f64" => Self::F64,
            _ => panic!("the table names an unknown type {name}"),
        }
    }
}

impl Source {
    pub fn is_written(self) -> bool {
        !matches!(self, Self::Result | Self::Scc | Self::Offset)
    }

    pub fn has_halves(self) -> bool {
        matches!(self, Self::Mixed | Self::Value(Type::Bits16 | Type::F16))
    }
}

impl Arithmetic {
    pub fn result_count(&self) -> usize {
        usize::from(self.result.is_some()) + usize::from(self.flag == Some(Flag::Mask))
    }
}

impl Form {
    pub fn operand_count(&self) -> usize {
        match &self.shape {
            Shape::Arithmetic(shape) => {
                shape.result_count() + shape.sources.iter().filter(|source| source.is_written()).count()
            }
            Shape::Memory(access) => 2 + usize::from(access.has_base),
            Shape::Swap => 2,
            Shape::Control => 0,
        }
    }
}

static FORMS: LazyLock<BTreeMap<String, Vec<Form>>> = LazyLock::new(|| {
    let mut forms: BTreeMap<String, Vec<Form>> = BTreeMap::new();
    for &(types, signature, members) in groups::ALL.iter().copied().flatten() {
        for ty in types.split(' ') {
            let shape = shape(&signature.replace('T', ty));
            for member in members.replace('T', ty).split_whitespace() {
                let form = form(member, shape.clone());
                forms.entry(form.mnemonic.clone()).or_default().push(form);
            }
        }
    }
    forms
});

pub fn all() -> impl Iterator<Item = &'static Form> {
    FORMS.values().flatten()
}

/// The forms of a mnemonic, which may name an encoding. There are none if we do not know it.
pub fn forms(mnemonic: &str) -> &'static [Form] {
    let mnemonic = mnemonic.to_ascii_lowercase();
    let encodings = if mnemonic.starts_with("v_") { &ENCODINGS[..] } else { &[""] };
    let bare = encodings.iter().find_map(|encoding| mnemonic.strip_suffix(encoding));
    bare.and_then(|bare| FORMS.get(bare)).map_or(&[], Vec::as_slice)
}

fn form(member: &str, shape: Shape) -> Form {
    let (member, constant) =
        member.split_once('#').map_or((member, None), |(rest, number)| (rest, number.parse().ok()));
    let own_name =
        || (member, member.trim_start_matches("v_pk").split_once('_').expect("a mnemonic has a prefix").1);
    let (mnemonic, operation) = member.split_once('=').unwrap_or_else(own_name);
    let (reversed, operation) = (operation.starts_with('~'), operation.trim_start_matches('~').into());
    Form { mnemonic: mnemonic.into(), shape, operation, reversed, constant }
}

fn shape(signature: &str) -> Shape {
    let Some((results, sources)) = signature.split_once('=') else {
        return match signature.split(' ').collect::<Vec<_>>()[..] {
            [family, direction, words] => Shape::Memory(Access {
                stores: direction == "store",
                words: words.parse().expect("an access counts its words"),
                has_base: family == "global",
            }),
            ["swap"] => Shape::Swap,
            _ => Shape::Control,
        };
    };
    let mut shape = Arithmetic::default();
    for word in results.split_whitespace() {
        match word {
            "packed" => shape.packed = true,
            "saturating" => shape.saturates = true,
            "mask" => shape.flag = Some(Flag::Mask),
            "scc" => shape.flag = Some(Flag::Scc),
            "nonzero" => shape.flag = Some(Flag::Nonzero),
            _ => shape.result = Some(Type::named(word)),
        }
    }
    shape.sources.extend(sources.split_whitespace().map(|word| match word {
        "mixed" => Source::Mixed,
        "short_i32" => Source::Short { signed: true },
        "short_u32" => Source::Short { signed: false },
        "mask" => Source::Mask,
        "result" => Source::Result,
        "scc" => Source::Scc,
        "offset" => Source::Offset,
        _ => Source::Value(Type::named(word)),
    }));
    Shape::Arithmetic(shape)
}
