//! What Java needs beyond a command line: a file name, a class name and its machine's settings.

use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, iter};

/// For the compiler and the program alike. Older versions lack some of them.
pub(super) const MACHINE_FLAGS: [&str; 7] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:-UsePerfData",
    "-XX:+UseSerialGC",
    // With these pages, reporting an overflow takes several times the stack's size in memory.
    "-XX:StackReservedPages=0",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// The memory limit bounds the heap. This is room for the stack and the machine itself, in bytes.
pub(super) const BESIDE_THE_HEAP: u64 = 512 << 20;
/// With less, the machine doesn't start.
pub(super) const SMALLEST_HEAP: u64 = 8 << 20;

/// The public type at the top level. Java wants the file named for it, and contestants name theirs for the problem.
pub(super) fn public_type(code: &str) -> Option<&str> {
    let mut depth = 0;
    let mut top_level = tokens(code).filter(|token| {
        depth += i32::from(matches!(*token, "{" | "(")) - i32::from(matches!(*token, "}" | ")"));
        depth == 0
    });
    top_level.find(|token| *token == "public")?;
    top_level.find(|token| matches!(*token, "class" | "interface" | "enum" | "record"))?;
    top_level.next().filter(|name| name.starts_with(is_in_name))
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// Names, literals and single signs, without the comments.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    let all = iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let past = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
        let length = match first {
            '/' if rest.starts_with("//") => rest.find(['\n', '\r']).unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => past("*/"),
            '"' if rest.starts_with(r#"""""#) => literal_length(rest, &rest[..3]),
            '"' | '\'' => literal_length(rest, &rest[..1]),
            _ if is_in_name(first) => rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        rest = after;
        Some(token)
    });
    all.filter(|token| !token.starts_with("//") && !token.starts_with("/*"))
}

/// In bytes, with both of its quotes.
fn literal_length(text: &str, quote: &str) -> usize {
    let mut at = quote.len();
    while let Some(rest @ [byte, ..]) = text.as_bytes().get(at..) {
        if rest.starts_with(quote.as_bytes()) {
            return at + quote.len();
        }
        at += if *byte == b'\\' { 2 } else { 1 };
    }
    text.len()
}

/// The full name of a compiled class under `root` that names a `main(String[])`: the `preferred` one, `Main`,
/// or else the first.
pub(super) fn main_class(root: &Path, preferred: &str) -> Option<String> {
    let (mut classes, mut folders) = (Vec::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension() == Some("class".as_ref()) && names_main(&fs::read(&path).ok()?) {
                classes.push(path.strip_prefix(root).ok()?.with_extension("").to_str()?.replace(MAIN_SEPARATOR, "."));
            }
        }
    }
    let is_named = |class: &str, name: &str| class.rsplit('.').next() == Some(name);
    classes.into_iter().min_by_key(|class| (!is_named(class, preferred), !is_named(class, "Main"), class.clone()))
}

fn names_main(class: &[u8]) -> bool {
    [&b"\x00\x04main"[..], b"([Ljava/lang/String;)V"].iter().all(|bytes| memchr::memmem::find(class, bytes).is_some())
}

#[cfg(test)]
mod tests {
    use super::public_type;

    #[test]
    fn only_a_public_type_at_the_top_level_names_the_file() {
        let sources = [
            ("class A { public class B {} } public class Main {}", Some("Main")),
            ("class Main { public static class Pair {} public class B {} }", None),
            ("public abstract strictfp class A$1 {}", Some("A$1")),
            (r#"class A { String s = "http://{"; } public final class B {}"#, Some("B")),
            (r#"class A { String s = "\"/*"; char c = '{', d = '\''; } public enum B {}"#, Some("B")),
            ("class A { String s = \"\"\"\n \"{ \\\"\"\" \"\"\"; } public record B() {}", Some("B")),
            ("// public class A\r/*/ public class B */ public /**/ class /**/ C {}", Some("C")),
            ("public @Uses(A.class) interface Größe {}", Some("Größe")),
            ("public class \"../A\" {}", None),
            ("class A { \"\\é", None),
        ];
        for (code, name) in sources {
            assert_eq!(public_type(code), name, "{code}");
        }
    }
}
