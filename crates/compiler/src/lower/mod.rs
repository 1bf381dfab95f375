//! Clang's AMDGPU bitcode to the portable form.
