//! How a value of each shape is held, and how to get from one form to another.
//!
//! | Shape | Parts |
//! |---|---|
//! | free | none |
//! | regular | its bases |
//! | regular by assumption | its bases, whether the assumption holds, its vectors |
//! | varying | its vectors |
//!
//! Without mask registers, a vector of truth values has 32 equal bits in each lane.

use rosehip_llvm::{IntPredicate, Type, Value};
use rosehip_vectoriser::{Regular, Shape, ir};

use super::Parts;
use super::code::{Code, int};

#[derive(Clone)]
pub struct Held<'c> {
    pub ty: ir::Type,
    pub shape: Shape,
    pub parts: Parts<'c>,
}

impl<'c> Held<'c> {
    pub fn varying(ty: ir::Type, parts: Parts<'c>) -> Self {
        Self { ty, shape: Shape::Varying, parts }
    }

    pub fn uniform(ty: ir::Type, value: Value<'c>) -> Self {
        Self { ty, shape: Shape::UNIFORM, parts: vec![value] }
    }

    /// Every lane's value, if the shape tells it.
    pub fn known(&self, lanes: usize) -> Option<Vec<i64>> {
        let regular = self.shape.constant(self.ty)?;
        Some((0..lanes).map(|lane| regular.low_part(lane) & ir::low_mask(self.ty.bits()) as i64).collect())
    }
}

impl<'c> Code<'c, '_> {
    pub fn chunks(&self) -> usize {
        self.gang.lanes / self.width
    }

    pub fn chunk_lanes(&self, chunk: usize) -> std::ops::Range<usize> {
        chunk * self.width..(chunk + 1) * self.width
    }

    pub fn base_count(&self, regular: &Regular) -> usize {
        if regular.per_row { self.gang.rows() } else { 1 }
    }

    /// Which of a shape's bases a lane counts from.
    pub fn base_of(&self, regular: &Regular, lane: usize) -> usize {
        if regular.per_row { lane / self.gang.row_lanes } else { 0 }
    }

    pub fn vector_type(&self, ty: ir::Type) -> Type<'c> {
        let wide_mask = ty == ir::Type::BOOL && !self.isa.mask_registers;
        self.scalar_type(if wide_mask { ir::Type::I32 } else { ty }).vector_of(self.width as u32)
    }

    pub fn part_types(&self, shape: &Shape, ty: ir::Type) -> Vec<Type<'c>> {
        let vectors = || vec![self.vector_type(ty); self.chunks()];
        let Shape::Regular(regular) = shape else {
            return if *shape == Shape::Free { Vec::new() } else { vectors() };
        };
        let bases = vec![self.scalar_type(ty); self.base_count(regular)];
        if regular.assumed { [bases, vec![self.context().i1()], vectors()].concat() } else { bases }
    }

    /// A held vector as LLVM's operations take it, and back.
    pub fn unpack(&self, vector: Value<'c>, ty: ir::Type) -> Value<'c> {
        let wide_mask = ty == ir::Type::BOOL && !self.isa.mask_registers;
        if wide_mask { self.icmp(IntPredicate::Slt, vector, vector.ty().zero()) } else { vector }
    }

    pub fn pack(&self, vector: Value<'c>, ty: ir::Type) -> Value<'c> {
        if ty == ir::Type::BOOL { self.resize_signed(vector, self.vector_type(ty)) } else { vector }
    }

    pub fn splat(&self, scalar: Value<'c>) -> Value<'c> {
        let single =
            self.insert_element(scalar.ty().vector_of(self.width as u32).poison(), scalar, self.i32(0));
        self.shuffle_vector(single, single.ty().poison(), &vec![Some(0); self.width])
    }

    /// A vector whose lanes each come from an element of one of `sources`, which may be scalars.
    /// Lanes that pick nothing are zero.
    pub fn assemble(
        &self,
        element: Type<'c>,
        sources: &[Value<'c>],
        picks: &[Option<(usize, usize)>],
    ) -> Value<'c> {
        let mut result = element.vector_of(picks.len() as u32).zero();
        for (index, &source) in sources.iter().enumerate() {
            let from_here =
                |pick: &Option<(usize, usize)>| pick.filter(|pick| pick.0 == index).map(|pick| pick.1 as u32);
            let order: Vec<Option<u32>> = picks.iter().map(from_here).collect();
            let taken: Vec<usize> = (0..picks.len()).filter(|&lane| order[lane].is_some()).collect();
            let arranged = match *taken {
                [] => continue,
                [lane] if !source.ty().is_vector() => {
                    result = self.insert_element(result, source, self.i32(lane));
                    continue;
                }
                _ if source.ty().is_vector() => self.shuffle_vector(source, source.ty().poison(), &order),
                _ => self.splat(source),
            };
            let blend = |lane: usize| Some((lane + order[lane].map_or(0, |_| picks.len())) as u32);
            result = match taken.len() == picks.len() {
                true => arranged,
                false => {
                    self.shuffle_vector(result, arranged, &(0..picks.len()).map(blend).collect::<Vec<_>>())
                }
            };
        }
        result
    }

    /// The vectors of a regular value.
    pub fn spread(&self, bases: &[Value<'c>], regular: &Regular, ty: ir::Type) -> Parts<'c> {
        let element = self.vector_type(ty).element();
        let widen =
            |&base: &Value<'c>| if ty == ir::Type::BOOL { self.resize_signed(base, element) } else { base };
        let bases: Parts<'c> = bases.iter().map(widen).collect();
        let chunk = |chunk: usize| {
            let picks: Vec<_> =
                self.chunk_lanes(chunk).map(|lane| Some((self.base_of(regular, lane), 0))).collect();
            let spread = self.assemble(element, &bases, &picks);
            if !regular.has_offsets() {
                return spread;
            }
            let offsets: Parts<'c> =
                self.chunk_lanes(chunk).map(|lane| int(element, regular.offset(lane))).collect();
            let offsets = spread.ty().const_aggregate(&offsets);
            if ty == ir::Type::BOOL { self.xor(spread, offsets) } else { self.add(spread, offsets) }
        };
        (0..self.chunks()).map(chunk).collect()
    }

    pub fn vectors(&self, held: &Held<'c>) -> Parts<'c> {
        match &held.shape {
            Shape::Free => vec![self.vector_type(held.ty).undef(); self.chunks()],
            Shape::Regular(regular) if !regular.assumed => self.spread(&held.parts, regular, held.ty),
            _ => held.parts[held.parts.len() - self.chunks()..].to_vec(),
        }
    }

    /// The first lane's value or, if `per_row`, each row's. For an assumed shape, they count only if it holds.
    pub fn bases(&self, held: &Held<'c>, per_row: bool) -> Parts<'c> {
        let first_lanes =
            (0..self.gang.lanes).step_by(if per_row { self.gang.row_lanes } else { self.gang.lanes });
        let base = |lane: usize| match &held.shape {
            Shape::Free => self.scalar_type(held.ty).zero(),
            Shape::Regular(regular) => {
                self.plus(held.parts[self.base_of(regular, lane)], regular.offset(lane))
            }
            Shape::Varying => self.extract_element(
                self.unpack(held.parts[lane / self.width], held.ty),
                self.i32(lane % self.width),
            ),
        };
        first_lanes.map(base).collect()
    }

    /// The value of a uniform.
    pub fn scalar(&self, held: &Held<'c>) -> Value<'c> {
        self.convert(held, &Shape::UNIFORM)[0]
    }

    /// Whether an assumed shape holds.
    pub fn validity(&self, held: &Held<'c>) -> Option<Value<'c>> {
        held.shape
            .regular()
            .filter(|regular| regular.assumed)
            .map(|regular| held.parts[self.base_count(regular)])
    }

    /// The parts of `held` in another shape that is true of it.
    pub fn convert(&self, held: &Held<'c>, shape: &Shape) -> Parts<'c> {
        match shape {
            _ if *shape == held.shape => held.parts.clone(),
            Shape::Free => Vec::new(),
            Shape::Varying => self.vectors(held),
            Shape::Regular(wanted) if wanted.assumed => {
                [self.assumed_form(held, wanted), self.vectors(held)].concat()
            }
            Shape::Regular(wanted) if self.validity(held).is_some() => {
                self.bases(&Held::varying(held.ty, self.vectors(held)), wanted.per_row)
            }
            Shape::Regular(wanted) => self.bases(held, wanted.per_row),
        }
    }

    /// The bases that `held` would have in the shape `wanted`, and whether it has that shape.
    pub fn assumed_form(&self, held: &Held<'c>, wanted: &Regular) -> Parts<'c> {
        let fits = held.shape == Shape::Free
            || held.shape.regular().is_some_and(|own| own.fits(wanted, self.gang, held.ty));
        let valid = self.validity(held).filter(|_| fits).unwrap_or(self.context().const_bool(fits));
        [self.bases(held, wanted.per_row), vec![valid]].concat()
    }

    pub fn bits_type(&self) -> Type<'c> {
        self.context().int(self.gang.lanes as u32)
    }

    pub fn bits_of_vector(&self, mask: Value<'c>) -> Value<'c> {
        self.bitcast(self.unpack(mask, ir::Type::BOOL), self.context().int(self.width as u32))
    }

    /// A mask with one bit for each lane.
    pub fn bits(&self, mask: &Held<'c>) -> Value<'c> {
        if mask.shape.is_uniform() {
            return self.resize_signed(self.scalar(mask), self.bits_type());
        }
        let place = |(chunk, vector): (usize, Value<'c>)| {
            let bits = self.bits_of_vector(vector);
            let first_lane = self.bits_type().const_int((chunk * self.width) as u64);
            self.shl(self.resize_unsigned(bits, self.bits_type()), first_lane)
        };
        self.vectors(mask)
            .into_iter()
            .enumerate()
            .map(place)
            .fold(self.bits_type().zero(), |all, bits| self.or(all, bits))
    }

    pub fn mask_from_bits(&self, bits: Value<'c>) -> Held<'c> {
        let chunk = |chunk: usize| {
            let own = self.lshr(bits, self.bits_type().const_int((chunk * self.width) as u64));
            let own = self.resize_unsigned(own, self.context().int(self.width as u32));
            self.pack(self.bitcast(own, self.context().i1().vector_of(self.width as u32)), ir::Type::BOOL)
        };
        Held::varying(ir::Type::BOOL, (0..self.chunks()).map(chunk).collect())
    }

    pub fn any(&self, mask: &Held<'c>) -> Value<'c> {
        if mask.shape.is_uniform() {
            return self.scalar(mask);
        }
        self.not(self.is_zero(self.fold_mask(mask, |a, b| self.or(a, b))))
    }

    pub fn all(&self, mask: &Held<'c>) -> Value<'c> {
        self.is_zero(self.not(self.fold_mask(mask, |a, b| self.and(a, b))))
    }

    fn fold_mask(&self, mask: &Held<'c>, combine: impl Fn(Value<'c>, Value<'c>) -> Value<'c>) -> Value<'c> {
        let folded = self.vectors(mask).into_iter().reduce(combine).expect("a gang has a lane");
        self.bitcast(self.unpack(folded, ir::Type::BOOL), self.context().int(self.width as u32))
    }

    pub fn blend(&self, mask: &Held<'c>, then: &[Value<'c>], otherwise: &[Value<'c>]) -> Parts<'c> {
        let choose = |(chunk, mask): (usize, Value<'c>)| {
            self.select(self.unpack(mask, ir::Type::BOOL), then[chunk], otherwise[chunk])
        };
        self.vectors(mask).into_iter().enumerate().map(choose).collect()
    }

    /// How a lane's value lies in a scratch array.
    fn stored_type(&self, ty: ir::Type) -> Type<'c> {
        match ty {
            ir::Type::Int(bits) => self.context().int(bits.next_power_of_two().max(8)),
            _ => self.scalar_type(ty),
        }
    }

    pub fn restore_type(&self, value: Value<'c>, element: Type<'c>) -> Value<'c> {
        let ty = if value.ty().is_vector() { element.vector_of(self.width as u32) } else { element };
        if element.is_int() { self.resize_unsigned(value, ty) } else { value }
    }

    /// Puts each lane's value in a scratch array, and returns a reader of one lane.
    pub fn spill(&self, held: &Held<'c>, scratch: usize) -> Box<dyn Fn(Value<'c>) -> Value<'c> + '_> {
        if held.shape.is_uniform() {
            let value = self.scalar(held);
            return Box::new(move |_| value);
        }
        if let Some(shape) = held.shape.exact().filter(|shape| !shape.per_row && held.ty.bits() >= 32)
            && let step = shape.offset(1)
            && (0..self.gang.lanes).all(|lane| shape.offset(lane) == step.wrapping_mul(lane as i64))
        {
            let base = self.bases(held, false)[0];
            return Box::new(move |lane| {
                self.add(base, self.mul(self.resize_unsigned(lane, base.ty()), int(base.ty(), step)))
            });
        }
        let (array, stored, ty) =
            (self.scratch(scratch), self.stored_type(held.ty), self.scalar_type(held.ty));
        for (chunk, vector) in self.vectors(held).into_iter().enumerate() {
            let vector = self.restore_type(self.unpack(vector, held.ty), stored);
            let store = self.store(vector, self.gep(vector.ty(), array, &[self.i32(chunk)]));
            store.set_alignment(1);
            // LLVM 22 passes two lanes on in one 64-bit register, and can then use both as the first's index.
            store.set_volatile(self.width == 2);
        }
        Box::new(move |lane| self.restore_type(self.load(stored, self.gep(stored, array, &[lane])), ty))
    }

    /// Runs `body` for each active lane in turn, on that lane's `inputs`, and collects its `results`.
    pub fn each_lane(
        &self,
        mask: Option<&Held<'c>>,
        inputs: &[Held<'c>],
        results: &[ir::Type],
        body: impl Fn(Value<'c>, &[Value<'c>]) -> Parts<'c>,
    ) -> Vec<Held<'c>> {
        if self.gang.lanes == 1 {
            let inputs: Parts<'c> = inputs.iter().map(|input| self.scalar(input)).collect();
            return results
                .iter()
                .zip(body(self.i32(0), &inputs))
                .map(|(&ty, result)| Held::uniform(ty, result))
                .collect();
        }
        let readers: Vec<_> =
            inputs.iter().enumerate().map(|(index, input)| self.spill(input, index)).collect();
        let outputs: Vec<_> = (0..results.len()).map(|index| self.scratch(inputs.len() + index)).collect();
        let run = |lane: Value<'c>| {
            let inputs: Parts<'c> = readers.iter().map(|read| read(lane)).collect();
            for ((&ty, &array), result) in results.iter().zip(&outputs).zip(body(lane, &inputs)) {
                let stored = self.stored_type(ty);
                self.store(self.restore_type(result, stored), self.gep(stored, array, &[lane]));
            }
        };
        match mask {
            Some(mask) => self.repeat([self.bits(mask)], |[left]| {
                let lane =
                    self.intrinsic("llvm.cttz", &[left.ty()], &[left, self.context().const_bool(true)]);
                run(self.resize_unsigned(lane, self.context().i64()));
                let left = self.and(left, self.plus(left, -1));
                ([left], self.not(self.is_zero(left)))
            }),
            None => self.repeat([self.context().const_i64(0)], |[first]| {
                let unrolled = self.gang.lanes.min(4) as i64;
                (0..unrolled).for_each(|step| run(self.plus(first, step)));
                let next = self.plus(first, unrolled);
                ([next], self.icmp(IntPredicate::Ne, next, self.context().const_i64(self.gang.lanes as u64)))
            }),
        };
        results.iter().zip(outputs).map(|(&ty, array)| self.unspill(array, ty)).collect()
    }

    fn unspill(&self, array: Value<'c>, ty: ir::Type) -> Held<'c> {
        let stored = self.stored_type(ty).vector_of(self.width as u32);
        let chunk = |chunk: usize| {
            let vector = self.load(stored, self.gep(stored, array, &[self.i32(chunk)]));
            vector.set_alignment(1);
            self.pack(self.restore_type(vector, self.scalar_type(ty)), ty)
        };
        Held::varying(ty, (0..self.chunks()).map(chunk).collect())
    }
}
