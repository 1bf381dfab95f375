//! `call`, `ret` and `brx.idx`, which only a whole module can have.

use crate::operands::{Binder, bits_as};
use crate::syntax::Operand;
use crate::{
    Callee, Fault, Function, ModuleStep, Passed, Reason, Source, Space, Step, Symbol, Translator, Type,
};

impl Translator {
    /// Returns the step of a `brx.idx`, and the name of its labels.
    pub(crate) fn transfer<'a>(
        &mut self,
        guard: Option<Source>,
        mnemonic: &str,
        operands: &[Operand<'a>],
        steps: &mut Vec<Step>,
    ) -> Result<Option<(usize, &'a str)>, Fault> {
        if self.module.is_none() {
            return Err(Fault::Unsupported(mnemonic.into()));
        }
        let (skip, mut binder, mut labels) = (self.new_label(), Binder::new(self), None);
        let step = match (mnemonic.trim_end_matches(".uni"), operands) {
            ("ret", []) => Ok(ModuleStep::Return),
            ("ret", _) => Err("it takes no operands".into()),
            ("brx.idx", [index, Operand::Name(list)]) => {
                labels = Some(list.name);
                binder
                    .source(Type::known("u32"), index)
                    .map(|index| ModuleStep::Switch { index, targets: Vec::new() })
            }
            ("brx.idx", _) => Err("it takes an index and a list of labels".into()),
            ("call", _) => call(&mut binder, operands),
            _ => return Err(Fault::Modifiers(mnemonic.into())),
        };
        let step = step.map_err(|reason| Fault::Operands { name: mnemonic.into(), reason })?;
        let opposite = guard.map(|guard| match guard {
            Source::Register(register) => Source::Not(register),
            Source::Not(register) => Source::Register(register),
            _ => unreachable!("a guard is a register"),
        });
        steps.extend(opposite.map(|guard| Step::Jump { guard: Some(guard), target: skip }));
        steps.append(&mut binder.reads);
        let position = steps.len();
        steps.push(Step::Module(step));
        steps.extend(guard.map(|_| Step::Label(skip)));
        Ok(labels.map(|labels| (position, labels)))
    }

    fn bits_passed(&self, passed: Passed) -> u64 {
        match passed {
            Passed::Register(register) => self.bits(register).into(),
            Passed::Constant { bits, .. } => bits.into(),
            Passed::Variable(index) => {
                self.module.as_ref().map_or(0, |module| 8 * module.variables[index].bytes)
            }
        }
    }

    /// The bits of each result and of each parameter.
    pub(crate) fn sizes(&self, function: &Function) -> [Vec<u64>; 2] {
        [&function.results, &function.parameters].map(|list| self.sizes_of(list))
    }

    fn sizes_of(&self, list: &[Passed]) -> Vec<u64> {
        list.iter().map(|&passed| self.bits_passed(passed)).collect()
    }
}

fn call(binder: &mut Binder<'_>, operands: &[Operand<'_>]) -> Result<ModuleStep, Reason> {
    let (results, rest) = match operands {
        [Operand::List(results), rest @ ..] => (&**results, rest),
        _ => (&[][..], operands),
    };
    // A last name is that of a prototype.
    let (target, arguments) = match rest {
        [Operand::Name(target), Operand::List(arguments)]
        | [Operand::Name(target), Operand::List(arguments), Operand::Name(_)] => (*target, &**arguments),
        [Operand::Name(target)] | [Operand::Name(target), Operand::Name(_)] => (*target, &[][..]),
        _ => return Err("it takes (results), a function and (arguments)".into()),
    };
    let (callee, wanted) = match binder.symbol(target) {
        Some(Symbol::Function(index)) => {
            let function = &binder.translator.module.as_ref().expect("it has a function").functions[index];
            if function.is_kernel {
                return Err(format!("'{}' is a kernel", target.name));
            }
            (Callee::Function(index), Some(binder.translator.sizes(function)))
        }
        Some(Symbol::Variable(_)) => return Err(format!("'{}' is no function", target.name)),
        None => (Callee::Pointer(binder.source(Type::known("u64"), &Operand::Name(target))?), None),
    };
    let results = results.iter().map(|result| passed(binder, result, None)).collect::<Result<Vec<_>, _>>()?;
    let bits = |index: usize| wanted.as_ref()?[1].get(index).copied();
    let arguments =
        arguments.iter().enumerate().map(|(index, argument)| passed(binder, argument, bits(index)));
    let arguments = arguments.collect::<Result<Vec<_>, _>>()?;
    if wanted
        .is_some_and(|wanted| wanted != [&results, &arguments].map(|list| binder.translator.sizes_of(list)))
    {
        return Err(format!("'{}' has other parameters or results", target.name));
    }
    Ok(ModuleStep::Call { callee, results, arguments })
}

/// A constant needs to know how many `bits` are wanted.
fn passed(binder: &mut Binder<'_>, operand: &Operand<'_>, bits: Option<u64>) -> Result<Passed, Reason> {
    match (operand, bits.filter(|&bits| bits <= 64).and_then(|bits| Type::of_width(bits as u32))) {
        (&Operand::Name(name), _) => match binder.symbol(name) {
            Some(Symbol::Variable(index))
                if binder.translator.contents().variables[index].space == Space::Parameter =>
            {
                Ok(Passed::Variable(index))
            }
            _ => binder.find(name).map(Passed::Register),
        },
        (&Operand::Constant(constant), Some(ty)) => {
            Ok(Passed::Constant { value: bits_as(constant, ty)?, bits: ty.bits })
        }
        _ => Err("expected a register or a .param variable".into()),
    }
}
