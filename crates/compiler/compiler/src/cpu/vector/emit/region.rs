//! One region for one gang: its careful version and, where there is one, its hopeful version.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{self as llvm, Ordering};
use rosehip_vectoriser::ir::{
    Binary, Block, Edge, Fence, Function, NoWrap, Op, Space, Terminator, Type, Value,
};
use rosehip_vectoriser::{
    Exit, Record, Region, Shape, Shapes, find_records, likely_group, reverse_postorder, upper_bound,
};

use super::atomics::Update;
use super::code::{Code, int};
use super::frame::Frame;
use super::lanes::Held;
use super::loads::Location;
use super::{Parts, calls, streaming};
use crate::cpu::vector::handles::Elementwise;

/// In a region with more blocks, tests for consecutive addresses take longer to compile than they save.
const MOST_BLOCKS_FOR_TESTS: usize = 300;

/// Ends the current block, given the region to resume in or `None` if the gang has returned.
pub type Leave<'a> = &'a dyn Fn(Option<usize>);

pub fn emit<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>, region: &Region, leave: Leave<'_>) {
    let function = &region.function;
    let exits = region.speculation.iter().flat_map(|speculation| speculation.exits.values());
    let handed_over: Vec<Value> = exits.flat_map(|exit| &exit.live).copied().collect();
    let mut careful = Version::new(code, frame, region, &region.shapes, &handed_over);
    match &region.speculation {
        Some(speculation) => {
            let mut hopeful = Version::new(code, frame, region, &speculation.shapes, &[]);
            (hopeful.hopeful, careful.usual) = (true, false);
            code.jump(hopeful.blocks[&Block::ENTRY]);
            for block in reverse_postorder(function, Block::ENTRY) {
                hopeful.block(block, speculation.exits.get(&block).map(|exit| (exit, &careful)), leave);
            }
        }
        None => _ = code.jump(careful.blocks[&Block::ENTRY]),
    }
    reverse_postorder(function, Block::ENTRY).into_iter().for_each(|block| careful.block(block, None, leave));
}

struct Version<'c, 'a> {
    code: &'a Code<'c, 'a>,
    frame: &'a Frame<'c, 'a>,
    function: &'a Function,
    shapes: &'a Shapes,
    region: &'a Region,
    hopeful: bool,
    /// This is the version that usually runs.
    usual: bool,
    blocks: HashMap<Block, llvm::Block<'c>>,
    used: HashSet<Value>,
    /// By field.
    records: HashMap<Value, Record>,
    values: HashMap<Value, Parts<'c>>,
    /// For values that are set in several places. LLVM makes phis of them.
    variables: HashMap<Value, Parts<'c>>,
    /// The address of the last access, if that was a store which may bypass the caches, and whether it did.
    streamed: Option<(Value, llvm::Value<'c>)>,
    results: HashMap<Value, Vec<Held<'c>>>,
    /// The assumptions that have been made and not yet tested.
    untested: Vec<llvm::Value<'c>>,
}

impl<'c, 'a> Version<'c, 'a> {
    fn new(
        code: &'a Code<'c, 'a>,
        frame: &'a Frame<'c, 'a>,
        region: &'a Region,
        shapes: &'a Shapes,
        handed_over: &[Value],
    ) -> Self {
        let function = &region.function;
        let order = reverse_postorder(function, Block::ENTRY);
        let suits = |access: Value| {
            code.suits_records(function, shapes, access)
                && !frame.tallies.may_precede(access)
                && !region.words.contains_key(&access)
        };
        let records: Vec<Record> =
            order.iter().flat_map(|&block| find_records(function, block, suits)).collect();
        let mut variables = HashMap::new();
        for &value in order.iter().flat_map(|&block| &function[block].parameters).chain(handed_over) {
            let types = code.part_types(&shapes[value], function[value].ty);
            variables.entry(value).or_insert_with(|| types.into_iter().map(|ty| code.variable(ty)).collect());
        }
        Self {
            code,
            frame,
            function,
            shapes,
            region,
            hopeful: false,
            usual: true,
            used: function.used_values(),
            blocks: order.iter().map(|&block| (block, code.new_block())).collect(),
            records: records
                .iter()
                .flat_map(|record| record.fields.iter().map(|&field| (field, record.clone())))
                .collect(),
            values: HashMap::new(),
            variables,
            streamed: None,
            results: HashMap::new(),
            untested: Vec::new(),
        }
    }

    fn get(&self, value: Value) -> Held<'c> {
        let (instruction, shape) = (&self.function[value], self.shapes[value].clone());
        let parts = match (&shape, self.variables.get(&value)) {
            (Shape::Free, _) => Vec::new(),
            (Shape::Regular(regular), _) if regular.is_constant(instruction.ty) => {
                vec![int(self.code.scalar_type(instruction.ty), regular.low_part(0))]
            }
            (_, Some(variables)) => variables.iter().map(|&variable| self.code.get(variable)).collect(),
            // Or LLVM computes the careful version's vectors ahead, for every block.
            _ if !self.usual && matches!(instruction.op, Op::BlockIdx(_) | Op::Blocks) => {
                vec![self.frame.pinned(instruction.op)]
            }
            _ if instruction.op.floats() => vec![self.frame.floating(instruction.op, instruction.ty)],
            _ => self.values[&value].clone(),
        };
        Held { ty: instruction.ty, shape, parts }
    }

    fn assign(&self, value: Value, held: &Held<'c>) {
        for (part, &variable) in
            self.code.convert(held, &self.shapes[value]).into_iter().zip(&self.variables[&value])
        {
            self.code.store(part, variable);
        }
    }

    fn block(&mut self, block: Block, exit: Option<(&Exit, &Self)>, leave: Leave<'_>) {
        let (code, data) = (self.code, &self.function[block]);
        code.position_at_end(self.blocks[&block]);
        let (early, late): (Vec<Value>, Vec<Value>) =
            data.body.iter().partition(|value| exit.is_some_and(|(exit, _)| exit.early.contains(value)));
        early.into_iter().for_each(|value| self.define(value));
        if let Some((exit, careful)) = exit {
            let (held, failed) = (code.new_block(), code.new_block());
            let all = self
                .untested
                .drain(..)
                .fold(code.context().const_bool(true), |all, test| code.and(all, test));
            code.branch_likely(code.freeze(all), held, failed);
            code.position_at_end(failed);
            exit.live.iter().for_each(|&value| careful.assign(value, &self.get(value)));
            code.jump(careful.blocks[&block]);
            code.position_at_end(held);
        }
        code.is_scalar.set(code.gang.lanes == 1 || self.region.is_scalar_loop(block));
        late.into_iter().for_each(|value| self.define(value));
        code.is_scalar.set(code.gang.lanes == 1);
        assert!(self.untested.is_empty(), "every assumption is tested at the start of a block");
        match &data.terminator {
            Terminator::Return => leave(None),
            Terminator::Suspend(region) => leave(Some(*region)),
            Terminator::Jump(edge) => self.follow(edge),
            Terminator::Branch(condition, edges) => {
                let sides = [(); 2].map(|()| code.new_block());
                code.branch(code.scalar(&self.get(*condition)), sides[0], sides[1]);
                for (side, edge) in sides.into_iter().zip(edges) {
                    code.position_at_end(side);
                    self.follow(edge);
                }
            }
        }
    }

    fn follow(&self, edge: &Edge) {
        let arguments: Vec<Held<'c>> = edge.arguments.iter().map(|&argument| self.get(argument)).collect();
        self.function[edge.target]
            .parameters
            .iter()
            .zip(&arguments)
            .for_each(|(&parameter, held)| self.assign(parameter, held));
        self.code.jump(self.blocks[&edge.target]);
    }

    fn define(&mut self, value: Value) {
        let Some(held) = self.compute(value) else { return };
        if self.variables.contains_key(&value) {
            self.assign(value, &held);
        } else {
            self.values.insert(value, self.code.convert(&held, &self.shapes[value]));
        }
    }

    fn compute(&mut self, value: Value) -> Option<Held<'c>> {
        let (code, frame, instruction) = (self.code, self.frame, &self.function[value]);
        let (ty, shape) = (instruction.ty, self.shapes[value].clone());
        if let Op::Result(index) = instruction.op {
            return Some(self.results[&instruction.operands[0]][index].clone());
        }
        let operands: Vec<Held<'c>> = self
            .shapes
            .ordered_operands(self.function, value)
            .into_iter()
            .map(|operand| self.get(operand))
            .collect();
        let mask = instruction.mask.and_then(|mask| self.narrowing(mask)).map(|mask| self.get(mask));
        let parts = match instruction.op {
            Op::Copy | Op::Departed => return operands.into_iter().next(),
            Op::Binary(..) | Op::Compare(_) | Op::Cast(_) | Op::Elementwise { .. } => {
                self.arithmetic(value, &operands)
            }
            Op::Select => self.select(&shape, &operands),
            Op::Any => vec![code.any(&operands[0])],
            Op::Ballot => {
                vec![code.resize_unsigned(code.ballot(&operands[0], mask.as_ref()), code.scalar_type(ty))]
            }
            Op::Shuffle => return Some(code.shuffle(&operands[0], &operands[1], mask.as_ref())),
            Op::Votes => vec![code.load(code.context().i32(), frame.votes)],
            Op::Present { changed } if self.hopeful => {
                self.untested.extend(changed.then(|| code.is_zero(code.not(code.present(frame)))));
                vec![code.context().const_bool(true)]
            }
            Op::Present { .. } => return Some(code.mask_from_bits(code.present(frame))),
            Op::Wait(site) => return code.wait(frame, &frame.sites[site], ty, &operands, mask.as_ref()),
            Op::Restore(slot) => {
                let (restored, test) = frame.restore(slot, self.hopeful);
                self.untested.extend(test);
                return Some(restored);
            }
            Op::Load(_) if let Some(words) = self.region.words.get(&value) => {
                return Some(frame.shared.load(code, words, ty));
            }
            Op::Store(_) if let Some(words) = self.region.words.get(&value) => {
                frame.shared.store(code, words, &operands[2], mask.as_ref());
                return None;
            }
            op if op.access().is_some() => {
                return code.keeping_order(op, || self.access(value, &operands, mask));
            }
            _ => {
                self.effect(value, &operands, mask.as_ref());
                return None;
            }
        };
        Some(Held { ty, shape, parts })
    }

    /// The part of a mask that differs between lanes. Some lane is active, so a uniform part is full.
    fn narrowing(&self, mask: Value) -> Option<Value> {
        let is_uniform = |value: Value| self.shapes[value].is_uniform();
        let is_known = |value: Value| self.shapes[value].constant(Type::BOOL).is_some();
        let mut part = mask;
        // Only a constant is sure to be at hand where the careful version takes over.
        while let (Op::Binary(Binary::And, _), &[a, b]) =
            (self.function[part].op, &*self.function[part].operands)
        {
            part = match (is_uniform(a), is_uniform(b)) {
                (true, _) => b,
                (_, true) => a,
                _ => break,
            };
        }
        (!is_uniform(mask)).then(|| if is_known(part) { part } else { mask })
    }

    fn effect(&mut self, value: Value, operands: &[Held<'c>], mask: Option<&Held<'c>>) {
        let (code, frame) = (self.code, self.frame);
        match self.function[value].op {
            Op::Prefetch if self.usual => {
                let prefetch = || code.prefetch(&operands[0], code.scalar(&operands[1]));
                // A line that is fetched and then streamed over costs more than either.
                match self.streamed.take().filter(|&(address, _)| address == self.function[value].operands[0])
                {
                    Some((_, streams)) => code.when(code.not(streams), prefetch),
                    None => prefetch(),
                }
            }
            Op::Prefetch => {}
            Op::Probe(handle) => code.probe(frame, &frame.handles.marks[handle as usize], operands, mask),
            Op::Save(slot) => frame.save(slot, &operands[0]),
            Op::MoreGangs => _ = code.store(code.freeze(code.scalar(&operands[0])), frame.more_gangs),
            Op::Vote => {
                let count =
                    code.intrinsic("llvm.ctpop", &[code.bits_type()], &[code.ballot(&operands[0], mask)]);
                code.store(
                    code.add(
                        code.load(code.context().i32(), frame.votes_cast),
                        code.resize_unsigned(count, code.context().i32()),
                    ),
                    frame.votes_cast,
                );
            }
            Op::Fence(Fence::LockStep | Fence::Warp | Fence::Block) => {}
            Op::Fence(fence) => {
                let ordering = if fence == Fence::AcquireRelease {
                    Ordering::AcquireRelease
                } else {
                    Ordering::SequentiallyConsistent
                };
                code.fence(ordering, code.context().sync_scope(""));
            }
            Op::Call { handle, once, gang_cost, is_formula, .. } => {
                let original = frame.handles.calls[handle];
                if let Some(callee) =
                    (!once && gang_cost.is_none()).then(|| calls::slow_callee(original)).flatten()
                {
                    frame.remark(
                        self.function[value].location,
                        &format!("call: {callee} runs a thread at a time"),
                    );
                }
                let results = if once || is_formula && self.shapes[value].is_uniform() {
                    code.call_once(original, operands)
                } else if gang_cost.is_some() && code.gang.lanes > 1 {
                    code.call_for_gang(frame, original, operands, mask)
                } else {
                    code.call_each_lane(frame, original, operands, mask)
                };
                self.results.insert(value, results);
            }
            op => unreachable!("{op:?} is gone before regions are emitted"),
        }
    }

    /// An address that each lane has looked up is unlikely to be its neighbour's.
    fn comes_from_data(&self, value: Value, depth: u32) -> bool {
        let instruction = &self.function[value];
        self.shapes[value] == Shape::Varying
            && (instruction.op.access().is_some()
                || instruction.op == Op::Shuffle
                || depth < 6
                    && instruction.operands.iter().any(|&operand| self.comes_from_data(operand, depth + 1)))
    }

    fn access_record(&mut self, value: Value, record: &Record, place: &Location<'c>) -> Option<Held<'c>> {
        let (function, position) = (self.function, record.fields.iter().position(|&field| field == value)?);
        let fields = record.fields.iter().map(|&field| &function[field]);
        match (function[value].op, value == record.anchor) {
            (Op::Load(_), true) => {
                let types: Vec<Type> = fields.map(|field| field.ty).collect();
                self.results.insert(value, self.code.load_record(place, position, &types));
            }
            (_, true) if place.bytes() < 4 && !self.code.are_dense(place, record.fields.len()) => {
                for field in fields {
                    let place = Location { address: self.get(field.operands[0]), ..place.clone() };
                    self.code.store_lanes(&place, &self.get(field.operands[2]));
                }
            }
            (_, true) => self.code.store_record(
                place,
                position,
                &fields.map(|field| self.get(field.operands[2])).collect::<Vec<_>>(),
            ),
            _ => {}
        }
        self.results.get(&record.anchor).map(|loaded| loaded[position].clone())
    }

    fn access(&mut self, value: Value, operands: &[Held<'c>], mask: Option<Held<'c>>) -> Option<Held<'c>> {
        let (code, instruction, ty) = (self.code, &self.function[value], self.function.accessed_type(value));
        self.streamed = None;
        // In code for any block shape, the careful version is what most 2-D blocks run.
        let worth_testing = (self.usual || !self.frame.gangs.is_constant())
            && self.function.block_count() <= MOST_BLOCKS_FOR_TESTS
            && instruction.operands[..2].iter().all(|&operand| !self.comes_from_data(operand, 0));
        let place = Location {
            access: instruction.op.access()?,
            ty,
            address: operands[0].clone(),
            index: operands[1].clone(),
            last_index: upper_bound(self.function, instruction.operands[1]) as u64,
            mask,
            worth_testing,
        };
        if self.usual && place.regular().is_none() && !place.is_uniform() {
            let what = if let Op::Load(_) = instruction.op { "gather" } else { "scatter" };
            self.frame.remark(
                instruction.location,
                &format!("{what}: the threads of a warp use unrelated addresses"),
            );
        }
        if let Some(table) = self.frame.tallies.before(code, self.function, value, &place, self.frame.handles)
        {
            code.tally(table, &place, &operands[2], self.frame.tallies.are_few);
            return None;
        }
        if let Some(record) = self.records.get(&value).cloned() {
            return self.access_record(value, &record, &place);
        }
        let update = match instruction.op {
            Op::Load(_) => {
                let shape = self.shapes[value].clone();
                let is_open = self.usual && shape == Shape::Varying && place.regular().is_none();
                let group =
                    is_open.then(|| likely_group(self.function, self.shapes, code.gang, value, code.width));
                let grouped = group.flatten().and_then(|lanes| code.load_groups(&place, lanes));
                return Some(Held {
                    ty,
                    parts: grouped.unwrap_or_else(|| code.load_lanes(&place, &shape)),
                    shape,
                });
            }
            Op::Store(_) => {
                let is_output = |root: &(u32, Value)| self.usual && self.frame.outputs.contains(&root.0);
                match streaming::roots(self.function, value).find(is_output) {
                    Some((_, array)) => {
                        let streams = code.stream_lanes(&place, &operands[2], code.scalar(&self.get(array)));
                        self.streamed = streams.map(|streams| (instruction.operands[0], streams));
                    }
                    None => code.store_lanes(&place, &operands[2]),
                }
                return None;
            }
            Op::Atomic { handle, .. } => Update::Modify(self.frame.handles.atomics[handle]),
            _ => Update::CompareExchange,
        };
        if place.access.space == Space::Global && !place.is_uniform() {
            self.frame.remark(instruction.location, "atomic: each thread takes a lock on global memory");
        }
        code.atomic(update, &place, &operands[2..], self.used.contains(&value))
    }

    fn select(&self, shape: &Shape, operands: &[Held<'c>]) -> Parts<'c> {
        let code = self.code;
        if let Some([known]) = operands[0].known(1).as_deref().filter(|_| operands[0].shape.is_uniform()) {
            return code.convert(&operands[if *known == 1 { 1 } else { 2 }], shape);
        }
        let [then, otherwise] = [1, 2].map(|side| code.convert(&operands[side], shape));
        match (&operands[1].shape, &operands[2].shape) {
            (_, Shape::Free) => then,
            (Shape::Free, _) => otherwise,
            _ if *shape == Shape::Varying && !operands[0].shape.is_uniform() => {
                code.blend(&operands[0], &then, &otherwise)
            }
            _ => {
                let condition = code.scalar(&operands[0]);
                then.into_iter()
                    .zip(otherwise)
                    .map(|(then, otherwise)| code.select(condition, then, otherwise))
                    .collect()
            }
        }
    }

    fn arithmetic(&mut self, value: Value, operands: &[Held<'c>]) -> Parts<'c> {
        let (code, instruction, shape) = (self.code, &self.function[value], &self.shapes[value]);
        // A promise not to wrap covers active lanes alone.
        let op = match instruction.op {
            Op::Binary(binary, _) if !operands.iter().all(|operand| operand.shape.is_uniform()) => {
                Op::Binary(binary, NoWrap::default())
            }
            op => op,
        };
        let Some(regular) = shape.regular() else { return self.on_vectors(op, instruction.ty, operands) };
        let bases: Vec<Parts<'c>> =
            operands.iter().map(|operand| code.bases(operand, regular.per_row)).collect();
        let apply = |row: usize| {
            let bases: Parts<'c> = bases.iter().map(|bases| bases[row]).collect();
            code.apply(op, self.frame.handles, code.scalar_type(instruction.ty), &bases)
        };
        let mut parts: Parts<'c> = (0..code.base_count(regular)).map(apply).collect();
        let test = self
            .shapes
            .assumptions
            .get(&value)
            .map(|&assumption| code.holds(assumption, op, operands, regular.per_row));
        if regular.assumed {
            let tests = operands.iter().filter_map(|operand| code.validity(operand)).chain(test);
            parts.push(tests.fold(code.context().const_bool(true), |all, test| code.and(all, test)));
            parts.extend(self.on_vectors(op, instruction.ty, operands));
        } else {
            self.untested.extend(test);
        }
        parts
    }

    fn on_vectors(&self, op: Op, ty: Type, operands: &[Held<'c>]) -> Parts<'c> {
        let code = self.code;
        let vectors: Vec<Parts<'c>> = operands.iter().map(|operand| code.vectors(operand)).collect();
        if let Op::Elementwise { handle, .. } = op
            && let Elementwise::Rounded(rounded) = self.frame.handles.functions[handle]
        {
            return code.rounded(rounded, &vectors);
        }
        let chunk = |chunk: usize| {
            if let Op::Binary(binary @ (Binary::And | Binary::Or | Binary::Xor), flags) = op {
                return code.integer(binary, flags, vectors[0][chunk], vectors[1][chunk]);
            }
            let unpacked = vectors
                .iter()
                .zip(operands)
                .map(|(vectors, operand)| code.unpack(vectors[chunk], operand.ty));
            code.pack(
                code.apply(op, self.frame.handles, code.scalar_type(ty), &unpacked.collect::<Parts<'c>>()),
                ty,
            )
        };
        (0..code.chunks()).map(chunk).collect()
    }
}
