//! Arrays of structs: each lane accesses several fields at once, and shuffles turn records into fields.

use rosehip_llvm::{Opcode, Value};
use rosehip_vectoriser::{Regular, Shapes, ir};

use super::Parts;
use super::code::Code;
use super::lanes::Held;
use super::loads::Location;

/// Shuffles are cheapest within this many bytes.
const PIECE_BYTES: usize = 16;

impl<'c> Code<'c, '_> {
    /// Whether an access is better made together with its neighbouring fields than alone.
    pub fn suits_records(&self, function: &ir::Function, shapes: &Shapes, access: ir::Value) -> bool {
        let (bytes, field) = (function.accessed_type(access).bytes() as usize, &function[access]);
        let is_dense_pair = field.mask.is_none_or(|mask| shapes[mask].is_uniform())
            && shapes[field.operands[0]].exact().is_some_and(|shape| self.is_dense(shape, 2 * bytes as i64));
        // Neighbouring lanes of a stencil share their fields, and any other pairs are quickly shuffled out of vectors.
        let close = if matches!(field.op, ir::Op::Store(_)) || is_dense_pair { bytes } else { 2 * bytes };
        let spread_out = match (shapes[field.operands[0]].regular(), shapes[field.operands[1]].regular()) {
            (Some(shape), Some(_)) => !shape.assumed && shape.stride(self.gang) > close as u64,
            _ => true,
        };
        let is_pixel = |shape: &Regular| shape.stride(self.gang) == 3 * bytes as u64;
        if bytes < 4 {
            return matches!(field.op, ir::Op::Store(_))
                && shapes[field.operands[0]].exact().is_some_and(is_pixel);
        }
        spread_out && self.width * bytes >= PIECE_BYTES
    }

    /// Each lane's address, plus `distance`. An inactive lane gets that of scratch memory.
    fn lane_addresses(&self, place: &Location<'c>, distance: i64, record_bytes: u64) -> Parts<'c> {
        let lanes = 0..self.gang.lanes;
        if let (Some(shape), None) = (place.regular(), &place.mask) {
            let bases = self.bases(&place.address, shape.per_row);
            return lanes
                .map(|lane| self.plus(bases[self.base_of(shape, lane)], shape.offset(lane) + distance))
                .collect();
        }
        // Volatile, or LLVM would extract each lane from its vector, which costs more than a load.
        let each_lane = |held: &Held<'c>| {
            let read = self.spill(&Held::varying(held.ty, self.vectors(held)), 0);
            let values: Parts<'c> = (0..self.gang.lanes).map(|lane| read(self.i32(lane))).collect();
            values.iter().for_each(|value| value.set_volatile(true));
            values
        };
        if place.access.scale != 0 && place.mask.is_none() {
            let base = self.plus(self.scalar(&place.address), distance);
            return each_lane(&place.index)
                .into_iter()
                .map(|index| self.indexed(place, base, index))
                .collect();
        }
        let pairs = self.vectors(&place.address).into_iter().zip(self.vectors(&place.index));
        let mut vectors: Parts<'c> =
            pairs.map(|(address, index)| self.plus(self.indexed(place, address, index), distance)).collect();
        if let Some(mask) = &place.mask {
            let nowhere = self.cast(
                Opcode::PtrToInt,
                self.array(self.context().i8(), record_bytes),
                self.context().i64(),
            );
            vectors = self.blend(mask, &vectors, &vec![self.splat(nowhere); self.chunks()]);
        }
        each_lane(&Held::varying(ir::Type::I64, vectors))
    }

    /// The first field and the number of fields in each piece of a record. The last may overlap.
    fn pieces(place: &Location<'c>, fields: usize) -> impl Iterator<Item = (usize, usize)> {
        let count = fields.min(PIECE_BYTES / place.bytes() as usize);
        (0..fields).step_by(count).map(move |first| (first.min(fields - count), count))
    }

    /// Transposes each square that the same piece of every row makes.
    fn transpose(&self, mut rows: Parts<'c>) -> Parts<'c> {
        let size = rows.len();
        for _ in 0..size.ilog2() {
            let interleave = |row: usize| {
                let pick = |lane: usize| {
                    Some(
                        (lane / size * size + row % 2 * size / 2 + lane % size / 2 + lane % 2 * self.width)
                            as u32,
                    )
                };
                self.shuffle_vector(
                    rows[row / 2],
                    rows[row / 2 + size / 2],
                    &(0..self.width).map(pick).collect::<Vec<_>>(),
                )
            };
            rows = (0..size).map(interleave).collect();
        }
        rows
    }

    /// `place` is that of field number `anchor`.
    pub fn load_record(&self, place: &Location<'c>, anchor: usize, types: &[ir::Type]) -> Vec<Held<'c>> {
        let (bytes, element) = (place.bytes(), self.scalar_type(place.ty));
        let addresses =
            self.lane_addresses(place, -(anchor as i64) * bytes, types.len() as u64 * bytes as u64);
        let size = PIECE_BYTES / bytes as usize;
        let mut fields: Vec<Held<'c>> = types.iter().map(|&ty| Held::varying(ty, Vec::new())).collect();
        for (chunk, addresses) in addresses.chunks(self.width).enumerate() {
            if self.are_dense_triples(place, types.len()) || types.len() == 2 && self.are_dense(place, 2) {
                let ty = self.vector_type(place.ty);
                let vector = |index: i64| {
                    self.read(ty, self.plus(addresses[0], index * self.width as i64 * bytes), place)
                };
                let split = match types.len() {
                    2 => self.split_pairs([0, 1].map(vector)).to_vec(),
                    _ => self.split_triples([0, 1, 2].map(vector)).to_vec(),
                };
                for (field, vector) in fields.iter_mut().zip(split) {
                    field.parts.push(self.bitcast(vector, self.vector_type(field.ty)));
                }
                continue;
            }
            for (first, count) in Self::pieces(place, types.len()) {
                let row = |row: usize| {
                    let load = |&address: &Value<'c>| {
                        self.read(
                            element.vector_of(count as u32),
                            self.plus(address, first as i64 * bytes),
                            place,
                        )
                    };
                    let pieces: Parts<'c> = addresses[row..].iter().step_by(size).map(load).collect();
                    let picks: Vec<_> = (0..self.width)
                        .map(|lane| Some((lane / size, (lane % size).min(count - 1))))
                        .collect();
                    self.assemble(element, &pieces, &picks)
                };
                for (field, vector) in
                    fields[first..first + count].iter_mut().zip(self.transpose((0..size).map(row).collect()))
                {
                    field.parts.truncate(chunk);
                    field.parts.push(self.bitcast(vector, self.vector_type(field.ty)));
                }
            }
        }
        fields
    }

    /// Whether the records of each vector's lanes follow each other, and all are accessed.
    pub fn are_dense(&self, place: &Location<'c>, fields: usize) -> bool {
        place.mask.is_none()
            && place.regular().is_some_and(|shape| self.is_dense(shape, fields as i64 * place.bytes()))
    }

    fn is_dense(&self, shape: &Regular, record_bytes: i64) -> bool {
        let follows = |lane: usize| {
            self.base_of(shape, lane) == self.base_of(shape, lane - 1)
                && shape.offset(lane).wrapping_sub(shape.offset(lane - 1)) == record_bytes
        };
        (0..self.gang.lanes).all(|lane| lane % self.width == 0 || follows(lane))
    }

    fn are_dense_triples(&self, place: &Location<'c>, fields: usize) -> bool {
        fields == 3 && place.bytes() >= 4 && self.isa.register_lanes >= 8 && self.are_dense(place, fields)
    }

    fn split_pairs(&self, [low, high]: [Value<'c>; 2]) -> [Value<'c>; 2] {
        let lanes =
            |field: u32| (0..self.width as u32).map(|record| Some(2 * record + field)).collect::<Vec<_>>();
        [0, 1].map(|field| self.shuffle_vector(low, high, &lanes(field)))
    }

    /// Each lane of the result is that lane of the source that `source_of` gives.
    fn merge_lanes(&self, sources: [Value<'c>; 3], source_of: impl Fn(usize) -> usize) -> Value<'c> {
        (1..3).fold(sources[0], |merged, source| {
            let pick =
                |lane: usize| Some((lane + if source_of(lane) == source { self.width } else { 0 }) as u32);
            self.shuffle_vector(merged, sources[source], &(0..self.width).map(pick).collect::<Vec<_>>())
        })
    }

    /// Three and the width have no common factor, so a field has a different lane in each record. Two blends and one
    /// permutation collect it.
    fn split_triples(&self, memory: [Value<'c>; 3]) -> [Value<'c>; 3] {
        [0, 1, 2].map(|field| {
            let has_field =
                |lane: usize| (0..3).find(|vector| (vector * self.width + lane) % 3 == field).unwrap_or(0);
            let merged = self.merge_lanes(memory, has_field);
            let order: Vec<_> =
                (0..self.width).map(|record| Some(((3 * record + field) % self.width) as u32)).collect();
            self.shuffle_vector(merged, merged, &order)
        })
    }

    fn join_triples(&self, fields: [Value<'c>; 3]) -> [Value<'c>; 3] {
        let placed = [0, 1, 2].map(|field| {
            let record_at = |lane: usize| {
                (0..self.width as u32).find(|&record| (3 * record as usize + field) % self.width == lane)
            };
            self.shuffle_vector(
                fields[field],
                fields[field],
                &(0..self.width).map(record_at).collect::<Vec<_>>(),
            )
        });
        [0, 1, 2].map(|vector| self.merge_lanes(placed, |lane| (vector * self.width + lane) % 3))
    }

    pub fn store_record(&self, place: &Location<'c>, anchor: usize, fields: &[Held<'c>]) {
        let (bytes, ty) = (place.bytes(), self.vector_type(place.ty));
        let addresses =
            self.lane_addresses(place, -(anchor as i64) * bytes, fields.len() as u64 * bytes as u64);
        let size = PIECE_BYTES / bytes as usize;
        let fields: Vec<Parts<'c>> = fields.iter().map(|field| self.vectors(field)).collect();
        let interleaves = (fields.len() == 2 || bytes < 4) && self.are_dense(place, fields.len());
        for (chunk, addresses) in addresses.chunks(self.width).enumerate() {
            let vectors: Parts<'c> = fields.iter().map(|field| self.bitcast(field[chunk], ty)).collect();
            if self.are_dense_triples(place, fields.len()) {
                for (index, vector) in (0..).zip(self.join_triples([0, 1, 2].map(|field| vectors[field]))) {
                    self.write(vector, self.plus(addresses[0], index * self.width as i64 * bytes), place);
                }
                continue;
            }
            if interleaves {
                let picks: Vec<_> = (0..fields.len() * self.width)
                    .map(|at| Some((at % fields.len(), at / fields.len())))
                    .collect();
                self.write(self.assemble(ty.element(), &vectors, &picks), addresses[0], place);
                continue;
            }
            let transposed = |(first, count): (usize, usize)| {
                (
                    first,
                    count,
                    self.transpose((0..size).map(|field| vectors[first + field.min(count - 1)]).collect()),
                )
            };
            let pieces: Vec<_> = Self::pieces(place, fields.len()).map(transposed).collect();
            for (lane, &address) in addresses.iter().enumerate() {
                for (first, count, rows) in &pieces {
                    let own: Vec<_> =
                        (0..*count).map(|field| Some((lane / size * size + field) as u32)).collect();
                    let piece = self.shuffle_vector(rows[lane % size], ty.poison(), &own);
                    self.write(piece, self.plus(address, *first as i64 * bytes), place);
                }
            }
        }
    }
}
