//! Arrays in private, shared and global memory, and the rules that keep their use free of races.
//!
//! Between two barriers, each array is in one phase: threads touch only slots of their own, or all only read, or all
//! only accumulate.

use super::scope::{Scope, WarpAccess};
use super::types::{AGGREGATES, Element, Type};
use super::{Generator, MOST_THREADS};
use crate::code::{Code, code};

// `harness.h` has the same sizes. The output's regions hold the counters, the results, the stream, then arrays.
pub(super) const INPUT_BYTES: u32 = 64 << 10;
const REGION_BYTES: u32 = 72 << 10;
pub(super) const OUTPUT_BYTES: u32 = 8 * REGION_BYTES;
const FIRST_ARRAY_REGION: u32 = 3;
const MOST_SHARED_BYTES_PER_ARRAY: u32 = 12 << 10;
pub(super) const STREAM_LENGTH: u32 = 4 * MOST_THREADS;

/// Each gives thread `tid` two of the block's `2 * threads` slots, by a `$` that is 0 or 1.
const BLOCK_LAYOUTS: [&str; 7] = [
    "$ * threads + tid",
    "$ * threads + tid",
    "2 * tid + $",
    "$ * threads + threads - 1 - tid",
    "$ * threads + (tid + small) % threads",
    "$ * threads + ((tid ^ 1) < threads ? tid ^ 1 : tid)",
    "$ * threads + (threadIdx.x * blockDim.y + threadIdx.y) * blockDim.z + threadIdx.z",
];

/// The same for the whole grid.
const GRID_LAYOUTS: [&str; 6] = [
    "$ * total + gid",
    "(i64)gid * 2 + $",
    "$ * total + total - 1 - gid",
    "(u32)($ * total + gid + edge) - edge",
    "(u64)((u32)gid - 7u + 7u) + $ * total",
    "$ * total + ((blockIdx.z * blockDim.z + threadIdx.z) * gridDim.y * blockDim.y + row) * gridDim.x * blockDim.x + column",
];

#[derive(Debug, Clone)]
pub(super) struct Array {
    pub name: String,
    pub element: Element,
    /// How many elements the threads that can see it may index.
    length: u32,
    pub owner: Owner,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Thread,
    Block,
    Grid,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// Any element of a private array.
    Private,
    OwnSlots(&'static str),
    ReadOnly,
    /// With this atomic function, which commutes, and whose result is ignored.
    Accumulate(&'static str),
}

impl Generator {
    pub(super) fn declare_outputs(&mut self) {
        for (number, name) in (0..).zip(["counters", "result", "stream"]) {
            self.declare(name, code!("u32* $ = (u32*)$;", name, region(number)));
        }
    }

    pub(super) fn declare_arrays(&mut self) -> Vec<Phase> {
        let (threads, total) = (self.shape.block_threads(), self.shape.total_threads());
        let mut phases = Vec::new();
        for number in 0..self.random.u32(self.size.choose(1..=1, 2..=4)) {
            let element = self.any_element();
            let global = region(FIRST_ARRAY_REGION + number);
            let shared_bytes = 2 * threads * element.bytes();
            let kind = self.random.u8(..10);
            let name = format!("{}{number}", ["private", "shared", "global"][usize::from(kind / 3).min(2)]);
            let (owner, length, declaration) = match kind {
                0..3 => {
                    let length = self.pick(&[2, 3, 4, 7, 8, 16, 19]);
                    let text = "$ $[$];\nfor (i32 i = 0; i < $; i++) $[i] = ((const $*)in)[gid + i];";
                    (Owner::Thread, length, code!(text, element, &name, length, length, &name, element))
                }
                3..6 if shared_bytes <= MOST_SHARED_BYTES_PER_ARRAY => {
                    let storage = if self.dynamic_shared_bytes == 0 && self.chance(30) {
                        self.dynamic_shared_bytes = shared_bytes;
                        code!(
                            "extern __shared__ __attribute__((aligned(16))) u8 dynamic[];\n$* $ = ($*)dynamic;",
                            element,
                            &name,
                            element
                        )
                    } else {
                        code!("__shared__ $ $[$];", element, &name, 2 * threads)
                    };
                    let text = "$\nfor (i32 i = 0; i < 2; i++) $[i * threads + tid] = ((const $*)in)[gid + i];\n__syncthreads();";
                    (Owner::Block, 2 * threads, code!(text, storage, &name, element))
                }
                3..7 => (
                    Owner::Block,
                    2 * threads,
                    code!("$* $ = ($*)$ + 2 * threads * block;", element, &name, element, global),
                ),
                _ => (Owner::Grid, 2 * total, code!("$* $ = ($*)$;", element, &name, element, global)),
            };
            self.declare(&name, declaration);
            self.arrays.push(Array { name, element, length, owner });
            phases.push(match owner {
                Owner::Thread => Phase::Private,
                Owner::Block => Phase::OwnSlots(self.pick(&BLOCK_LAYOUTS)),
                Owner::Grid => Phase::OwnSlots(self.pick(&GRID_LAYOUTS)),
            });
        }
        phases
    }

    fn any_element(&mut self) -> Element {
        if self.chance(25) { self.pick(&AGGREGATES) } else { Element::Scalar(self.any_type()) }
    }

    /// Hashes what the host cannot see.
    pub(super) fn observe_arrays(&self, scope: &Scope) -> Vec<Code> {
        let observe = |(array, phase): (&Array, &Phase)| {
            let (count, index) = match phase {
                Phase::OwnSlots(layout) => (2, code!(layout, "i")),
                _ => (array.length, code!("i")),
            };
            let fields = array.element.fields().into_iter();
            let mixes: Code =
                fields.map(|(field, _)| code!("mix(hash, $[$]$);\n", &array.name, &index, field)).collect();
            code!("for (i32 i = 0; i < $; i++) {\n$}\n", count, mixes)
        };
        self.arrays
            .iter()
            .zip(&scope.phases)
            .filter(|(array, _)| array.owner != Owner::Grid)
            .map(observe)
            .collect()
    }

    fn choose_array(&mut self, scope: &Scope, wanted: impl Fn(&Array, Phase) -> bool) -> Option<usize> {
        let fitting =
            (0..scope.phases.len()).filter(|&number| wanted(&self.arrays[number], scope.phases[number]));
        let fitting: Vec<usize> = fitting.collect();
        self.random.choice(fitting)
    }

    /// An element that this thread may touch in the array's present phase.
    fn element_of(&mut self, scope: &Scope, number: usize, uniform: bool, depth: u32) -> Code {
        let Array { name, length, .. } = self.arrays[number].clone();
        let index = match scope.phases[number] {
            Phase::OwnSlots(layout) if self.chance(70) => code!(layout, self.random.u8(..2)),
            Phase::OwnSlots(layout) => code!(layout, code!("(i32)$", self.condition(scope, false, 0))),
            _ => {
                let uniform = uniform || self.chance(30);
                self.index_below(scope, length, uniform, depth)
            }
        };
        code!("$[$]", name, index)
    }

    fn input_element(&mut self, scope: &Scope, element: Element, uniform: bool, depth: u32) -> Code {
        code!(
            "((const $*)in)[$]",
            element,
            self.index_below(scope, INPUT_BYTES / element.bytes(), uniform, depth)
        )
    }

    pub(super) fn load(&mut self, scope: &Scope, uniform: bool, depth: u32) -> (Code, Type) {
        let shared_by_all =
            self.choose_array(scope, |_, phase| phase == Phase::ReadOnly).filter(|_| self.chance(80));
        let own =
            self.choose_array(scope, |_, phase| is_writable(phase)).filter(|_| !uniform && self.chance(50));
        if let Some(number) = shared_by_all.or(own) {
            let (field, ty) = self.pick(&self.arrays[number].element.fields());
            return (code!("$$", self.element_of(scope, number, uniform, depth), field), ty);
        }
        let element = self.any_element();
        let (field, ty) = self.pick(&element.fields());
        if self.chance(50) {
            return (code!("$$", self.input_element(scope, element, uniform, depth), field), ty);
        }
        let (index, guard) = self.guarded_index(scope, INPUT_BYTES / element.bytes(), uniform);
        (code!("($ ? ((const $*)in)[$]$ : ($)3)", guard, element, index, field, ty), ty)
    }

    pub(super) fn store(&mut self, scope: &Scope) -> Option<Code> {
        let number = self.choose_array(scope, |_, phase| is_writable(phase))?;
        let element = self.arrays[number].element;
        let place = self.element_of(scope, number, false, 1);
        let (field, ty) = self.pick(&element.fields());
        let value = self.value(scope, ty, false, 2);
        let value = if ty.is_float() { code!("tidy($)", value) } else { value };
        Some(match (self.random.u8(..10), element) {
            (0..3, Element::Aggregate { .. }) => {
                let source = self.input_element(scope, element, false, 1);
                code!(
                    "{\n$ whole_element = $;\nwhole_element$ = $;\n$ = whole_element;\n}\n",
                    element,
                    source,
                    field,
                    value,
                    place
                )
            }
            (3, _) => code!("__builtin_memset(&$, 0, sizeof($));\n", place, element),
            (4, _) if !element.fields().iter().any(|(_, ty)| ty.is_float()) => {
                let byte = self.index_below(scope, element.bytes(), false, 0);
                code!("((u8*)&$)[$] = $;\n", place, byte, value)
            }
            (0, Element::Scalar(_)) => {
                code!("{\n$ old = exchange<$>(&$, $);\nmix(hash, old);\n}\n", ty, ty, place, value)
            }
            (1 | 2, Element::Scalar(_)) => {
                // A pointer whose lanes may lie in different kinds of memory.
                let other =
                    self.choose_array(scope, |array, phase| array.element == element && is_writable(phase))?;
                let other =
                    if self.chance(50) { self.element_of(scope, other, false, 0) } else { code!("local") };
                let text = "{\n$ local = 5, *pointer = $ ? &$ : &$;\nmix(hash, *pointer);\n*pointer = $;\nmix(hash, local);\n}\n";
                code!(text, ty, self.condition(scope, false, 1), place, other, value)
            }
            (5, Element::Scalar(Type::U32 | Type::U64)) if scope.phases[number] != Phase::Private => {
                code!(
                    "{\n$ old = $(&$, $);\nmix(hash, old);\n}\n",
                    ty,
                    self.pick(&["atomicAdd", "atomicExch"]),
                    place,
                    value
                )
            }
            // Only this thread adds here, so the order is fixed, and it shows in the rounding.
            (6, Element::Scalar(Type::F32 | Type::F64)) if scope.phases[number] != Phase::Private => {
                code!("atomicAdd(&$, $);\n", place, value)
            }
            _ => code!("$$ = $;\n", place, field, value),
        })
    }

    pub(super) fn atomic(&mut self, scope: &Scope) -> Code {
        let uniform_value = self.chance(30);
        if let Some(number) = self.choose_array(scope, |_, phase| matches!(phase, Phase::Accumulate(_)))
            && let (Phase::Accumulate(function), Element::Scalar(ty)) =
                (scope.phases[number], self.arrays[number].element)
        {
            let place = self.element_of(scope, number, false, 1);
            return code!("$(&$, $);\n", function, place, self.value(scope, ty, uniform_value, 1));
        }
        // Each function has 64 counters of its own, so that the order of the updates does not matter.
        let kind = self.random.u32(..9);
        let uniform_place = self.chance(50);
        let place = code!("counters + $ + ($)", 64 * kind, self.index_below(scope, 32, uniform_place, 1));
        let value = self.value(scope, Type::U32, uniform_value, 1);
        match kind {
            0 => code!("$($, $);\n", self.pick(&["atomicAdd", "atomicSub"]), place, value),
            1 => code!("atomicOr($, 1u << $ % 32);\n", place, value),
            2 => code!("atomicXor($, $);\n", place, value),
            3 => code!("atomicMax($, $);\n", place, value),
            4 => code!("atomicMin((i32*)($), (i32)$);\n", place, value),
            5 => code!("raise_by_swapping($, $);\n", place, value),
            6 => code!("atomicAdd((f32*)($), (f32)($ & 1));\n", place, value),
            7 => code!(
                "atomicAdd((u64*)(counters + 448) + $ % 32, (u64)$ << 20);\n",
                self.value(scope, Type::U32, uniform_place, 0),
                value
            ),
            // Whoever gets which ticket, each is handed out once.
            _ => code!("atomicAdd(counters + 1024 + atomicAdd($, 3u) % 1021, 1u);\n", place),
        }
    }

    /// Code between two barriers, in which one of the block's arrays is used in another way.
    pub(super) fn phase(&mut self, scope: &Scope) -> Option<Code> {
        let number = self.choose_array(scope, |array, _| array.owner == Owner::Block && scope.uniform)?;
        let mut inside = scope.nested().without_jumps();
        let is_counter =
            matches!(self.arrays[number].element, Element::Scalar(Type::U32 | Type::I32 | Type::U64));
        inside.phases[number] = match self.random.u8(..5) {
            0 | 1 if is_counter => {
                Phase::Accumulate(self.pick(&["atomicAdd", "atomicXor", "atomicMax", "atomicMin"]))
            }
            2 => Phase::OwnSlots(self.pick(&BLOCK_LAYOUTS)),
            _ => Phase::ReadOnly,
        };
        let use_of_it = match inside.phases[number] {
            Phase::Accumulate(_) => self.atomic(&inside),
            _ => code!("mix(hash, $);\n", self.load(&inside, false, 1).0),
        };
        let (before, use_of_it) = (self.store(scope).unwrap_or_default(), self.optional(use_of_it, ""));
        Some(code!(
            "$__syncthreads();\n$$__syncthreads();\n",
            self.optional(before, ""),
            use_of_it,
            self.block(&inside)
        ))
    }

    /// The patterns of real kernels, which have fewer barriers than `phase` puts in.
    pub(super) fn cooperation(&mut self, scope: &Scope) -> Option<Code> {
        let is_integer = |array: &Array| matches!(array.element, Element::Scalar(ty) if !ty.is_float());
        let number = self.choose_array(scope, |array, _| {
            array.owner == Owner::Block && is_integer(array) && scope.uniform
        })?;
        let (array, threads) = (self.arrays[number].clone(), self.shape.block_threads());
        let half = threads.next_power_of_two() / 2;
        let pattern = match self.random.u8(..4) {
            0 => code!(
                "for (u32 step = $; step > 0; step >>= 1) {\n\
                 if (tid < step && tid + step < threads) slots[tid] ^= (u64)slots[tid + step] * 3;\n__syncthreads();\n}\n",
                half
            ),
            1 => code!(
                "for (u32 step = 1; step < threads; step *= 2) {\nu64 earlier = tid >= step ? slots[tid - step] : 0;\n\
                 __syncthreads();\nslots[tid] = (u64)slots[tid] + earlier;\n__syncthreads();\n}\n"
            ),
            2 if scope.warp == WarpAccess::LockStep && threads >= 32 && array.name.starts_with("shared") => {
                code!(
                    "if (tid < 32) {\nvolatile $* lock_step = slots;\n\
                 for (u32 step = 16; step > 0; step >>= 1) lock_step[tid] = (u64)lock_step[tid] + lock_step[tid + step];\n}\n\
                 __syncthreads();\n",
                    array.element
                )
            }
            _ => code!("if (tid == small % threads) slots[0] = hash;\n__syncthreads();\n"),
        };
        let text = "{\n$* slots = $;\n__syncthreads();\n$mix(hash, slots[0]);\n__syncthreads();\n}\n";
        Some(code!(text, array.element, array.name, pattern))
    }
}

fn region(number: u32) -> String {
    format!("(out + {})", number * REGION_BYTES)
}

fn is_writable(phase: Phase) -> bool {
    matches!(phase, Phase::Private | Phase::OwnSlots(_))
}
