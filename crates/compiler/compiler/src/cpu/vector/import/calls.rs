//! Calls: the portable form's operations, LLVM's intrinsics, and functions that run a lane at a time.

use rosehip_isa::RoundedOperation;
use rosehip_llvm as llvm;
use rosehip_vectoriser::ir::{Binary, Fence, Meeting, Op, Predicate, Stop, Type, Value};

use super::arithmetic::DIVISION_COST;
use super::{Importer, Result};
use crate::cpu::bind::masked_stop;
use crate::cpu::check::Mark;
use crate::cpu::effects::Effects;
use crate::cpu::vector::handles::Elementwise;
use crate::cpu::vector::{DOT_PRODUCTS, gang_calls, lock_step};
use crate::portable::stand_ins::directed_rounding;
use crate::portable::{Operation, Shuffle};

/// Intrinsics that LLVM has vector forms of, overloaded on one type.
#[rustfmt::skip]
const ELEMENTWISE: &[&str] = &[
    "fabs", "copysign", "sqrt", "fma", "fmuladd", "floor", "ceil", "trunc", "rint", "nearbyint", "round",
    "roundeven", "minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum", "is.fpclass", "abs", "ctpop",
    "ctlz", "cttz", "bswap", "bitreverse", "fshl", "fshr", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat",
];

const HINTS: &[&str] = &[
    "assume",
    "lifetime.start",
    "lifetime.end",
    "experimental.noalias.scope.decl",
    "sideeffect",
    "donothing",
    "prefetch",
];

impl<'c> Importer<'c, '_> {
    pub(super) fn call(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        if let Some(operation) = Operation::of_call(step) {
            return self.operation(step, operation);
        }
        match step.called_function().and_then(llvm::Value::intrinsic_name) {
            Some(name) => self.intrinsic(step, &name),
            None if self.calls.of_callee(step).needs_other_threads() => {
                Err("a call that cannot be inlined may reach a barrier or a warp function".into())
            }
            None if self.calls.of_callee(step).contains(Effects::POLLS) => {
                Err("a call that cannot be inlined has a loop that may wait for other threads".into())
            }
            None if let Some(index) = DOT_PRODUCTS.iter().position(|&name| step.callee().name() == name) => {
                self.each_element(step, &step.arguments(), |importer, ty, operands| {
                    Ok(importer.elementwise(Elementwise::Dot { signed: index == 0 }, 8, ty, operands))
                })
            }
            None if self.options.isa.rounding.is_some()
                && let Some(rounded) = step.called_function().and_then(directed_rounding) =>
            {
                let mut operands = step.arguments();
                if rounded.operation == RoundedOperation::Divide && operands.len() == 1 {
                    operands.insert(0, step.ty().const_float(1.0));
                }
                self.each_element(step, &operands, |importer, ty, operands| {
                    Ok(importer.elementwise(Elementwise::Rounded(rounded), DIVISION_COST, ty, operands))
                })
            }
            None if Mark::is(step) => self.probe(step),
            None if lock_step::is_join(step) => Ok(Vec::new()),
            None if lock_step::is_step(step) => {
                self.build().meet(Meeting::Step);
                self.build().push(Op::Fence(Fence::LockStep), Type::Void, &[]);
                Ok(Vec::new())
            }
            None => self.copy_call(step, false),
        }
    }

    fn probe(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        let (mark, operands) = Mark::of_call(step).ok_or("LLVM has merged two of its accesses")?;
        if !operands[3].is_zero() {
            let operands =
                operands.into_iter().map(|operand| self.scalar(operand)).collect::<Result<Vec<_>>>()?;
            let handle = self.handles.marks.len() as u32;
            self.handles.marks.push(mark);
            self.build().push(Op::Probe(handle), Type::Void, &operands);
        }
        Ok(Vec::new())
    }

    fn copy_call(&mut self, step: llvm::Value<'c>, once: bool) -> Result<Vec<Value>> {
        let variable = step.operands().into_iter().filter(|operand| !operand.is_constant());
        let operands = variable.map(|operand| self.scalars(operand)).collect::<Result<Vec<_>>>()?.concat();
        let handle = self.handles.calls.handle(step);
        let polls = (Effects::of_instruction(step) | self.calls.of_callee(step)).contains(Effects::READS);
        let callee = step.called_function().filter(|_| self.options.calls_for_gangs);
        let gang_cost = callee.and_then(|callee| {
            // A cold function is seldom called, so it has no say in the gang's width.
            let size = || if callee.has_flag("cold") { 1 } else { callee.instructions().len() as u32 };
            *self.gang_costs.entry(callee).or_insert_with(|| gang_calls::suits(callee).then(size))
        });
        let is_formula = gang_cost.is_some() && gang_calls::is_formula(step.callee());
        let call =
            self.build().push(Op::Call { handle, once, polls, gang_cost, is_formula }, Type::Void, &operands);
        let results = self.leaves(step.ty())?.into_iter().enumerate();
        Ok(results.map(|(index, (ty, _))| self.build().push(Op::Result(index), ty, &[call])).collect())
    }

    fn operation(&mut self, step: llvm::Value<'c>, operation: Operation) -> Result<Vec<Value>> {
        let arguments =
            step.arguments().into_iter().map(|argument| self.scalar(argument)).collect::<Result<Vec<_>>>()?;
        let warp_size = i128::from(self.options.warp_size);
        let mut build = self.build();
        let zero = build.function.constant(Type::I32, 0);
        Ok(vec![match operation {
            Operation::ThreadIdx(axis) => build.function.floating(Op::ThreadIdx(axis.index()), Type::I32),
            Operation::BlockIdx(axis) => build.function.floating(Op::BlockIdx(axis.index()), Type::I32),
            Operation::BlockDim(axis) => build.function.floating(Op::BlockDim(axis.index()), Type::I32),
            Operation::GridDim(axis) => build.function.floating(Op::GridDim(axis.index()), Type::I32),
            Operation::LaneId => {
                let rank = build.function.floating(Op::ThreadRank, Type::I32);
                build.with_constant(Binary::And, rank, warp_size - 1)
            }
            Operation::Barrier => build.push(Op::Stop(Stop::Barrier), Type::Void, &[]),
            Operation::Sleep => build.meet(Meeting::Sleep),
            Operation::BarrierCount => {
                let vote = build.compare(Predicate::NotEqual, arguments[0], zero);
                build.push(Op::Vote, Type::Void, &[vote]);
                build.push(Op::Stop(Stop::Barrier), Type::Void, &[]);
                build.push(Op::Votes, Type::I32, &[])
            }
            Operation::ActiveMask => {
                let all = build.function.constant(Type::BOOL, 1);
                let all = build.push(Op::Meet(Meeting::ActiveMask), Type::BOOL, &[all, zero]);
                build.push(Op::Ballot, Type::I64, &[all])
            }
            Operation::Ballot => {
                let vote = self.truth(arguments[1]);
                let vote = self.exchange(operation, vote, arguments[0]);
                let votes = self.build().push(Op::Ballot, Type::I64, &[vote]);
                self.build().binary(Binary::And, votes, arguments[0])
            }
            Operation::Shuffle(kind) => {
                let value = self.exchange(operation, arguments[1], arguments[0]);
                let source = self.source_lane(kind, arguments[2], arguments[3]);
                self.build().push(Op::Shuffle, Type::I32, &[value, source])
            }
            Operation::WarpBarrier => {
                let named = build.resize(arguments[0], Type::Int(warp_size as u32), false);
                build.push(Op::Meet(Meeting::WarpBarrier), Type::Void, &[zero, named]);
                build.push(Op::Fence(Fence::Warp), Type::Void, &[])
            }
            Operation::Clock | Operation::WallClock => return self.copy_call(step, true),
            Operation::GridBarrier
            | Operation::Printf
            | Operation::AssertFail
            | Operation::Malloc
            | Operation::Free => {
                return self.copy_call(step, false);
            }
        }])
    }

    fn exchange(&mut self, operation: Operation, value: Value, mask: Value) -> Value {
        let kind = Meeting::Exchange(self.handles.exchanges.handle(masked_stop(operation)));
        let (ty, lanes) = (self.ty(value), Type::Int(self.options.warp_size));
        let named = self.build().resize(mask, lanes, false);
        self.build().push(Op::Meet(kind), ty, &[value, named])
    }

    /// Whether an integer is not zero.
    fn truth(&mut self, value: Value) -> Value {
        let instruction = &self.kernel.function[value];
        match (instruction.op, &*instruction.operands) {
            (Op::Cast(_), &[narrow]) if self.ty(narrow) == Type::BOOL => narrow,
            _ => {
                let zero = self.constant(self.ty(value), 0);
                self.build().compare(Predicate::NotEqual, value, zero)
            }
        }
    }

    fn source_lane(&mut self, kind: Shuffle, operand: Value, width: Value) -> Value {
        let last_lane = i128::from(self.options.warp_size) - 1;
        let mut build = self.build();
        let lane = build.function.floating(Op::Lane, Type::I32);
        let last = build.with_constant(Binary::Sub, width, 1);
        let place = build.binary(Binary::And, lane, last);
        let first = build.binary(Binary::Sub, lane, place);
        let (source, out_of_reach) = match kind {
            Shuffle::Idx => {
                let wanted = build.binary(Binary::And, operand, last);
                (build.binary(Binary::Add, first, wanted), build.function.constant(Type::BOOL, 0))
            }
            Shuffle::Up => {
                let source = build.binary(Binary::Sub, lane, operand);
                (source, build.compare(Predicate::Less { signed: true }, source, first))
            }
            Shuffle::Down => {
                let reach = build.binary(Binary::Add, place, operand);
                (
                    build.binary(Binary::Add, lane, operand),
                    build.compare(Predicate::Less { signed: false }, last, reach),
                )
            }
            Shuffle::Xor => {
                let (source, end) =
                    (build.binary(Binary::Xor, lane, operand), build.binary(Binary::Add, first, last));
                (source, build.compare(Predicate::Less { signed: true }, end, source))
            }
        };
        let source = build.select(out_of_reach, lane, source);
        build.with_constant(Binary::And, source, last_lane)
    }

    fn intrinsic(&mut self, step: llvm::Value<'c>, full_name: &str) -> Result<Vec<Value>> {
        let (name, mut arguments) = (full_name.trim_start_matches("llvm."), step.arguments());
        let signed = name.starts_with('s');
        let binary = match name {
            _ if HINTS.contains(&name) => return Ok(Vec::new()),
            "stacksave" | "stackrestore" => return Err("it has an array whose size is not a constant".into()),
            "memcpy" | "memcpy.inline" | "memmove" | "memset" if self.bulk(step, full_name)? => {
                return Ok(Vec::new());
            }
            "smin" | "umin" => Binary::Min { signed },
            "smax" | "umax" => Binary::Max { signed },
            "ptrmask" => Binary::And,
            "scmp" | "ucmp" => {
                return self.each_element(step, &arguments, |importer, ty, pair| {
                    Ok(importer.three_way(signed, ty, pair))
                });
            }
            "fptosi.sat" | "fptoui.sat" => {
                let saturate = Elementwise::Saturate { signed: name == "fptosi.sat" };
                return self.each_element(step, &arguments, |importer, ty, value| {
                    Ok(importer.elementwise(saturate.clone(), 4, ty, value))
                });
            }
            _ if name.ends_with(".with.overflow")
                && arguments[0].ty().is_int()
                && arguments[0].ty().bits() <= Some(64) =>
            {
                return self.with_overflow(&name[1..4], signed, &arguments);
            }
            _ if ELEMENTWISE.contains(&name) => {
                // The flags of `abs`, `ctlz` and `cttz` would make poison in inactive lanes.
                let immediate = match name {
                    "abs" | "ctlz" | "cttz" => arguments.pop().map(|_| (1, 0)),
                    "is.fpclass" => {
                        arguments.pop().and_then(llvm::Value::as_u64).map(|classes| (32, classes))
                    }
                    _ => None,
                };
                let function =
                    Elementwise::Intrinsic { name: full_name.into(), immediate, flags: step.fast_math() };
                let cost = if name == "sqrt" { DIVISION_COST } else { 1 };
                return self.each_element(step, &arguments, |importer, ty, values| {
                    Ok(importer.elementwise(function.clone(), cost, ty, values))
                });
            }
            _ => return self.copy_call(step, false),
        };
        self.each_element(step, &arguments, |importer, _, pair| {
            Ok(importer.build().binary(binary, pair[0], pair[1]))
        })
    }

    fn three_way(&mut self, signed: bool, ty: Type, pair: &[Value]) -> Value {
        let mut build = self.build();
        let [above, below] = [[1, 0], [0, 1]].map(|[left, right]| {
            let less = build.compare(Predicate::Less { signed }, pair[left], pair[right]);
            build.resize(less, ty, false)
        });
        build.binary(Binary::Sub, above, below)
    }

    fn with_overflow(
        &mut self,
        operation: &str,
        signed: bool,
        arguments: &[llvm::Value<'c>],
    ) -> Result<Vec<Value>> {
        let (left, right) = (self.scalar(arguments[0])?, self.scalar(arguments[1])?);
        let binary = match operation {
            "add" => Binary::Add,
            "sub" => Binary::Sub,
            _ => Binary::Mul,
        };
        let mut build = self.build();
        let result = build.binary(binary, left, right);
        let overflowed = match (binary, signed) {
            (Binary::Add, false) => build.compare(Predicate::Less { signed }, result, left),
            (Binary::Sub, false) => build.compare(Predicate::Less { signed }, left, right),
            _ => {
                let wide = Type::Int(2 * build.ty(left).bits());
                let [left, right, cut] = [left, right, result].map(|value| build.resize(value, wide, signed));
                let whole = build.binary(binary, left, right);
                build.compare(Predicate::NotEqual, whole, cut)
            }
        };
        Ok(vec![result, overflowed])
    }
}
