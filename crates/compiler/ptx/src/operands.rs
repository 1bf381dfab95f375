//! Matches the operands that were written with those that an instruction takes.

use crate::syntax::{Constant, Name, Operand};
use crate::{
    Class, Instruction, Kind, ModuleStep, Reason, Register, Slot, Source, Space, Step, Symbol, Translator,
    Type, inline, video,
};

type Bound = (Vec<Option<Register>>, Vec<Source>);

pub struct Binder<'t> {
    pub translator: &'t mut Translator,
    /// Steps that must come first, to read special registers and addresses.
    pub reads: Vec<Step>,
    /// Registers may be wider than the type, as for `ld`, `st` and `cvt`.
    takes_wider: bool,
    /// A suffix selects bytes of a word, and not an element of a vector.
    is_video: bool,
    /// A variable may stand for its address, as in `mov` and `cvta`.
    takes_symbol: bool,
    /// The space that the instruction names, if its addresses may be short but are generic ones here.
    space: Option<Space>,
}

impl<'t> Binder<'t> {
    pub fn new(translator: &'t mut Translator) -> Self {
        Self {
            translator,
            reads: Vec::new(),
            takes_wider: false,
            is_video: false,
            takes_symbol: false,
            space: None,
        }
    }

    pub fn bind(
        &mut self,
        instruction: &Instruction,
        mnemonic: &str,
        operands: &[Operand<'_>],
    ) -> Result<Bound, Reason> {
        let signature = instruction.signature();
        if signature.written() != operands.len() {
            return Err(format!("it takes {} operands, not {}", signature.written(), operands.len()));
        }
        self.takes_wider = matches!(instruction.opcode(), "ld" | "ldu" | "st" | "cvt");
        self.takes_symbol = matches!(instruction.opcode(), "mov" | "cvta" | "mapa" | "getctarank");
        let mut spaces = mnemonic.split(['.', ':']).filter_map(Space::named);
        self.space = spaces.next_back().filter(|space| !matches!(space, Space::Global | Space::Shared));
        self.is_video = signature.sources.iter().any(|slot| slot.kind == Kind::Selectors);
        let mut written = operands.iter();
        let (mut results, mut sources, mut second) = (Vec::new(), Vec::new(), None);
        let takes_pair = signature.results.iter().any(|slot| slot.kind == Kind::Second);
        for slot in &signature.results {
            let operand = match slot.kind {
                Kind::Carry => {
                    results.push(Some(Register::CARRY));
                    continue;
                }
                Kind::Second => second.take().unwrap_or(&Operand::Sink),
                _ => match written.next().expect("they were counted") {
                    Operand::Pair(pair) if takes_pair => {
                        second = Some(&pair[1]);
                        &pair[0]
                    }
                    operand => operand,
                },
            };
            results.extend(self.results(slot, operand)?);
        }
        for slot in &signature.sources {
            match slot.kind {
                Kind::Carry => sources.push(Source::Register(Register::CARRY)),
                Kind::Selectors => sources.push(Source::Constant(video::selectors(instruction, operands)?)),
                _ => sources.extend(self.sources(slot, written.next().expect("they were counted"))?),
            }
        }
        if let ("cvta", false, [Source::Register(address)]) =
            (instruction.opcode(), instruction.has("to"), &mut *sources)
            && self
                .translator
                .module
                .as_ref()
                .is_some_and(|module| self.space.is_some_and(|space| module.short_spaces.contains(&space)))
        {
            *address = self.widened(*address).unwrap_or(*address);
        }
        instruction.check_constants(&sources)?;
        Ok((results, sources))
    }

    pub fn predicate(&mut self, name: Name<'_>) -> Result<Source, Reason> {
        self.source(Type::known("pred"), &Operand::Name(name))
    }

    fn results(&mut self, slot: &Slot, operand: &Operand<'_>) -> Result<Vec<Option<Register>>, Reason> {
        if slot.kind == Kind::Sink {
            return if *operand == Operand::Sink {
                Ok(Vec::new())
            } else {
                Err("its result must be '_'".into())
            };
        }
        let result = |element: &Operand<'_>| match element {
            Operand::Sink => Ok(None),
            &Operand::Name(name) if !name.negated => self.register(name, slot.ty).map(Some),
            _ => Err("a result must go to a register".into()),
        };
        elements(slot, operand)?.iter().map(result).collect()
    }

    fn sources(&mut self, slot: &Slot, operand: &Operand<'_>) -> Result<Vec<Source>, Reason> {
        match (slot.kind, operand) {
            (Kind::Address, &Operand::Address { base, offset }) => {
                if let Some(symbol) = base.and_then(|name| self.symbol(name)) {
                    let base = Some(self.locate(symbol, 0, slot.ty.bits == 64));
                    return Ok(vec![Source::Address { base, offset }]);
                }
                let base = base.map(|name| Ok::<_, Reason>((name, self.find(name)?))).transpose()?;
                let base = base.map(|(name, register)| match self.translator.bits(register) {
                    32 => (name, self.widened(register).unwrap_or(register)),
                    _ => (name, register),
                });
                // Only shared memory has short addresses, but they may be held in long registers.
                match base.map(|(name, register)| (name, self.translator.bits(register))) {
                    Some((name, bits)) if bits < slot.ty.bits || bits > 64 => {
                        Err(wrong_width(name, bits, slot.ty))
                    }
                    _ => Ok(vec![Source::Address { base: base.map(|base| base.1), offset }]),
                }
            }
            (Kind::Address, _) => Err("an address must be in square brackets".into()),
            (Kind::Immediate, Operand::Name(name)) => {
                Err(format!("{} must be a constant", inline::shown(name.name)))
            }
            _ => elements(slot, operand)?.iter().map(|element| self.source(slot.ty, element)).collect(),
        }
    }

    pub fn symbol(&self, name: Name<'_>) -> Option<Symbol> {
        self.translator.scopes.symbol(name.name).filter(|_| name.suffix.is_none() && !name.negated)
    }

    fn locate(&mut self, symbol: Symbol, offset: i64, generic: bool) -> Register {
        let register = self.translator.scopes.add_register(64);
        self.reads.push(Step::Module(ModuleStep::Locate { register, symbol, offset, generic }));
        register
    }

    fn widened(&mut self, short: Register) -> Option<Register> {
        let near = self.translator.module.as_ref()?.latest_in(self.space?)?;
        let register = self.translator.scopes.add_register(64);
        self.reads.push(Step::Module(ModuleStep::Widen { register, short, near }));
        Some(register)
    }

    fn address(&mut self, name: Name<'_>, offset: i64, ty: Type) -> Result<Source, Reason> {
        let (Some(symbol), Some(module)) = (self.symbol(name), &mut self.translator.module) else {
            return Err(format!("{} is no variable in scope", inline::shown(name.name)));
        };
        let space =
            if let Symbol::Variable(index) = symbol { module.variables[index].space } else { Space::Global };
        if !self.takes_symbol
            || ty.class == Class::Float
            || ty.bits < if space == Space::Global { 64 } else { 32 }
        {
            return Err(format!("the address of '{}' cannot be used here", name.name));
        }
        if ty.bits == 32 && !module.short_spaces.contains(&space) {
            module.short_spaces.push(space);
        }
        Ok(Source::Register(self.locate(symbol, offset, false)))
    }

    pub fn source(&mut self, ty: Type, operand: &Operand<'_>) -> Result<Source, Reason> {
        match *operand {
            Operand::Displaced(name, offset) => self.address(name, offset, ty),
            Operand::Name(name) if self.symbol(name).is_some() => self.address(name, 0, ty),
            Operand::Constant(constant) => bits_as(constant, ty).map(Source::Constant),
            Operand::Name(name) if name.negated && ty.bits != 1 => {
                Err("only a predicate can take '!'".into())
            }
            Operand::Name(name) if name.negated => self.register(name, ty).map(Source::Not),
            Operand::Name(name) => match self.special(name)? {
                Some(register) => Ok(Source::Register(register)),
                None => self.register(name, ty).map(Source::Register),
            },
            _ => Err("expected a register or a constant".into()),
        }
    }

    fn special(&mut self, name: Name<'_>) -> Result<Option<Register>, Reason> {
        if let (Some(_), "%envreg1" | "%envreg2") = (&self.translator.module, name.name) {
            let register = self.translator.scopes.add_register(32);
            self.reads.push(Step::Module(ModuleStep::GridWords { register, upper: name.name == "%envreg1" }));
            return Ok(Some(register));
        }
        let full = [Some(name.name), name.suffix].into_iter().flatten().collect::<Vec<_>>().join(".");
        let forms = name.name.starts_with('%').then(|| Instruction::candidates(&full).ok()).flatten();
        let Some(instruction) = forms.and_then(|mut forms| forms.pop()) else { return Ok(None) };
        if instruction.sm > self.translator.sm {
            return Err(format!("{full} needs sm_{} or later", instruction.sm));
        }
        let register = self.translator.scopes.add_register(instruction.signature().results[0].ty.bits);
        self.reads.push(Step::Run {
            guard: None,
            instruction,
            results: vec![Some(register)],
            sources: Vec::new(),
        });
        Ok(Some(register))
    }

    fn register(&mut self, name: Name<'_>, ty: Type) -> Result<Register, Reason> {
        let register = self.find(name)?;
        let bits = self.translator.bits(register);
        let fits = bits == ty.bits || (self.takes_wider && bits > ty.bits);
        if fits { Ok(register) } else { Err(wrong_width(name, bits, ty)) }
    }

    pub fn find(&mut self, name: Name<'_>) -> Result<Register, Reason> {
        let shown = inline::shown(name.name);
        let Some(elements) = self.translator.scopes.find(name.name) else {
            self.translator.ties.shares_names = true;
            return Err(match self.translator.module {
                Some(_) => format!("{shown} is no register or variable that can be used here"),
                None => {
                    format!("{shown} is no register in scope; pass a variable or its address as an operand")
                }
            });
        };
        match (name.suffix.filter(|_| !self.is_video), &*elements) {
            (None, &[only]) => Ok(only),
            (None, _) => Err(format!("{shown} is a vector")),
            (Some(suffix), _) => {
                let index =
                    ELEMENTS.iter().position(|names| names.contains(&suffix)).filter(|_| elements.len() > 1);
                let element = index.and_then(|index| elements.get(index));
                element.copied().ok_or_else(|| format!("{shown} has no element '{suffix}'"))
            }
        }
    }
}

const ELEMENTS: [[&str; 2]; 4] = [["x", "r"], ["y", "g"], ["z", "b"], ["w", "a"]];

fn elements<'a>(slot: &Slot, operand: &Operand<'a>) -> Result<Vec<Operand<'a>>, Reason> {
    match operand {
        Operand::Vector(elements) if elements.len() == slot.count => Ok(elements.clone()),
        Operand::Vector(elements) => {
            Err(format!("a vector has {} elements, not {}", elements.len(), slot.count))
        }
        _ if slot.count == 1 => Ok(vec![operand.clone()]),
        &Operand::Name(name @ Name { suffix: None, .. }) if slot.count <= ELEMENTS.len() => {
            let element = |names: &[&'static str; 2]| Operand::Name(Name { suffix: Some(names[0]), ..name });
            Ok(ELEMENTS[..slot.count].iter().map(element).collect())
        }
        _ => Err(format!("expected a vector of {} elements", slot.count)),
    }
}

fn wrong_width(name: Name<'_>, bits: u32, ty: Type) -> Reason {
    let kind = |bits: u32| if bits == 1 { "a predicate".into() } else { format!("{bits} bits wide") };
    format!("{} is {}, but must be {}", inline::shown(name.name), kind(bits), kind(ty.bits))
}

pub fn bits_as(constant: Constant, ty: Type) -> Result<u64, Reason> {
    Ok(match (constant, ty.name) {
        (Constant::Integer { bits, .. }, "pred") => (bits != 0).into(),
        (Constant::Integer { bits, .. }, _) if ty.class != Class::Float || bits == 0 => bits,
        (Constant::Single(bits), "f32" | "b32") => bits.into(),
        (Constant::Single(bits), "f64") => f64::from(f32::from_bits(bits)).to_bits(),
        (Constant::Double(value), "f32" | "b32") => (value as f32).to_bits().into(),
        (Constant::Double(value), "f64" | "b64") => value.to_bits(),
        _ => return Err(format!("this kind of constant cannot be a .{}", ty.name)),
    })
}
