//! Takes what is AMD's out of a function that clang compiled for an AMD GPU.

use rosehip_llvm::{Builder, Opcode, Place, Value};

use super::{Scope, space};

const AMD_SCOPES: [(&str, Scope); 6] = [
    ("singlethread", Scope::SingleThread),
    ("wavefront", Scope::Warp),
    ("workgroup", Scope::Block),
    ("cluster", Scope::Device),
    ("agent", Scope::Device),
    ("", Scope::System),
];

const AMD_METADATA: [&str; 5] = [
    "amdgpu.no.fine.grained.memory",
    "amdgpu.no.remote.memory",
    "amdgpu.ignore.denormal.mode",
    "noalias.addrspace",
    "mmra",
];

/// String attributes describe a target, and the inliner refuses functions whose targets differ.
pub fn strip_attributes(function: Value<'_>) {
    let keys =
        function.attributes(Place::Function).into_iter().filter_map(|attribute| attribute.string_key());
    keys.filter(|key| key != "frame-pointer").for_each(|key| function.remove_flag(&key));
}

/// The module's data layout must already put allocas in the generic space.
pub fn rewrite_instructions(function: Value<'_>, keep_debug_variables: bool) {
    let mut allocas = Vec::new();
    for instruction in function.instructions() {
        match instruction.opcode() {
            Some(Opcode::Alloca) if instruction.ty().address_space() != Some(space::GENERIC) => {
                allocas.push(instruction);
            }
            _ if instruction.sync_scope().is_some() => rename_scope(instruction),
            _ => {}
        }
    }
    allocas.into_iter().for_each(|alloca| move_to_layouts_space(alloca, keep_debug_variables));
}

/// Makes an alloca again, in the space that the module's data layout has for them.
pub fn move_to_layouts_space(old: Value<'_>, keep_debug_variables: bool) {
    let builder = Builder::before(old);
    let new = builder.array_alloca(old.allocated_type(), old.operand(0));
    new.set_alignment(old.alignment());
    for user in old.users() {
        let marker = user.called_function().and_then(Value::intrinsic_name);
        if let Some(marker) = marker.filter(|name| name.starts_with("llvm.lifetime.")) {
            builder.position_before(user);
            builder.intrinsic(&marker, &[new.ty()], &[new]);
            user.erase();
        } else if user.is(Opcode::AddrSpaceCast) && user.ty() == new.ty() {
            user.replace_with(new);
        } else {
            builder.replace_operand(user, old, || builder.pointer_cast(new, old.ty()));
        }
    }
    if keep_debug_variables {
        old.redirect_debug_records(new);
    }
    old.erase();
}

/// Each of AMD's scopes has a `one-as` twin that orders one address space; ordering all is safe.
fn rename_scope(instruction: Value<'_>) {
    let context = instruction.context();
    let is_named = |name: &str| {
        let twin = format!("{name}-one-as");
        [name, twin.trim_start_matches('-')]
            .iter()
            .any(|name| instruction.sync_scope() == Some(context.sync_scope(name)))
    };
    if let Some((_, scope)) = AMD_SCOPES.into_iter().find(|(name, _)| is_named(name)) {
        instruction.set_sync_scope(scope.id(context));
    }
    AMD_METADATA.into_iter().for_each(|kind| instruction.set_metadata(kind, None));
}
