//! Numbered barriers. One that the whole block waits at is the portable form's barrier; one with a count is a word
//! of shared memory.

use rosehip_code_object::{Manifest, SymbolKind};
use rosehip_llvm::{Linkage, Module, Opcode, Value};
use rosehip_ptx::Instruction;

use super::Expander;
use crate::portable::space;

const WORDS: &str = "__rosehip_counted_barriers";
const BARRIERS: u64 = 16;

/// The barriers that are used with a count.
#[derive(Clone, Default)]
pub struct Barriers {
    /// `None` is a number that is known only at run time.
    counted: Vec<Option<u64>>,
}

fn has_count(instruction: &Instruction) -> bool {
    instruction.actions().any(|action| action == "@barrier")
        && instruction.signature().sources.len() == 2 + usize::from(instruction.has("red"))
}

impl Barriers {
    /// Those that a kernel of this module may reach through a pointer. It reads no function's body.
    pub fn in_functions_called_through_pointers(module: &Module<'_>, manifest: &Manifest) -> Self {
        let counts = |function: &Value<'_>| {
            Instruction::of_operation(&function.name()).is_some_and(|own| has_count(&own))
        };
        let may_count = manifest.symbols.iter().any(|symbol| symbol.kind == SymbolKind::Function)
            && module.functions().iter().any(counts);
        Self { counted: if may_count { vec![None] } else { Vec::new() } }
    }

    pub fn note(&mut self, instruction: &Instruction, sources: &[Value<'_>]) {
        if has_count(instruction) {
            self.counted.push(sources[0].as_u64());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.counted.is_empty()
    }

    /// Whether threads that give no count may meet others that do. Barrier 0 is `__syncthreads`' own.
    fn may_be_counted(&self, number: Option<u64>) -> bool {
        let may_match = |&other: &Option<u64>| {
            other == number || number.is_none() || (other.is_none() && number != Some(0))
        };
        self.counted.iter().any(may_match)
    }
}

impl<'c> Expander<'_, 'c> {
    fn barrier_words(&self) -> Value<'c> {
        self.module.variable(WORDS).unwrap_or_else(|| {
            let ty = self.context().i64().array_of(BARRIERS);
            let words = self.module.add_variable(WORDS, ty, space::SHARED);
            words.set_initialiser(Some(ty.undef()));
            words.set_linkage(Linkage::Internal);
            words
        })
    }

    pub(super) fn clear_barriers(&self, kernel: Value<'c>) {
        // Allocas must stay ahead of the branches that inlining will bring.
        let start = kernel.entry_block().instructions().into_iter().find(|step| !step.is(Opcode::Alloca));
        if let Some(start) = start.filter(|_| !self.barriers.is_empty()) {
            self.builder.position_before(start);
            self.builder
                .set_debug_location(kernel.instructions().into_iter().find_map(Value::debug_location));
            self.call("bar.clear", 0, &[self.barrier_words()]);
        }
    }

    pub(super) fn barrier(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Value<'c> {
        let (modifiers, vote) =
            (instruction.modifier_bits(), sources.last().copied().filter(|_| instruction.has("red")));
        let threads = match vote {
            _ if has_count(instruction) => sources[1],
            _ if self.barriers.may_be_counted(sources[0].as_u64()) => self.number(0),
            Some(vote) => return self.call("bar.block.red", modifiers, &[vote]),
            None => return self.call("bar.block", modifiers, &[]),
        };
        self.call(
            "bar.counted",
            modifiers,
            &[self.barrier_words(), sources[0], threads, vote.unwrap_or(self.number(0))],
        )
    }
}
