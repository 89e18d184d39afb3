//! The library's answers as JavaScript values. There is no puzzle logic here.

mod cube;
mod numbers;
mod values;
