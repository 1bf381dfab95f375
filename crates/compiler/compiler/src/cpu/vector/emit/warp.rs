//! What a warp's lanes do together. The gang is the warp here.

use rosehip_llvm::{Opcode, Value};
use rosehip_vectoriser::ir::{self, Access, Space};

use super::code::Code;
use super::lanes::Held;
use super::loads::Location;

impl<'c> Code<'c, '_> {
    /// One bit for each lane.
    pub fn ballot(&self, votes: &Held<'c>, mask: Option<&Held<'c>>) -> Value<'c> {
        mask.into_iter().fold(self.bits(votes), |votes, mask| self.and(votes, self.bits(mask)))
    }

    pub fn shuffle(&self, value: &Held<'c>, source: &Held<'c>, mask: Option<&Held<'c>>) -> Held<'c> {
        let mut vectors = self.vectors(value);
        if let Some(mask) = mask {
            vectors = self.blend(mask, &vectors, &vec![vectors[0].ty().zero(); self.chunks()]);
        }
        if let Some(sources) = source.known(self.gang.lanes) {
            let pick = |lane: usize| {
                Some((sources[lane] as usize / self.width, sources[lane] as usize % self.width))
            };
            let chunk = |chunk: usize| {
                self.assemble(
                    vectors[0].ty().element(),
                    &vectors,
                    &self.chunk_lanes(chunk).map(pick).collect::<Vec<_>>(),
                )
            };
            return Held::varying(value.ty, (0..self.chunks()).map(chunk).collect());
        }
        // The gather below may use the first three scratch arrays.
        const TABLE: usize = 3;
        let read = self.spill(&Held::varying(value.ty, vectors), TABLE);
        if source.shape.is_uniform() {
            return Held::uniform(value.ty, read(self.scalar(source)));
        }
        let table = Location {
            access: Access { space: Space::Private, alignment: 4, scale: 4, volatile: false },
            ty: value.ty,
            address: Held::uniform(
                ir::Type::I64,
                self.cast(Opcode::PtrToInt, self.scratch(TABLE), self.context().i64()),
            ),
            index: source.clone(),
            last_index: self.gang.lanes as u64 - 1,
            mask: None,
            worth_testing: false,
        };
        Held::varying(value.ty, self.gather(&table))
    }
}
