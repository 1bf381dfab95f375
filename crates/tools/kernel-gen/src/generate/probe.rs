//! Probes: each computes one index and uses it once.
//!
//! A gang leaves a kernel's hopeful version at the first assumption that fails. In a larger kernel that is
//! soon, so the later assumptions are seldom put to the test.

use super::Generator;
use super::memory::INPUT_BYTES;
use super::types::Type;
use crate::code::{Code, code};

/// No two threads share a slot, whichever of these each uses.
const OWN_SLOTS: [&str; 4] = ["gid", "gid", "2048 + gid * 2", "6144 + gid * 3"];

/// The arithmetic of one probe.
#[derive(Clone, Copy)]
struct Indices {
    ty: Type,
    /// Terms may be near the type's ends, so sums and products are done unsigned.
    wrapping: bool,
    in_loop: bool,
}

impl Generator {
    pub(super) fn probes(&mut self) -> Code {
        // Each barrier starts a gang hopeful again, but also fixes its width.
        let count = self.pick(&[1, 10, 10]);
        let mut probes = Vec::new();
        for number in 0..count {
            let probe = code!("$$", if number > 0 { "__syncthreads();\n" } else { "" }, self.probe());
            probes.push(self.optional(probe, ""));
        }
        probes.into_iter().chain([code!("result[gid] = hash;\n")]).collect()
    }

    fn probe(&mut self) -> Code {
        use Type::*;
        let ty = self.pick(&[I32, I32, I32, I32, U32, U32, I64, U64, I16, U8]);
        let indices = Indices { ty, wrapping: self.chance(20), in_loop: self.chance(25) };
        let statement = self.use_of_index(indices);
        if !indices.in_loop {
            return code!("do {\n$} while (false);\n", statement);
        }
        let (start, end) = self.pick(&[
            ("0", "(i32)small"),
            ("0", "5"),
            ("(i32)threadIdx.x", "(i32)(small + blockDim.x)"),
            ("(i32)threadIdx.y", "(i32)small"),
        ]);
        code!("for (i32 i = $; i < $; i += $) {\n$}\n", start, end, self.pick(&[1, 1, 2, 4]), statement)
    }

    fn use_of_index(&mut self, indices: Indices) -> Code {
        let depth = self.random.u32(..3);
        let (index, test) = (self.index(indices, depth), self.index_test(indices, depth / 2));
        let element = self.pick(&[Type::U32, Type::U32, Type::U8, Type::U16, Type::U64]);
        let load =
            code!("((u64)index < $ ? ((const $*)in)[index] : 3)", INPUT_BYTES / element.bytes(), element);
        let statement = match self.random.u8(..if indices.in_loop { 14 } else { 17 }) {
            0 => code!("mix(hash, (i64)index);\n"),
            1 | 2 => code!("mix(hash, $);\n", test),
            3 | 4 => code!("mix(hash, $);\n", load),
            5 => code!("if ($) mix(hash, $);\n", test, load),
            6 => code!("if ($) stream[$] += index;\nelse mix(hash, 7);\n", test, self.pick(&OWN_SLOTS)),
            7 => code!(
                "if ($ $ $) stream[gid]++;\n",
                test,
                self.pick(&["&&", "||"]),
                self.index_test(indices, 0)
            ),
            8 => code!(
                "if ($) atomicAdd(counters + (index & 1023), $);\n",
                test,
                self.pick(&["1u", "(u32)gid"])
            ),
            9 => code!("mix(hash, ((const $*)in)[index & 4095]);\n", element),
            10 => code!("if ($) break;\nstream[gid] += index;\n", test),
            11 => code!(
                "mix(hash, ((const $*)in + small)[(index & $) $]);\n",
                element,
                self.pick(&[3, 7, 15, 24, 31, 63, 127]),
                self.pick(&["", "+ 1", "* 2", ">> 1", "^ 8", "% 5u", "| gid & 16"])
            ),
            12 => code!(
                "mix(hash, ((const $*)in)[in[gid] & $ ? gid + $ : tid * $]);\n",
                element,
                self.pick(&[1, 255]),
                self.pick(&["1", "small"]),
                self.pick(&[0, 1, 2])
            ),
            13 => code!(
                "for (i32 k = 0; k < 4; k++) mix(hash, ((const $*)in)[4 * (index & 1023) + k]);\n",
                element
            ),
            14 => {
                let shuffle = self.pick(&["idx", "up", "down", "xor"]);
                code!(
                    "mix(hash, shuffle_$(lanes, lane, (u32)gid, index & 31, $));\n",
                    shuffle,
                    self.pick(&[8, 32])
                )
            }
            15 => code!("mix(hash, __ballot_sync(lanes, $));\n", test),
            _ => code!(
                "__shared__ u32 tile[1024];\ntile[tid] = gid;\n__syncthreads();\n\
                 if ($ && (u64)index < threads) mix(hash, tile[index]);\n",
                test
            ),
        };
        code!("const $ index = $;\n$", indices.ty, index, statement)
    }

    fn index_test(&mut self, indices: Indices, depth: u32) -> Code {
        let left = self.index(indices, depth);
        let right = if self.chance(60) { self.index(indices, 0) } else { self.uniform_term(indices) };
        let test = code!("($ $ $)", left, self.pick(&["==", "==", "!=", "<", "<=", ">", ">="]), right);
        self.optional(test, "true")
    }

    /// No factor is above 8 and no depth above 3, so a signed one never overflows.
    fn index(&mut self, indices: Indices, depth: u32) -> Code {
        let Some(inner) = depth.checked_sub(1) else { return self.term(indices) };
        let (ty, left) = (indices.ty, self.index(indices, inner));
        let wide = if indices.wrapping { ty.wrapping() } else { ty };
        let right = if self.chance(40) { self.index(indices, inner) } else { self.uniform_term(indices) };
        let period = self.pick(&[
            "2",
            "4",
            "8",
            "16",
            "24",
            "64",
            "100",
            "(small + 1)",
            "(bound % 97 + 1)",
            "blockDim.x",
        ]);
        let mask = self.pick(&[
            "1",
            "3",
            "7",
            "8",
            "31",
            "32",
            "127",
            "-4",
            "-64",
            "((1 << small) - 1)",
            "(1 << small)",
        ]);
        let operation = match self.random.u8(..10) {
            0 | 1 => code!("($)$ $ ($)$", wide, left, self.pick(&["+", "-"]), wide, right),
            2 => code!("($)$ * ($)$", wide, left, wide, self.pick(&["-1", "2", "3", "8", "small"])),
            3 | 4 => code!("$ $ ($)$", left, self.pick(&["/", "%"]), ty, period),
            5 => code!("$ >> $", left, self.pick(&["1", "2", "3", "5", "7", "small"])),
            6 => code!("$ $ ($)$", left, self.pick(&["&", "&", "|", "^"]), ty, mask),
            7 | 8 => code!("$<$>($, $)", self.pick(&["lesser", "greater"]), ty, left, right),
            _ => code!("$ ? $ : $", self.index_test(indices, 0), left, right),
        };
        self.optional(code!("($)($)", ty, operation), "1")
    }

    /// A coordinate, usually with a small offset.
    fn term(&mut self, indices: Indices) -> Code {
        let mut names =
            vec!["row", "row", "column", "column", "threadIdx.x", "threadIdx.y", "threadIdx.z", "tid", "gid"];
        names.extend(["(row * (bound % 40) + column)", "(threadIdx.x * blockDim.y + threadIdx.y)"]);
        names.extend(["i"; 4].into_iter().filter(|_| indices.in_loop));
        let offset = match self.chance(40) {
            true => self.pick(&[" + (i32)small", " - (i32)small", " + (i32)(bound % 32) - 16"]),
            false => self.pick(&["", "", "", " + 1", " - 1", " - 5", " + 120"]),
        };
        let sum = code!("((i32)$$)", self.pick(&names), offset);
        match indices.wrapping && self.chance(70) {
            true => code!("($)($)((u32)$ + edge)", indices.ty, self.pick(&[Type::I32, Type::U32]), sum),
            false => code!("($)$", indices.ty, sum),
        }
    }

    fn uniform_term(&mut self, indices: Indices) -> Code {
        let mut names =
            vec!["0", "1", "5", "16", "31", "small", "bound", "(i32)(bound % 40)", "(i32)(blockDim.x - 1)"];
        names.extend(["edge"; 3].into_iter().filter(|_| indices.wrapping));
        code!("($)$", indices.ty, self.pick(&names))
    }
}
