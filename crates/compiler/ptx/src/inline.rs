//! One `asm` statement: its constraints, and the operands that its text mentions.

use crate::{Error, Fault, Reason, Register, Step, Translator, syntax};

/// Operand N is the register of this name and N.
const OPERAND_PREFIX: &str = "%$operand";

/// One `asm` statement, as LLVM holds it.
#[derive(Clone, Debug)]
pub struct Statement<'a> {
    /// With `$0` for the source's `%0`.
    pub text: &'a str,
    pub constraints: &'a str,
    /// The value of each argument that is a constant integer.
    pub arguments: Vec<Option<i64>>,
}

#[derive(Clone, Debug, Default)]
pub struct Translated {
    /// The arguments that start in registers.
    pub inputs: Vec<(usize, Register)>,
    pub steps: Vec<Step>,
    pub results: Vec<Register>,
}

#[derive(Clone, Copy)]
enum Binding {
    Register(Register),
    Immediate(i64),
}

/// A register's name as the source has it.
pub(crate) fn shown(name: &str) -> String {
    format!("'{}'", name.replace(OPERAND_PREFIX, "%"))
}

impl Translator {
    /// A function's statements must come in the order that they stand in.
    pub fn statement(&mut self, statement: &Statement<'_>) -> Result<Translated, Error> {
        let invalid = |reason: Reason| {
            let near = statement.text.split_whitespace().find(|word| *word != "{").unwrap_or_default().into();
            Error { line: 1, fault: Fault::Syntax { near, reason } }
        };
        let mut translated = Translated::default();
        let bindings = self.bind_constraints(statement, &mut translated).map_err(invalid)?;
        let text = substitute(statement.text, &bindings).map_err(invalid)?;
        let items = syntax::items(&text).map_err(|mut error| {
            if let Fault::Syntax { near, reason } = &mut error.fault {
                [near, reason].into_iter().for_each(|text| *text = text.replace(OPERAND_PREFIX, "%"));
            }
            error
        })?;
        let name = |number: usize| format!("{OPERAND_PREFIX}{number}");
        for (number, binding) in bindings.iter().enumerate() {
            if let &Binding::Register(register) = binding {
                self.scopes.bind(name(number), register);
            }
        }
        let steps = self.translate(&items);
        (0..bindings.len()).for_each(|number| self.scopes.unbind(&name(number)));
        Ok(Translated { steps: steps?, ..translated })
    }

    fn bind_constraints(
        &mut self,
        statement: &Statement<'_>,
        into: &mut Translated,
    ) -> Result<Vec<Binding>, Reason> {
        let mismatch = || "the constraints do not match the operands".to_owned();
        let (mut bindings, mut arguments) = (Vec::new(), statement.arguments.iter().enumerate());
        for constraint in
            statement.constraints.split(',').filter(|text| !text.is_empty() && !text.starts_with('~'))
        {
            let (letters, number) = (constraint.trim_start_matches(['=', '&', '%']), bindings.len());
            let argument =
                if constraint.starts_with('=') { None } else { Some(arguments.next().ok_or_else(mismatch)?) };
            let constant = argument.and_then(|(_, constant)| *constant);
            let binding = match letters.chars().next().unwrap_or_default() {
                '0'..='9' => {
                    *letters.parse().ok().and_then(|tied: usize| bindings.get(tied)).ok_or_else(mismatch)?
                }
                'n' | 'i' => Binding::Immediate(
                    constant.ok_or_else(|| format!("'%{number}' must be a constant integer"))?,
                ),
                letter => {
                    let widths = [("b", 1), ("ch", 16), ("rf", 32), ("ldN", 64), ("q", 128)];
                    let width = widths.into_iter().find(|entry| entry.0.contains(letter));
                    let (_, bits) =
                        width.ok_or_else(|| format!("'%{number}' must be in a register, or a constant"))?;
                    Binding::Register(self.scopes.add_register(bits))
                }
            };
            match (binding, argument) {
                (Binding::Register(register), Some((index, _))) => into.inputs.push((index, register)),
                (Binding::Register(register), None) => into.results.push(register),
                (Binding::Immediate(_), Some(_)) => {}
                (Binding::Immediate(_), None) => return Err(mismatch()),
            }
            bindings.push(binding);
        }
        Ok(bindings)
    }
}

/// Constants are pasted as text, so they may also be part of a mnemonic or a name.
fn substitute(mut rest: &str, bindings: &[Binding]) -> Result<String, Reason> {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('$') {
        text += before;
        let digits = after.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(after.len());
        let (reference, length) = match after.chars().next() {
            Some('{') => {
                after.find('}').map(|end| (&after[1..end], end + 1)).ok_or("an operand has no end")?
            }
            Some('$' | '|' | '(' | ')') => (&after[..1], 1),
            _ => (&after[..digits], digits),
        };
        rest = &after[length..];
        let number = reference.split(':').next().unwrap_or_default();
        match (reference, number.parse().ok().and_then(|number: usize| bindings.get(number))) {
            ("$" | "|", _) => text += reference,
            ("(", _) => text += "{",
            (")", _) => text += "}",
            // Labels belong to their statement, so they need no number of its own.
            (":uid", _) => text += "0",
            (_, Some(Binding::Immediate(value))) => text += &value.to_string(),
            (_, Some(Binding::Register(_))) => text += &format!("{OPERAND_PREFIX}{number}"),
            (_, None) => return Err(format!("there is no operand '%{reference}'")),
        }
    }
    Ok(text + rest)
}
