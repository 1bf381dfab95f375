//! CUDA programs that run instructions of the table. Each reads its sources from its input and prints its results,
//! as columns of 64-bit words.

use std::collections::HashSet;

use rosehip_ptx::{Instruction, Kind, Slot, Type, matrix, table};

use crate::values::{Column, Range, SAMPLES, element_of, mask, mix};

/// They give no value, or one that is the machine's own. `tests/ptx` has programs that use them.
#[rustfmt::skip]
const WITHOUT_VALUES: &[&str] = &[
    "activemask", "applypriority", "bar", "barrier", "brkpt", "cp", "createpolicy", "cvta", "discard", "fence",
    "getctarank", "griddepcontrol", "isspacep", "mapa", "mbarrier", "membar", "nanosleep", "pmevent", "prefetch",
    "prefetchu", "trap",
];
const CASES_IN_KERNEL: usize = 16;
const HARNESS: &str = include_str!("harness.cu");

pub struct Case {
    pub instruction: Instruction,
    /// The instruction, with its operands named by their types.
    pub label: String,
    /// The type of each column that it writes.
    pub results: Vec<Type>,
    /// Where `IN` stands for each of the `sources` in turn.
    code: String,
    sources: Vec<Column>,
}

/// Up to `most` variants of each form. Fewer are the first of more.
pub fn cases(most: usize) -> Vec<Case> {
    let is_wanted = |own: &Instruction| {
        let is_idle = own.opcode().starts_with('%') || WITHOUT_VALUES.contains(&own.opcode());
        // These may not read what the kernel has written.
        let is_read_only = own.opcode() == "ldu" || own.has("nc");
        let packs_bytes = own.opcode() == "mov" && slots(own).any(|slot| slot.ty.bits == 8);
        !(is_idle || is_read_only || packs_bytes || own.has("L2::cache_hint") || own.has("mmio"))
    };
    let sample = |form: &'static table::Form| {
        let mut variants: Vec<_> = form.variants().filter(is_wanted).zip(0..).collect();
        variants.sort_by_cached_key(|&(_, number)| mix(number));
        // First come those that bring a modifier or a type that has not yet been seen.
        let mut seen = HashSet::new();
        let mut is_new =
            |own: &Instruction| own.modifiers.iter().filter(|&&word| seen.insert(word)).count() > 0;
        let (new, others): (Vec<_>, Vec<_>) = variants.into_iter().partition(|(own, _)| is_new(own));
        new.into_iter().chain(others).take(most).map(|(own, number)| Case::new(own, mix(number + 1)))
    };
    let mut labels = HashSet::new();
    table::all().flat_map(sample).filter(|case| labels.insert(case.label.clone())).collect()
}

fn slots(instruction: &Instruction) -> impl Iterator<Item = Slot> {
    let signature = instruction.signature();
    signature.results.into_iter().chain(signature.sources)
}

/// The source and the input of one program.
pub fn program(cases: &[Case]) -> (String, Vec<u8>) {
    let (mut columns, mut results) = (Vec::new(), 0);
    let (mut kernels, mut launches) = (String::new(), String::new());
    for (number, cases) in cases.chunks(CASES_IN_KERNEL).enumerate() {
        kernels += &format!("KERNEL(kernel{number})\n");
        launches += &format!("  LAUNCH(kernel{number}, {results});\n");
        for case in cases {
            let mut code = case.code.clone();
            for source in &case.sources {
                let known = columns.iter().position(|column| column == source);
                columns.extend(known.is_none().then_some(*source));
                code =
                    code.replacen("IN", &format!("in[{}]", known.unwrap_or(columns.len() - 1) * SAMPLES), 1);
            }
            kernels += &format!("  {{ {code} }}\n");
            results += case.results.len();
        }
        kernels += "}\n";
    }
    let source = format!(
        "constexpr int SAMPLES = {SAMPLES}, INPUTS = {}, RESULTS = {results};\n{HARNESS}",
        columns.len()
    );
    let input =
        columns.iter().flat_map(|column| (0..SAMPLES).flat_map(|sample| column.word(sample).to_le_bytes()));
    (source.replace("// KERNELS\n", &kernels).replace("// LAUNCHES\n", &launches), input.collect())
}

/// One `asm` statement as it is put together.
#[derive(Default)]
struct Statement {
    before: String,
    after: String,
    outputs: Vec<String>,
    inputs: Vec<String>,
    declarations: String,
    results: Vec<Type>,
    sources: Vec<Column>,
}

fn register(ty: Type) -> (char, &'static str) {
    match ty.bits {
        8 | 16 => ('h', "u16"),
        1 | 32 => ('r', "u32"),
        _ => ('l', "u64"),
    }
}

impl Statement {
    fn output(&mut self, ty: Type) -> String {
        let (number, (letter, name)) = (self.outputs.len(), register(ty));
        self.declarations += &format!("{name} d{number}; ");
        self.outputs.push(format!("\"={letter}\"(d{number})"));
        self.results.push(ty);
        format!("%{number}")
    }

    fn input(&mut self, letter: char, value: &str) -> String {
        self.inputs.push(format!("\"{letter}\"({value})"));
        format!("%{}", self.outputs.len() + self.inputs.len() - 1)
    }

    fn column(&mut self, ty: Type, column: Column) -> String {
        let (letter, name) = register(ty);
        self.sources.push(column);
        self.input(letter, &format!("{name}(IN{})", if ty.bits == 1 { " & 1" } else { "" }))
    }

    fn result(&mut self, ty: Type) -> String {
        let name = format!("d{}", self.outputs.len());
        let after = match ty.bits {
            1 => format!("selp.u32 {}, 1, 0, {name}; ", self.output(ty)),
            128 => format!(
                "mov.b128 {{{}, {}}}, {name}; ",
                self.output(element_of(ty)),
                self.output(element_of(ty))
            ),
            _ => return self.output(ty),
        };
        self.before += &format!(".reg .{} {name}; ", ty.name);
        self.after += &after;
        name
    }

    fn source(&mut self, ty: Type, column: Column) -> String {
        let (name, value) = (format!("s{}", self.inputs.len()), self.column(ty, column));
        let before = match ty.bits {
            1 => format!("setp.ne.u32 {name}, {value}, 0;"),
            128 => format!("mov.b128 {name}, {{{value}, {}}};", self.column(ty, column)),
            _ => return value,
        };
        self.before += &format!(".reg .{} {name}; {before} ", ty.name);
        name
    }
}

impl Case {
    /// What went into a result, for a report.
    pub fn sources_of(&self, result: usize) -> Vec<u64> {
        let bits = |column: &Column| Type::named(column.element).unwrap().bits.max(32);
        self.sources.iter().take(4).map(|column| column.word(result % SAMPLES) & mask(bits(column))).collect()
    }

    fn new(instruction: Instruction, seed: u64) -> Self {
        let (signature, opcode) = (instruction.signature(), instruction.opcode());
        let is_product = opcode == "mma" || instruction.has("mma");
        let element = |role: &str| matrix::fragment(&instruction, role).element;
        let (mut statement, word) = (Statement::default(), Type::named("u32").unwrap());
        let (mut operands, mut names) = (Vec::new(), Vec::new());
        for slot in signature.each_result() {
            if slot.kind == Kind::Carry {
                let carry = statement.output(word);
                statement.after += &format!("addc.u32 {carry}, 0, 0; ");
            } else {
                let is_halves = is_product && element("D").name == "f16";
                operands.push(statement.result(if is_halves {
                    Type::named("f16x2").unwrap()
                } else {
                    slot.ty
                }));
                names.push(slot.ty.name.to_owned());
            }
        }
        let (mut place, mut memory) = (0, None);
        for (index, slot) in
            signature.sources.iter().enumerate().filter(|(_, slot)| slot.kind != Kind::Selectors)
        {
            let is_last = index + 1 == signature.sources.len();
            for _ in 0..slot.count {
                let (ty, range) = match (opcode, index) {
                    _ if is_product => (element(["A", "B", "C"][index]), Range::Small),
                    ("sin" | "cos", _) => (slot.ty, Range::Angle),
                    ("fns", 1) => (slot.ty, Range::BitNumber),
                    _ => (element_of(slot.ty), Range::Any),
                };
                let column = Column { element: ty.name, range, place };
                place += 1;
                let operand = match slot.kind {
                    Kind::Carry => {
                        let carry = statement.column(slot.ty, column);
                        statement.before += &format!(".reg .u32 sum; add.cc.u32 sum, {carry}, -1; ");
                        continue;
                    }
                    Kind::Immediate => (seed % 256).to_string(),
                    Kind::Address => {
                        let space = if instruction.is_shared() || opcode.ends_with("matrix") {
                            "shared"
                        } else {
                            "global"
                        };
                        let start = format!(
                            "{space}{}",
                            if opcode == "wmma" { " - 4 * (threadIdx.x % 32)" } else { "" }
                        );
                        memory = Some(space);
                        match slot.ty.bits {
                            32 => statement.input('r', &format!("u32(__cvta_generic_to_shared({start}))")),
                            _ => statement.input('l', &start),
                        }
                    }
                    _ if is_last && ["shfl", "vote", "match", "redux", "elect"].contains(&opcode) => {
                        "-1".into()
                    }
                    _ if opcode == "wmma" && !slot.in_braces => stride(&instruction).to_string(),
                    _ => statement.source(slot.ty, column),
                };
                let is_literal = operand.parse::<i32>().is_ok();
                names.push(if is_literal { operand.clone() } else { slot.ty.name.into() });
                operands.push(operand);
            }
        }
        if signature.sources.first().is_some_and(|slot| slot.kind == Kind::Selectors) {
            for (place, selector) in selectors(&instruction, operands.len(), seed).into_iter().enumerate() {
                operands[place] += &selector;
                names[place] += &selector;
            }
        }
        let [text, label] = [operands, names].map(|words| {
            let mut words = words.into_iter();
            instruction.write(|_| words.next().unwrap())
        });
        let Statement { before, after, outputs, inputs, declarations, mut results, mut sources } = statement;
        let [outputs, inputs] = [outputs, inputs].map(|operands| operands.join(", "));
        let clobber = if memory.is_some() { " : \"memory\"" } else { "" };
        let mut code =
            format!("asm volatile(\"{{ {before}{text} {after}}}\" : {outputs} : {inputs}{clobber}); ");
        code += &(0..results.len()).map(|number| format!("OUT(d{number}); ")).collect::<String>();
        if let Some(space) = memory {
            let ty = element_of(instruction.types().last().unwrap());
            let words = if opcode == "wmma" { 4 } else { 2 };
            sources.splice(
                0..0,
                [0, 7, 8, 9][..words].iter().map(|&place| Column {
                    element: ty.name,
                    range: Range::Any,
                    place,
                }),
            );
            let fill: String = (0..words).map(|word| format!("{space}[{word}] = IN; ")).collect();
            code = format!("{fill}__syncwarp(); {code}__syncwarp(); ");
            if !(opcode.starts_with("ld") || instruction.has("load")) {
                code += &(0..words).map(|word| format!("OUT({space}[{word}]); ")).collect::<String>();
                results.extend(vec![ty; words]);
            }
        }
        Self { code: declarations + &code, instruction, label, results, sources }
    }
}

/// The least that a tile may have, which is at least 16 bytes.
fn stride(instruction: &Instruction) -> u32 {
    use matrix::Axis::{K, M, N};
    let fragment = matrix::fragment(instruction, "fragment");
    let axes = if instruction.has("a") {
        [K, M]
    } else if instruction.has("b") {
        [N, K]
    } else {
        [N, M]
    };
    fragment.extent(axes[usize::from(instruction.has("col"))]).max(128 / fragment.element.bits)
}

/// Suffixes for the result and the first two sources of a video instruction.
fn selectors(instruction: &Instruction, operands: usize, seed: u64) -> [String; 3] {
    let pick = |choices: &[&str], turn: u64| choices[mix(seed + turn) as usize % choices.len()].to_owned();
    let parts = ["", ".b0", ".b1", ".b3", ".h0", ".h1"];
    let has_second = ["add", "min", "max"].iter().any(|modifier| instruction.has(modifier));
    let (results, sources): (&[&str], &[&str]) = match instruction.opcode().chars().last() {
        Some('2') => (&["", ".h0", ".h1", ".h10"], &["", ".h01", ".h23", ".h12", ".h00"]),
        Some('4') => (&["", ".b0", ".b20", ".b321", ".b3210"], &["", ".b0123", ".b7654", ".b5162"]),
        _ if operands == 4 && !has_second => (&parts[1..], &parts),
        _ => (&[""], &parts),
    };
    [pick(results, 0), pick(sources, 1), pick(sources, 2)]
}
