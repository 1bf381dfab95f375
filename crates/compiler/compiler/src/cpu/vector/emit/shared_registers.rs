//! Shared memory as vector variables, for kernels in which every lane's address in it is known.

use std::collections::BTreeMap;

use rosehip_llvm::Value;
use rosehip_vectoriser::{Program, Words, ir};

use super::Parts;
use super::code::Code;
use super::lanes::Held;

/// By shared variable, and by the vector's number in it.
pub struct SharedRegisters<'c>(BTreeMap<(u32, i64), Value<'c>>);

/// A vector's key, and an element of it.
fn locate(code: &Code<'_, '_>, words: &Words, lane: usize) -> Option<((u32, i64), usize)> {
    let (index, width) = (words.indices[lane]?, code.width as i64);
    Some(((words.variable, index.div_euclid(width)), index.rem_euclid(width) as usize))
}

impl<'c> SharedRegisters<'c> {
    pub fn new(code: &Code<'c, '_>, program: &Program) -> Self {
        let mut types = BTreeMap::new();
        for copy in program.regions.iter().flat_map(|region| &region.copies) {
            for (&access, words) in &copy.words {
                let ty = code.vector_type(ir::Type::Int(copy.function.accessed_type(access).bits()));
                types
                    .extend((0..code.gang.lanes).filter_map(|lane| Some((locate(code, words, lane)?.0, ty))));
            }
        }
        Self(types.into_iter().map(|(key, ty)| (key, code.variable(ty))).collect())
    }

    /// Or LLVM would keep each block's values for the next.
    pub fn clear(&self, code: &Code<'c, '_>) {
        self.0.values().for_each(|&variable| _ = code.store(variable.allocated_type().zero(), variable));
    }

    pub fn load(&self, code: &Code<'c, '_>, words: &Words, ty: ir::Type) -> Held<'c> {
        let chunk = |chunk: usize| {
            let mut sources: Parts<'c> = Vec::new();
            let mut pick = |lane: usize| {
                let (key, element) = locate(code, words, lane)?;
                sources.extend((!sources.contains(&self.0[&key])).then_some(self.0[&key]));
                Some((sources.iter().position(|&source| source == self.0[&key])?, element))
            };
            let picks: Vec<_> = code.chunk_lanes(chunk).map(&mut pick).collect();
            let read = |&variable: &Value<'c>| code.bitcast(code.get(variable), code.vector_type(ty));
            code.assemble(code.scalar_type(ty), &sources.iter().map(read).collect::<Parts<'c>>(), &picks)
        };
        Held::varying(ty, (0..code.chunks()).map(chunk).collect())
    }

    /// Where several lanes write one element, the last of them wins.
    pub fn store(&self, code: &Code<'c, '_>, words: &Words, value: &Held<'c>, mask: Option<&Held<'c>>) {
        let mut targets = BTreeMap::new();
        for (lane, (key, element)) in
            (0..code.gang.lanes).filter_map(|lane| Some((lane, locate(code, words, lane)?)))
        {
            let picks = targets.entry(key).or_insert_with(|| vec![None; code.width]);
            picks[element] = Some((lane / code.width, lane % code.width));
        }
        let (vectors, masks) = (code.vectors(value), code.masks_or_all(mask));
        for (key, picks) in targets {
            let [new, active] =
                [&vectors, &masks].map(|from| code.assemble(from[0].ty().element(), from, &picks));
            let old = code.bitcast(code.get(self.0[&key]), new.ty());
            let merged = code.select(code.unpack(active, ir::Type::BOOL), new, old);
            code.store(code.bitcast(merged, self.0[&key].allocated_type()), self.0[&key]);
        }
    }
}
