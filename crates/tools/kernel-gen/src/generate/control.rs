//! Branches, loops and jumps. Every loop has a counter that bounds it.

use super::Generator;
use super::memory::STREAM_LENGTH;
use super::scope::{Scope, WarpAccess};
use super::types::Type;
use crate::code::{Code, code};

const DEEPEST_LOOPS: usize = 3;

impl Generator {
    /// The scope inside a construct, which is uniform, and so may hold barriers, if the dice and `scope` allow.
    fn inner_scope(&mut self, scope: &Scope) -> Scope {
        if scope.uniform && self.chance(40) { scope.nested() } else { scope.diverged() }
    }

    pub(super) fn branch(&mut self, scope: &Scope) -> Code {
        let inner = self.inner_scope(scope);
        let condition = self.condition(scope, inner.uniform, 2);
        if let WarpAccess::Masked(mask) = &scope.warp
            && !inner.uniform
            && self.chance(60)
        {
            return match self.chance(25) {
                true => self.meeting_branch(scope, mask, condition),
                false => self.masked_branch(scope, mask, condition),
            };
        }
        match self.chance(50) {
            true => code!("if ($) {\n$}\n", condition, self.block(&inner)),
            false => code!("if ($) {\n$} else {\n$}\n", condition, self.block(&inner), self.block(&inner)),
        }
    }

    pub(super) fn counted_loop(&mut self, scope: &Scope) -> Option<Code> {
        if scope.counters.len() >= DEEPEST_LOOPS {
            return None;
        }
        let (counter, inner) = (self.fresh_name("n"), self.inner_scope(scope));
        let uniform_bounds = inner.uniform || self.chance(40);
        let limit = match self.random.u8(..3) {
            0 => code!("$", self.random.u8(1..6)),
            _ => code!("(i32)($ % 6)", self.value(scope, Type::U32, uniform_bounds, 1)),
        };
        let looped = if let WarpAccess::Masked(mask) = &scope.warp
            && !inner.uniform
            && self.chance(50)
        {
            self.masked_loop(scope, mask, &counter)
        } else {
            let inner = inner.with_counter(&counter, 6).with_jump("break;").with_jump("continue;");
            let (body, condition) = (self.block(&inner), self.condition(&inner, uniform_bounds, 1));
            let hint = self.pick(&["", "#pragma unroll 1\n"]);
            match self.random.u8(..6) {
                0 => code!("$do {\n$} while (++$ < limit && $);\n", hint, body, &counter, condition),
                1 => code!("$for (; $ < limit && $; $++) {\n$}\n", hint, &counter, condition, &counter, body),
                2 => code!("$for ($ = limit; $ > 0; $--) {\n$}\n", hint, &counter, &counter, &counter, body),
                3 if !inner.uniform => code!(
                    "$for ($ = tid % 3; $ < limit; $ += 2) {\n$}\n",
                    hint,
                    &counter,
                    &counter,
                    &counter,
                    body
                ),
                _ => code!("$for (; $ < limit; $++) {\n$}\n", hint, &counter, &counter, body),
            }
        };
        // The counter's last value tells when each lane left.
        let afterwards = self.keep(code!("$", &counter), Type::I32);
        Some(code!("{\ni32 $ = 0, limit = $;\n$$}\n", counter, limit, looped, self.optional(afterwards, "")))
    }

    /// Element `i` of the stream belongs to thread `i % total`, in every such loop.
    pub(super) fn grid_stride_loop(&mut self, scope: &Scope) -> Option<Code> {
        if scope.counters.len() >= DEEPEST_LOOPS - 1 {
            return None;
        }
        let counter = self.fresh_name("element");
        let inner = scope
            .diverged()
            .with_counter(&counter, STREAM_LENGTH.into())
            .with_jump("break;")
            .with_jump("continue;");
        let (ty, rounds) = (self.pick(&["i32", "u32", "u64"]), self.random.u8(..4));
        let header = code!(
            "for ($ $ = gid; $ < $ * total + bound; $ += total)",
            ty,
            &counter,
            &counter,
            rounds,
            &counter
        );
        let update = code!(
            "stream[$] = stream[$] * 5 + $;\n",
            &counter,
            &counter,
            self.value(&inner, Type::U32, false, 2)
        );
        Some(code!("$ {\n$$}\n", header, self.block(&inner), self.optional(update, "")))
    }

    pub(super) fn switch(&mut self, scope: &Scope) -> Code {
        let mut inner = self.inner_scope(scope).with_jump("break;");
        let falls_through = self.chance(50);
        if falls_through && !inner.uniform {
            inner = inner.without_warp_functions();
        }
        let selector = self.value(scope, Type::U32, inner.uniform, 1);
        let mut labels = vec!["case 0", "case 1", "case 2: case 5", "case 3", "default"];
        self.random.shuffle(&mut labels);
        labels.truncate(self.random.usize(2..5));
        let mut case = |label: &str| {
            let ending = if falls_through && self.chance(50) { "" } else { "break;\n" };
            code!("$: {\n$$}\n", label, self.statement(&inner), ending)
        };
        code!("switch ($ % 6) {\n$}\n", selector, labels.into_iter().map(&mut case).collect::<Code>())
    }

    /// A block that `goto` may leave, or a loop that `goto` enters in the middle.
    pub(super) fn labelled(&mut self, scope: &Scope) -> Code {
        let (label, inner) = (self.fresh_name("label"), self.inner_scope(scope));
        if scope.counters.len() >= DEEPEST_LOOPS || self.chance(60) {
            let inner = inner.with_jump(&format!("goto {label};"));
            return code!("{\n$$}\n$:;\n", self.block(&inner), self.block(&inner), label);
        }
        let counter = self.fresh_name("round");
        let inner =
            if inner.uniform { inner } else { inner.without_warp_functions() }.with_counter(&counter, 3);
        let (enter, repeat) =
            (self.condition(scope, inner.uniform, 1), self.condition(&inner, inner.uniform, 1));
        let text =
            "{\ni32 $ = 0;\nif ($) goto $_middle;\n$: {\n$}\n$_middle: {\n$}\nif (++$ < 3 && $) goto $;\n}\n";
        code!(
            text,
            &counter,
            enter,
            &label,
            &label,
            self.block(&inner),
            &label,
            self.block(&inner),
            &counter,
            repeat,
            &label
        )
    }

    /// A call whose callee reaches all of the kernel's variables through pointers.
    pub(super) fn lambda(&mut self, scope: &Scope) -> Code {
        let inner =
            Scope { may_return: false, ..self.inner_scope(scope) }.without_jumps().with_jump("return;");
        code!("[&]() $ {\n$}();\n", self.pick(&["", "__attribute__((noinline))"]), self.block(&inner))
    }

    pub(super) fn jump(&mut self, scope: &Scope) -> Option<Code> {
        let may_return = scope.may_return && self.waiting.allows_return();
        let returns = may_return && self.chance(if scope.jumps.is_empty() { 25 } else { 12 });
        self.waiting.has_returned |= returns;
        let jump = match returns {
            true => "result[gid] = ~hash;\nreturn;".to_owned(),
            false => self.random.choice(&scope.jumps)?.clone(),
        };
        // Threads that return hold up no barrier, so they alone need not agree with the rest.
        let uniform = scope.uniform && !returns;
        let mut condition = self.condition(scope, uniform, 1);
        if returns {
            condition = code!("($ && $)", condition, self.condition(scope, false, 0));
        }
        let farewell = self.assignment(&scope.diverged()).filter(|_| self.chance(50)).unwrap_or_default();
        let leaving = code!("{\n$$\n}\n", self.optional(farewell, ""), jump);
        Some(match &scope.warp {
            WarpAccess::Masked(mask) if !uniform => {
                code!(
                    "{\nbool leaves = $;\n$ = __ballot_sync($, !leaves);\nif (leaves) $}\n",
                    condition,
                    mask,
                    mask,
                    leaving
                )
            }
            _ => code!("if ($) $", condition, leaving),
        })
    }
}
