//! LLVM IR to the vectoriser's. Vectors and aggregates are taken apart, and pointers become integers.

mod arithmetic;
mod calls;
mod half_pairs;
mod memory;

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{self as llvm, DataLayout, Module, Opcode, Place, TypeKind, ValueKind};
use rosehip_vectoriser::Kernel;
use rosehip_vectoriser::ir::{Block, Builder, Edge, Meeting, Op, Space, Terminator, Type, Value};

use super::Options;
use super::handles::{Elementwise, External, Handles};
use crate::cpu::effects::{CallEffects, Effects};
use crate::portable::space;

/// The reason why the kernel must stay scalar.
type Result<T> = std::result::Result<T, String>;

pub fn run<'c>(
    module: &Module<'c>,
    function: llvm::Value<'c>,
    options: &Options<'_>,
) -> Result<(Kernel, Handles<'c>)> {
    let mut importer = Importer {
        options,
        layout: module.data_layout(),
        calls: CallEffects::of_module(module, options.indirect),
        kernel: Kernel::default(),
        handles: Handles { locations: vec![None], ..Handles::default() },
        values: HashMap::new(),
        blocks: HashMap::new(),
        gang_costs: HashMap::new(),
        block: Block::ENTRY,
    };
    importer.parameters(function)?;
    let order = dominators_first(function);
    let exit = importer.kernel.function.add_block();
    for &block in &order {
        importer.declare(block)?;
    }
    importer.kernel.function[Block::ENTRY].terminator =
        Terminator::Jump(Edge::to(importer.blocks[&order[0]]));
    for block in order {
        importer.block = importer.blocks[&block];
        for step in block.instructions().into_iter().filter(|step| !step.is(Opcode::Phi)) {
            importer.handles.locations.push(step.debug_location());
            importer.instruction(step, exit)?;
        }
    }
    half_pairs::run(&mut importer.kernel.function, &mut importer.handles);
    Ok((importer.kernel, importer.handles))
}

fn dominators_first(function: llvm::Value<'_>) -> Vec<llvm::Block<'_>> {
    let (mut order, mut seen) = (vec![function.entry_block()], HashSet::new());
    let mut next = 0;
    while let Some(block) = order.get(next) {
        order.extend(block.successors().into_iter().filter(|&successor| seen.insert(successor)));
        next += 1;
    }
    order
}

pub fn scalar_type(ty: llvm::Type<'_>) -> Option<Type> {
    Some(match ty.kind() {
        TypeKind::Integer => Type::Int(ty.bits().filter(|&bits| bits <= 128)?),
        TypeKind::Pointer => Type::I64,
        TypeKind::Half => Type::Half,
        TypeKind::BFloat => Type::BFloat,
        TypeKind::Float => Type::Float,
        TypeKind::Double => Type::Double,
        _ => return None,
    })
}

/// The direct members of a vector or aggregate.
pub fn members(ty: llvm::Type<'_>) -> Option<Vec<llvm::Type<'_>>> {
    match ty.kind() {
        TypeKind::Struct => Some(ty.fields()),
        TypeKind::Array | TypeKind::Vector => Some(vec![ty.element(); ty.length() as usize]),
        TypeKind::Void => Some(Vec::new()),
        _ => None,
    }
}

struct Importer<'c, 'o> {
    options: &'o Options<'o>,
    layout: DataLayout,
    calls: CallEffects<'c>,
    kernel: Kernel,
    handles: Handles<'c>,
    /// Each value's scalars.
    values: HashMap<llvm::Value<'c>, Vec<Value>>,
    blocks: HashMap<llvm::Block<'c>, Block>,
    gang_costs: HashMap<llvm::Value<'c>, Option<u32>>,
    block: Block,
}

impl<'c> Importer<'c, '_> {
    fn build(&mut self) -> Builder<'_> {
        let location = self.handles.locations.len() as u32 - 1;
        Builder { function: &mut self.kernel.function, block: self.block, location }
    }

    fn ty(&self, value: Value) -> Type {
        self.kernel.function[value].ty
    }

    fn constant(&mut self, ty: Type, value: i128) -> Value {
        self.kernel.function.constant(ty, value)
    }

    fn elementwise(&mut self, function: Elementwise, cost: u32, ty: Type, operands: &[Value]) -> Value {
        let handle = self.handles.functions.handle(function);
        self.build().push(Op::Elementwise { handle, cost }, ty, operands)
    }

    fn external(&mut self, external: External<'c>, ty: Type, space: Option<Space>) -> Value {
        let handle = self.handles.externals.handle(external);
        self.kernel.function.floating(Op::External { handle, space }, ty)
    }

    /// The scalars of a type, each with its offset in memory.
    fn leaves(&self, ty: llvm::Type<'c>) -> Result<Vec<(Type, u64)>> {
        let Some(members) = members(ty) else {
            return Ok(vec![(scalar_type(ty).ok_or_else(|| format!("it has a value of type {ty:?}"))?, 0)]);
        };
        let mut leaves = Vec::new();
        for (index, member) in members.into_iter().enumerate() {
            let start = match ty.kind() {
                TypeKind::Struct => self.layout.offset_of(ty, index as u32),
                _ => index as u64 * self.layout.size_of(member),
            };
            leaves.extend(self.leaves(member)?.into_iter().map(|(leaf, offset)| (leaf, start + offset)));
        }
        Ok(leaves)
    }

    fn parameters(&mut self, function: llvm::Value<'c>) -> Result<()> {
        for (index, (parameter, place)) in
            function.parameters().into_iter().zip(self.options.parameters).enumerate()
        {
            let start = u64::from(place.offset);
            let scalars = match function.attribute(Place::Parameter(index), "byref") {
                Some(_) => vec![self.external(External::ArgumentAddress(start), Type::I64, None)],
                None => self.arguments_at(start, parameter.ty())?,
            };
            self.values.insert(parameter, scalars);
        }
        Ok(())
    }

    fn arguments_at(&mut self, start: u64, ty: llvm::Type<'c>) -> Result<Vec<Value>> {
        let leaves = self.leaves(ty)?.into_iter();
        Ok(leaves.map(|(ty, offset)| self.external(External::Argument(start + offset), ty, None)).collect())
    }

    fn declare(&mut self, block: llvm::Block<'c>) -> Result<()> {
        let copy = self.kernel.function.add_block();
        self.blocks.insert(block, copy);
        for phi in block.phis() {
            let leaves = self.leaves(phi.ty())?.into_iter();
            let parameters = leaves.map(|(ty, _)| self.kernel.function.add_parameter(copy, ty)).collect();
            self.values.insert(phi, parameters);
        }
        Ok(())
    }

    fn scalars(&mut self, value: llvm::Value<'c>) -> Result<Vec<Value>> {
        if let Some(known) = self.values.get(&value) {
            return Ok(known.clone());
        }
        if value.is_undef() {
            return Ok(self
                .leaves(value.ty())?
                .into_iter()
                .map(|(ty, _)| self.kernel.function.undefined(ty))
                .collect());
        }
        if let Some(members) = members(value.ty()) {
            let member =
                |index| value.const_element(index).ok_or_else(|| format!("it uses the constant {value:?}"));
            let members = (0..members.len() as u32).map(|index| self.scalars(member(index)?));
            return Ok(members.collect::<Result<Vec<_>>>()?.concat());
        }
        let (ty, context) = (self.leaves(value.ty())?[0].0, value.context());
        let bits = match value.kind() {
            ValueKind::ConstantPointerNull => Some(0),
            ValueKind::ConstantFP => {
                llvm::Builder::new(context).bitcast(value, context.int(ty.bits())).as_u64()
            }
            // Taken apart, so that the offset from a variable shows.
            ValueKind::ConstantExpr => return self.compute(value),
            _ => value.as_u64(),
        };
        Ok(vec![match bits {
            Some(bits) => self.constant(ty, bits.into()),
            None => {
                let shared = value.ty().address_space() == Some(space::SHARED);
                self.external(External::Constant(value), ty, shared.then_some(Space::Shared))
            }
        }])
    }

    fn scalar(&mut self, value: llvm::Value<'c>) -> Result<Value> {
        match self.scalars(value)?[..] {
            [only] => Ok(only),
            _ => Err(format!("it has a vector where {value:?} should be one value")),
        }
    }

    fn edge(&mut self, from: llvm::Block<'c>, to: llvm::Block<'c>) -> Result<Edge> {
        let incoming =
            to.phis().into_iter().filter_map(|phi| phi.incoming().into_iter().find(|edge| edge.1 == from));
        let arguments = incoming.map(|(value, _)| self.scalars(value)).collect::<Result<Vec<_>>>()?.concat();
        Ok(Edge { target: self.blocks[&to], arguments })
    }

    fn instruction(&mut self, step: llvm::Value<'c>, exit: Block) -> Result<()> {
        let terminator = match (step.opcode(), step.condition()) {
            (Some(Opcode::Ret | Opcode::Unreachable), _) => Terminator::Jump(Edge::to(exit)),
            (Some(Opcode::Br), condition) => {
                let mut edge = |side: usize| self.edge(step.block(), step.successors()[side]);
                match condition.filter(|_| step.successors()[0] != step.successors()[1]) {
                    Some(condition) => {
                        let edges = [edge(0)?, edge(1)?];
                        Terminator::Branch(self.scalar(condition)?, edges)
                    }
                    None => Terminator::Jump(edge(0)?),
                }
            }
            _ => {
                let is_step = Effects::of_instruction(step).contains(Effects::STEPS);
                if is_step {
                    self.build().meet(Meeting::Step);
                }
                let scalars = self.compute(step)?;
                self.values.insert(step, scalars);
                if is_step && step.is(Opcode::Store) {
                    self.build().meet(Meeting::Step);
                }
                return Ok(());
            }
        };
        self.kernel.function[self.block].terminator = terminator;
        Ok(())
    }

    /// An instruction or constant expression.
    fn compute(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        use Opcode::*;
        match step.opcode().unwrap_or(Other) {
            Alloca => self.private_array(step),
            GetElementPtr => self.address(step),
            Load => self.load(step),
            Store => self.store(step),
            AtomicRMW | AtomicCmpXchg => self.atomic(step),
            Fence => Ok(self.fence(step, step.ordering())),
            Call => self.call(step),
            BitCast => self.bitcast(step),
            ExtractValue | InsertValue => self.field(step),
            ExtractElement | InsertElement | ShuffleVector => self.element(step),
            opcode => self.each_element(step, &step.operands(), |importer, ty, operands| {
                importer
                    .arithmetic(step, opcode, ty, operands)
                    .ok_or_else(|| format!("it has the instruction {opcode:?}"))
            }),
        }
    }

    /// Computes each scalar of `step` from the same scalar of each operand. A lone scalar serves all.
    fn each_element(
        &mut self,
        step: llvm::Value<'c>,
        operands: &[llvm::Value<'c>],
        mut compute: impl FnMut(&mut Self, Type, &[Value]) -> Result<Value>,
    ) -> Result<Vec<Value>> {
        let operands = operands.iter().map(|&operand| self.scalars(operand)).collect::<Result<Vec<_>>>()?;
        let element = |(index, (ty, _)): (usize, (Type, u64))| {
            (ty, operands.iter().map(|scalars| scalars[index % scalars.len()]).collect::<Vec<_>>())
        };
        let elements = self.leaves(step.ty())?.into_iter().enumerate().map(element);
        elements.map(|(ty, operands)| compute(self, ty, &operands)).collect()
    }
}
