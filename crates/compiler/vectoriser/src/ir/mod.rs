//! The vectoriser's IR: SSA with block parameters, over scalars alone. Addresses are 64-bit integers.
//!
//! Whatever has no bearing on lanes or control (float arithmetic, callees, globals) is a number that
//! only the caller can interpret.

mod builder;
mod fold;
mod op;
mod print;
mod verify;

use std::ops::{Index, IndexMut};

pub use builder::Builder;
pub use fold::{fold, low_mask, sign_extend};
pub use op::{Access, Binary, Cast, Fence, Meeting, NoWrap, Op, Predicate, Space, Stop, wait};
pub use verify::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);

impl Value {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Block {
    pub const ENTRY: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    Int(u32),
    Half,
    BFloat,
    Float,
    Double,
}

impl Type {
    pub const BOOL: Self = Self::Int(1);
    pub const I32: Self = Self::Int(32);
    pub const I64: Self = Self::Int(64);

    pub fn bits(self) -> u32 {
        match self {
            Self::Void => 0,
            Self::Int(bits) => bits,
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
        }
    }

    pub fn bytes(self) -> u32 {
        self.bits().div_ceil(8)
    }

    pub fn is_float(self) -> bool {
        !matches!(self, Self::Void | Self::Int(_))
    }
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub op: Op,
    pub ty: Type,
    pub operands: Vec<Value>,
    /// The lanes that run an impure operation, of which there is at least one; `None` for all.
    /// Pure operations run in every lane and cannot trap.
    pub mask: Option<Value>,
    /// The caller's number for the place in the source.
    pub location: u32,
}

impl Instruction {
    pub fn uses(&self) -> impl Iterator<Item = Value> + '_ {
        self.operands.iter().chain(&self.mask).copied()
    }

    pub fn uses_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.operands.iter_mut().chain(&mut self.mask)
    }
}

#[derive(Clone, Debug)]
pub struct Edge {
    pub target: Block,
    pub arguments: Vec<Value>,
}

impl Edge {
    pub fn to(target: Block) -> Self {
        Self { target, arguments: Vec::new() }
    }
}

#[derive(Clone, Debug, Default)]
pub enum Terminator {
    #[default]
    Return,
    Jump(Edge),
    /// To the first edge if the condition holds.
    Branch(Value, [Edge; 2]),
    /// Ends a region; the gang resumes in the region with this index.
    Suspend(usize),
}

impl Terminator {
    pub fn edges(&self) -> &[Edge] {
        match self {
            Self::Return | Self::Suspend(_) => &[],
            Self::Jump(edge) => std::slice::from_ref(edge),
            Self::Branch(_, edges) => edges,
        }
    }

    pub fn edges_mut(&mut self) -> &mut [Edge] {
        match self {
            Self::Return | Self::Suspend(_) => &mut [],
            Self::Jump(edge) => std::slice::from_mut(edge),
            Self::Branch(_, edges) => edges,
        }
    }

    pub fn condition(&self) -> Option<Value> {
        match self {
            Self::Branch(condition, _) => Some(*condition),
            _ => None,
        }
    }

    pub fn uses(&self) -> impl Iterator<Item = Value> + '_ {
        self.condition().into_iter().chain(self.edges().iter().flat_map(|edge| &edge.arguments).copied())
    }

    pub fn rename(&mut self, mut rename: impl FnMut(Value) -> Value) {
        if let Self::Branch(condition, _) = self {
            *condition = rename(*condition);
        }
        for argument in self.edges_mut().iter_mut().flat_map(|edge| &mut edge.arguments) {
            *argument = rename(*argument);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct BlockData {
    pub parameters: Vec<Value>,
    pub body: Vec<Value>,
    pub terminator: Terminator,
}

impl BlockData {
    pub fn definitions(&self) -> impl Iterator<Item = Value> + '_ {
        self.parameters.iter().chain(&self.body).copied()
    }

    pub fn successors(&self) -> impl Iterator<Item = Block> + '_ {
        self.terminator.edges().iter().map(|edge| edge.target)
    }
}

/// Values whose operation [floats](Op::floats) belong to no block. No edge enters the entry block.
#[derive(Clone, Debug)]
pub struct Function {
    instructions: Vec<Instruction>,
    blocks: Vec<BlockData>,
    floating: std::collections::HashMap<(Op, Type), Value>,
}

impl Default for Function {
    fn default() -> Self {
        Self { instructions: Vec::new(), blocks: vec![BlockData::default()], floating: Default::default() }
    }
}

impl Function {
    pub fn value_count(&self) -> usize {
        self.instructions.len()
    }

    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// Dead values and unreachable blocks are listed too.
    pub fn values(&self) -> impl Iterator<Item = Value> + use<> {
        (0..self.instructions.len() as u32).map(Value)
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block> + use<> {
        (0..self.blocks.len() as u32).map(Block)
    }

    /// Every instruction that is in a block.
    pub fn body(&self) -> impl Iterator<Item = Value> + '_ {
        self.blocks.iter().flat_map(|block| &block.body).copied()
    }

    pub fn used_values(&self) -> std::collections::HashSet<Value> {
        let by_terminators = self.blocks.iter().flat_map(|block| block.terminator.uses());
        self.body().flat_map(|user| self[user].uses()).chain(by_terminators).collect()
    }

    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default());
        Block(self.blocks.len() as u32 - 1)
    }

    /// The new value is in no block yet.
    pub fn add_value(&mut self, instruction: Instruction) -> Value {
        self.instructions.push(instruction);
        Value(self.instructions.len() as u32 - 1)
    }

    fn add_leaf(&mut self, op: Op, ty: Type) -> Value {
        self.add_value(Instruction { op, ty, operands: Vec::new(), mask: None, location: 0 })
    }

    pub fn add_parameter(&mut self, block: Block, ty: Type) -> Value {
        let parameter = self.add_leaf(Op::Parameter, ty);
        self[block].parameters.push(parameter);
        parameter
    }

    pub fn floating(&mut self, op: Op, ty: Type) -> Value {
        debug_assert!(op.floats());
        if let Some(&known) = self.floating.get(&(op, ty)) {
            return known;
        }
        let value = self.add_leaf(op, ty);
        self.floating.insert((op, ty), value);
        value
    }

    pub fn constant(&mut self, ty: Type, value: i128) -> Value {
        self.floating(Op::Constant(value as u128 & low_mask(ty.bits())), ty)
    }

    pub fn undefined(&mut self, ty: Type) -> Value {
        self.floating(Op::Undefined, ty)
    }

    /// An integer constant's value, sign-extended.
    pub fn as_constant(&self, value: Value) -> Option<i128> {
        match (self[value].op, self[value].ty) {
            (Op::Constant(bits), Type::Int(width)) => Some(sign_extend(bits, width)),
            _ => None,
        }
    }

    /// What a load, store or atomic operation accesses.
    pub fn accessed_type(&self, access: Value) -> Type {
        self[*self[access].operands.get(2).unwrap_or(&access)].ty
    }

    /// Replaces each use of every value with what `rename` gives for it.
    pub fn rename(&mut self, mut rename: impl FnMut(Value) -> Value) {
        for block in &mut self.blocks {
            for value in &block.body {
                self.instructions[value.index()].uses_mut().for_each(|used| *used = rename(*used));
            }
            block.terminator.rename(&mut rename);
        }
    }

    /// The block that defines each value.
    pub fn homes(&self) -> Vec<Option<Block>> {
        let mut homes = vec![None; self.value_count()];
        for block in self.blocks() {
            self[block].definitions().for_each(|value| homes[value.index()] = Some(block));
        }
        homes
    }

    /// Moves the instructions from `position` on, and the terminator, to a new block that follows.
    pub fn split(&mut self, block: Block, position: usize) -> Block {
        let tail = self.add_block();
        self[tail].body = self[block].body.split_off(position);
        self[tail].terminator =
            std::mem::replace(&mut self[block].terminator, Terminator::Jump(Edge::to(tail)));
        tail
    }

    /// Rebuilds each block's body: `visit` adds to the builder whatever replaces an instruction.
    pub fn rewrite(&mut self, mut visit: impl FnMut(&mut Builder, Value)) {
        for block in self.blocks() {
            for value in std::mem::take(&mut self[block].body) {
                let location = self[value].location;
                visit(&mut Builder { function: self, block, location }, value);
            }
        }
    }
}

impl Index<Value> for Function {
    type Output = Instruction;
    fn index(&self, value: Value) -> &Instruction {
        &self.instructions[value.index()]
    }
}

impl IndexMut<Value> for Function {
    fn index_mut(&mut self, value: Value) -> &mut Instruction {
        &mut self.instructions[value.index()]
    }
}

impl Index<Block> for Function {
    type Output = BlockData;
    fn index(&self, block: Block) -> &BlockData {
        &self.blocks[block.index()]
    }
}

impl IndexMut<Block> for Function {
    fn index_mut(&mut self, block: Block) -> &mut BlockData {
        &mut self.blocks[block.index()]
    }
}
