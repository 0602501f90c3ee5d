//! The file that carries all that the page stores to another device.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::migration::present_key;
use super::pictures;
use super::record::{Record, Refused};
use super::snapshot::Item;
use super::store::{Store, Transaction, Writes};
use crate::game::refusal::Refusal;

/// Chrome cannot read a longer text.
pub(crate) const MOST_BACKUP_BYTES: usize = 500_000_000;

/// An export goes on in another file after this much, so that each can be imported.
const FULL_FILE_BYTES: usize = if cfg!(test) { 100_000 } else { MOST_BACKUP_BYTES / 5 };

/// Each record is its key and its text, just as it is stored, so it keeps its own version.
#[derive(Serialize, Deserialize)]
struct Backup {
    checksum: String,
    records: Vec<(String, String)>,
}

impl Record for Backup {
    const OLDEST_VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.checksum == checksum(&self.records)
    }
}

fn checksum(records: &[(String, String)]) -> String {
    let texts = records.iter().flat_map(|(key, text)| [key, text]);
    format!("{:016x}", texts.fold(0, |sum, text| xxh3_64_with_seed(text.as_bytes(), sum)))
}

/// The texts of the files that hold these records, each with the pictures that it needs.
pub(super) async fn export(
    store: &Store<'_, impl Transaction>,
    keys: &[String],
) -> Result<Vec<String>, Refused> {
    let (mut files, mut records, mut bytes) = (Vec::new(), Vec::<(String, String)>::new(), 0);
    for (place, key) in keys.iter().enumerate() {
        let text = store.get(key).await?.unwrap_or_default();
        for key in [key.as_str()].into_iter().chain(pictures::keys_in(&text)) {
            let is_in_file = pictures::is_key(key) && records.iter().any(|(other, _)| other == key);
            if !is_in_file && let Some(text) = store.get(key).await? {
                bytes += text.len();
                records.push((key.into(), text));
            }
        }
        if bytes > FULL_FILE_BYTES || place + 1 == keys.len() {
            files.push(
                Backup { checksum: checksum(&records), records: std::mem::take(&mut records) }.to_json(),
            );
            bytes = 0;
        }
    }
    Ok(files)
}

/// The contents of an exported file. The game that was in play comes before the others.
#[derive(Clone, Debug)]
pub(crate) struct Imported(pub Rc<[Item]>);

impl Imported {
    pub fn read(file: &str) -> Result<Self, Refusal> {
        let Backup { records, .. } = Backup::parse(file).map_err(|_| Refusal::NotABackup)?;
        let (mut photos, mut others) = (Writes::new(), Vec::new());
        for (key, text) in records {
            if pictures::is_key(&key) {
                photos.insert(key, Some(text));
            } else {
                others.push((present_key(&key).unwrap_or(key), text));
            }
        }
        let items = others
            .iter()
            .map(|(key, text)| Item::parse(key, &pictures::put_back(text, |key| photos.get(key)?.clone())));
        items.collect::<Result<_, _>>().map(Self).map_err(|_| Refusal::NotABackup)
    }
}
