//! Bytes to text. `encoding_rs` decodes, and `chardetng` guesses a legacy code page.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8};

use crate::{Error, message};

/// The largest file that any reader takes.
pub const MAX_FILE_BYTES: usize = 128 << 20;

/// Decodes UTF-8, UTF-16 with a byte order mark, or a legacy code page. Every line break becomes
/// `\n`, and every no-break space a plain one.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_FILE_BYTES {
        let size = MAX_FILE_BYTES >> 20;
        let why = message!("file-large", "the file is over {size} MB; split it", size);
        return Err(Error::new(why));
    }
    let (text, _, _) = encoding_of(bytes).decode(bytes);
    // DOS editors end a file with Ctrl-Z, and some programs pad it with NULs.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(Error::new(message!(
            "file-binary",
            "the file is binary, or UTF-16 with no byte order mark; save it as UTF-8 text"
        )));
    }
    // Files joined with `cat` carry a byte order mark in the middle.
    let text = text.replace('\u{feff}', "").replace('\u{a0}', " ");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let unicode = marked.or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8));
    unicode.or_else(|| declared_by_sgf(bytes)).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new();
        detector.feed(bytes, true);
        detector.guess(None, false)
    })
}

/// The legacy encoding that SGF's `CA[..]` names. A claim of Unicode is already known to be false.
fn declared_by_sgf(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).filter(|found| found.output_encoding() != UTF_8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf_16_needs_a_byte_order_mark() {
        let text = "\u{feff}to cờ\r\ncaro\r";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &text.as_bytes()[3..], &little, &big] {
            assert_eq!(decode(bytes).unwrap(), "to cờ\ncaro\n");
        }
        assert!(decode(&little[2..]).unwrap_err().to_string().contains("no byte order mark"));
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
