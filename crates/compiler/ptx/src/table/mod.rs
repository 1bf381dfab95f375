//! The instructions that we know.
//!
//! A row of the table is a pattern, a signature and an action.
//!
//! - A **pattern** is the opcode and its modifiers, with `|` between alternatives and `?` after what is optional.
//!   A word in capitals is one of the [`SETS`]. `@80` after a word gives the first architecture that has it, and
//!   `#83` the first version of PTX. A word after `~` is accepted and dropped. Modifiers may be written in any order,
//!   but types, state spaces and layouts each keep theirs.
//! - A **signature** is `results = sources`. `T`, `U` and `V` are the mnemonic's types, `*` makes a vector of the
//!   mnemonic's length, and a last source with `?` may be left out. `Instruction::slot` knows the other words.
//! - The **action** is described at [`Instruction::actions`].

mod arithmetic;
mod cooperation;
mod memory;
mod rules;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::{Instruction, Type};

type Row = (&'static str, &'static str, &'static str);

pub(crate) const OLDEST_SM: u32 = 70;

/// What the portable form makes of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// Ordinary code says all of it. Each of the others stays an operation, which NVIDIA's GPUs run as it was written.
    Plain,
    /// Its results depend on its sources alone.
    Pure,
    /// It touches memory, or other state.
    Effect,
    /// It needs other threads to take part.
    Collective,
}

const GROUPS: [(Treatment, &[Row]); 12] = [
    (Treatment::Plain, arithmetic::INTEGERS),
    (Treatment::Plain, arithmetic::VIDEO),
    (Treatment::Pure, arithmetic::BITS),
    (Treatment::Effect, arithmetic::CARRIES),
    (Treatment::Pure, arithmetic::FLOATS),
    (Treatment::Pure, arithmetic::CONVERSIONS),
    (Treatment::Plain, memory::PLAIN),
    (Treatment::Pure, memory::ADDRESSES),
    (Treatment::Effect, memory::ACCESSES),
    (Treatment::Plain, cooperation::COORDINATES),
    (Treatment::Effect, cooperation::MACHINE),
    (Treatment::Collective, cooperation::COLLECTIVES),
];

#[rustfmt::skip]
pub const SETS: &[(&str, &str)] = &[
    ("INT", "s16|u16|s32|u32|s64|u64"),
    ("WORD", "s32|u32"),
    ("LONG", "s32|u32|s64|u64"),
    ("BITS", "b16|b32|b64"),
    ("SCALAR", "b8|s8|u8|b16|s16|u16|b32|s32|u32|f32"),
    ("HALF", "f16|f16x2"),
    ("BFLOAT", "bf16@80|bf16x2@80"),
    ("ROUND", "rn|rz|rm|rp"),
    ("WHOLE", "rni|rzi|rmi|rpi"),
    ("ORDER", "eq|ne|lt|le|gt|ge"),
    ("UNORDER", "equ|neu|ltu|leu|gtu|geu|num|nan"),
    ("BOOL", "and|or|xor"),
    ("AXIS", "x|y|z"),
    ("SCOPE", "cta|gpu|sys|cluster@90"),
    ("SEMANTICS", "relaxed|acquire|release|acq_rel"),
    ("NEAR", "cta@80|cluster@90"),
    ("OWN", "shared|shared::cta"),
    ("SPACE", "global|shared|shared::cta|shared::cluster@90"),
    ("PARAMETER", "~param|~param::entry|~param::func"),
    ("EVICT", "L1::evict_normal|L1::evict_unchanged|L1::evict_first|L1::evict_last|L1::no_allocate"),
    ("HINT", "L2::cache_hint@80"),
    ("AHEAD", "L2::64B@75|L2::128B@75|L2::256B@80"),
    ("LAYOUT", "row|col"),
    ("TILE", "m16n16k16|m8n32k16|m32n8k16"),
];

/// Instructions of PTX that we lack: those of Hopper's and later tensor cores, tensor maps and clusters, textures,
/// sparse matrices, and the stack.
#[rustfmt::skip]
const REFUSED: &[&str] = &[
    "wgmma", "tcgen05", "tensormap", "cp.async.bulk.tensor", "cp.async.bulk.prefetch.tensor", "cp.reduce", "multimem",
    "barrier.cluster", "clusterlaunchcontrol", "setmaxnreg", "st.async", "st.bulk", "red.async", "mma.sp",
    "mma.sp::ordered_metadata", "tex", "tld4", "txq", "suld", "sust", "sured", "suq", "istypep",
    "alloca", "stacksave", "stackrestore", "vmad",
];

pub(crate) fn is_refused(mnemonic: &str) -> bool {
    let is_at_start = |name: &&str| {
        mnemonic.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    REFUSED.iter().any(is_at_start)
}

#[derive(Clone, Copy, Debug)]
struct Word {
    text: &'static str,
    sm: u32,
    version: u32,
    dropped: bool,
}

#[derive(Clone, Debug)]
struct Choice {
    words: Vec<Word>,
    optional: bool,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub(crate) opcode: &'static str,
    pub(crate) treatment: Treatment,
    pub(crate) results: Vec<&'static str>,
    pub(crate) sources: Vec<&'static str>,
    pub(crate) action: &'static str,
    first: Word,
    choices: Vec<Choice>,
}

static FORMS: LazyLock<BTreeMap<&str, Vec<Form>>> = LazyLock::new(|| {
    let mut forms: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (treatment, rows) in GROUPS {
        for form in rows.iter().flat_map(|&row| Form::of_row(treatment, row)) {
            forms.entry(form.opcode).or_default().push(form);
        }
    }
    forms
});

pub fn all() -> impl Iterator<Item = &'static Form> {
    FORMS.values().flatten()
}

pub(crate) fn forms(opcode: &str) -> &'static [Form] {
    FORMS.get(opcode).map_or(&[], |forms| forms)
}

fn words(text: &'static str) -> Vec<Word> {
    let number = |text: &'static str, sign: char| {
        let (before, number) = text.split_once(sign).unwrap_or((text, "0"));
        (before, number.parse::<u32>().expect("the table has a number here"))
    };
    let alternative = |text: &'static str| {
        let (text, version) = number(text, '#');
        let (text, sm) = number(text, '@');
        let own =
            || vec![Word { text: text.trim_start_matches('~'), sm, version, dropped: text.starts_with('~') }];
        let members = SETS.iter().find(|set| set.0 == text).map_or_else(own, |set| words(set.1));
        members.into_iter().map(move |word| Word {
            sm: word.sm.max(sm),
            version: word.version.max(version),
            ..word
        })
    };
    text.split('|').flat_map(alternative).collect()
}

impl Form {
    fn of_row(treatment: Treatment, (pattern, signature, action): Row) -> Vec<Self> {
        let choice = |text: &'static str| Choice {
            words: words(text.trim_end_matches('?')),
            optional: text.ends_with('?'),
        };
        let mut choices: Vec<Choice> = pattern.split('.').map(str::trim).map(choice).collect();
        let opcodes = choices.remove(0).words;
        let (results, sources) = signature.split_once('=').expect("a signature has two sides");
        let sources: Vec<&str> = sources.split_whitespace().collect();
        let fewest = sources.iter().filter(|source| !source.ends_with('?')).count();
        let form = |first: Word, count: usize| Self {
            opcode: first.text,
            treatment,
            results: results.split_whitespace().collect(),
            sources: sources[..count].iter().map(|source| source.trim_end_matches('?')).collect(),
            action,
            first,
            choices: choices.clone(),
        };
        opcodes
            .into_iter()
            .flat_map(|first| (fewest..=sources.len()).map(move |count| (first, count)))
            .map(|(first, count)| form(first, count))
            .collect()
    }

    pub(crate) fn matching(&'static self, written: &[&str]) -> Option<Instruction> {
        let mut chosen: Vec<Option<Word>> = vec![None; self.choices.len()];
        for text in written {
            let mut free = self.choices.iter().zip(&mut chosen).filter(|(_, word)| word.is_none());
            let (word, place) = free.find_map(|(choice, place)| {
                Some((*choice.words.iter().find(|word| word.text == *text)?, place))
            })?;
            *place = Some(word);
        }
        let is_complete =
            self.choices.iter().zip(&chosen).all(|(choice, word)| choice.optional || word.is_some());
        let ordered: [fn(&&str) -> bool; 3] = [
            |text| Type::named(text).is_some(),
            |text| text.starts_with("shared") || *text == "global",
            |text| matches!(*text, "row" | "col"),
        ];
        let keeps_order = |class: fn(&&str) -> bool| {
            chosen
                .iter()
                .flatten()
                .map(|word| word.text)
                .filter(class)
                .eq(written.iter().copied().filter(class))
        };
        (is_complete && ordered.into_iter().all(keeps_order))
            .then(|| self.with(&chosen))
            .filter(rules::is_coherent)
    }

    fn with(&'static self, chosen: &[Option<Word>]) -> Instruction {
        let words = || chosen.iter().flatten();
        Instruction {
            form: self,
            modifiers: words().filter(|word| !word.dropped).map(|word| word.text).collect(),
            sm: words().map(|word| word.sm).fold(self.first.sm.max(OLDEST_SM), u32::max),
            version: words().map(|word| word.version).fold(self.first.version, u32::max),
        }
    }

    /// Each way to choose its modifiers.
    pub fn variants(&'static self) -> impl Iterator<Item = Instruction> {
        let count = self.choices.iter().map(|choice| choice.words.len() + usize::from(choice.optional));
        (0..count.product()).map(|number| self.variant(number)).filter(rules::is_coherent)
    }

    fn variant(&'static self, mut number: usize) -> Instruction {
        let choose = |choice: &Choice| {
            let count = choice.words.len() + usize::from(choice.optional);
            let word = choice.words.get(number % count).copied();
            number /= count;
            word
        };
        self.with(&self.choices.iter().map(choose).collect::<Vec<_>>())
    }
}
