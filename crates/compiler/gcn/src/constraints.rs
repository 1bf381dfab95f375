//! What each `%N` of a statement stands for.

use crate::syntax::{File, Register, physical_register};
use crate::{Reason, Statement};

/// No register tuple is longer.
const MOST_WORDS: u32 = 32;
const IMMEDIATE_CONSTRAINTS: [&str; 9] = ["i", "n", "I", "J", "A", "B", "C", "^DA", "^DB"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Register(Register),
    Immediate(i64),
    Unusable(&'static str),
}

#[derive(Debug, Default)]
pub struct Operands {
    pub bindings: Vec<Binding>,
    /// The arguments that start in registers.
    pub inputs: Vec<(usize, Register)>,
    pub results: Vec<Register>,
    pub touch_memory: bool,
}

impl Operands {
    pub fn new(statement: &Statement<'_>) -> Result<Self, Reason> {
        let mismatch = || "the constraints do not match the operands".to_owned();
        let mut operands = Self::default();
        let (mut results, mut arguments) = (statement.results.iter(), statement.arguments.iter().enumerate());
        for constraint in statement.constraints.split(',').filter(|constraint| !constraint.is_empty()) {
            let letters = constraint.trim_start_matches(['=', '&', '%']);
            let binding = if constraint.starts_with('~') {
                operands.touch_memory |= constraint == "~{memory}";
                continue;
            } else if letters.starts_with('*') {
                arguments.next().ok_or_else(mismatch)?;
                operands.touch_memory = true;
                Binding::Unusable("is in memory; pass its address in a register")
            } else if constraint.starts_with('=') {
                let register = operands.register(letters, *results.next().ok_or_else(mismatch)?)?;
                operands.results.push(register);
                Binding::Register(register)
            } else {
                let (index, argument) = arguments.next().ok_or_else(mismatch)?;
                let binding = match letters.parse::<usize>() {
                    Ok(tied) => *operands.bindings.get(tied).ok_or_else(mismatch)?,
                    Err(_) if IMMEDIATE_CONSTRAINTS.contains(&letters) => {
                        argument.constant.map_or(Binding::Unusable("must be a constant"), Binding::Immediate)
                    }
                    Err(_) => Binding::Register(operands.register(letters, argument.bits)?),
                };
                if let Binding::Register(register) = binding {
                    operands.inputs.push((index, register));
                }
                binding
            };
            operands.bindings.push(binding);
        }
        if results.next().is_some() { Err(mismatch()) } else { Ok(operands) }
    }

    fn register(&self, letters: &str, bits: u32) -> Result<Register, Reason> {
        let words = bits.div_ceil(32);
        if !(1..=MOST_WORDS).contains(&words) {
            return Err(format!("an operand of {bits} bits fits no register"));
        }
        match letters.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
            Some(name) => {
                let register = physical_register(name).filter(|register| register.file != File::Exec);
                Ok(Register {
                    words,
                    ..register.ok_or_else(|| format!("no operand can be in the register {name}"))?
                })
            }
            None => Ok(Register { file: File::Operand(self.bindings.len()), first: 0, words }),
        }
    }
}
