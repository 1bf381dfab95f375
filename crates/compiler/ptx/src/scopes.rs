//! A function's registers, and the nested scopes that name them.

use std::collections::HashMap;

use crate::syntax::Declaration;
use crate::{Register, Symbol};

#[derive(Default)]
struct Scope {
    number: usize,
    /// A register's width and number of elements, or those of each in a numbered series.
    single: HashMap<String, (u32, u32)>,
    series: HashMap<String, (u32, u32, u64)>,
    /// The elements of those that have been used.
    used: HashMap<String, Vec<Register>>,
    symbols: HashMap<String, Symbol>,
}

pub struct Scopes {
    widths: Vec<u32>,
    /// That of the module, or of the function that has the `asm` statements, comes first.
    open: Vec<Scope>,
    opened: usize,
}

impl Scopes {
    pub fn new() -> Self {
        Self { widths: vec![1], open: vec![Scope::default()], opened: 0 }
    }

    pub fn bits(&self, register: Register) -> u32 {
        self.widths[register.0]
    }

    pub fn add_register(&mut self, bits: u32) -> Register {
        self.widths.push(bits);
        Register(self.widths.len() - 1)
    }

    pub fn open(&mut self) {
        self.opened += 1;
        self.open.push(Scope { number: self.opened, ..Scope::default() });
    }

    /// Returns whether there was one to close.
    pub fn close(&mut self) -> bool {
        self.open.len() > 1 && self.open.pop().is_some()
    }

    /// A number for each open scope, the innermost first.
    pub fn path(&self) -> impl Iterator<Item = usize> {
        self.open.iter().rev().map(|scope| scope.number)
    }

    pub fn depth(&self) -> usize {
        self.open.len() - 1
    }

    /// A name may be declared again, as it is when a function without braces is inlined twice.
    pub fn declare(&mut self, declaration: &Declaration<'_>) {
        let scope = self.open.last_mut().expect("the function's scope stays open");
        let (name, bits) = (declaration.name.to_owned(), declaration.ty.bits);
        match declaration.count {
            Some(count) => {
                if scope.series.insert(name.clone(), (bits, declaration.elements, count)).is_some() {
                    scope.used.retain(|used, _| numbered(used).all(|(prefix, _)| prefix != name));
                }
            }
            None => {
                scope.used.remove(&name);
                scope.single.insert(name, (bits, declaration.elements));
            }
        }
    }

    /// Returns what had the name in the innermost scope.
    pub fn name_symbol(&mut self, name: &str, symbol: Symbol) -> Option<Symbol> {
        self.open.last_mut().expect("the first scope stays open").symbols.insert(name.into(), symbol)
    }

    /// The variable or function of this name, unless a register hides it.
    pub fn symbol(&self, name: &str) -> Option<Symbol> {
        let has_register = |scope: &Scope| {
            let is_in_series = |(prefix, number): (&str, u64)| {
                scope.series.get(prefix).is_some_and(|series| number < series.2)
            };
            scope.single.contains_key(name) || numbered(name).any(is_in_series)
        };
        let mut scopes = self.open.iter().rev();
        scopes
            .find(|scope| scope.symbols.contains_key(name) || has_register(scope))?
            .symbols
            .get(name)
            .copied()
    }

    /// Names a register throughout the function.
    pub fn bind(&mut self, name: String, register: Register) {
        self.open[0].used.insert(name, vec![register]);
    }

    pub fn unbind(&mut self, name: &str) {
        self.open[0].used.remove(name);
    }

    /// The elements of the register of this name.
    pub fn find(&mut self, name: &str) -> Option<Vec<Register>> {
        for depth in (0..self.open.len()).rev() {
            let scope = &self.open[depth];
            if let Some(elements) = scope.used.get(name) {
                return Some(elements.clone());
            }
            let in_series = |(prefix, number): (&str, u64)| {
                scope.series.get(prefix).filter(|series| number < series.2).map(|series| (series.0, series.1))
            };
            if let Some((bits, count)) =
                scope.single.get(name).copied().or_else(|| numbered(name).find_map(in_series))
            {
                let elements: Vec<_> = (0..count).map(|_| self.add_register(bits)).collect();
                self.open[depth].used.insert(name.into(), elements.clone());
                return Some(elements);
            }
        }
        None
    }
}

/// Each way to read a name as a prefix and a number.
fn numbered(name: &str) -> impl Iterator<Item = (&str, u64)> {
    let digits = name.bytes().rev().take_while(u8::is_ascii_digit).take(20).count();
    (name.len() - digits..name.len()).filter_map(|at| {
        let (prefix, number) = name.split_at(at);
        Some((prefix, number.parse().ok().filter(|_| number == "0" || !number.starts_with('0'))?))
    })
}
