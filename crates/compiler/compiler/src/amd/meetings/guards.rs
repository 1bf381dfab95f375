//! Makes a function that cannot take turns fail by name, at run time, where lock step does not serve it.

use rosehip_llvm::{Builder, Value, demangle};

use super::sites::{self, Polls, Site};
use crate::amd::library;
use crate::portable::{Operation, ProgramOrder};

pub fn add<'c>(function: Value<'c>, order: &ProgramOrder<'c>, polls: &Polls<'c>) {
    let (context, name) = (function.context(), demangle(&function.name()));
    let reason = |builder: &Builder<'c>, deed: &str| {
        let limit = "AMD GPUs cannot do so in a function that is recursive or called through a pointer";
        library::text(builder, &format!("{name} {deed}; {limit}"))
    };
    for step in function.instructions() {
        let Some(site) = Site::of(step) else { continue };
        let (builder, is_barrier) = (Builder::before(step), site == Site::Barrier);
        let mask = if is_barrier { context.const_i64(0) } else { step.operand(0) };
        let reason = reason(&builder, "meets lanes that are elsewhere or have returned");
        library::call(
            &builder,
            "require_lanes",
            context.void(),
            &[mask, context.const_bool(is_barrier), reason],
        );
    }
    let mut loops = Vec::from_iter(polls.loops(order));
    loops.sort();
    for index in loops {
        let ends = [order.loops[index].entrances[0], sites::latch(order, index)];
        let [before, within] = ends.map(|block| Builder::before(block.terminator().expect("it leads on")));
        let since = Operation::WallClock.call(&before, &[]);
        let reason = reason(&within, "has polled for 10 s while other lanes of its wave stood still");
        library::call(&within, "limit_polling", context.void(), &[since, reason]);
    }
}
