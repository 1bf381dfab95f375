//! Puts what has gone wrong into words.

use std::collections::HashMap;
use std::ffi::CStr;
use std::ops::Range;
use std::sync::atomic::Ordering;

use rosehip_code_object::cpu_abi::check::{Site, misuse, site_flags::*};
use rosehip_cpu_device::{coordinates, readable};
use rosehip_device::native::Operand;
use rosehip_device::{Address, MemoryKind};

use super::block::Waiting;
use super::copies::Pending;
use super::objects::{Misuse, Object, Objects, SharedVariable};
use super::race::Race;
use crate::Checker;
use crate::finding::{Finding, Kind, Label, Severity, Stack, Thread};
use crate::memory::{Allocation, Caller, Origin, Record};
use crate::order::{Operation, Owner, Viewpoint, Work};

pub struct Access<'a> {
    pub thread: u32,
    pub site: &'a Site,
    pub range: Range<Address>,
}

impl Access<'_> {
    #[inline]
    pub fn is_aligned(&self) -> bool {
        self.range.start & (self.site.alignment as usize - 1) == 0
    }
}

pub enum Problem {
    Misuse(Misuse),
    /// Outside a local variable or a constant.
    OutsideKnown(Range<Address>),
    Misaligned(Object),
    Unwritten(Object),
    Race(Object, Race),
    NotFromHeap,
}

/// What is wrong with an operand of native work.
pub enum OperandProblem<'a> {
    Unknown,
    Freed(&'a Allocation),
    Outside(&'a Allocation),
    Unwritten(&'a Allocation, Address),
}

pub fn site_stack(site: &Site) -> Stack {
    // SAFETY: a site's places are a C string in its unit.
    Stack::parse(&unsafe { CStr::from_ptr(site.places) }.to_string_lossy())
}

/// A kind, and two numbers that tell its findings apart.
type Key = (Kind, usize, u64);

/// Counts repeats by itself, since putting each into words would make a faulty kernel crawl.
pub struct Reporter {
    checker: &'static Checker,
    /// A finding's number, and its repeats.
    seen: HashMap<(Severity, Key), (usize, u64)>,
}

impl Drop for Reporter {
    fn drop(&mut self) {
        self.seen.values().for_each(|&(number, repeats)| self.checker.log.repeat(number, repeats));
    }
}

impl Reporter {
    pub fn new(checker: &'static Checker) -> Self {
        Self { checker, seen: HashMap::new() }
    }

    fn report(&mut self, key: Key, describe: impl FnOnce() -> (String, Vec<Label>)) {
        self.report_as(Severity::Error, key, describe);
    }

    fn report_as(&mut self, severity: Severity, key: Key, describe: impl FnOnce() -> (String, Vec<Label>)) {
        self.seen.entry((severity, key)).and_modify(|(_, repeats)| *repeats += 1).or_insert_with(|| {
            let (message, labels) = describe();
            (self.checker.log.report(Finding { kind: key.0, severity, message, labels }), 0)
        });
    }

    pub fn access(&mut self, view: &Viewpoint, objects: &Objects, access: &Access<'_>, problem: Problem) {
        let (checker, flags) = (self.checker, access.site.flags);
        let kind = match &problem {
            Problem::Misuse(Misuse::Outside(_) | Misuse::Unmapped) | Problem::NotFromHeap => {
                Kind::GlobalOutOfBounds
            }
            Problem::Misuse(Misuse::OutsideShared(_)) => Kind::SharedOutOfBounds,
            Problem::Misuse(Misuse::Freed(_)) => Kind::UseAfterFree,
            Problem::Misuse(Misuse::Null) => Kind::NullPointer,
            Problem::Misuse(Misuse::Host) => Kind::HostPointer,
            Problem::OutsideKnown(_) if flags & LOCAL != 0 => Kind::LocalOutOfBounds,
            Problem::OutsideKnown(_) => Kind::GlobalOutOfBounds,
            Problem::Misaligned(_) => Kind::MisalignedAccess,
            Problem::Unwritten(Object::Shared(_)) => Kind::UninitialisedSharedRead,
            Problem::Unwritten(_) => Kind::UninitialisedGlobalRead,
            Problem::Race(Object::Shared(_), _) => Kind::SharedRace,
            Problem::Race(_, race) if view.owner_of(race.other.tick()).operation() == view.operation.id => {
                Kind::GlobalRace
            }
            Problem::Race(..) => Kind::StreamRace,
        };
        let race = if let Problem::Race(_, race) = &problem { Some(race) } else { None };
        let other = race.map_or(0, |race| race_key(view, race.other));
        let is_doubted = |race: &Race| race.excuse.is_some() || is_rough(checker, view, race.other);
        let severity = if race.is_some_and(is_doubted) { Severity::Warning } else { Severity::Error };
        self.report_as(severity, (kind, std::ptr::from_ref(access.site) as usize, other), || {
            let text = verb(flags & READS != 0, flags & WRITES != 0, flags & ATOMIC != 0);
            let thread = thread(&view.operation, view.owner, access.thread);
            let mut labels = vec![Label { text: text.clone(), thread, stack: site_stack(access.site) }];
            let what = if access.range.is_empty() {
                text
            } else {
                format!("{text} of {}", bytes(access.range.len()))
            };
            let explainer = Explainer { checker, view, objects, access, what };
            (explainer.explain(&problem, &mut labels), labels)
        });
    }

    pub fn misuse(&mut self, view: &Viewpoint, rank: u32, site: &Site, flaw: u32) {
        let kind = if flaw == misuse::UNSET_LOCAL { Kind::UninitialisedLocal } else { Kind::WarpMask };
        // AMD's GPUs give zero for an absent lane.
        let is_harmless = flaw >= misuse::ABSENT_LANE && site.flags & IN_LOCK_STEP != 0;
        let severity = if is_harmless { Severity::Warning } else { Severity::Error };
        self.report_as(severity, (kind, std::ptr::from_ref(site) as usize, flaw.into()), || {
            let (text, message) = match flaw {
                misuse::UNSET_LOCAL => {
                    ("used", "a value comes from a local variable that nothing has set".into())
                }
                misuse::CALLER_NOT_IN_MASK => {
                    ("called", "a warp function's mask does not name its caller".into())
                }
                _ => {
                    let line = flaw - misuse::ABSENT_LANE;
                    (
                        "used",
                        format!("a value comes from a lane that took no part in the shuffle at line {line}"),
                    )
                }
            };
            (message, vec![in_block(view, text, rank, site)])
        });
    }

    pub fn unawaited_copy(&mut self, view: &Viewpoint, read: &Access<'_>, copy: Pending) {
        self.report((Kind::UnawaitedCopy, std::ptr::from_ref(read.site) as usize, copy.site as u64), || {
            // SAFETY: the site lies in the running kernel's unit.
            let copied = in_block(view, "copied", copy.thread, unsafe { &*copy.site });
            let message = "shared memory is read before a wait for the asynchronous copy to it";
            (message.into(), vec![in_block(view, "read", read.thread, read.site), copied])
        });
    }

    pub fn divergent_barrier(&mut self, view: &Viewpoint, barriers: &mut [Waiting]) {
        // The branch that fewer threads took is the likelier mistake.
        barriers.sort_by_key(|waiting| (waiting.count, waiting.first));
        let sites = barriers.iter().fold(0, |sum: u64, waiting| sum.rotate_left(17) ^ waiting.site as u64);
        self.report((Kind::DivergentBarrier, 0, sites), || {
            let label = |waiting: &Waiting| Label {
                text: if waiting.count == 1 {
                    "1 thread waits".into()
                } else {
                    format!("{} threads wait", waiting.count)
                },
                thread: thread(&view.operation, view.owner, waiting.first),
                // SAFETY: the site lies in the running kernel's unit.
                stack: site_stack(unsafe { &*waiting.site }),
            };
            ("the threads of a block wait at different barriers".into(), barriers.iter().map(label).collect())
        });
    }

    pub fn transfer_race(
        &mut self,
        view: &Viewpoint,
        allocation: &Allocation,
        address: Address,
        records: [Record; 2],
    ) {
        let checker = self.checker;
        let kind =
            if matches!(view.operation.work, Work::Host(_)) { Kind::HostRace } else { Kind::StreamRace };
        // The host's first access to a page that a launch has used is seldom to a word that it skipped.
        let is_doubted = kind == Kind::StreamRace && is_rough(checker, view, records[1]);
        let severity = if is_doubted { Severity::Warning } else { Severity::Error };
        self.report_as(severity, (kind, 0, race_key(view, records[1])), || {
            let mut labels = records.map(|record| recorded(checker, view, record)).to_vec();
            labels.extend(history(allocation));
            (race_message(kind, &at(address, &allocation.range, &name(allocation))), labels)
        });
    }

    pub fn unordered_free(&mut self, view: &Viewpoint, allocation: &Allocation, access: Record) {
        let checker = self.checker;
        self.report((Kind::UseAfterFree, 0, race_key(view, access)), || {
            let message =
                format!("{} is freed in a stream that does not wait for this use", name(allocation));
            (message, [vec![recorded(checker, view, access)], history(allocation)].concat())
        });
    }

    pub fn operand(&mut self, view: &Viewpoint, job: &str, operand: &Operand, problem: OperandProblem<'_>) {
        let place = |address, allocation: &Allocation| at(address, &allocation.range, &name(allocation));
        let (address, size) = (operand.address, bytes(operand.span().len()));
        let (kind, allocation, text) = match problem {
            OperandProblem::Unknown => {
                (Kind::HostPointer, None, format!("at {address:#x}, which is not a device's memory"))
            }
            OperandProblem::Freed(it) => {
                (Kind::UseAfterFree, Some(it), format!("{}, which has been freed", place(address, it)))
            }
            OperandProblem::Outside(it) => {
                (Kind::GlobalOutOfBounds, Some(it), format!("over {size} {}", place(address, it)))
            }
            OperandProblem::Unwritten(it, byte) => {
                let text = format!("{}, which nothing has written", place(byte, it));
                (Kind::UninitialisedGlobalRead, Some(it), text)
            }
        };
        self.report((kind, address, 0), || {
            let called =
                Label { text: "called".into(), thread: None, stack: view.operation.work.call().stack() };
            let labels = [vec![called], allocation.map(history).unwrap_or_default()].concat();
            (format!("{job} uses `{}` {text}", operand.name.get()), labels)
        });
    }

    pub fn transfer_after_free(&mut self, view: &Viewpoint, allocation: &Allocation) {
        self.report((Kind::UseAfterFree, allocation.range.start, 0), || {
            let used = Label { text: "used".into(), thread: None, stack: view.operation.work.call().stack() };
            let message = format!("a copy or fill of {}, which has been freed", name(allocation));
            (message, [vec![used], history(allocation)].concat())
        });
    }
}

/// Whether a record only says that its word lies among those that a screened launch accessed.
fn is_rough(checker: &Checker, view: &Viewpoint, record: Record) -> bool {
    let owner = view.owner_of(record.tick()).operation();
    owner != view.operation.id
        && checker.timeline.operation(owner).is_some_and(
            |operation| matches!(&operation.work, Work::Launch(launch) if launch.was_screened.load(Ordering::Relaxed)),
        )
}

fn in_block(view: &Viewpoint, text: &str, rank: u32, site: &Site) -> Label {
    Label { text: text.into(), thread: thread(&view.operation, view.owner, rank), stack: site_stack(site) }
}

fn race_key(view: &Viewpoint, other: Record) -> u64 {
    u64::from(view.owner_of(other.tick()).operation()) << 32 | u64::from(other.site())
}

struct Explainer<'a> {
    checker: &'static Checker,
    view: &'a Viewpoint,
    objects: &'a Objects,
    access: &'a Access<'a>,
    /// Such as "write of 4 bytes".
    what: String,
}

impl Explainer<'_> {
    fn explain(&self, problem: &Problem, labels: &mut Vec<Label>) -> String {
        let (what, address) = (&self.what, self.access.range.start);
        let mut global = |allocation: &Allocation| {
            labels.extend(history(allocation));
            at(address, &allocation.range, &name(allocation))
        };
        let shared = |index: usize| {
            let variable = &self.objects.shared_variables[index];
            at(address, &variable.range, &shared_name(variable))
        };
        let mut place = |object: &Object| match object {
            Object::Global(allocation, _) => global(allocation),
            Object::Shared(index) => shared(*index),
            Object::Unwatched => format!("at {address:#x}"),
        };
        match problem {
            Problem::Misaligned(object) => {
                format!(
                    "{what} {}, where the address must be a multiple of {}",
                    place(object),
                    self.access.site.alignment
                )
            }
            Problem::Unwritten(object) => format!("{what} {}, which nothing has written", place(object)),
            Problem::Race(object, Race { other, excuse, .. }) => {
                let place = place(object) + &excuse.map(|excuse| format!("; {excuse}")).unwrap_or_default();
                labels.insert(1, recorded(self.checker, self.view, *other));
                let same_launch = self.view.owner_of(other.tick()).operation() == self.view.operation.id;
                race_message(if same_launch { Kind::GlobalRace } else { Kind::StreamRace }, &place)
            }
            Problem::Misuse(Misuse::Outside(allocation)) => format!("{what} {}", global(allocation)),
            Problem::Misuse(Misuse::Freed(allocation)) => {
                format!("{what} {}, which has been freed", global(allocation))
            }
            Problem::Misuse(Misuse::OutsideShared(index)) => format!("{what} {}", shared(*index)),
            Problem::Misuse(Misuse::Null) => format!("{what} through a null pointer, at {address:#x}"),
            Problem::Misuse(Misuse::Host) => {
                format!("{what} at {address:#x}, in host memory that is neither pinned nor registered")
            }
            Problem::Misuse(Misuse::Unmapped) => format!("{what} at {address:#x}, where there is no memory"),
            Problem::OutsideKnown(bounds) => {
                let object =
                    if self.access.site.flags & LOCAL != 0 { "a local variable" } else { "a constant" };
                format!("{what} {}", at(address, bounds, &format!("{object} of {}", bytes(bounds.len()))))
            }
            Problem::NotFromHeap => {
                format!("free of {address:#x}, which is not from a kernel's malloc or new")
            }
        }
    }
}

fn race_message(kind: Kind, place: &str) -> String {
    match kind {
        Kind::StreamRace => format!("no stream order, event or graph edge orders two accesses {place}"),
        Kind::HostRace => format!("the host does not wait for a command that uses the memory {place}"),
        _ => format!("no barrier or fence orders two accesses {place}"),
    }
}

fn verb(reads: bool, writes: bool, atomic: bool) -> String {
    let verb = match (reads, writes) {
        (true, true) => return "atomic update".into(),
        (true, false) => "read",
        (false, true) => "write",
        (false, false) => "free",
    };
    if atomic { format!("atomic or volatile {verb}") } else { verb.into() }
}

fn bytes(count: usize) -> String {
    if count == 1 { "1 byte".into() } else { format!("{count} bytes") }
}

fn at(address: Address, object: &Range<Address>, name: &str) -> String {
    format!("at offset {} of {name}", address.wrapping_sub(object.start) as isize)
}

fn name(allocation: &Allocation) -> String {
    let kind = match &allocation.origin {
        Origin::Runtime(MemoryKind::Device) => "an allocation",
        Origin::Runtime(MemoryKind::Pinned) => "a pinned allocation",
        Origin::Runtime(MemoryKind::Managed) => "a managed allocation",
        Origin::Heap => "a kernel's allocation",
        Origin::Registered => "registered host memory",
        Origin::Variable(name) => {
            return format!("`{name}`, a variable of {}", bytes(allocation.range.len()));
        }
    };
    format!("{kind} of {}", bytes(allocation.range.len()))
}

fn shared_name(variable: &SharedVariable) -> String {
    let size = bytes(variable.range.len());
    match variable.name.as_ref().and_then(|name| name.rsplit("::").next()) {
        Some(name) => format!("`{name}`, a shared variable of {size}"),
        None => format!("the launch's dynamic shared memory of {size}"),
    }
}

/// Where an allocation was freed and made.
fn history(allocation: &Allocation) -> Vec<Label> {
    let made = if allocation.origin == Origin::Registered { "registered" } else { "allocated" };
    let steps = allocation
        .freed_by
        .get()
        .map(|caller| ("freed", caller))
        .into_iter()
        .chain([(made, &allocation.allocated_by)]);
    let known = steps.filter(|(_, caller)| !matches!(caller, Caller::Nobody));
    known.map(|(text, caller)| Label { text: text.into(), thread: None, stack: caller.stack() }).collect()
}

fn thread(operation: &Operation, owner: Owner, thread: u32) -> Option<Thread> {
    let Work::Launch(launch) = &operation.work else { return None };
    let (block, thread) = (coordinates(owner.block(), launch.grid), coordinates(thread.into(), launch.block));
    Some(Thread { kernel: readable(launch.kernel.name()), block, thread })
}

/// Describes an access from its record.
fn recorded(checker: &Checker, view: &Viewpoint, record: Record) -> Label {
    let owner = view.owner_of(record.tick());
    let text = verb(!record.writes(), record.writes(), record.is_atomic());
    let Some(operation) = checker.timeline.operation(owner.operation()) else {
        return Label { text, thread: None, stack: Stack::UNKNOWN };
    };
    let (text, stack) = match &operation.work {
        Work::Launch(launch) => {
            let stack = launch.site(record.site()).map_or(Stack::UNKNOWN, site_stack);
            if launch.was_screened.load(Ordering::Relaxed) {
                let text =
                    format!("{text} of this or nearby memory by kernel {}", readable(launch.kernel.name()));
                return Label { text, thread: None, stack };
            }
            (text, stack)
        }
        Work::Copy(call) => (format!("{text} by a copy"), call.stack()),
        Work::Native(job, call) => (format!("{text} by {job}"), call.stack()),
        Work::Callback(call) => (text, call.stack()),
        Work::Host(call) => {
            (format!("{} by the host", verb(!record.writes(), record.writes(), false)), call.stack())
        }
        Work::Fill(call) => (format!("{text} by a fill"), call.stack()),
    };
    Label { text, thread: thread(&operation, owner, record.thread()), stack }
}

pub fn report_leaks(checker: &Checker) {
    for allocation in checker.allocations.live() {
        if matches!(allocation.origin, Origin::Runtime(_) | Origin::Heap)
            && !allocation.forgiven.load(Ordering::Relaxed)
        {
            let message = format!("{} is never freed", name(&allocation));
            let labels = history(&allocation);
            checker.log.report(Finding { kind: Kind::Leak, severity: Severity::Error, message, labels });
        }
    }
}

pub fn report_host_access(checker: &Checker, allocation: &Allocation, address: Address, stack: Stack) {
    let message = format!(
        "the host accesses device memory directly, {}",
        at(address, &allocation.range, &name(allocation))
    );
    let labels = [vec![Label { text: "accessed".into(), thread: None, stack }], history(allocation)].concat();
    checker.log.report(Finding { kind: Kind::HostAccess, severity: Severity::Error, message, labels });
}
