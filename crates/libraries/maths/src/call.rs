//! One call's arguments, by name. This is the edge at which the caller's host pointers are followed.

use std::cell::{Cell, RefCell};

use crate::element::Kind;
use crate::failure::{Failure, Result, ensure};
use crate::functions::{Function, Parameter, Shape};

pub const MOST_ARGUMENTS: usize = 32;

pub struct Call {
    pub function: &'static Function,
    /// Enums have their canonical values.
    pub words: [u64; MOST_ARGUMENTS],
    result: Cell<u64>,
    /// Each parameter that points at host memory which need not outlast the call, with its bytes.
    pub borrowed: RefCell<Vec<(usize, usize)>>,
}

impl Call {
    pub fn new(function: &'static Function, given: &[u64]) -> Result<Self> {
        let mut words = [0; MOST_ARGUMENTS];
        for ((word, &given), parameter) in words.iter_mut().zip(given).zip(function.parameters) {
            let choice =
                parameter.choice.filter(|_| parameter.shape == Shape::Value && function.returns_status);
            let Some(choice) = choice else {
                *word = given;
                continue;
            };
            let (name, value) = (parameter.name, given as i32);
            let unknown = || Failure::Invalid(format!("{name} is {value}, which is no {}", choice.name));
            *word = choice.by_value(value.into()).ok_or_else(unknown)?.canonical as u64;
        }
        Ok(Self { function, words, result: Cell::new(0), borrowed: RefCell::default() })
    }

    pub fn result(&self) -> u64 {
        self.result.get()
    }

    /// For a function that returns something other than a status.
    pub fn give(&self, result: u64) {
        self.result.set(result);
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.function.parameters.iter().position(|parameter| parameter.name == name)
    }

    pub fn parameter(&self, name: &str) -> Option<&'static Parameter> {
        self.place(name).map(|place| &self.function.parameters[place])
    }

    pub fn find(&self, name: &str) -> Option<u64> {
        let constant =
            || self.function.constants.iter().find(|pair| pair.0 == name).map(|pair| pair.1 as u64);
        self.place(name).map(|place| self.words[place]).or_else(constant)
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// Zero if the function has no such argument.
    pub fn word(&self, name: &str) -> u64 {
        self.find(name).unwrap_or(0)
    }

    pub fn int(&self, name: &str) -> i64 {
        self.word(name) as i64
    }

    pub fn real(&self, name: &str) -> f64 {
        f64::from_bits(self.word(name))
    }

    pub fn size(&self, name: &str) -> Result<usize> {
        self.at_least(name, 0)
    }

    pub fn at_least(&self, name: &str, least: usize) -> Result<usize> {
        let value = self.int(name);
        ensure!(value >= least as i64, "{name} is {value}, but must be at least {least}");
        Ok(value as usize)
    }

    pub fn batch_count(&self) -> Result<usize> {
        if self.has("batchCount") { self.size("batchCount") } else { Ok(1) }
    }

    pub fn pointer(&self, name: &str) -> Result<usize> {
        ensure!(self.word(name) != 0, "{name} is null");
        Ok(self.word(name) as usize)
    }

    /// The type that the argument `name` gives, or else the function's letter.
    pub fn kind(&self, name: &str) -> Result<Kind> {
        self.find(name).map_or_else(|| Ok(Kind::of_letter(self.function.letter)), Kind::of_code)
    }

    /// The width of the integer or handle that `name` points to.
    pub fn width(&self, name: &str) -> usize {
        if self.parameter(name).is_some_and(|parameter| parameter.shape == Shape::Narrow) { 4 } else { 8 }
    }

    /// The host memory that `name` points to, which the function's manual says has this size.
    #[expect(clippy::mut_from_ref, reason = "the memory is the caller's")]
    pub fn host_bytes(&self, name: &str, bytes: usize) -> Result<&mut [u8]> {
        let address = self.pointer(name)?;
        self.borrowed.borrow_mut().extend(self.place(name).map(|place| (place, bytes)));
        // SAFETY: the program passes a valid pointer, and leaves that memory alone during the call.
        Ok(unsafe { std::slice::from_raw_parts_mut(address as *mut u8, bytes) })
    }

    pub fn read_integers(&self, name: &str, count: usize) -> Result<Vec<i64>> {
        let width = self.width(name);
        Ok(self.host_bytes(name, count * width)?.chunks(width).map(integer).collect())
    }

    pub fn write(&self, name: &str, value: u64) -> Result<()> {
        let choice = self.parameter(name).and_then(|parameter| parameter.choice);
        let own = choice.and_then(|choice| choice.by_canonical(value as i64));
        let (value, width) = (own.map_or(value, |member| member.value as u64), self.width(name));
        self.host_bytes(name, width)?.copy_from_slice(&value.to_le_bytes()[..width]);
        Ok(())
    }
}

/// The signed integer in up to eight bytes.
pub fn integer(bytes: &[u8]) -> i64 {
    let mut word = [0; 8];
    word[8 - bytes.len()..].copy_from_slice(bytes);
    i64::from_le_bytes(word) >> (64 - 8 * bytes.len())
}
