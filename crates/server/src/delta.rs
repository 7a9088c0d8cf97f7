//! Delta encoding for what a page follows. A message is sent as the pieces to copy from the last
//! two, and the bytes between those. With two, a player's legal moves are found in their last turn.
//!
//! A delta is a list of steps. Each has the number of its new bytes, those bytes, and then the length
//! and the start of its copy. The numbers are LEB128. `web/src/session/delta.ts` reads it.

/// The shortest copy, and the distance between the places that are indexed.
const BLOCK: usize = 16;

/// The last two messages of a connection, as both of its ends keep them.
#[derive(Default)]
pub struct DeltaBase {
    /// The older, and then the newer.
    bytes: Vec<u8>,
    newer_from: usize,
}

impl DeltaBase {
    /// The delta that gives this message.
    pub fn encode(&mut self, text: &[u8]) -> Vec<u8> {
        let (base, mut delta) = (&self.bytes[..], Vec::with_capacity(256));
        let mut index = vec![0u32; (2 * base.len() / BLOCK).next_power_of_two()];
        let mask = index.len() - 1;
        for (block, bytes) in base.as_chunks().0.iter().enumerate() {
            index[hash(bytes) & mask] = (block * BLOCK) as u32;
        }
        // What has been written of the text, and where in the base its last copy ended.
        let (mut written, mut copied, mut at) = (0, 0, 0);
        while let Some(block) = text[at..].first_chunk() {
            let length_from =
                |from: usize| common_length(base.get(from..).unwrap_or_default(), &text[at..]);
            let starts = [index[hash(block) & mask] as usize, copied + at - written];
            let [indexed, in_step] = starts.map(|from| (length_from(from), from));
            let (length, from) = indexed.max(in_step);
            if length < BLOCK {
                at += 1;
                continue;
            }
            let before = base[..from].iter().rev().zip(text[written..at].iter().rev());
            let earlier = before.take_while(|(a, b)| a == b).count();
            write_step(&mut delta, &text[written..at - earlier], length + earlier, from - earlier);
            at += length;
            (written, copied) = (at, from + length);
        }
        write_step(&mut delta, &text[written..], 0, 0);
        self.push(text);
        delta
    }

    /// The message that a delta gives, unless the delta is damaged.
    pub fn decode(&mut self, mut delta: &[u8]) -> Option<&[u8]> {
        let mut text = Vec::with_capacity(self.bytes.len());
        while !delta.is_empty() {
            let new = read_number(&mut delta)?;
            text.extend(delta.split_off(..new)?);
            let (length, from) = (read_number(&mut delta)?, read_number(&mut delta)?);
            text.extend(self.bytes.get(from..)?.get(..length)?);
        }
        self.push(&text);
        Some(&self.bytes[self.newer_from..])
    }

    fn push(&mut self, text: &[u8]) {
        self.bytes.drain(..self.newer_from);
        self.newer_from = self.bytes.len();
        self.bytes.extend_from_slice(text);
    }
}

fn hash(block: &[u8; BLOCK]) -> usize {
    let bits = u128::from_le_bytes(*block);
    let folded = (bits as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (bits >> 64) as u64;
    (folded.wrapping_mul(0xff51_afd7_ed55_8ccd) >> 40) as usize
}

fn common_length(a: &[u8], b: &[u8]) -> usize {
    let blocks = a.as_chunks::<BLOCK>().0.iter().zip(b.as_chunks::<BLOCK>().0);
    let whole = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    whole + a[whole..].iter().zip(&b[whole..]).take_while(|(a, b)| a == b).count()
}

fn write_step(delta: &mut Vec<u8>, new: &[u8], length: usize, from: usize) {
    write_number(delta, new.len());
    delta.extend_from_slice(new);
    write_number(delta, length);
    write_number(delta, from);
}

fn write_number(delta: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        delta.push(number as u8 | 0x80);
        number >>= 7;
    }
    delta.push(number as u8);
}

fn read_number(delta: &mut &[u8]) -> Option<usize> {
    let length = 1 + delta.iter().position(|&byte| byte < 0x80)?;
    Some(
        delta
            .split_off(..length)?
            .iter()
            .rev()
            .fold(0, |number, &byte| number << 7 | usize::from(byte & 0x7f)),
    )
}

#[cfg(test)]
mod tests {
    use folkplay_core::Rng;

    use super::*;

    #[test]
    fn edited_texts_come_back_the_same_from_a_few_bytes() {
        let (mut sender, mut receiver, mut rng) =
            (DeltaBase::default(), DeltaBase::default(), Rng::new(1));
        let mut texts = [0, 1].map(|_| (0..3000).map(|_| rng.below(256) as u8).collect::<Vec<_>>());
        for turn in 0..500 {
            let text = &mut texts[turn % 2];
            for _ in 0..3 {
                let at = rng.below(text.len() - 5);
                text.splice(at..at + rng.below(5), vec![b'x'; rng.below(5)]);
            }
            let delta = sender.encode(text);
            assert_eq!(receiver.decode(&delta), Some(&text[..]));
            assert!(turn < 2 || delta.len() < 120, "{}", delta.len());
        }
        for text in ["", "short"] {
            assert_eq!(receiver.decode(&sender.encode(text.as_bytes())), Some(text.as_bytes()));
        }
    }
}
