//! The core's description of each face and function, as Rust source.

use std::collections::HashMap;

use crate::model::{Enum, Face, Function, Parameter, Vendor};

fn choice(known: &Enum) -> String {
    let members = known.members.iter().map(|each| {
        let (name, key, value, canonical) =
            (&each.name, each.ending.to_lowercase(), each.value, each.canonical);
        format!("Member {{ name: c{name:?}, key: {key:?}, value: {value}, canonical: {canonical} }},")
    });
    format!("Choice {{ name: {:?}, members: &[{}] }},", known.names[0], members.collect::<String>())
}

fn parameter(face: &Face, number: usize, parameter: &Parameter) -> String {
    let pointee = parameter.ty.strip_suffix('*');
    let known = face.enum_named(pointee.unwrap_or(&parameter.ty));
    let is_narrow = |ty: &str| {
        let plain = ["int", "unsigned int", "float", "cufftHandle", "cudaDataType", "hipDataType"];
        known.is_some() || plain.contains(&ty.trim_start_matches("const "))
    };
    let shape = match pointee {
        Some(ty) if ty.ends_with("* const") => "Table",
        Some(ty) if is_narrow(ty) => "Narrow",
        Some(_) => "Wide",
        None => "Value",
    };
    let choice = known.filter(|&known| face.enums[known].is_closed);
    let choice = choice.map_or("None".to_owned(), |known| format!("Some(&CHOICES_{number}[{known}])"));
    format!("Parameter {{ name: {:?}, shape: Shape::{shape}, choice: {choice} }},", parameter.name)
}

pub fn functions(faces: &[Face]) -> String {
    let (mut items, mut described, mut functions) = (String::new(), String::new(), Vec::new());
    let mut lists = HashMap::new();
    for (number, face) in faces.iter().enumerate() {
        let choices: String = face.enums.iter().map(choice).collect();
        items += &format!("static CHOICES_{number}: [Choice; {}] = [{choices}];\n", face.enums.len());
        let library = face.library[..1].to_uppercase() + &face.library[1..];
        let is_cuda = face.vendor == Vendor::Cuda;
        described += &format!(
            "Face {{ library: Library::{library}, is_cuda: {is_cuda}, choices: &CHOICES_{number} }},\n"
        );
        let cuda = faces.iter().find(|other| other.library == face.library && other.vendor == Vendor::Cuda);
        let twins: HashMap<_, _> =
            cuda.iter().flat_map(|cuda| &cuda.functions).map(|twin| (&twin.identity, &twin.name)).collect();
        for Function { name, routine, letter, parameters, constants, result, identity, .. } in &face.functions
        {
            let (list, next) =
                (parameters.iter().map(|each| parameter(face, number, each)).collect(), lists.len());
            let list = *lists.entry(list).or_insert_with_key(|list: &String| {
                items += &format!("static LIST_{next}: [Parameter; {}] = [{list}];\n", parameters.len());
                next
            });
            let twin = twins.get(identity).map_or("None".to_owned(), |twin| format!("Some(c{twin:?})"));
            functions.push(format!(
                "Function {{ name: c{name:?}, face: &FACES[{number}], run: crate::{routine}, letter: {letter:?}, \
                 parameters: &LIST_{list}, constants: &{constants:?}, returns_status: {}, nvidia: {twin} }},\n",
                result.is_none()
            ));
        }
    }
    items += &format!("pub static FACES: [Face; {}] = [{described}];\n", faces.len());
    items + &format!("pub static FUNCTIONS: [Function; {}] = [{}];\n", functions.len(), functions.concat())
}
