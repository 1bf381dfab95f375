//! Cuts a gang's code at its stops. A region is all that runs from one stop until the next.
//!
//! A value that a region uses but may not have computed is computed again if that is cheap. Otherwise
//! it gets a slot in the gang's frame, which every definition of it writes.

use std::collections::{BTreeMap, HashMap};

use super::clean;
use crate::Start;
use crate::analysis::cfg::Cfg;
use crate::analysis::shapes::Shapes;
use crate::ir::{Block, Edge, Function, Instruction, Op, Terminator, Type, Value};

/// The most instructions that are repeated to save a slot.
const MAX_REPEATED: u32 = 40;

pub struct Cut {
    /// Each region, and the stop that it follows.
    pub regions: Vec<(Function, Option<Start>)>,
    /// The value that each slot keeps.
    pub slots: Vec<Value>,
}

pub fn run(function: &mut Function, hopeful: &Shapes) -> Cut {
    let starts = suspend_at_stops(function);
    let source = Source {
        function,
        homes: function.homes(),
        repeatable: repeatable(function, hopeful, &starts),
        hopeful,
    };
    let mut slots = BTreeMap::new();
    let copies: Vec<Copier> =
        starts.iter().map(|&(start, _)| Copier::copy(&source, start, &mut slots)).collect();
    let regions =
        copies.into_iter().zip(&starts).map(|(copy, &(_, stop))| (copy.with_saves(&slots), stop)).collect();
    let mut kept: Vec<Value> = slots.keys().copied().collect();
    kept.sort_by_key(|value| slots[value]);
    Cut { regions, slots: kept }
}

fn suspend_at_stops(function: &mut Function) -> Vec<(Block, Option<Start>)> {
    let mut starts = vec![(Block::ENTRY, None)];
    for mut block in Cfg::new(function).order {
        while let Some((position, stop)) =
            function[block].body.iter().enumerate().find_map(|(position, &value)| {
                let Instruction { op, location, .. } = function[value];
                if let Op::Stop(stop) = op { Some((position, Start { stop, location })) } else { None }
            })
        {
            let tail = function.split(block, position + 1);
            function[block].body.pop();
            function[block].terminator = Terminator::Suspend(starts.len());
            starts.push((tail, Some(stop)));
            block = tail;
        }
    }
    starts
}

/// Which values are cheap pure functions of coordinates and arguments.
fn repeatable(function: &Function, hopeful: &Shapes, starts: &[(Block, Option<Start>)]) -> Vec<bool> {
    let mut sizes: Vec<Option<u32>> =
        function.values().map(|value| function[value].op.floats().then_some(0)).collect();
    for block in starts.iter().flat_map(|&(start, _)| Cfg::from_entry(function, start).order) {
        for &value in &function[block].body {
            let instruction = &function[value];
            let cheap = instruction.op.is_pure()
                && instruction.op != Op::Departed
                && (hopeful[value].regular().is_some() || instruction.ty == Type::BOOL);
            let operands: Option<u32> =
                instruction.operands.iter().map(|operand| sizes[operand.index()]).sum();
            sizes[value.index()] =
                operands.map(|size| size + 1).filter(|&size| cheap && size <= MAX_REPEATED);
        }
    }
    sizes.iter().map(Option::is_some).collect()
}

struct Source<'a> {
    function: &'a Function,
    homes: Vec<Option<Block>>,
    repeatable: Vec<bool>,
    hopeful: &'a Shapes,
}

struct Copier<'a> {
    source: &'a Source<'a>,
    cfg: Cfg,
    region: Function,
    /// The copies of the values that the region defines.
    defined: BTreeMap<Value, Value>,
    /// Values that are repeated or restored once, on entry.
    on_entry: HashMap<Value, Value>,
}

impl<'a> Copier<'a> {
    fn copy(source: &'a Source<'a>, start: Block, slots: &mut BTreeMap<Value, usize>) -> Self {
        let (function, cfg) = (source.function, Cfg::from_entry(source.function, start));
        let mut region = Function::default();
        let blocks: HashMap<Block, Block> =
            cfg.order.iter().map(|&block| (block, region.add_block())).collect();
        region[Block::ENTRY].terminator = Terminator::Jump(Edge::to(blocks[&start]));
        let mut copier = Self { source, cfg, region, defined: BTreeMap::new(), on_entry: HashMap::new() };
        for block in copier.cfg.order.clone() {
            let copy = blocks[&block];
            for &parameter in &function[block].parameters {
                copier.defined.insert(parameter, copier.region.add_parameter(copy, function[parameter].ty));
            }
            for &value in &function[block].body {
                let mut instruction = function[value].clone();
                instruction.uses_mut().for_each(|used| *used = copier.reach(*used, block, copy, slots));
                let copied = copier.append(copy, instruction);
                copier.defined.insert(value, copied);
            }
            let mut terminator = function[block].terminator.clone();
            terminator.rename(|used| copier.reach(used, block, copy, slots));
            terminator.edges_mut().iter_mut().for_each(|edge| edge.target = blocks[&edge.target]);
            copier.region[copy].terminator = terminator;
        }
        copier
    }

    fn append(&mut self, block: Block, instruction: Instruction) -> Value {
        let value = self.region.add_value(instruction);
        self.region[block].body.push(value);
        value
    }

    /// `value` as the original block `user` sees it, whose copy is being built in `copy`.
    fn reach(&mut self, value: Value, user: Block, copy: Block, slots: &mut BTreeMap<Value, usize>) -> Value {
        let original = &self.source.function[value];
        let Some(home) = self.source.homes[value.index()] else {
            return self.region.floating(original.op, original.ty);
        };
        if self.source.repeatable[value.index()] && !self.dominates(home, user) {
            return self.repeat(value);
        }
        if let Some(&known) =
            self.defined.get(&value).filter(|_| self.dominates(home, user)).or(self.on_entry.get(&value))
        {
            return known;
        }
        let next = slots.len();
        let restore = Instruction {
            op: Op::Restore(*slots.entry(value).or_insert(next)),
            operands: Vec::new(),
            mask: None,
            ..*original
        };
        // A vector is restored where it is used, to keep it out of the registers until then.
        if self.cfg.reaches(home) || self.source.hopeful[value].regular().is_none() {
            return self.append(copy, restore);
        }
        let restored = self.append(Block::ENTRY, restore);
        self.on_entry.insert(value, restored);
        restored
    }

    fn dominates(&self, home: Block, user: Block) -> bool {
        self.cfg.reaches(home) && self.cfg.dominates(home, user)
    }

    fn repeat(&mut self, value: Value) -> Value {
        let mut instruction = self.source.function[value].clone();
        if instruction.op.floats() {
            return self.region.floating(instruction.op, instruction.ty);
        }
        if let Some(&known) = self.on_entry.get(&value) {
            return known;
        }
        instruction.uses_mut().for_each(|used| *used = self.repeat(*used));
        let repeated = self.append(Block::ENTRY, instruction);
        self.on_entry.insert(value, repeated);
        repeated
    }

    fn with_saves(mut self, slots: &BTreeMap<Value, usize>) -> Function {
        let saved: HashMap<Value, usize> =
            slots.iter().filter_map(|(value, &slot)| Some((*self.defined.get(value)?, slot))).collect();
        for block in self.region.blocks() {
            let parameters = self.region[block].parameters.clone();
            for value in parameters.into_iter().chain(std::mem::take(&mut self.region[block].body)) {
                if self.region[value].op != Op::Parameter {
                    self.region[block].body.push(value);
                }
                if let Some(&slot) = saved.get(&value) {
                    let save = Instruction {
                        op: Op::Save(slot),
                        ty: Type::Void,
                        operands: vec![value],
                        mask: None,
                        location: 0,
                    };
                    self.append(block, save);
                }
            }
        }
        clean::copies(&mut self.region);
        clean::everything(&mut self.region);
        self.region
    }
}
