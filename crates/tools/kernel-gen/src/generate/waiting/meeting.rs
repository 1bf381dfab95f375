//! Masked warp calls that meet though they stand in different places.
//!
//! All lanes of a group follow one script, so their calls pair off in order. Each lane takes its own route
//! through branches, loops and functions, and every route makes the script's calls.

use super::script::{MOST_REPEATS, Step};
use crate::code::{Code, code};
use crate::generate::Generator;
use crate::generate::scope::Scope;
use crate::generate::types::Type;

/// Where a part of a route is written.
#[derive(Clone)]
struct Place {
    scope: Scope,
    /// Ways to write the group's mask.
    masks: Vec<&'static str>,
    /// How often the route may still fork or wind.
    turns: u32,
}

impl Place {
    fn after_turn(&self) -> Self {
        Self { scope: self.scope.nested(), masks: self.masks.clone(), turns: self.turns.saturating_sub(1) }
    }

    fn in_loop(&self, counter: &str, highest: u32) -> Self {
        Self { scope: self.scope.nested().with_counter(counter, highest.into()), ..self.after_turn() }
    }
}

impl Generator {
    pub(super) fn meeting(&mut self, scope: &Scope) -> Option<Code> {
        let present = self.present(scope)?;
        let groups = self.groups(scope, "here", present.is_whole_warp);
        let mut script = self.script(self.size.choose(1, 2));
        let (mut before, mut after) = (Code::default(), Code::default());
        if present.is_whole_warp && scope.may_return && !self.waiting.needs_everyone && self.chance(20) {
            self.waiting.has_returned = true;
            script.insert(self.random.usize(..script.len()), Step::Quit);
            let quits = self.condition(scope, false, 1);
            before =
                code!("const bool quits = $;\nconst u64 staying = __ballot_sync(here, !quits);\n", quits);
            if !self.waiting.relies_on_lock_step {
                after = code!("$ = staying;\n", &present.mask);
            }
        }

        let masks = [&["named"], groups.spellings].concat();
        let place = Place { scope: scope.apart(), masks, turns: self.pick(&[1, 1, 2]) };
        let routes = match groups.sides.filter(|_| self.chance(60)) {
            Some(sides) => {
                let [first, second] = sides.masks.map(|mask| {
                    self.route(
                        &Place { masks: vec![mask, mask, "named"], turns: 1, ..place.clone() },
                        &script,
                    )
                });
                code!("if ($) {\n$} else {\n$}\n", sides.is_first, first, second)
            }
            None => self.route(&place, &script),
        };
        let text = "const u64 here = $, named = $;\nu64 present = named & here;\n\
                    const u32 group_number = __builtin_ctzll(present);\n$$$";
        Some(self.rejoined(code!(text, &present.mask, groups.mask, before, routes, after)))
    }

    fn route(&mut self, place: &Place, script: &[Step]) -> Code {
        if place.turns == 0 {
            return self.straight_route(place, script);
        }
        let may_call = !script.iter().any(|step| matches!(step, Step::Quit));
        match self.random.u8(..10) {
            0..6 if may_call && self.waiting.hides_waits => self.hidden_route(place, script),
            0 | 1 if may_call => self.route_through_calls(place, script),
            2 => self.route_in_own_iteration(place, script),
            3 if script.len() > 1 => {
                let (first, second) = script.split_at(self.random.usize(1..script.len()));
                code!("$$", self.route(place, first), self.route(place, second))
            }
            _ => self.forked_route(place, script),
        }
    }

    fn routes<const N: usize>(&mut self, place: &Place, script: &[Step]) -> [Code; N] {
        std::array::from_fn(|_| self.route(&place.after_turn(), script))
    }

    /// A condition on which the lanes of a warp seldom agree.
    fn parting(&mut self, scope: &Scope) -> Code {
        match self.chance(50) {
            true => {
                code!("$", self.pick(&["lane % 2", "lane < 16", "lane % 3 == 1", "lane == 0", "tid > small"]))
            }
            false => code!("($ != (lane % 5 < 2))", self.condition(scope, false, 1)),
        }
    }

    /// A number up to `highest` on which they seldom agree.
    fn own_number(&mut self, scope: &Scope, highest: &str) -> Code {
        code!("(lane + $) % ($ + 1)", self.value(scope, Type::U32, false, 0), highest)
    }

    fn forked_route(&mut self, place: &Place, script: &[Step]) -> Code {
        let (condition, [first, second]) = (self.parting(&place.scope), self.routes(place, script));
        match self.random.u8(..8) {
            0 | 1 => {
                let (early, between) = (self.fresh_name("early"), self.filler(&place.scope));
                let text = "{\nconst bool $ = $;\nif ($) {\n$}\n$if (!$) {\n$}\n}\n";
                code!(text, &early, condition, &early, first, between, &early, second)
            }
            2 => {
                let label = self.fresh_name("met");
                code!("if ($) {\n$goto $;\n}\n{\n$}\n$:;\n", condition, first, &label, second, &label)
            }
            3 => {
                let (selector, [third]) = (self.own_number(&place.scope, "3"), self.routes(place, script));
                let text = "switch ($) {\ncase 0: {\n$break;\n}\ncase 2: {\n$break;\n}\ndefault: {\n$}\n}\n";
                code!(text, selector, first, second, third)
            }
            _ => code!("if ($) {\n$} else {\n$}\n", condition, first, second),
        }
    }

    /// Each lane follows the script in another iteration of one loop.
    fn route_in_own_iteration(&mut self, place: &Place, script: &[Step]) -> Code {
        let (turn, own) = (self.fresh_name("turn"), self.own_number(&place.scope, "2"));
        let inner = place.in_loop(&turn, 2);
        let (filler, route) = (self.filler(&inner.scope), self.route(&inner, script));
        let (hint, ending) = (self.pick(&["", "#pragma unroll 1\n"]), self.pick(&["", "break;\n"]));
        let text = "$for (u32 $ = 0, own = $; $ < 3; $++) {\n$if ($ == own) {\n$$}\n}\n";
        code!(text, hint, &turn, own, &turn, &turn, filler, &turn, route, ending)
    }

    fn route_through_calls(&mut self, place: &Place, script: &[Step]) -> Code {
        let (callee, [body]) = (self.fresh_name("callee"), self.routes(place, script));
        let other = match self.chance(50) {
            true => code!("$$();\n", self.filler(&place.scope), &callee),
            false => self.route(&place.after_turn(), script),
        };
        let (condition, after) = (self.parting(&place.scope), self.filler(&place.scope));
        let text = "{\nauto $ = [&]() __attribute__((noinline)) {\n$};\nif ($) {\n$();\n$} else {\n$}\n}\n";
        code!(text, &callee, body, condition, &callee, after, other)
    }

    /// Through a function pointer, a virtual call or recursion to a depth of the lane's own.
    fn hidden_route(&mut self, place: &Place, script: &[Step]) -> Code {
        if self.chance(35) {
            let (depth, [body]) = (self.own_number(&place.scope, "2"), self.routes(place, script));
            return code!("at_depth($, hash, [&] {\n$});\n", depth, body);
        }
        let (condition, [first, second]) = (self.parting(&place.scope), self.routes(place, script));
        let call = self.pick(&["call_by_pointer", "call_virtually"]);
        code!("$($, [&] {\n$}, [&] {\n$});\n", call, condition, first, second)
    }

    fn straight_route(&mut self, place: &Place, script: &[Step]) -> Code {
        let steps = script.iter().map(|step| {
            let step = match step {
                Step::Call(call) => {
                    let mask = self.pick(&place.masks);
                    self.call_site(&place.scope, call, mask)
                }
                Step::Repeat { times, body } => self.repeated_route(place, times, body),
                Step::Quit => code!("if (quits) {\nresult[gid] = ~hash;\nreturn;\n}\npresent &= staying;\n"),
            };
            code!("$$", self.filler(&place.scope), step)
        });
        steps.collect()
    }

    fn repeated_route(&mut self, place: &Place, times: &str, script: &[Step]) -> Code {
        if times == "2" && self.chance(40) {
            return self.routes::<2>(place, script).into_iter().collect();
        }
        let count = self.fresh_name("count");
        let inner = place.in_loop(&count, MOST_REPEATS);
        let (body, hint) = (self.route(&inner, script), self.pick(&["", "#pragma unroll 1\n"]));
        let loops = match self.random.u8(..6) {
            0 => {
                let (split, second) = (self.own_number(&place.scope, "times"), self.route(&inner, script));
                let text = "for (u32 split = $; $ < split; $++) {\n$}\nfor (; $ < times; $++) {\n$}\n";
                code!(text, split, &count, &count, body, &count, &count, second)
            }
            1 => {
                let skips = self.own_number(&place.scope, "7");
                let text =
                    "for (u32 skips = $; $ < times; skips /= 2) {\nif (skips % 2) continue;\n$$++;\n}\n";
                code!(text, skips, &count, body, &count)
            }
            2 => {
                let text = "while ($ < times) {\nfor (u32 left = 1 + lane % 2; left && $ < times; left--, $++) {\n$}\n\
                            mix(hash, $);\n}\n";
                code!(text, &count, &count, &count, body, &count)
            }
            3 => code!("$for ($ = times; $ > 0; $--) {\n$}\n", hint, &count, &count, &count, body),
            _ => code!("$for (; $ < times; $++) {\n$}\n", hint, &count, &count, body),
        };
        code!("{\nconst u32 times = $;\nu32 $ = 0;\n$}\n", times, &count, loops)
    }
}
