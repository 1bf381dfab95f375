//! Translates one instruction: reads its sources through their modifiers, calls its operation, and writes
//! its results.

use crate::machine::{Machine, destination};
use crate::modifiers::{Dpp, Modifiers, Part};
use crate::syntax::{self, File, Operand, Register, Term};
use crate::table::{Arithmetic, Flag, Form, Shape, Source, Type};
use crate::{NodeId, Reason, memory};

const SCC: Register = Register { file: File::Scc, first: 0, words: 1 };
const VCC: Register = Register { file: File::Vcc, first: 0, words: 2 };

/// `text` is what follows the mnemonic. Generations differ in some instructions' operands, so their number
/// picks the form.
pub fn run(machine: &mut Machine<'_>, forms: &[Form], text: &str) -> Result<(), Reason> {
    if forms[0].shape == Shape::Control {
        control(machine, &forms[0].operation, text);
        return Ok(());
    }
    let (mut operands, mut modifiers) = syntax::parse(text, &machine.operands.bindings)?;
    let fitting = |count| forms.iter().find(|form| form.operand_count() == count);
    if fitting(operands.len()).is_none() {
        supply_vcc(&forms[0], &mut operands);
    }
    let form =
        fitting(operands.len()).ok_or_else(|| format!("it takes {} operands", forms[0].operand_count()))?;
    match &form.shape {
        &Shape::Memory(access) => memory::run(machine, &form.operation, access, &operands, &mut modifiers)?,
        Shape::Swap => swap(machine, &operands)?,
        Shape::Arithmetic(shape) => {
            let (results, sources) = operands.split_at(shape.result_count());
            if results.iter().any(|&result| result != result.term.into()) {
                return Err("a result takes no modifier".into());
            }
            let mut instruction =
                Instruction { machine, form, shape, results, sources, modifiers: &mut modifiers };
            if shape.packed { instruction.run_packed()? } else { instruction.run()? }
        }
        Shape::Control => unreachable!("a control instruction has one form"),
    }
    modifiers.finish()
}

/// The short encodings of a comparison and of `v_cndmask_b32` may leave `vcc` out.
fn supply_vcc(form: &Form, operands: &mut Vec<Operand>) {
    let Shape::Arithmetic(shape) = &form.shape else { return };
    if operands.len() + 1 == form.operand_count() {
        match (shape.result, shape.flag, shape.sources.last()) {
            (None, Some(Flag::Mask), _) => operands.insert(0, Term::Register(VCC).into()),
            (_, None, Some(Source::Mask)) => operands.push(Term::Register(VCC).into()),
            _ => {}
        }
    }
}

fn control(machine: &mut Machine<'_>, operation: &str, text: &str) {
    let waits_only_for_shared = text.contains("lgkmcnt") && !text.contains("vmcnt");
    match operation {
        "nothing" => {}
        "wait_for_global" if waits_only_for_shared => drop(machine.program.call("wait_for_shared", &[])),
        _ => drop(machine.program.call(operation, &[])),
    }
}

fn swap(machine: &mut Machine<'_>, operands: &[Operand]) -> Result<(), Reason> {
    let (a, b) = (destination(operands[0].term)?, destination(operands[1].term)?);
    let (in_a, in_b) = (machine.read_words(a, 1)?, machine.read_words(b, 1)?);
    machine.write(a, 1, in_b)?;
    machine.write(b, 1, in_a)
}

struct Instruction<'a, 'm> {
    machine: &'a mut Machine<'m>,
    form: &'a Form,
    shape: &'a Arithmetic,
    results: &'a [Operand],
    sources: &'a [Operand],
    modifiers: &'a mut Modifiers,
}

impl Instruction<'_, '_> {
    fn run(&mut self) -> Result<(), Reason> {
        let is_vector = self.form.mnemonic.starts_with("v_");
        let dpp = if is_vector { self.modifiers.dpp()? } else { None };
        let has_halves = self.shape.sources.iter().any(|source| source.has_halves())
            || self.shape.result.is_some_and(Type::is_half);
        let upper_halves = if has_halves { self.modifiers.bits("op_sel")? } else { None };
        let arguments = self.arguments(dpp, upper_halves.unwrap_or(0))?;
        let writes = match dpp {
            Some(Dpp::Rows(controls)) => Some(self.machine.program.call_with("dpp_writes", &[], &controls)),
            _ => None,
        };

        let clamps = self.modifiers.flag("clamp")?;
        let value = self.compute(&arguments, clamps)?;
        if let Some(kind) = self.shape.flag {
            let flag = match (kind, self.shape.result) {
                (_, None) => value,
                (Flag::Nonzero, _) => self.machine.program.call_with("compare_u64", &[value], &[0, 0b110]),
                _ => self.machine.program.call(&format!("{}.flag", self.form.operation), &arguments),
            };
            let flag = writes.map_or(flag, |writes| self.machine.program.call("and_b32", &[flag, writes]));
            match kind {
                Flag::Mask => self.machine.write_flag(self.results[self.results.len() - 1].term, flag)?,
                Flag::Scc | Flag::Nonzero => self.machine.write(SCC, 1, flag)?,
            }
        }
        let Some(ty) = self.shape.result else { return Ok(()) };
        let register = destination(self.results[0].term)?;
        let value = self.scale_and_clamp(value, ty, clamps)?;
        let mut value = self.place(value, ty, register, upper_halves)?;
        if let Some(writes) = writes {
            let old = self.machine.old(register);
            value = self.machine.program.call("cndmask_b64", &[old, value, writes]);
        }
        self.machine.write(register, ty.words(), value)
    }

    /// Runs the operation on the low halves of its operands, then on the high halves.
    fn run_packed(&mut self) -> Result<(), Reason> {
        let ty = self.shape.result.expect("a packed instruction has a result");
        let (register, words) = (destination(self.results[0].term)?, if ty.is_half() { 1 } else { 2 });
        let clamps = self.modifiers.flag("clamp")?;
        let mut halves = Vec::new();
        for (selection, usual, negation) in [("op_sel", 0, "neg_lo"), ("op_sel_hi", !0, "neg_hi")] {
            let (upper, negated) = (
                self.modifiers.bits(selection)?.unwrap_or(usual),
                self.modifiers.bits(negation)?.unwrap_or(0),
            );
            let mut arguments = Vec::new();
            let accumulator =
                self.shape.sources.contains(&Source::Result).then(|| Term::Register(register).into());
            for (index, operand) in self.sources.iter().copied().chain(accumulator).enumerate() {
                let whole = match operand.term {
                    _ if operand != operand.term.into() => {
                        return Err("use neg_lo and neg_hi to negate a packed operand".into());
                    }
                    Term::Register(source) => self.machine.read_words(source, words)?,
                    Term::Integer(_) => self.machine.read(operand.term, Type::Bits32)?,
                    _ => self.machine.read(operand.term, ty)?,
                };
                let half = self.machine.program.call_with(
                    "lshr_b64",
                    &[whole],
                    &[(upper >> index & 1) * 16 * u64::from(words)],
                );
                arguments.push(self.signed(
                    half,
                    ty,
                    Operand { negated: negated >> index & 1 != 0, ..operand },
                )?);
            }
            if self.form.reversed {
                arguments.swap(0, 1);
            }
            let value = self.compute(&arguments, clamps)?;
            halves.push(self.scale_and_clamp(value, ty, clamps)?);
        }
        let value = if ty.is_half() {
            self.machine.program.call_with("pack", &halves, &[0])
        } else {
            self.machine.program.join(halves)
        };
        self.machine.write(register, words, value)
    }

    fn arguments(&mut self, dpp: Option<Dpp>, upper_halves: u64) -> Result<Vec<NodeId>, Reason> {
        let half_precision = if self.shape.sources.contains(&Source::Mixed) {
            self.modifiers.bits("op_sel_hi")?.unwrap_or(0)
        } else {
            0
        };
        let mut arguments = Vec::new();
        for (index, &source) in self.shape.sources.iter().enumerate() {
            let (dpp, upper) = (dpp.filter(|_| index == 0), upper_halves >> index & 1 != 0);
            arguments.push(match source {
                Source::Value(ty) => self.value(index, ty, dpp, upper)?,
                Source::Mixed if half_precision >> index & 1 == 0 => {
                    self.value(index, Type::F32, dpp, false)?
                }
                Source::Mixed => {
                    let half = self.value(index, Type::F16, dpp, upper)?;
                    self.machine.program.call("cvt_f32_f16", &[half])
                }
                Source::Short { signed } => {
                    let Term::Integer(_) = self.sources[index].term else {
                        return Err("it needs a constant".into());
                    };
                    let short = self.value(index, Type::Bits16, None, false)?;
                    self.machine.extract(short, Part::half(false), signed)
                }
                Source::Mask => self.machine.read_flag(self.sources[index].term)?,
                Source::Result => self.machine.old(destination(self.results[0].term)?),
                Source::Scc => self.machine.read_words(SCC, 1)?,
                Source::Offset => {
                    self.machine.program.constant(self.modifiers.number("offset", 0..=0xffff)?.unwrap_or(0))
                }
            });
        }
        if self.form.reversed {
            arguments.swap(0, 1);
        }
        arguments.extend(self.form.constant.map(|bits| self.machine.program.constant(bits)));
        Ok(arguments)
    }

    fn value(
        &mut self,
        index: usize,
        ty: Type,
        dpp: Option<Dpp>,
        upper_half: bool,
    ) -> Result<NodeId, Reason> {
        let operand = self.sources[index];
        let mut value = self.machine.read(operand.term, ty)?;
        let part = if self.has_parts(ty) { self.modifiers.part(&format!("src{index}_sel"))? } else { None };
        match dpp {
            Some(_) if ty.words() > 1 => return Err("DPP moves only 32 bits".into()),
            Some(Dpp::Rows([control, ..])) => {
                value = self.machine.program.call_with("dpp_read", &[value], &[control])
            }
            Some(Dpp::Eights(selectors)) => {
                value = self.machine.program.call_with("dpp8_read", &[value], &[selectors])
            }
            None => {}
        }
        if let Some(part) = part.or((upper_half && ty.is_half()).then_some(Part::half(true))) {
            value = self.machine.extract(value, part, operand.sign_extended);
        }
        self.signed(value, ty, operand)
    }

    /// Whether an operand of this type may name part of its register, in the SDWA encoding.
    fn has_parts(&self, ty: Type) -> bool {
        self.form.mnemonic.starts_with("v_") && ty.words() == 1
    }

    fn signed(&mut self, mut value: NodeId, ty: Type, operand: Operand) -> Result<NodeId, Reason> {
        // A selection is often between floats, so it may change their signs.
        let ty = if self.form.operation == "cndmask_b32" { Type::F32 } else { ty };
        for (operation, is_wanted) in [("abs", operand.absolute), ("neg", operand.negated)] {
            if is_wanted {
                let suffix = ty
                    .float_suffix()
                    .ok_or_else(|| format!("'{operation}' needs a floating-point operand"))?;
                value = self.machine.program.call(&format!("{operation}_{suffix}"), &[value]);
            }
        }
        Ok(value)
    }

    fn compute(&mut self, arguments: &[NodeId], clamps: bool) -> Result<NodeId, Reason> {
        let saturates = clamps && self.shape.result.and_then(Type::float_suffix).is_none();
        if saturates && !self.shape.saturates {
            return Err("'clamp' is not supported here".into());
        }
        let suffix = if saturates { ".clamp" } else { "" };
        Ok(self.machine.program.call(&format!("{}{suffix}", self.form.operation), arguments))
    }

    fn scale_and_clamp(&mut self, mut value: NodeId, ty: Type, clamps: bool) -> Result<NodeId, Reason> {
        let Some(suffix) = ty.float_suffix() else { return Ok(value) };
        let exponent = self.modifiers.output_exponent()?;
        if exponent != 0 {
            value = self.machine.program.call_with(&format!("ldexp_{suffix}"), &[value], &[exponent as u64]);
        }
        Ok(if clamps { self.machine.program.call(&format!("unit_clamp_{suffix}"), &[value]) } else { value })
    }

    /// The whole of `register`, once `value` is in its part of it.
    fn place(
        &mut self,
        value: NodeId,
        ty: Type,
        register: Register,
        upper_halves: Option<u64>,
    ) -> Result<NodeId, Reason> {
        if !self.has_parts(ty) {
            return Ok(value);
        }
        let unused =
            self.modifiers.choice("dst_unused", &["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"])?;
        let part = match (self.modifiers.part("dst_sel")?, unused) {
            (Some(Part::WHOLE), _) => return Ok(value),
            (Some(part), Some(choice @ (0 | 1))) => {
                let extended = self.machine.extract(value, Part { offset: 0, ..part }, choice == 1);
                return Ok(self.machine.program.call_with("lshl_b32", &[extended], &[part.offset]));
            }
            (Some(part), _) => part,
            (None, _) if !ty.is_half() => return Ok(value),
            // The instructions that gfx9 added with three sources or with op_sel keep the other half too.
            (None, _)
                if !self.machine.gpu.keeps_upper_halves
                    && self.sources.len() < 3
                    && upper_halves.is_none() =>
            {
                return Ok(value);
            }
            (None, _) if self.shape.sources.contains(&Source::Mixed) => {
                Part::half(self.form.mnemonic.contains("mixhi"))
            }
            (None, _) => Part::half(upper_halves.unwrap_or(0) >> self.sources.len() & 1 != 0),
        };
        let old = self.machine.old(register);
        Ok(self.machine.insert(old, part, value))
    }
}
