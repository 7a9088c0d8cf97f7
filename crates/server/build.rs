//! Embeds the page again when a file is added to it, which the compiler alone would miss.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
