//! Walks from a global to the code that uses it, which is much cheaper than reading all of the code.

use std::collections::HashSet;

use rosehip_llvm::{Module, Opcode, Value, ValueKind};

/// The instructions and variables that mention `value`, directly or inside a constant.
pub fn mentions(value: Value<'_>) -> Vec<Value<'_>> {
    let expand = |user: Value<'_>| user.is_compound_constant();
    value
        .users()
        .into_iter()
        .flat_map(|user| if expand(user) { mentions(user) } else { vec![user] })
        .collect()
}

pub fn is_address_taken(function: Value<'_>) -> bool {
    let only_calls =
        |user: &Value<'_>| user.called_function() == Some(function) && !user.arguments().contains(&function);
    function
        .users()
        .iter()
        .any(|user| if user.is_compound_constant() { !mentions(*user).is_empty() } else { !only_calls(user) })
}

/// Finds the functions from which a global can be reached.
pub struct Callers<'c> {
    indirect: Vec<Value<'c>>,
}

impl<'c> Callers<'c> {
    pub fn new(module: &Module<'c>) -> Self {
        let mut indirect = module.defined_functions();
        let any_taken = indirect.iter().any(|&function| is_address_taken(function));
        let is_indirect_call = |call: &Value<'_>| {
            call.is(Opcode::Call)
                && !matches!(call.callee().kind(), ValueKind::Function | ValueKind::InlineAsm)
        };
        indirect.retain(|function| any_taken && function.instructions().iter().any(is_indirect_call));
        Self { indirect }
    }

    /// An indirect call counts as a call of every function whose address is taken.
    pub fn reaching(&self, globals: impl IntoIterator<Item = Value<'c>>) -> HashSet<Value<'c>> {
        let mut found = HashSet::new();
        let mut pending: Vec<_> = globals.into_iter().collect();
        while let Some(global) = pending.pop() {
            let direct =
                mentions(global).into_iter().filter(|user| user.is_instruction()).map(Value::function);
            let is_target = !self.indirect.is_empty() && global.is_function() && is_address_taken(global);
            let indirect = self.indirect.iter().copied().filter(|_| is_target);
            pending.extend(direct.chain(indirect).filter(|&function| found.insert(function)));
        }
        found
    }
}
