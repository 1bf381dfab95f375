//! Trees: steps through shared memory at addresses that only the thread's index decides, as in reductions and scans.
//! The compiler keeps such memory in registers, and one other access anywhere would stop that.

use super::Generator;
use super::types::Type;
use crate::code::{Code, code};

impl Generator {
    pub(super) fn tree_steps(&mut self) -> Code {
        let ty = self.pick(&[Type::U32, Type::U32, Type::F32, Type::F32, Type::U64, Type::F64]);
        let length = 2 * self.shape.block_threads() + 40;
        let storage = if self.chance(30) {
            self.dynamic_shared_bytes = length * ty.bytes();
            code!("extern __shared__ u64 dynamic[];\n$* tree = ($*)dynamic;\n", ty, ty)
        } else {
            code!("__shared__ $ tree[$];\n", ty, length)
        };
        let first = self.pick(&["true", "tid < small", "gid < bound", "tid < 5"]);
        let start = code!(
            "$ v = $ ? ($)((const f32*)in)[gid] : 0;\ntree[tid] = v, tree[threads + tid] = 1;\n\
            if (tid == 0) {\n#pragma unroll\nfor (i32 i = 0; i < 40; i++) tree[2 * threads + i] = 2;\n}\n__syncthreads();\n",
            ty,
            first,
            if ty.is_float() { code!("$", ty) } else { code!("i32") }
        );
        let mut parts = vec![storage, start];
        for _ in 0..self.random.u32(1..6) {
            let step = self.tree_step(ty);
            parts.push(self.optional(step, ""));
        }
        parts
            .into_iter()
            .chain([code!("mix(hash, v);\nmix(hash, tree[tid]);\nresult[gid] = hash;\n")])
            .collect()
    }

    fn tree_step(&mut self, ty: Type) -> Code {
        let (threads, near) = (self.shape.block_threads(), self.random.u32(1..40));
        let (read, written) = (self.distinct_place(near), self.distinct_place(near));
        let read =
            self.pick(&[&*read, &*read, "tid / 2", "tid / 32", "tid & ~3", "0", "threads - 1"]).to_owned();
        let combined = match (ty, self.pick(&["rd", "ru", "rz"])) {
            (Type::F32, mode) if self.chance(40) => {
                code!("tidy(__fmaf_$(v, 0.3f, __fdiv_$(tree[$], 3)))", mode, mode, read)
            }
            (Type::F64, mode) if self.chance(40) => {
                code!("tidy(__dadd_$(__dmul_$(v, 0.3), tree[$]))", mode, mode, read)
            }
            _ => code!("$(v, tree[$])", self.pick(&["sum", "sum", "lesser", "greater"]), read),
        };
        let [reads, writes] = [(); 2].map(|()| self.tree_test(threads));
        let step = code!(
            "if ($) v = $;\n__syncthreads();\nif ($) tree[$] = v;\n__syncthreads();\n",
            reads,
            combined,
            writes,
            written
        );
        match self.random.u8(..8) {
            0 => code!("for (u32 i = 0; i < small; i++) {\n$}\n", step),
            1 => code!("if (block % 2) {\n$}\n", step),
            3 | 4 => {
                let exchange = "{\nconst u32 low = 2 * tid - (tid & ($ - 1)), high = low + $;\n\
                    const $ a = tree[low], b = tree[high];\nif (a > b) tree[low] = b, tree[high] = $;\n}\n__syncthreads();\n";
                let stride = 1 << self.random.u32(..6);
                code!("$$", code!(exchange, stride, stride, ty, self.pick(&["a", "v"])), step)
            }
            2 => code!("if (tid == $) tree[3] = v;\n__syncthreads();\n$", self.random.u32(..threads), step),
            _ => step,
        }
    }

    /// No two threads have the same.
    fn distinct_place(&mut self, near: u32) -> String {
        let forms = [
            "tid",
            "tid",
            "tid + $",
            "tid ^ $ % 32",
            "threads + tid",
            "2 * tid + $ % 2",
            "threads - 1 - tid + $",
        ];
        self.pick(&forms).replace('$', &near.to_string())
    }

    fn tree_test(&mut self, threads: u32) -> String {
        let forms = [
            "true",
            "tid < $",
            "tid >= $",
            "tid == $",
            "tid % 2 == 0",
            "tid % 32 == 0",
            "tid < small",
            "bits(v) & 4",
        ];
        let bound = if self.chance(50) { 1 << self.random.u32(..8) } else { self.random.u32(..=threads) };
        self.pick(&forms).replace('$', &bound.to_string())
    }
}
