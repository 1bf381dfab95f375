//! Picks threads that are sure to come, from a warp, a block or the grid, to run a protocol together.
//!
//! A protocol sees `size`, the thread's `rank`, and `cell(rank)`: four words for each member, zero at first.
//! It starts from the value in `own`, and leaves its result there.

use super::polling::Reach;
use crate::code::{Code, code};
use crate::generate::Generator;
use crate::generate::scope::{Scope, WarpAccess};
use crate::generate::types::Type;

const WORDS_PER_CELL: u32 = 4;

/// Those from whom the members are picked.
struct Candidates {
    reach: Reach,
    /// Declares the thread's `position` among them, and their number, `positions`.
    numbering: Code,
    stride: u32,
    cells: String,
    /// The cell of the candidate at `at`.
    cell_index: &'static str,
    /// How they wait for each other, if their cells must be cleared before use.
    sync: Option<&'static str>,
}

impl Generator {
    /// Whether every thread of the grid comes here exactly once.
    pub(super) fn is_reached_once_by_all(&self, scope: &Scope) -> bool {
        scope.depth == 0 && !self.waiting.has_returned
    }

    pub(super) fn team(&mut self, scope: &Scope, protocol: fn(&mut Self, Reach) -> Code) -> Option<Code> {
        let most =
            if scope.counters.is_empty() { self.pick(&[2, 3, 8, 20, 40, 64]) } else { self.pick(&[2, 3, 8]) };
        let candidates = match self.random.u8(..3) {
            0 => self.grid_candidates(scope, most),
            1 => self.block_candidates(scope),
            _ => self.warp_candidates(scope),
        };
        let Candidates { reach, numbering, stride, cells, cell_index, sync } = candidates?;
        // Reversed, early threads wait for late ones, which no simple order of running survives.
        let order = self.pick(&["$", "(size - 1 - $)", "(size - 1 - $)"]);
        let (own, before) = (self.value(scope, Type::U32, false, 1), self.filler(&scope.apart()));
        let member = code!(
            "const u32 rank = $;\nauto cell = [&](u32 member) {\nconst u32 at = $ * stride;\nreturn $ + $ * ($);\n};\n\
             u32 own = $;\n${\n$}\n$",
            code!(order, "position / stride"),
            code!(order, "member"),
            &cells,
            WORDS_PER_CELL,
            cell_index,
            own,
            before,
            protocol(self, reach),
            self.keep(code!("own"), Type::U32)
        );
        let clear = |sync| {
            code!(
                "for (u32 i = 0; i < $; i++) $[$ * tid + i] = 0;\n$",
                WORDS_PER_CELL,
                &cells,
                WORDS_PER_CELL,
                sync
            )
        };
        Some(self.rejoined(code!(
            "$const u32 stride = $, size = lesser<u32>((positions + stride - 1) / stride, $);\n\
             $if (position % stride == 0 && position / stride < size) {\n$}\n$",
            numbering,
            stride,
            most,
            sync.map(clear).unwrap_or_default(),
            member,
            sync.unwrap_or_default()
        )))
    }

    fn grid_candidates(&mut self, scope: &Scope, most: u32) -> Option<Candidates> {
        self.is_reached_once_by_all(scope).then_some(())?;
        let (threads, total) = (self.shape.block_threads(), self.shape.total_threads());
        Some(Candidates {
            reach: Reach::Grid,
            numbering: code!("const u32 position = gid, positions = total;\n"),
            stride: self.pick(&[threads, threads / 2 + 1, total.div_ceil(most)]),
            cells: self.scratch(WORDS_PER_CELL * total)?,
            cell_index: "at",
            sync: None,
        })
    }

    fn block_candidates(&mut self, scope: &Scope) -> Option<Candidates> {
        (scope.uniform && !self.waiting.has_returned).then_some(())?;
        self.waiting.needs_everyone = true;
        let (cells, sync) = match self.is_reached_once_by_all(scope) && self.chance(50) {
            true => (self.scratch_for_each_thread(WORDS_PER_CELL)?, None),
            false => (self.words_for_each_thread(WORDS_PER_CELL)?, Some("__syncthreads();\n")),
        };
        Some(Candidates {
            reach: Reach::Block,
            numbering: code!("const u32 position = tid, positions = threads;\n"),
            stride: self.pick(&[1, 1, 2, 7, 32, 32, 33]).min(self.shape.block_threads().div_ceil(2)),
            cells,
            cell_index: "at",
            sync,
        })
    }

    fn warp_candidates(&mut self, scope: &Scope) -> Option<Candidates> {
        let here = match &scope.warp {
            WarpAccess::None if scope.uniform && !self.waiting.has_returned => {
                self.waiting.needs_everyone = true;
                "lanes".into()
            }
            _ => self.present(scope)?.mask,
        };
        let text = "const u64 here = $;\n\
                    const u32 position = __popcll(here & first_lanes(lane)), positions = __popcll(here);\n";
        Some(Candidates {
            reach: Reach::Block,
            numbering: code!(text, here),
            stride: self.pick(&[1, 1, 2, 5]),
            cells: self.words_for_each_thread(WORDS_PER_CELL)?,
            cell_index: "tid - lane + nth_lane(here, at)",
            sync: Some("__syncwarp(here);\n"),
        })
    }
}
