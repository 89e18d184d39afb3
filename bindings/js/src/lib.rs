//! The library's answers as JavaScript values. There is no puzzle logic here, and `lib/` adds the types.

#[cfg(feature = "full")]
mod algs;
#[cfg(feature = "full")]
mod analysis;
#[cfg(feature = "core")]
mod cube;
#[cfg(feature = "full")]
mod judge;
#[cfg(feature = "game")]
mod numbers;
#[cfg_attr(not(feature = "full"), allow(dead_code, reason = "the smaller modules use a part"))]
mod values;
