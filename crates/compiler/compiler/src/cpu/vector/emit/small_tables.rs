//! Looks up a table that fits a few registers by permuting those, which is several times quicker than a gather.

use rosehip_llvm::{IntPredicate, Value};
use rosehip_vectoriser::ir;

use super::Parts;
use super::code::Code;
use super::loads::Location;

const MOST_REGISTERS: u64 = 4;

impl<'c> Code<'c, '_> {
    /// How many registers hold all that the lanes may read, if those are few.
    pub fn table_registers(&self, place: &Location<'c>) -> Option<usize> {
        let is_plain = place.access.scale == 4 && place.bytes() == 4 && !place.access.volatile;
        let registers = place.last_index / self.width as u64 + 1;
        let suits = is_plain && self.isa.permute.is_some() && self.width == self.isa.register_lanes;
        (suits && registers <= MOST_REGISTERS).then_some(registers as usize)
    }

    /// The table may be shorter than the indices allow, but an active lane shows that its page can be read.
    pub fn is_in_one_page(&self, place: &Location<'c>, registers: usize) -> Value<'c> {
        let first = self.scalar(&place.address);
        self.share_page(first, self.plus(first, (4 * registers * self.width - 1) as i64))
    }

    pub fn look_up(&self, place: &Location<'c>, registers: usize) -> Parts<'c> {
        let (words, permute) = (self.vector_type(ir::Type::I32), self.isa.permute.expect("it suits"));
        let address =
            |register: usize| self.plus(self.scalar(&place.address), (4 * register * self.width) as i64);
        let table: Parts<'c> = (0..registers).map(|own| self.read(words, address(own), place)).collect();
        let chunk = |indices: Value<'c>| {
            let mut found: Parts<'c> =
                table.iter().map(|&own| self.intrinsic(permute, &[], &[own, indices])).collect();
            let mut bit = self.width.ilog2();
            while found.len() > 1 {
                let is_set = self.shl(indices, self.like(indices, (31 - bit).into()));
                let is_set = self.icmp(IntPredicate::Slt, is_set, words.zero());
                let choose = |pair: &[Value<'c>]| self.select(is_set, pair[pair.len() - 1], pair[0]);
                (found, bit) = (found.chunks(2).map(choose).collect(), bit + 1);
            }
            self.bitcast(found[0], self.vector_type(place.ty))
        };
        self.vectors(&place.index).into_iter().map(chunk).collect()
    }
}
