//! Chooses statements, and makes the simple ones.

use super::Generator;
use super::expression::convert;
use super::scope::Scope;
use super::types::Type;
use crate::code::{Code, code};

/// Gives `None` where the scope does not allow its kind of statement.
pub(super) type Maker = fn(&mut Generator, &Scope) -> Option<Code>;

const DEEPEST_NESTING: u32 = 5;
pub(super) const KINDS: usize = 15;
const SIMPLE_KINDS: usize = 8;

/// Each with its usual weight. The first `SIMPLE_KINDS` hold no other statement.
const MAKERS: [(Maker, u32); KINDS] = [
    (|generator, scope| Some(generator.observation(scope)), 4),
    (Generator::assignment, 6),
    (Generator::store, 4),
    (|generator, scope| Some(generator.atomic(scope)), 1),
    (Generator::warp_function, 4),
    (Generator::barrier, 2),
    (Generator::cooperation, 1),
    (Generator::jump, 5),
    (Generator::phase, 3),
    (|generator, scope| Some(generator.branch(scope)), 6),
    (Generator::counted_loop, 6),
    (Generator::grid_stride_loop, 1),
    (|generator, scope| Some(generator.switch(scope)), 1),
    (|generator, scope| Some(generator.labelled(scope)), 1),
    (|generator, scope| Some(generator.lambda(scope)), 1),
];

impl Generator {
    pub(super) fn block(&mut self, scope: &Scope) -> Code {
        (0..self.random.u8(1..4)).map(|_| self.statement(scope)).collect()
    }

    pub(super) fn statement(&mut self, scope: &Scope) -> Code {
        let may_wait = self.statements_left > 0 && scope.depth < DEEPEST_NESTING;
        self.statements_left = self.statements_left.saturating_sub(1);
        if may_wait && let Some(statement) = self.waiting_statement(scope) {
            return self.optional(statement, "");
        }
        let kinds =
            if self.statements_left == 0 || scope.depth >= DEEPEST_NESTING { SIMPLE_KINDS } else { KINDS };
        // The first kind is always possible, so that the search ends.
        let weight = |kind: usize| (MAKERS[kind].1 * self.emphasis[kind]).max(u32::from(kind == 0)) as usize;
        let makers: Vec<Maker> = (0..kinds).flat_map(|kind| vec![MAKERS[kind].0; weight(kind)]).collect();
        loop {
            if let Some(statement) = self.pick(&makers)(self, scope) {
                return self.optional(statement, "");
            }
        }
    }

    pub(super) fn observation(&mut self, scope: &Scope) -> Code {
        let ty = self.any_type();
        code!("mix(hash, $);\n", self.value(scope, ty, false, 2))
    }

    pub(super) fn assignment(&mut self, scope: &Scope) -> Option<Code> {
        let variable = self
            .random
            .choice(&self.variables)
            .filter(|variable| scope.uniform || !variable.uniform)?
            .clone();
        let (name, ty) = (&variable.name, variable.ty);
        // A uniform or affine value, assigned by only some threads, looks more regular than it is.
        let uniform = variable.uniform || self.chance(25);
        let depth = self.random.u32(..3);
        let value = self.value(scope, ty, uniform, depth);
        Some(match self.chance(50) {
            true if ty.is_float() => code!("$ += $;\n", name, value),
            true => code!("$ = ($)$ + ($)$;\n", name, ty.wrapping(), name, ty.wrapping(), value),
            false => code!("$ = $;\n", name, value),
        })
    }

    /// Puts a value in a variable or in the hash.
    pub(super) fn keep(&mut self, value: Code, ty: Type) -> Code {
        let variable = self.pick(&self.variables.clone());
        match variable.uniform || self.chance(40) {
            true => code!("{\n$ kept = $;\nmix(hash, kept);\n}\n", ty, value),
            false => code!("$ = $;\n", variable.name, convert(value, ty, variable.ty)),
        }
    }

    fn barrier(&mut self, scope: &Scope) -> Option<Code> {
        if !scope.uniform {
            return None;
        } else if self.chance(60) {
            return Some(code!("__syncthreads();\n"));
        }
        let vote = code!("__syncthreads_$($)", self.pick(&["count", "or"]), self.condition(scope, false, 1));
        Some(if self.chance(50) { code!("u0 = $;\n", vote) } else { self.keep(vote, Type::I32) })
    }
}
