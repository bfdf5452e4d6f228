//! Every reply of some secrets to every guess, worked out once so that a search can look them up.

use super::packed::Packed;
use super::pool::{LANES, Lanes, MOST_REPLIES, Pool, WIN};
use super::ranking::{guesses_needed_in_fixed_point, tabulate};
use super::symmetry::{ColourSet, colours_in, needless_colours};
use crate::rules::{Dice, Rules};

/// The number of a secret's row in a table.
pub type SecretId = u16;
/// The number of a guess's column in a table.
pub type GuessId = u16;
/// The sum of a random number for each secret of a set. It names the set in a search's memory.
/// Two different sets have the same one with a chance of 1 in 2^64.
pub type Fingerprint = u64;

pub struct Table<'a> {
    rules: Rules,
    pub(super) pool: &'a Pool,
    secrets: Vec<Packed>,
    details: Vec<Details>,
    row_length: usize,
    replies: Vec<Lanes>,
    /// For each size of part, an estimate of its cost.
    pub(super) estimates: Vec<u32>,
}

/// What is often asked about a secret.
struct Details {
    as_guess: GuessId,
    colours: ColourSet,
    fingerprint: Fingerprint,
}

/// The secrets that give one reply to a guess. They are only listed when a search needs them.
#[derive(Clone, Copy)]
pub struct Part {
    reply: u8,
    pub size: usize,
    pub fingerprint: Fingerprint,
}

impl Part {
    /// Lists the part's secrets, out of those that gave these `replies`.
    pub fn secrets_among(self, secrets: &[SecretId], replies: &[u8]) -> Vec<SecretId> {
        // Every secret is written, and only those of the part are kept, to spare a branch.
        let mut kept = vec![0; self.size + 1];
        let mut count = 0;
        for (&secret, &reply) in secrets.iter().zip(replies) {
            kept[count] = secret;
            count += usize::from(reply == self.reply);
        }
        kept.truncate(count);
        kept
    }

    /// Two guesses share this if they leave the same parts, whichever reply each part gives.
    pub fn fingerprint_of_all(parts: &[Self]) -> Fingerprint {
        // A plain sum would be the same for every way of splitting the secrets.
        let scramble = |sum: Fingerprint| (sum ^ sum >> 32).wrapping_mul(sum.rotate_left(21) | 1);
        let each = parts.iter().map(|part| scramble(part.fingerprint));
        each.fold(0, Fingerprint::wrapping_add)
    }
}

impl<'a> Table<'a> {
    /// `pool` holds every code of the game. Both it and `secrets` are in order, lowest first.
    pub fn new(rules: Rules, pool: &'a Pool, secrets: &[Packed]) -> Self {
        let mut dice = Dice::new(0);
        let details = |&secret: &Packed| Details {
            as_guess: guess_id(pool, secret),
            colours: colours_in(secret),
            fingerprint: (0..4).fold(0, |bits, _| bits << 16 | dice.below(1 << 16) as u64),
        };
        // Rows of an odd length start in different sets of the processor's cache.
        let row_length = pool.guesses().len().div_ceil(LANES) | 1;
        Self {
            rules,
            pool,
            estimates: tabulate(secrets.len(), guesses_needed_in_fixed_point),
            secrets: secrets.to_vec(),
            details: secrets.iter().map(details).collect(),
            row_length,
            replies: pool.replies(secrets, row_length),
        }
    }

    pub fn secret_ids(&self, secrets: &[Packed]) -> Vec<SecretId> {
        let id = |secret| self.secrets.partition_point(|other| other < secret) as SecretId;
        secrets.iter().map(id).collect()
    }

    pub fn code(&self, guess: GuessId) -> Packed {
        self.pool.guesses()[usize::from(guess)]
    }

    pub fn guess_id(&self, code: Packed) -> GuessId {
        guess_id(self.pool, code)
    }

    pub fn fingerprint(&self, secrets: &[SecretId]) -> Fingerprint {
        let each = secrets
            .iter()
            .map(|&secret| self.details(secret).fingerprint);
        each.fold(0, Fingerprint::wrapping_add)
    }

    /// The number of each secret's reply to `guess`.
    pub fn replies(&self, secrets: &[SecretId], guess: GuessId) -> Vec<u8> {
        let column = usize::from(guess);
        let reply = |&secret| self.row(secret)[column / LANES].0[column % LANES];
        secrets.iter().map(reply).collect()
    }

    /// The parts that these `replies` make. The secret that gives the win is in none.
    pub fn parts(&self, secrets: &[SecretId], replies: &[u8]) -> Vec<Part> {
        let mut sizes = [0_u16; MOST_REPLIES];
        let mut fingerprints = [0 as Fingerprint; MOST_REPLIES];
        for (&secret, &reply) in secrets.iter().zip(replies) {
            let reply = usize::from(reply);
            sizes[reply] += 1;
            fingerprints[reply] =
                fingerprints[reply].wrapping_add(self.details(secret).fingerprint);
        }
        let mut parts = Vec::with_capacity(self.pool.reply_count);
        for reply in WIN + 1..self.pool.reply_count {
            if sizes[reply] > 0 {
                parts.push(Part {
                    reply: reply as u8,
                    size: sizes[reply].into(),
                    fingerprint: fingerprints[reply],
                });
            }
        }
        parts
    }

    /// The fewest secrets that share a reply with an earlier one, when the guess is one of them.
    /// Gives `None` where there are too many secrets for that to be fewer than two.
    pub fn fewest_confused(&self, secrets: &[SecretId]) -> Option<usize> {
        if secrets.len() > self.pool.reply_count + 1 {
            return None;
        }
        let mut most = 0;
        for &secret in secrets {
            // Two codes give each other the same reply, so the guess's own row will do.
            let row = self.row(secret);
            let seen = secrets.iter().fold(0_u64, |seen, &other| {
                let column = usize::from(self.details(other).as_guess);
                seen | 1 << row[column / LANES].0[column % LANES]
            });
            most = most.max(seen.count_ones() as usize);
            if most == secrets.len() {
                break;
            }
        }
        Some(secrets.len() - most)
    }

    pub(super) fn needless_colours(&self, secrets: &[SecretId]) -> ColourSet {
        needless_colours(
            self.rules,
            secrets.iter().map(|&secret| self.details(secret).colours),
        )
    }

    pub(super) fn row(&self, secret: SecretId) -> &[Lanes] {
        &self.replies[usize::from(secret) * self.row_length..][..self.row_length]
    }

    fn details(&self, secret: SecretId) -> &Details {
        &self.details[usize::from(secret)]
    }
}

fn guess_id(pool: &Pool, code: Packed) -> GuessId {
    pool.guesses().partition_point(|&guess| guess < code) as GuessId
}
