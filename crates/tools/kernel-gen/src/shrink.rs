//! Cuts a failing kernel down to the parts that make it fail.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::Kernel;
use crate::code::PartId;

/// Works from the outermost statements inwards. `still_fail` judges many candidates at once, to share a compilation.
pub fn shrink(
    mut kernel: Kernel,
    mut still_fail: impl FnMut(&[Kernel]) -> Result<Vec<bool>>,
) -> Result<Kernel> {
    for level in 0.. {
        let mut parts = BTreeSet::new();
        kernel.body.parts_at(level, &kernel.left_out, &mut parts);
        if parts.is_empty() {
            break;
        }
        let mut doubtful: Vec<PartId> = parts.into_iter().collect();
        while !doubtful.is_empty() {
            let singly: Vec<Kernel> = doubtful.iter().map(|part| without(&kernel, &[*part])).collect();
            let mut verdicts = still_fail(&singly)?.into_iter();
            doubtful.retain(|_| verdicts.next() == Some(true));
            // Parts that can each go may not all go together.
            let mut count = doubtful.len();
            while count > 1 && still_fail(&[without(&kernel, &doubtful[..count])])? != [true] {
                count /= 2;
            }
            kernel.left_out.extend(doubtful.drain(..count));
        }
    }
    Ok(kernel)
}

fn without(kernel: &Kernel, parts: &[PartId]) -> Kernel {
    let mut smaller = kernel.clone();
    smaller.left_out.extend(parts);
    smaller
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kinds, Portability, Recipe, Size};

    #[test]
    fn only_what_the_fault_needs_is_left() {
        let has_fault = |kernel: &Kernel| kernel.text("k").contains("continue;");
        let recipe = Recipe { portability: Portability::Cpu, size: Size::Full, kinds: Kinds::Plain };
        let kernels = (0..200).map(|seed| Kernel::generate(seed, recipe));
        let largest = kernels.filter(has_fault).max_by_key(|kernel| kernel.text("k").len()).unwrap();
        let shrunk =
            shrink(largest.clone(), |candidates| Ok(candidates.iter().map(has_fault).collect())).unwrap();
        assert_eq!(shrunk.text("k").matches("continue;").count(), 1);
        assert!(shrunk.text("k").len() * 5 < largest.text("k").len(), "{}", shrunk.text("k"));
    }
}
