//! Turns one function's items into steps.

use std::collections::HashMap;

use crate::module::Contents;
use crate::operands::Binder;
use crate::scopes::Scopes;
use crate::syntax::{Content, Item, Name, Operand};
use crate::{Error, Fault, Instruction, Label, ModuleStep, Place, Register, Source, Step};

const DEEPEST_SCOPE: usize = 256;

/// What the PTX of a function shares with that of its callers. It means the same only once it is inlined there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ties {
    /// It reads a carry that it has not set.
    pub takes_carry: bool,
    /// Its last instruction with a carry sets one.
    pub leaves_carry: bool,
    /// It uses a name that it has not declared, declares one outside braces, or leaves its braces unmatched.
    pub shares_names: bool,
    pub exits: bool,
}

pub struct Translator {
    pub(crate) scopes: Scopes,
    pub(crate) sm: u32,
    pub(crate) ties: Ties,
    /// What the module has so far, if this translates a whole one.
    pub(crate) module: Option<Contents>,
    has_set_carry: bool,
    labels: usize,
}

/// A jump whose label may be still to come.
struct Pending<'a> {
    step: usize,
    /// For `brx.idx`, it names a list of them.
    label: &'a str,
    scopes: Vec<usize>,
    line: u32,
}

impl Translator {
    /// `sm` is the architecture, such as 80.
    pub fn new(sm: u32) -> Self {
        Self {
            scopes: Scopes::new(),
            sm,
            ties: Ties::default(),
            module: None,
            has_set_carry: false,
            labels: 0,
        }
    }

    pub fn bits(&self, register: Register) -> u32 {
        self.scopes.bits(register)
    }

    /// Of all that has been translated so far.
    pub fn ties(&self) -> Ties {
        Ties { shares_names: self.ties.shares_names || self.scopes.depth() > 0, ..self.ties }
    }

    /// Registers and scopes carry on from the items before, but jumps stay within these.
    pub fn translate(&mut self, items: &[Item<'_>]) -> Result<Vec<Step>, Error> {
        let (mut steps, mut labels, mut jumps) = (Vec::new(), HashMap::new(), Vec::new());
        let (mut lists, mut last_label, mut origin) = (HashMap::new(), "", None);
        for &Item { line, ref content } in items {
            let malformed = |near: &str, reason: &str| {
                Err(Error { line, fault: Fault::Syntax { near: near.into(), reason: reason.into() } })
            };
            match content {
                Content::Open if self.scopes.depth() == DEEPEST_SCOPE => {
                    return malformed("{", "the scopes are nested too deeply");
                }
                Content::Open => self.scopes.open(),
                Content::Close => {
                    if !self.scopes.close() {
                        self.ties.shares_names = true;
                        return malformed("}", "no scope is open");
                    }
                }
                Content::Registers(declarations) => {
                    self.ties.shares_names |= self.scopes.depth() == 0;
                    declarations.iter().for_each(|declaration| self.scopes.declare(declaration));
                }
                &Content::Label(name) => {
                    let label = self.new_label();
                    last_label = name;
                    steps.push(Step::Label(label));
                    if labels.insert((self.scopes.path().next(), name), label).is_some() {
                        return malformed(name, "this scope already has such a label");
                    }
                }
                Content::Variables(variables) if self.module.is_none() => {
                    return malformed(variables[0].name, "an asm statement can declare only registers");
                }
                Content::Variables(variables) => {
                    variables.iter().try_for_each(|variable| self.declare(variable).map(drop))?;
                }
                Content::Targets(targets) => _ = lists.insert(last_label, targets),
                &Content::Origin(place) => origin = Some(place),
                Content::Instruction { guard, mnemonic, operands } => {
                    let place = origin.unwrap_or(Place { file: None, line, column: 0 });
                    steps.extend(self.module.is_some().then_some(Step::Module(ModuleStep::At(place))));
                    let label = self.instruction(*guard, mnemonic, operands, &mut steps);
                    if let Some((step, label)) = label.map_err(|fault| Error { line, fault })? {
                        jumps.push(Pending { step, label, scopes: self.scopes.path().collect(), line });
                    }
                }
            }
        }
        for Pending { step, label, scopes, line } in jumps {
            let missing = |label: &str| {
                let within = if self.module.is_some() { "" } else { " in this statement" };
                let reason = format!("the label '{label}' is not in scope{within}");
                Error { line, fault: Fault::Operands { name: "bra".into(), reason } }
            };
            let find = |label: &str| {
                let found = scopes.iter().find_map(|&scope| labels.get(&(Some(scope), label)));
                found.copied().ok_or_else(|| missing(label))
            };
            match &mut steps[step] {
                Step::Jump { target, .. } => *target = find(label)?,
                Step::Module(ModuleStep::Switch { targets, .. }) => {
                    let list = lists.get(label).ok_or_else(|| missing(label))?;
                    *targets = list.iter().map(|label| find(label)).collect::<Result<_, _>>()?;
                }
                _ => unreachable!("no other step has a label"),
            }
        }
        Ok(steps)
    }

    pub(crate) fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels)
    }

    /// Returns the step and the label of a jump.
    fn instruction<'a>(
        &mut self,
        guard: Option<Name<'_>>,
        mnemonic: &str,
        operands: &[Operand<'a>],
        steps: &mut Vec<Step>,
    ) -> Result<Option<(usize, &'a str)>, Fault> {
        let invalid = |reason: String| Fault::Operands { name: mnemonic.into(), reason };
        let guard = guard.map(|guard| Binder::new(self).predicate(guard)).transpose().map_err(invalid)?;
        match (mnemonic, operands) {
            ("bra" | "bra.uni", [Operand::Name(label)]) => {
                steps.push(Step::Jump { guard, target: Label(0) });
                return Ok(Some((steps.len() - 1, label.name)));
            }
            ("bra" | "bra.uni", _) => return Err(invalid("it takes one label".into())),
            ("exit", []) => {
                self.ties.exits = true;
                steps.push(Step::Exit { guard });
                return Ok(None);
            }
            ("exit", _) => return Err(invalid("it takes no operands".into())),
            _ if matches!(mnemonic.split('.').next(), Some("call" | "ret" | "brx")) => {
                return self.transfer(guard, mnemonic, operands, steps);
            }
            _ => {}
        }
        // Of forms that do not fit, the one with as many operands is the one that was meant.
        let mut forms = Instruction::candidates(mnemonic)?;
        forms.sort_by_key(|form| (form.signature().written() != operands.len(), form.sm));
        let mut first_fault = None;
        for instruction in forms {
            let mut binder = Binder::new(self);
            let fault = match binder.bind(&instruction, mnemonic, operands) {
                Ok(_) if instruction.sm > binder.translator.sm => {
                    return Err(Fault::Architecture {
                        name: mnemonic.into(),
                        needed: instruction.sm,
                        sm: self.sm,
                    });
                }
                Ok((results, sources)) => {
                    steps.append(&mut binder.reads);
                    self.follow_carry(&results, &sources);
                    steps.push(Step::Run { guard, instruction, results, sources });
                    return Ok(None);
                }
                Err(reason) => invalid(reason),
            };
            first_fault.get_or_insert(fault);
        }
        Err(first_fault.expect("a mnemonic has a form"))
    }

    fn follow_carry(&mut self, results: &[Option<Register>], sources: &[Source]) {
        let (reads, sets) =
            (sources.contains(&Source::Register(Register::CARRY)), results.contains(&Some(Register::CARRY)));
        if reads || sets {
            self.ties.takes_carry |= reads && !self.has_set_carry;
            self.ties.leaves_carry = sets;
            self.has_set_carry |= sets;
        }
    }
}
