//! Bytes to text, however the file was saved.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Error, message};

/// The largest file that any reader takes.
pub const MAX_FILE_BYTES: usize = 128 << 20;

/// Decodes UTF-8, UTF-16 or a legacy code page. Every line break becomes `\n`, and every
/// no-break space a plain one.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let refuse = |message| Err(Error { message, place: None });
    if bytes.len() > MAX_FILE_BYTES {
        return refuse(message!(
            "file-large",
            "the file is over {size} MB; split it",
            size = MAX_FILE_BYTES >> 20
        ));
    }
    let (text, _, _) = encoding_of(bytes).decode(bytes);
    // DOS editors end a file with Ctrl-Z, and some programs pad it with NULs.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return refuse(message!("file-binary", "the file is binary, not text"));
    }
    // Files joined with `cat` carry a byte order mark in the middle.
    let text = text.replace('\u{feff}', "").replace('\u{a0}', " ");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => declared_by_sgf(bytes).unwrap_or_else(|| {
            let mut detector = EncodingDetector::new();
            detector.feed(bytes, true);
            detector.guess(None, false)
        }),
    }
}

/// The legacy encoding named in `CA[..]`. A claim of Unicode is already known to be false.
fn declared_by_sgf(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).filter(|found| found.output_encoding() != UTF_8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_is_read_with_or_without_a_byte_order_mark() {
        for text in ["to cờ\r\ncaro", "\u{feff}to cờ\rcaro"] {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).unwrap(), "to cờ\ncaro");
            }
        }
    }

    #[test]
    fn a_code_page_is_declared_or_detected() {
        assert_eq!(decode(b"(;CA[gb2312]PB[\xba\xda])").unwrap(), "(;CA[gb2312]PB[黑])");
        assert_eq!(
            decode(b"CA[UTF-8] Plan\xe8te H \xe0 c\xf4t\xe9").unwrap(),
            "CA[UTF-8] Planète H à côté"
        );
    }

    #[test]
    fn binary_is_refused() {
        assert!(decode(b"\x89PNG\0\0\0\rIHDR").unwrap_err().to_string().contains("binary"));
    }
}
