//! Writes a module anew with its functions in the order of their names, and then without names or padding.
//!
//! The copies of a generic function are nearly alike, and gzip sees that only if they stand together.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

struct Grouping {
    /// Imported functions come first, and stay where they are.
    imported: u32,
    /// The old place of each of the module's own functions, in the new order.
    order: Vec<usize>,
    new_indices: HashMap<u32, u32>,
}

pub fn grouped(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    Grouping::of(wasm)?.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

impl Grouping {
    fn of(wasm: &[u8]) -> Result<Self> {
        let (mut imported, mut count, mut names) = (0, 0, HashMap::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(functions) => count = functions.count(),
                Payload::CustomSection(section) => names.extend(function_names(&section)),
                _ => {}
            }
        }
        let mut own: Vec<u32> = (imported..imported + count).collect();
        own.sort_by_key(|index| names.get(index));
        let order = own.iter().map(|index| (index - imported) as usize).collect();
        Ok(Self { imported, order, new_indices: own.into_iter().zip(imported..).collect() })
    }
}

fn function_names<'a>(section: &CustomSectionReader<'a>) -> Vec<(u32, &'a str)> {
    let KnownCustom::Name(names) = section.as_known() else { return Vec::new() };
    let maps =
        names.flatten().filter_map(|names| if let Name::Function(map) = names { Some(map) } else { None });
    maps.flatten().flatten().map(|naming| (naming.index, naming.name)).collect()
}

impl Reencode for Grouping {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(if index < self.imported { index } else { self.new_indices[&index] })
    }

    fn parse_function_section(
        &mut self,
        to: &mut FunctionSection,
        from: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = from.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.order {
            to.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, to: &mut CodeSection, from: CodeSectionReader) -> Result<(), Error> {
        let bodies: Vec<_> = from.into_iter().collect::<Result<_, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|place| self.parse_function_body(to, bodies[place].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}
