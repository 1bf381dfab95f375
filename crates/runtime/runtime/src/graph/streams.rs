//! Spreads a plan over streams, so that its independent branches can overlap.

use std::sync::Arc;

use rosehip_device::{DeviceKind, Marker, log};
use rustc_hash::FxHashMap;

use super::plan::{Plan, Step, Task};
use super::{Action, Work};
use crate::{Device, Error, Operation, Result, Stream, StreamKind};

/// The streams that an executable has beside the one that it is launched into, by device and lane.
#[derive(Default)]
pub(super) struct SideStreams(FxHashMap<(usize, usize), Arc<Stream>>);

/// One launch of one plan.
struct Run<'a> {
    main: &'a Arc<Stream>,
    side: &'a mut SideStreams,
    /// Where the main stream stood at the start, if any step runs elsewhere.
    start: Option<Arc<dyn Marker>>,
    forked: Vec<Arc<Stream>>,
}

/// How many branches run side by side.
fn lane_count(device: &Device) -> usize {
    match device.properties().kind {
        // The checker can only see that an edge is missing between different streams.
        _ if device.backend().is_checking() => 32,
        // One kernel already fills the cores.
        DeviceKind::Cpu => 1,
        DeviceKind::Nvidia | DeviceKind::Amd => 4,
    }
}

impl SideStreams {
    /// Submits `plan` so that it follows the work in `main`, and later work there follows it.
    pub fn submit(&mut self, plan: &Plan, main: &Arc<Stream>) -> Result<()> {
        let on_main = (main.device().ordinal(), 0);
        let lanes = lane_count(main.device());
        if lanes == 1 && plan.steps.iter().all(|step| device_of(step, main).ordinal() == on_main.0) {
            return plan.steps.iter().try_for_each(|step| self.submit_step(step, main));
        }
        let places = assign_places(plan, main, lanes);
        let start = places.iter().any(|&place| place != on_main).then(|| main.mark(false)).transpose()?;
        let mut run = Run { main, side: self, start, forked: Vec::new() };
        let submitted = run.submit_steps(plan, &places);
        run.forked.iter().try_for_each(|stream| main.wait_for(&stream.mark(false)?)).and(submitted)
    }

    fn submit_step(&mut self, step: &Step, stream: &Arc<Stream>) -> Result<()> {
        match &step.task {
            _ if !step.is_enabled => Ok(()),
            Task::Child(child) => self.submit(child, stream),
            Task::Conditional(conditional) => conditional.run(stream, |body| self.submit(body, stream)),
            Task::Own { work, .. } if step.task.is_memory_present() => submit_work(work, stream),
            Task::Own { .. } => {
                log::error("a graph copies or fills memory that has been freed");
                Err(Error::InvalidValue)
            }
        }
    }

    fn stream(&mut self, device: &'static Device, lane: usize) -> Result<Arc<Stream>> {
        let place = (device.ordinal(), lane);
        if let Some(stream) = self.0.get(&place).filter(|stream| !stream.is_destroyed()) {
            return Ok(stream.clone());
        }
        let stream = Stream::new(device, StreamKind::NonBlocking, 0)?;
        self.0.insert(place, stream.clone());
        Ok(stream)
    }
}

impl Drop for SideStreams {
    fn drop(&mut self) {
        self.0.values().for_each(Stream::destroy);
    }
}

impl Run<'_> {
    fn submit_steps(&mut self, plan: &Plan, places: &[(usize, usize)]) -> Result<()> {
        let mut is_awaited_elsewhere = vec![false; places.len()];
        for (step, place) in plan.steps.iter().zip(places) {
            step.dependencies
                .iter()
                .for_each(|&earlier| is_awaited_elsewhere[earlier] |= places[earlier] != *place);
        }
        let mut markers: Vec<Option<Arc<dyn Marker>>> = Vec::with_capacity(places.len());
        for (position, step) in plan.steps.iter().enumerate() {
            let stream = self.stream(device_of(step, self.main), places[position].1)?;
            let elsewhere = step.dependencies.iter().filter(|&&earlier| places[earlier] != places[position]);
            elsewhere
                .filter_map(|&earlier| markers[earlier].as_ref())
                .try_for_each(|done| stream.wait_for(done))?;
            self.side.submit_step(step, &stream)?;
            markers.push(is_awaited_elsewhere[position].then(|| stream.mark(false)).transpose()?);
        }
        Ok(())
    }

    fn stream(&mut self, device: &'static Device, lane: usize) -> Result<Arc<Stream>> {
        let Some(start) =
            self.start.as_ref().filter(|_| (device.ordinal(), lane) != (self.main.device().ordinal(), 0))
        else {
            return Ok(self.main.clone());
        };
        let stream = self.side.stream(device, lane)?;
        if !self.forked.iter().any(|forked| Arc::ptr_eq(forked, &stream)) {
            stream.wait_for(start)?;
            self.forked.push(stream.clone());
        }
        Ok(stream)
    }
}

/// The device and lane of each step. A step continues the lane of a dependency that no other step has
/// continued, and otherwise starts the next one.
fn assign_places(plan: &Plan, main: &Stream, lanes: usize) -> Vec<(usize, usize)> {
    let mut places: Vec<(usize, usize)> = Vec::with_capacity(plan.steps.len());
    let mut is_continued = vec![false; plan.steps.len()];
    let mut started = 0;
    for step in &plan.steps {
        let open = step.dependencies.iter().filter(|&&earlier| !is_continued[earlier]);
        let lane = match open.min_by_key(|&&earlier| places[earlier].1) {
            Some(&earlier) => {
                is_continued[earlier] = true;
                places[earlier].1
            }
            None => {
                started += 1;
                (started - 1) % lanes
            }
        };
        places.push((device_of(step, main).ordinal(), lane));
    }
    places
}

/// Only kernels, fills and event records are tied to a device.
fn device_of(step: &Step, main: &Stream) -> &'static Device {
    match &step.task {
        Task::Own { work, .. } => match &work.action {
            Action::Run(Operation::Launch(_) | Operation::Native(_) | Operation::Fill(_)) => work.device,
            Action::Record(event) => event.device(),
            _ => main.device(),
        },
        Task::Child(_) | Task::Conditional(_) => main.device(),
    }
}

fn submit_work(work: &Work, stream: &Arc<Stream>) -> Result<()> {
    match &work.action {
        Action::Run(operation) => stream.submit(operation.clone()),
        Action::Batch(operations) => {
            operations.iter().try_for_each(|operation| stream.submit(operation.clone()))
        }
        Action::Record(event) => event.submit_record(stream),
        Action::Wait(event) => event.submit_wait(stream),
        Action::Allocate(block, _) => block.allocate(),
        Action::Free(block) => block.free(),
        Action::Child(_) | Action::Conditional(_) => unreachable!("a plan holds its children as plans"),
    }
}
