//! Decides which meetings need the runtime (`docs/execution-model.md`).
//!
//! A gang runs its divergent paths one after another, so lanes that are waited for may be riding along
//! inactive. If that could happen anywhere, the gang must be able to fork, and every meeting becomes a
//! [`Site`], so that its copies can meet again. Otherwise only the loops that poll have one.

use std::collections::{BTreeMap, BTreeSet};

use super::{clean, linearise};
use crate::Gang;
use crate::Site;
use crate::analysis::cfg::Cfg;
use crate::analysis::loops::Nest;
use crate::analysis::outlook::{self, Outlook};
use crate::analysis::polls::{is_counted, polling_loops};
use crate::analysis::shapes::{Shapes, View};
use crate::ir::{Binary, Block, Builder, Function, Meeting, Op, Stop, Type, Value, wait};

/// The sites, and what the lineariser needs to complete them.
#[derive(Default)]
pub struct Plan {
    pub sites: Vec<Site>,
    /// By block.
    pub outlooks: Vec<Outlook>,
    /// The blocks that follow a site that forks, each with whether a whole gang can fork there.
    pub after_forks: BTreeMap<Block, bool>,
}

impl Plan {
    pub fn forks(&self) -> bool {
        !self.after_forks.is_empty()
    }
}

/// If the plan forks, blocks have been split.
pub fn run(function: &mut Function, nest: &Nest, gang: Gang) -> Plan {
    add_polls(function, nest);
    add_before_barriers(function);
    let homes = function.homes();
    let meets = nest.order.iter().flat_map(|&block| &function[block].body);
    let meets: Vec<Value> =
        meets.copied().filter(|&value| matches!(function[value].op, Op::Meet(_))).collect();
    if meets.is_empty() {
        return Plan::default();
    }
    let shapes = Shapes::of_thread(function, nest, gang, View::Careful);
    let wanting = may_want_riders(function, nest, &shapes, &meets);
    let describe = |&meet: &Value| {
        let kind = kind_of(function, meet);
        let named = function[meet].operands[wait::NAMED];
        let has_mask = matches!(kind, Meeting::Exchange(_) | Meeting::WarpBarrier);
        let origin = has_mask.then(|| ballot_behind(function, named)).flatten();
        let origin = origin.filter(|(ballot, _)| homes[ballot.index()] == homes[meet.index()]);
        let names_only_active = origin.is_some() && shapes[named].is_uniform();
        let is_in_step = origin.is_some_and(|(ballot, whole)| {
            whole && function[function[ballot].operands[0]].op == Op::Meet(Meeting::ActiveMask)
        });
        let masks_may_differ = has_mask && !are_consistent(function, &shapes, named, gang);
        let mut site = Site::new(kind, function[meet].location);
        site.may_block = masks_may_differ || wanting.contains(&meet) && !names_only_active;
        site.forks = !is_in_step && !matches!(kind, Meeting::ActiveMask | Meeting::Step);
        (meet, site)
    };
    let mut sites: Vec<(Value, Site)> = meets.iter().map(describe).collect();
    if !sites.iter().any(|(_, site)| site.may_block) {
        sites.retain(|(_, site)| matches!(site.kind, Meeting::Poll { .. } | Meeting::Sleep));
        sites.iter_mut().for_each(|(_, site)| site.forks = false);
    }
    count_iterations(function, nest, &homes, &mut sites);
    let split = |(meet, site): &(Value, Site)| {
        let block = homes[meet.index()]?;
        let position = function[block].body.iter().position(|value| value == meet)?;
        site.forks.then(|| (function.split(block, position + 1), site.may_block))
    };
    let after_forks = sites.iter().rev().filter_map(split).collect();
    let outlooks = outlook::of_blocks(function, &Cfg::new(function));
    sites.iter().enumerate().for_each(|(index, &(meet, _))| make_wait(function, meet, index));
    remove_meets(function);
    Plan { sites: sites.into_iter().map(|(_, site)| site).collect(), outlooks, after_forks }
}

fn kind_of(function: &Function, meet: Value) -> Meeting {
    match function[meet].op {
        Op::Meet(kind) => kind,
        op => unreachable!("{op:?} is no meeting"),
    }
}

fn add_polls(function: &mut Function, nest: &Nest) {
    for index in polling_loops(function, nest) {
        let counted = is_counted(function, nest, index);
        Builder::new(function, nest.loops[index].latch).meet(Meeting::Poll { counted });
    }
}

fn add_before_barriers(function: &mut Function) {
    let mut has_voted = false;
    function.rewrite(|build, value| {
        let op = build.function[value].op;
        if op == Op::Vote || op == Op::Stop(Stop::Barrier) && !has_voted {
            build.meet(Meeting::Barrier);
        }
        has_voted = op == Op::Vote;
        build.keep(value);
    });
}

/// The meetings at which the gang may hold inactive lanes that concern them, found by linearising a copy.
fn may_want_riders(function: &Function, nest: &Nest, shapes: &Shapes, meets: &[Value]) -> BTreeSet<Value> {
    let apart = shapes.divergence.apart.iter().flat_map(|&block| &function[block].body);
    if !apart.into_iter().any(|&value| matches!(function[value].op, Op::Meet(_))) {
        return BTreeSet::new();
    }
    let plan = Plan {
        sites: meets.iter().map(|&meet| Site::new(kind_of(function, meet), 0)).collect(),
        outlooks: outlook::of_blocks(function, &nest.cfg),
        after_forks: BTreeMap::new(),
    };
    let mut trial = function.clone();
    meets.iter().enumerate().for_each(|(index, &meet)| make_wait(&mut trial, meet, index));
    let all = trial.constant(Type::BOOL, 1);
    linearise::run(&mut trial, nest, &shapes.divergence, &plan, all);
    clean::values(&mut trial);
    meets
        .iter()
        .copied()
        .filter(|&meet| trial.as_constant(trial[meet].operands[wait::WANTED]) != Some(0))
        .collect()
}

/// A ballot that has all the bits of `lanes`, and whether it has no others.
fn ballot_behind(function: &Function, lanes: Value) -> Option<(Value, bool)> {
    let operands = &function[lanes].operands;
    match function[lanes].op {
        Op::Ballot => Some((lanes, true)),
        Op::Copy => ballot_behind(function, operands[0]),
        Op::Cast(_) if function[operands[0]].ty.bits() >= 32 && function[lanes].ty.bits() >= 32 => {
            ballot_behind(function, operands[0])
        }
        Op::Binary(Binary::And, _) => operands
            .iter()
            .find_map(|&operand| ballot_behind(function, operand))
            .map(|(ballot, _)| (ballot, false)),
        _ => None,
    }
}

/// Whether each lane that a mask names is sure to give the same mask.
fn are_consistent(function: &Function, shapes: &Shapes, named: Value, gang: Gang) -> bool {
    let ty = function[named].ty;
    shapes[named].is_uniform()
        || shapes[named].constant(ty).is_some_and(|masks| {
            let mask = |lane: usize| masks.low_part(lane) as u128 & crate::ir::low_mask(ty.bits());
            (0..gang.lanes).all(|lane| {
                (0..gang.lanes).all(|other| mask(lane) >> other & 1 == 0 || mask(other) == mask(lane))
            })
        })
}

/// Gives each site its place in program order, and a counter for each loop round it.
fn count_iterations(
    function: &mut Function,
    nest: &Nest,
    homes: &[Option<Block>],
    sites: &mut [(Value, Site)],
) {
    let (mut loops, mut places) = (BTreeMap::new(), 0..);
    for (meet, site) in sites {
        let enclosing: Vec<usize> =
            homes[meet.index()].into_iter().flat_map(|block| nest.enclosing(block)).collect();
        for index in enclosing.into_iter().rev() {
            let (place, counter) =
                *loops.entry(index).or_insert_with(|| (places.next(), add_counter(function, nest, index)));
            site.places.extend(place);
            function[*meet].operands.push(counter);
        }
        site.places.extend(places.next());
    }
}

fn add_counter(function: &mut Function, nest: &Nest, index: usize) -> Value {
    let own = &nest.loops[index];
    let (counter, zero) = (function.add_parameter(own.header, Type::I32), function.constant(Type::I32, 0));
    let next = Builder::new(function, own.latch).with_constant(Binary::Add, counter, 1);
    for from in nest.cfg.predecessors(own.header).iter().copied().collect::<BTreeSet<_>>() {
        let edges = function[from].terminator.edges_mut().iter_mut().filter(|edge| edge.target == own.header);
        edges.for_each(|edge| edge.arguments.push(if from == own.latch { next } else { zero }));
    }
    counter
}

/// The lineariser fills in the masks.
fn make_wait(function: &mut Function, meet: Value, site: usize) {
    let [none, all] = [0, 1].map(|truth| function.constant(Type::BOOL, truth));
    function[meet].op = Op::Wait(site);
    function[meet].operands.splice(wait::BUSY..wait::BUSY, [none, none, all]);
}

fn remove_meets(function: &mut Function) {
    function.rewrite(|build, value| {
        let instruction = &mut build.function[value];
        if let Op::Meet(_) = instruction.op {
            if instruction.ty == Type::Void {
                return;
            }
            instruction.op = Op::Copy;
            instruction.operands.truncate(1);
        }
        build.keep(value);
    });
    clean::copies(function);
    clean::dead_values(function);
}
