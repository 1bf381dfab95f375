//! What a module offers to the host, read without understanding its instructions.

use std::collections::{BTreeMap, BTreeSet};

use crate::declarations::{self, Qualifiers};
use crate::lexer::{Cursor, Kind};
use crate::module::{self, Bounds};
use crate::{Error, Linkage, Space, Variable};

/// The instructions that take the handle of a texture or a surface.
const IMAGE_INSTRUCTIONS: [&str; 7] = ["tex.", "tld4.", "txq.", "suld.", "sust.", "sured.", "suq."];

#[derive(Default)]
pub struct Outline<'a> {
    pub sm: u32,
    pub kernels: Vec<Entry<'a>>,
    /// The global and constant variables that it defines.
    pub variables: Vec<Variable<&'a str>>,
    /// The functions that it only declares.
    pub imports: Vec<&'a str>,
    pub uses_images: bool,
    /// Of each function and shared variable.
    needs: BTreeMap<&'a str, Needs<'a>>,
}

pub struct Entry<'a> {
    pub name: &'a str,
    pub parameters: Vec<Variable<&'a str>>,
    pub bounds: Bounds,
}

#[derive(Default)]
struct Needs<'a> {
    shared_bytes: u64,
    words: BTreeSet<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn read(text: &'a str) -> Result<Self, Error> {
        let mut cursor = Cursor::new(text)?;
        let mut outline = Self { sm: module::header(&mut cursor)?, ..Self::default() };
        while cursor.peek(0).kind != Kind::End {
            cursor.subject = cursor.peek(0).text;
            match cursor.subject {
                ".file" => cursor.skip_line(cursor.peek(0).line),
                ".section" => cursor.skip_past("}")?,
                ".pragma" | ".alias" | ";" => cursor.skip_statement()?,
                _ => outline.definition(&mut cursor)?,
            }
        }
        Ok(outline)
    }

    /// What a kernel and all that it names declare. An assembler may find that some of it is never used.
    pub fn static_shared_bytes(&self, kernel: &'a str) -> u64 {
        let (mut seen, mut pending, mut bytes) = (BTreeSet::new(), vec![kernel], 0u64);
        while let Some(name) = pending.pop() {
            if let Some(needs) = self.needs.get(name).filter(|_| seen.insert(name)) {
                bytes = bytes.saturating_add(needs.shared_bytes);
                pending.extend(&needs.words);
            }
        }
        bytes
    }

    fn definition(&mut self, cursor: &mut Cursor<'a>) -> Result<(), Error> {
        let qualifiers = Qualifiers::read(cursor)?;
        if qualifiers.has("entry") || qualifiers.has("func") {
            return self.function(cursor, &qualifiers);
        }
        for declared in declarations::variables(cursor, &qualifiers)? {
            match declared.variable.space {
                _ if declared.variable.linkage == Linkage::Extern => {}
                Space::Shared => {
                    self.needs.entry(declared.name).or_default().shared_bytes = declared.variable.bytes
                }
                _ => self.variables.push(declared.variable),
            }
        }
        Ok(())
    }

    fn function(&mut self, cursor: &mut Cursor<'a>, qualifiers: &Qualifiers<'_>) -> Result<(), Error> {
        if cursor.accept("(") {
            cursor.skip_past(")")?;
        }
        let (name, mut parameters) = (declarations::identifier(cursor)?, Vec::new());
        if cursor.accept("(") {
            while qualifiers.has("entry") && cursor.peek(0).text != ")" {
                let qualifiers = Qualifiers::read(cursor)?;
                parameters.push(declarations::variable(cursor, &qualifiers)?.variable);
                cursor.accept(",");
            }
            cursor.skip_past(")")?;
        }
        let bounds = module::tuning(cursor, |_, _| true)?;
        if cursor.accept(";") {
            self.imports.extend((qualifiers.linkage() == Linkage::Extern).then_some(name));
            return Ok(());
        }
        let needs = self.body(cursor)?;
        self.needs.insert(name, needs);
        self.kernels.extend(qualifiers.has("entry").then_some(Entry { name, parameters, bounds }));
        Ok(())
    }

    fn body(&mut self, cursor: &mut Cursor<'a>) -> Result<Needs<'a>, Error> {
        cursor.expect("{")?;
        let (mut needs, mut depth) = (Needs::default(), 1);
        while depth > 0 {
            let token = cursor.peek(0);
            match token.text {
                "" => return Err(cursor.expected("'}'")),
                "{" => depth += 1,
                "}" => depth -= 1,
                ".shared" => {
                    let qualifiers = Qualifiers::read(cursor)?;
                    for declared in declarations::variables(cursor, &qualifiers)? {
                        needs.shared_bytes = needs.shared_bytes.saturating_add(declared.variable.bytes);
                    }
                    continue;
                }
                word if word.contains('.') => {
                    self.uses_images |= IMAGE_INSTRUCTIONS.iter().any(|start| word.starts_with(start));
                }
                word if token.kind == Kind::Word && !word.starts_with('%') => _ = needs.words.insert(word),
                _ => {}
            }
            cursor.take();
        }
        Ok(needs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instructions_that_we_do_not_know_are_passed_over() {
        let text = ".version 8.0\n.target sm_90a\n.address_size 64\n.file 1 \"a.cu\"\n\
            .extern .func (.param .b32 r) vprintf(.param .b64 a, .param .b64 b);\n\
            .shared .align 4 .b8 used[64], unused[32]; .extern .shared .b8 open[]; .const .u32 table[3];\n\
            .func helper(.reg .b32 %a) { st.shared.u32 [used], %a; }\n\
            .entry k(.param .u16 a, .param .u64 .ptr .global .align 1 b) .maxntid 32, 4 .reqnctapercluster 2 {\n\
              .shared .b8 own[8]; { wgmma.fence.sync.aligned; call helper, (1); } }";
        let outline = Outline::read(text).unwrap();
        let [kernel] = &outline.kernels[..] else { panic!() };
        let sizes: Vec<_> = kernel.parameters.iter().map(|own| (own.bytes, own.alignment)).collect();
        assert_eq!((sizes, kernel.bounds), (vec![(2, 2), (8, 8)], (Some(128), None)));
        assert_eq!((outline.static_shared_bytes("k"), &*outline.imports), (72, &["vprintf"][..]));
        assert_eq!((outline.variables.len(), outline.uses_images), (1, false));
        assert!(Outline::read(&text.replace("wgmma", "tex")).unwrap().uses_images);
        assert_eq!(Outline::read(&text[..text.len() - 1]).err().unwrap().line, 9);
    }
}
