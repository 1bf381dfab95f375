//! Conditional graph nodes, which HIP lacks.

use rosehip_runtime::graph::{Action, Conditional, Control, Graph, Id};

use super::hip;
use super::layouts::exchanged;
use crate::arguments::only_flags;
use crate::entry;
use crate::graph::node::{CONDITIONAL, Place, stating, work};
use crate::prelude::*;

const ASSIGN_DEFAULT: u32 = 1;
/// In the order of `cudaGraphConditionalNodeType`.
const CONTROLS: [Control; 3] = [Control::If, Control::While, Control::Switch];

pub fn cudaGraphConditionalHandleCreate(
    handle: Out<Address>,
    graph: Id,
    default: u32,
    flags: u32,
) -> hipError_t {
    entry::call("cudaGraphConditionalHandleCreate", || {
        only_flags(flags, ASSIGN_DEFAULT)?;
        handle.fill(|| Graph::find(graph)?.add_condition(thread::device(), (flags != 0).then_some(default)))
    })
}

pub fn cudaGraphAddNode(
    node: Out<Id>,
    graph: Id,
    after: In<Id>,
    count: usize,
    given: Out<cudaGraphNodeParams>,
) -> hipError_t {
    let Some(mut parameters) = given.as_input().read().ok().filter(|given| given.r#type == CONDITIONAL)
    else {
        let (node, after) = (node.as_input().address() as *mut _, after.address() as *const _);
        return exchanged(given, |given| {
            hip::hipGraphAddNode(node, graph.0 as hipGraph_t, after, count, given)
        });
    };
    entry::call("cudaGraphAddNode", || {
        let place = Place::new(node, graph, after, count)?;
        // SAFETY: the type says that the caller has filled in this member.
        let asked = unsafe { &mut parameters.anonymous.conditional };
        let control = *CONTROLS.get(asked.r#type as usize).ok_or(Error::InvalidValue)?;
        let conditional = Conditional::new(asked.handle as Address, control, asked.size as usize)?;
        // The node keeps this list for the caller.
        let bodies: Vec<Id> = conditional.bodies.iter().map(|body| body.id()).collect();
        asked.phGraph_out = bodies.as_ptr().cast_mut().cast();
        place.add(stating(bodies, work(Action::Conditional(conditional))))?;
        given.set(parameters)
    })
}
