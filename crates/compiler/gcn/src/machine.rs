//! One lane's registers, while a statement is translated.

use std::collections::HashMap;

use crate::constraints::Operands;
use crate::modifiers::Part;
use crate::syntax::{File, Register, Term};
use crate::table::Type;
use crate::{Gpu, Node, NodeId, Program, Reason};

/// The integers and floats that an instruction holds in itself, rather than in a 32-bit literal.
const INLINE_INTEGERS: std::ops::RangeInclusive<i64> = -16..=64;
const INVERSE_TWO_PI: u64 = 0x3fc4_5f30_6dc9_c882;

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Bits(NodeId),
    /// A word of the mask that has each lane's `flag`. The mask is gathered only if it is read as a number.
    Mask {
        flag: NodeId,
        word: u32,
    },
}

pub struct Machine<'a> {
    pub program: Program,
    pub operands: &'a Operands,
    pub gpu: Gpu,
    registers: HashMap<(File, u32), Content>,
}

impl<'a> Machine<'a> {
    pub fn new(operands: &'a Operands, gpu: Gpu) -> Self {
        let mut machine = Self { program: Program::default(), operands, gpu, registers: HashMap::new() };
        for &(index, register) in &operands.inputs {
            let argument = machine.program.add(Node::Argument(index));
            machine.fill(register, argument);
        }
        machine
    }

    pub fn finish(mut self) -> Program {
        self.program.results = self.operands.results.iter().map(|&register| self.old(register)).collect();
        self.program
    }

    /// What a register holds, for a result that replaces only some of it. A word that was never set is zero.
    pub fn old(&mut self, register: Register) -> NodeId {
        let words =
            (register.first..register.first + register.words).map(|word| self.word(register.file, word));
        let words = words.collect();
        self.program.join(words)
    }

    fn word(&mut self, file: File, word: u32) -> NodeId {
        let whole = match self.registers.get(&(file, word)) {
            Some(&Content::Bits(bits)) => return bits,
            Some(&Content::Mask { flag, word }) => (self.program.call("ballot", &[flag]), word),
            None if file == File::Exec => (self.program.call("active_mask", &[]), word),
            None => return self.program.constant(0),
        };
        self.program.add(Node::Word(whole.0, whole.1))
    }

    pub fn read(&mut self, term: Term, ty: Type) -> Result<NodeId, Reason> {
        match term {
            Term::Register(register) => self.read_words(register, ty.words()),
            Term::Integer(value) => Ok(self.program.constant(integer_bits(value, ty)?)),
            Term::Float(value) => self.float(value, ty),
            Term::Off => Err("'off' is no value".into()),
        }
    }

    pub fn read_words(&mut self, register: Register, words: u32) -> Result<NodeId, Reason> {
        check_width(register, words)?;
        let is_set = |word| self.registers.contains_key(&(register.file, register.first + word));
        if matches!(register.file, File::Operand(_) | File::Exec | File::Null) || (0..words).all(is_set) {
            Ok(self.old(register))
        } else {
            Err("it reads a register that this statement has not set; pass the value as an operand".into())
        }
    }

    fn float(&mut self, value: f64, ty: Type) -> Result<NodeId, Reason> {
        let single = u64::from((value as f32).to_bits());
        Ok(match ty {
            Type::F16 => self.program.call_with("cvt_f16_f32", &[], &[single]),
            Type::Bits16 => return Err("a 16-bit integer cannot be given as a float".into()),
            _ if ty.words() == 1 => self.program.constant(single),
            _ if value.to_bits() == INVERSE_TWO_PI => self.program.constant(INVERSE_TWO_PI),
            // A literal is the upper half of a double.
            _ => self.program.constant(value.to_bits() >> 32 << 32),
        })
    }

    /// This lane's bit of a mask.
    pub fn read_flag(&mut self, term: Term) -> Result<NodeId, Reason> {
        let Term::Register(register) = term else { return Err("a mask must be in a register".into()) };
        let mask = self.mask_words(register)?;
        let content = |word| self.registers.get(&(mask.file, mask.first + word)).copied();
        if let Some(Content::Mask { flag, .. }) = content(0)
            && (0..mask.words).all(|word| content(word) == Some(Content::Mask { flag, word }))
        {
            return Ok(flag);
        }
        let bits = self.read_words(mask, mask.words)?;
        Ok(self.program.call("own_bit", &[bits]))
    }

    pub fn write_flag(&mut self, term: Term, flag: NodeId) -> Result<(), Reason> {
        let register = destination(term)?;
        self.mask_words(register)?;
        for word in 0..register.words {
            self.set(register.file, register.first + word, Content::Mask { flag, word });
        }
        Ok(())
    }

    fn mask_words(&self, register: Register) -> Result<Register, Reason> {
        let words = self.gpu.warp_size / 32;
        if (words..=2).contains(&register.words) {
            Ok(Register { words, ..register })
        } else {
            Err(format!("a mask of {} lanes does not fit {} bits", self.gpu.warp_size, 32 * register.words))
        }
    }

    pub fn write(&mut self, register: Register, words: u32, value: NodeId) -> Result<(), Reason> {
        check_width(register, words)?;
        self.fill(register, value);
        Ok(())
    }

    fn fill(&mut self, register: Register, value: NodeId) {
        for index in 0..register.words {
            let word = self.program.add(Node::Word(value, index));
            self.set(register.file, register.first + index, Content::Bits(word));
        }
    }

    fn set(&mut self, file: File, word: u32, content: Content) {
        if file != File::Null {
            self.registers.insert((file, word), content);
        }
    }

    pub fn extract(&mut self, word: NodeId, part: Part, signed: bool) -> NodeId {
        match (part, signed) {
            (Part::WHOLE, _) => word,
            (_, true) => self.program.call_with("bfe_i32", &[word], &[part.offset, part.bits]),
            (_, false) => self.program.call_with("bfe_u32", &[word], &[part.offset, part.bits]),
        }
    }

    pub fn insert(&mut self, word: NodeId, part: Part, value: NodeId) -> NodeId {
        let mask = self.program.constant(((1 << part.bits) - 1) << part.offset);
        let moved = self.program.call_with("lshl_b32", &[value], &[part.offset]);
        self.program.call("bfi_b32", &[mask, moved, word])
    }
}

pub fn destination(term: Term) -> Result<Register, Reason> {
    match term {
        Term::Register(Register { file: File::Exec, .. }) => Err("changing exec is not supported".into()),
        Term::Register(register) => Ok(register),
        _ => Err("a result must go to a register".into()),
    }
}

fn check_width(register: Register, words: u32) -> Result<(), Reason> {
    if register.words == words || register.file == File::Null {
        Ok(())
    } else {
        Err(format!("an operand has {} bits where the instruction takes {}", 32 * register.words, 32 * words))
    }
}

fn integer_bits(value: i64, ty: Type) -> Result<u64, Reason> {
    let bits = if ty.is_half() { 16 } else { 32 };
    if !(-1 << (bits - 1)..1 << bits).contains(&value) {
        return Err(format!("{value} does not fit a literal of {bits} bits"));
    }
    Ok(match ty {
        _ if INLINE_INTEGERS.contains(&value) => value as u64,
        Type::F64 => (value as u64) << 32,
        Type::Signed64 => value as i32 as u64,
        _ => u64::from(value as u32),
    })
}
