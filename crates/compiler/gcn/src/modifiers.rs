//! The modifiers after an instruction's operands. Each is taken by the code that honours it, so one that is
//! left over is one that would have been ignored.

use std::ops::RangeInclusive;

use crate::Reason;

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Present,
    Number(i64),
    Name(String),
    List(Vec<i64>),
}

#[derive(Debug, Default)]
pub struct Modifiers(Vec<(String, Setting)>);

/// A byte, half or all of a register.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub offset: u64,
    pub bits: u64,
}

impl Part {
    pub const WHOLE: Self = Self { offset: 0, bits: 32 };

    pub fn half(upper: bool) -> Self {
        Self { offset: if upper { 16 } else { 0 }, bits: 16 }
    }
}

/// How the first source moves between lanes.
#[derive(Clone, Copy, Debug)]
pub enum Dpp {
    /// The control, the row and bank masks, and whether a missing source reads as zero.
    Rows([u64; 4]),
    Eights(u64),
}

/// The modifiers that take a number, which is added to a base to make the control.
const DPP_CONTROLS: [(&str, RangeInclusive<i64>, u64); 10] = [
    ("row_shl", 1..=15, 0x100),
    ("row_shr", 1..=15, 0x110),
    ("row_ror", 1..=15, 0x120),
    ("wave_shl", 1..=1, 0x12f),
    ("wave_rol", 1..=1, 0x133),
    ("wave_shr", 1..=1, 0x137),
    ("wave_ror", 1..=1, 0x13b),
    ("row_share", 0..=15, 0x150),
    ("row_newbcast", 0..=15, 0x150),
    ("row_xmask", 0..=15, 0x160),
];

impl Modifiers {
    pub fn add(&mut self, name: &str, setting: Setting) -> Result<(), Reason> {
        if self.0.iter().any(|entry| entry.0 == name) {
            return Err(format!("'{name}' is given twice"));
        }
        self.0.push((name.into(), setting));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finish(self) -> Result<(), Reason> {
        self.0.first().map_or(Ok(()), |(name, _)| Err(format!("'{name}' is not supported here")))
    }

    pub fn take(&mut self, name: &str) -> Option<Setting> {
        Some(self.0.remove(self.0.iter().position(|entry| entry.0 == name)?).1)
    }

    fn take_as<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Setting) -> Option<T>,
    ) -> Result<Option<T>, Reason> {
        self.take(name)
            .map(|setting| read(setting).ok_or_else(|| format!("'{name}' has a bad value")))
            .transpose()
    }

    pub fn flag(&mut self, name: &str) -> Result<bool, Reason> {
        Ok(self.take_as(name, |setting| (setting == Setting::Present).then_some(()))?.is_some())
    }

    pub fn number(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<Option<u64>, Reason> {
        self.take_as(name, |setting| match setting {
            Setting::Number(number) if range.contains(&number) => Some(number as u64),
            _ => None,
        })
    }

    /// The position of a modifier's value among `names`.
    pub fn choice(&mut self, name: &str, names: &[&str]) -> Result<Option<usize>, Reason> {
        self.take_as(name, |setting| names.iter().position(|&name| setting == Setting::Name(name.into())))
    }

    /// A list of numbers of `bits` bits each, packed from the lowest bit up.
    pub fn list(
        &mut self,
        name: &str,
        lengths: RangeInclusive<usize>,
        bits: u32,
    ) -> Result<Option<u64>, Reason> {
        self.take_as(name, |setting| match setting {
            Setting::List(list)
                if lengths.contains(&list.len()) && list.iter().all(|item| item >> bits == 0) =>
            {
                Some(list.iter().rev().fold(0, |packed, &item| packed << bits | item as u64))
            }
            _ => None,
        })
    }

    /// One bit for each source, then one for the destination.
    pub fn bits(&mut self, name: &str) -> Result<Option<u64>, Reason> {
        self.list(name, 1..=4, 1)
    }

    pub fn part(&mut self, name: &str) -> Result<Option<Part>, Reason> {
        let index =
            self.choice(name, &["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"])?;
        Ok(index.map(|index| match index {
            0..4 => Part { offset: 8 * index as u64, bits: 8 },
            4..6 => Part::half(index == 5),
            _ => Part::WHOLE,
        }))
    }

    /// The power of two by which `mul` or `div` scales a result.
    pub fn output_exponent(&mut self) -> Result<i64, Reason> {
        let exponent =
            |most| move |setting| (0..=most).find(|exponent| setting == Setting::Number(1 << exponent));
        match self.take_as("mul", exponent(2))? {
            Some(exponent) => Ok(exponent),
            None => Ok(-self.take_as("div", exponent(1))?.unwrap_or(0)),
        }
    }

    pub fn dpp(&mut self) -> Result<Option<Dpp>, Reason> {
        if let Some(selectors) = self.list("dpp8", 8..=8, 3)? {
            return Ok(Some(Dpp::Eights(selectors)));
        }
        let Some(control) = self.dpp_control()? else { return Ok(None) };
        let rows = self.number("row_mask", 0..=15)?.unwrap_or(15);
        let banks = self.number("bank_mask", 0..=15)?.unwrap_or(15);
        // The older spelling gives the value that is read, so both 0 and 1 switch it on.
        let reads_zero = self.number("bound_ctrl", 0..=1)?.is_some();
        self.number("fi", 0..=0)?;
        Ok(Some(Dpp::Rows([control, rows, banks, reads_zero.into()])))
    }

    fn dpp_control(&mut self) -> Result<Option<u64>, Reason> {
        for (name, range, base) in DPP_CONTROLS {
            if let Some(amount) = self.number(name, range)? {
                return Ok(Some(base + amount));
            }
        }
        for (name, control) in [("row_mirror", 0x140), ("row_half_mirror", 0x141)] {
            if self.flag(name)? {
                return Ok(Some(control));
            }
        }
        let broadcast = |setting| {
            [(15, 0x142), (31, 0x143)].into_iter().find(|entry| setting == Setting::Number(entry.0))
        };
        match self.take_as("row_bcast", broadcast)? {
            Some((_, control)) => Ok(Some(control)),
            None => self.list("quad_perm", 4..=4, 2),
        }
    }
}
