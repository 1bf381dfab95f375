//! Ways to divide the lanes that are present into groups, each with a mask of its own.

use crate::code::{Code, code};
use crate::generate::Generator;
use crate::generate::scope::{Scope, WarpAccess};
use crate::generate::types::Type;

/// The lanes that come to a place.
pub(super) struct Present {
    pub mask: String,
    /// The warp's other lanes have returned or are about to, so a mask may name them too.
    pub is_whole_warp: bool,
}

/// Two groups with constant masks.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    pub is_first: &'static str,
    pub masks: [&'static str; 2],
}

const SIDES: [Sides; 3] = [
    Sides { is_first: "lane < 16", masks: ["0xffff", "~0xffffull"] },
    Sides { is_first: "lane < 5", masks: ["0x1f", "~0x1full"] },
    Sides { is_first: "lane % 2 == 0", masks: ["0x5555555555555555ull", "0xaaaaaaaaaaaaaaaaull"] },
];

pub(super) struct Groups {
    /// Gives each lane its group's mask. All the lanes that are present evaluate it together.
    pub mask: Code,
    /// Constants that equal the mask.
    pub spellings: &'static [&'static str],
    pub sides: Option<Sides>,
}

impl Generator {
    pub(super) fn present(&self, scope: &Scope) -> Option<Present> {
        match &scope.warp {
            WarpAccess::Masked(mask) => Some(Present { mask: mask.clone(), is_whole_warp: scope.uniform }),
            WarpAccess::LockStep if scope.uniform => {
                Some(Present { mask: "(u64)__activemask()".into(), is_whole_warp: true })
            }
            WarpAccess::LockStep | WarpAccess::None => None,
        }
    }

    /// `here` names the lanes that are present. The masks name others too only if `is_whole_warp`.
    pub(super) fn groups(&mut self, scope: &Scope, here: &str, is_whole_warp: bool) -> Groups {
        let computed = |mask| Groups { mask, spellings: &[], sides: None };
        let fixed = match self.random.u8(..10) {
            0 => {
                return computed(code!(
                    "__match_any_sync($, $ % 3)",
                    here,
                    self.value(scope, Type::U32, false, 1)
                ));
            }
            1 => return computed(code!("own_side($, $)", here, self.condition(scope, false, 1))),
            2 | 3 => {
                let width = self.pick(&["2", "4", "8", "16", "(1u << small % 5)"]);
                computed(code!("first_lanes($) << (lane & -$)", width, width))
            }
            4 | 5 => {
                let sides = self.pick(&SIDES);
                let mask = code!("$ ? $ : $", sides.is_first, sides.masks[0], sides.masks[1]);
                Groups { mask, spellings: &[], sides: Some(sides) }
            }
            // `small` is below 8, which the compiler cannot know.
            _ => Groups {
                mask: code!("$", self.pick(&["~0ull", "~0ull - small / 8"])),
                spellings: &["~0", "~0ull"],
                sides: None,
            },
        };
        if is_whole_warp && self.chance(75) { fixed } else { computed(code!("($) & $", fixed.mask, here)) }
    }

    /// Any statements, which several groups run side by side, each with its own mask.
    pub(super) fn grouped_block(&mut self, scope: &Scope) -> Option<Code> {
        let WarpAccess::Masked(here) = &scope.warp else { return None };
        let (group, groups) = (self.fresh_name("group"), self.groups(scope, here, false));
        let inner = scope.masked(&group);
        let call = self.warp_function(&inner)?;
        Some(code!("{\nu64 $ = $;\n$$}\n", &group, groups.mask, self.block(&inner), self.optional(call, "")))
    }
}
