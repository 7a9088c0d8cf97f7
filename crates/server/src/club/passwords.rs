//! Hashing passwords, with Argon2id at OWASP's settings.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use folkplay_club::names::normalised;
use folkplay_core::{Error, Result, message};

const LENGTH: std::ops::RangeInclusive<usize> = 8..=200;

pub fn hash(password: &str) -> Result<String> {
    let (least, most) = LENGTH.into_inner();
    if !LENGTH.contains(&password.chars().count()) {
        return Err(Error::usage(message!(
            "password-length",
            "a password has {least} to {most} characters",
            least,
            most
        )));
    }
    let hash = Argon2::default().hash_password(normalised(password).as_bytes());
    Ok(hash.expect("the default settings take any short password").to_string())
}

pub fn verify(password: &str, hash: &str) -> bool {
    let fits = |hash: PasswordHash| {
        Argon2::default().verify_password(normalised(password).as_bytes(), &hash).is_ok()
    };
    password.chars().count() <= *LENGTH.end() && PasswordHash::new(hash).is_ok_and(fits)
}
