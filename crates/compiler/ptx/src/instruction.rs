//! An instruction with its modifiers, and the operands that it takes.

use crate::table::{self, Form, Treatment};
use crate::{Fault, Reason, Source, Type, matrix};

const OPERATION_PREFIX: &str = "__rosehip_ptx.";
/// The list that the library's `Modifier` is made from.
const LIBRARY_MODIFIERS: &str = include_str!("../../../../device-lib/ptx/modifiers.inc");

#[derive(Clone, Debug)]
pub struct Instruction {
    pub(crate) form: &'static Form,
    /// In the table's order, without those that change nothing anywhere.
    pub modifiers: Vec<&'static str>,
    /// The first architecture that has it, such as 80.
    pub sm: u32,
    /// The first version of PTX that has it, such as 83, if that is later than 8.2.
    pub version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Value,
    Immediate,
    /// 32 bits for shared memory, and otherwise a generic pointer.
    Address,
    /// A result that must be written as `_`, and has no value.
    Sink,
    /// A result that may follow the one before it, after `|`.
    Second,
    /// Not written: the condition code.
    Carry,
    /// Not written: the suffixes of a video instruction's operands.
    Selectors,
}

/// An operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub kind: Kind,
    pub ty: Type,
    pub count: usize,
    pub in_braces: bool,
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub results: Vec<Slot>,
    pub sources: Vec<Slot>,
}

impl Signature {
    /// How many operands stand between commas.
    pub fn written(&self) -> usize {
        let is_written = |slot: &&Slot| !matches!(slot.kind, Kind::Second | Kind::Carry | Kind::Selectors);
        self.results.iter().chain(&self.sources).filter(is_written).count()
    }

    /// The slot of each value that the instruction gives.
    pub fn each_result(&self) -> impl Iterator<Item = Slot> {
        self.results.iter().flat_map(|&slot| std::iter::repeat_n(slot, slot.count))
    }

    pub fn each_source(&self) -> impl Iterator<Item = Slot> {
        self.sources.iter().flat_map(|&slot| std::iter::repeat_n(slot, slot.count))
    }
}

impl Instruction {
    /// The forms that a mnemonic may be, which differ in their operands. There is at least one.
    pub fn candidates(mnemonic: &str) -> Result<Vec<Self>, Fault> {
        let words: Vec<&str> = mnemonic.split('.').collect();
        let forms = table::forms(words[0]);
        let found: Vec<_> = forms.iter().filter_map(|form| form.matching(&words[1..])).collect();
        match (forms.is_empty(), found.is_empty()) {
            (true, _) => Err(Fault::Unknown(mnemonic.into())),
            (_, true) => Err(Fault::Modifiers(mnemonic.into())),
            _ => Ok(found),
        }
    }

    /// The instruction that an operation of the portable form stands for.
    pub fn of_operation(name: &str) -> Option<Self> {
        let (mnemonic, _) = name.strip_prefix(OPERATION_PREFIX)?.split_once('(')?;
        Self::candidates(mnemonic).ok()?.into_iter().find(|instruction| instruction.operation() == name)
    }

    pub fn is_operation(name: &str) -> bool {
        name.starts_with(OPERATION_PREFIX)
    }

    /// Its name in the portable form: the mnemonic, and the sources, which tell forms apart.
    pub fn operation(&self) -> String {
        let sources: Vec<_> = self.signature().each_source().map(|slot| slot.ty.name).collect();
        format!("{OPERATION_PREFIX}{}({})", self.mnemonic(), sources.join(","))
    }

    pub fn opcode(&self) -> &'static str {
        self.form.opcode
    }

    pub fn mnemonic(&self) -> String {
        [&[self.opcode()], &*self.modifiers].concat().join(".")
    }

    pub fn treatment(&self) -> Treatment {
        self.form.treatment
    }

    pub fn has(&self, modifier: &str) -> bool {
        self.modifiers.contains(&modifier)
    }

    /// Whether it names shared memory.
    pub fn is_shared(&self) -> bool {
        self.modifiers.iter().any(|modifier| modifier.starts_with("shared"))
    }

    pub fn types(&self) -> impl Iterator<Item = Type> {
        self.modifiers.iter().filter_map(|modifier| Type::named(modifier))
    }

    /// What gives it its meaning: a function of `device-lib/ptx/` for each result, or `@` and the name of a
    /// routine of the compiler's.
    pub fn actions(&self) -> impl Iterator<Item = String> {
        let resolve = |word| self.lettered_type(word).map_or(word, |ty| ty.name);
        let resolved =
            move |action: &'static str| action.split('.').map(resolve).collect::<Vec<_>>().join(".");
        self.form.action.split_whitespace().map(resolved)
    }

    /// The first argument of the library's functions.
    pub fn modifier_bits(&self) -> u128 {
        let names =
            LIBRARY_MODIFIERS.lines().filter(|line| !line.starts_with("//")).flat_map(|line| line.split(','));
        let names = names.map(str::trim).filter(|name| !name.is_empty()).enumerate();
        let is_given = |name: &str| self.modifiers.iter().any(|modifier| modifier.eq_ignore_ascii_case(name));
        names.map(|(bit, name)| u128::from(is_given(name)) << bit).sum()
    }

    pub fn signature(&self) -> Signature {
        let slots = |words: &[&str]| words.iter().filter_map(|word| self.slot(word)).collect();
        Signature { results: slots(&self.form.results), sources: slots(&self.form.sources) }
    }

    fn lettered_type(&self, word: &str) -> Option<Type> {
        self.types().nth(["T", "U", "V"].iter().position(|letter| *letter == word)?)
    }

    fn slot(&self, word: &str) -> Option<Slot> {
        let one = |kind: Kind, ty: &str| Slot { kind, ty: Type::known(ty), count: 1, in_braces: false };
        let first = || self.lettered_type("T").expect("the form has a type");
        let scaled = |bits: u32| Slot {
            ty: Type::of_width(bits).expect("there is such a type"),
            ..one(Kind::Value, "b32")
        };
        Some(match word {
            "address" if self.is_shared() => one(Kind::Address, "b32"),
            "address" | "global" => one(Kind::Address, "b64"),
            "shared" => one(Kind::Address, "b32"),
            "constant" => one(Kind::Immediate, "u32"),
            "fraction" => one(Kind::Immediate, "f32"),
            "policy" => self.has("L2::cache_hint").then(|| one(Kind::Value, "b64"))?,
            "_" => Slot { count: 0, ..one(Kind::Sink, "b64") },
            "|pred" => one(Kind::Second, "pred"),
            "carry" => one(Kind::Carry, "pred"),
            "selectors" => one(Kind::Selectors, "b64"),
            "wide" => scaled(2 * first().bits),
            "halves" => Slot { count: 2, in_braces: true, ..scaled(first().bits / 2) },
            "quarters" => Slot { count: 4, in_braces: true, ..scaled(first().bits / 4) },
            "A" | "B" | "C" | "D" | "fragment" => {
                let (ty, count) = matrix::fragment(self, word).registers();
                Slot { kind: Kind::Value, ty, count, in_braces: true }
            }
            _ => {
                let name = word.trim_end_matches('*');
                let length = |modifier: &&str| modifier.strip_prefix(['v', 'x'])?.parse::<usize>().ok();
                let count = self.modifiers.iter().find_map(length).filter(|_| name != word);
                let ty = self.lettered_type(name).unwrap_or_else(|| Type::known(name));
                Slot { kind: Kind::Value, ty, count: count.unwrap_or(1), in_braces: count.is_some() }
            }
        })
    }

    /// The rules for constant operands, which NVIDIA's driver would otherwise enforce only at the launch.
    pub(crate) fn check_constants(&self, sources: &[Source]) -> Result<(), Reason> {
        let constant = |index: usize| match sources.get(index) {
            Some(&Source::Constant(value)) => Some(value),
            _ => None,
        };
        let breaks =
            |index: usize, rule: &dyn Fn(u64) -> bool| constant(index).is_some_and(|value| !rule(value));
        let is_barrier = matches!(self.opcode(), "bar" | "barrier") && !self.has("warp");
        let has_count = sources.len() == 2 + usize::from(self.has("red"));
        let broken = match self.opcode() {
            _ if is_barrier && breaks(0, &|number| number < 16) => "barriers are numbered from 0 to 15",
            _ if is_barrier && has_count && breaks(1, &|threads| threads % 32 == 0) => {
                "the number of threads must be a multiple of 32"
            }
            "cp" if self.has("cg") && breaks(2, &|bytes| bytes == 16) => "it copies 16 bytes",
            "cp" if self.has("ca") && breaks(2, &|bytes| [4, 8, 16].contains(&bytes)) => {
                "it copies 4, 8 or 16 bytes"
            }
            "lop3" if breaks(3, &|table| table < 256) => "its table must be from 0 to 255",
            _ => return Ok(()),
        };
        Err(broken.into())
    }
}
