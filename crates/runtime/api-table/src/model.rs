//! The entries of the table.

/// Where CUDA numbers an enum's values anew, those that only HIP has are passed to CUDA's functions with this added.
pub const HIP_ONLY_OFFSET: u32 = 0x10000;

/// One file of the table.
pub struct Topic {
    pub name: &'static str,
    pub title: &'static str,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub name: &'static str,
    pub cuda_names: Vec<CudaName>,
    pub kind: Kind,
}

pub enum Kind {
    Constant { value: &'static str, cast: Option<Type> },
    Rename { target: &'static str },
    Opaque,
    Alias(Type),
    Callback(Vec<Parameter>),
    Enum { tag: &'static str, values: Vec<EnumValue> },
    Record { tag: &'static str, record: Record },
    Function(Function),
}

pub struct EnumValue {
    pub name: &'static str,
    pub value: &'static str,
    pub cuda_names: Vec<CudaName>,
}

#[derive(Clone)]
pub struct Record {
    /// `struct` or `union`.
    pub keyword: &'static str,
    pub fields: Vec<Field>,
}

#[derive(Clone)]
pub struct Field {
    /// Empty for an anonymous union.
    pub name: &'static str,
    pub shape: Shape,
}

#[derive(Clone)]
pub enum Shape {
    Plain(Type),
    Array(Type, &'static str),
    Bit,
    Nested(Record),
}

pub struct Function {
    pub parameters: Vec<Parameter>,
    pub result: Type,
    /// The version of the symbol in `libamdhip64`, such as `4.2`. hiprtc's functions have none.
    pub version: Option<&'static str>,
    pub per_thread_version: Option<&'static str>,
    pub declared: bool,
    pub implemented: bool,
}

pub struct Parameter {
    pub name: &'static str,
    pub ty: Type,
    pub default: Option<&'static str>,
    /// The driver API passes this pointer as an integer.
    pub is_device_address: bool,
}

/// A type, as C spells it.
#[derive(Clone, Copy)]
pub struct Type(pub &'static str);

#[derive(Clone, Copy)]
pub struct CudaName {
    pub name: &'static str,
    pub differs_in_shape: bool,
    /// CUDA's number for an enum's value, if it is not HIP's.
    pub value: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CudaApi {
    Runtime,
    Driver,
    Rtc,
}

impl Type {
    /// The type without its pointers and qualifiers.
    pub fn base(self) -> &'static str {
        let unqualified = self.0.strip_prefix("const ").unwrap_or(self.0);
        unqualified.split_once('*').map_or(unqualified, |(base, _)| base)
    }
}

impl Entry {
    /// Whether this is an enum that CUDA numbers in its own way.
    pub fn is_renumbered(&self) -> bool {
        let Kind::Enum { values, .. } = &self.kind else { return false };
        values.iter().flat_map(|value| &value.cuda_names).any(|name| name.value.is_some())
    }
}

impl CudaName {
    pub fn plain(name: &'static str) -> Self {
        Self { name, differs_in_shape: false, value: None }
    }

    pub fn api(self) -> CudaApi {
        let starts_with = |prefixes: &[&str]| prefixes.iter().any(|prefix| self.name.starts_with(prefix));
        if starts_with(&["nvrtc", "NVRTC"]) {
            CudaApi::Rtc
        } else if self.name == "cudaError_enum" {
            CudaApi::Driver
        } else if starts_with(&["cuda", "CUDA_R_", "CUDA_C_", "CUDA_IPC_"]) || !starts_with(&["cu", "CU"]) {
            CudaApi::Runtime
        } else {
            CudaApi::Driver
        }
    }
}
