//! Giving a program the stack that its judge would.

pub(super) const SIZE: u64 = 256 << 20;

/// Sets this process's own limit, which its children inherit, as near to the size as is allowed.
#[cfg(unix)]
pub(super) fn pass_on() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Stack).maximum;
    let _ = setrlimit(Resource::Stack, Rlimit { current: Some(SIZE), maximum: maximum.map(|most| most.max(SIZE)) })
        .or_else(|_| setrlimit(Resource::Stack, Rlimit { current: maximum, maximum }));
}

/// Where the size is fixed by the linker, the flag for it through a C compiler.
pub(super) fn c_flag() -> Option<String> {
    if cfg!(windows) {
        Some(format!("-Wl,--stack,{SIZE}"))
    } else {
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{SIZE:#x}"))
    }
}

pub(super) fn rust_flag() -> Option<String> {
    let flag = if cfg!(target_env = "msvc") { format!("/STACK:{SIZE}") } else { c_flag()? };
    Some(format!("-Clink-arg={flag}"))
}
