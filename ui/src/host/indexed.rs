//! IndexedDB, as texts by their keys. It holds far more than local storage, and writes several texts or none.

use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

use super::Refused;

const DATABASE: &str = "dots-and-boxes";
const TEXTS: &str = "pages";

/// Each use opens the database anew, since Safari drops a connection while the page is out of sight.
struct Open {
    database: Database,
    transaction: Transaction,
    texts: ObjectStore,
}

impl Open {
    async fn to(mode: TransactionMode) -> Result<Self, idb::Error> {
        let mut request = Factory::new()?.open(DATABASE, Some(1))?;
        // If this fails, so does the transaction below.
        request.on_upgrade_needed(|event| {
            drop(
                event
                    .database()
                    .and_then(|database| database.create_object_store(TEXTS, ObjectStoreParams::new())),
            )
        });
        let database = request.await?;
        let transaction = database.transaction(&[TEXTS], mode)?;
        Ok(Self { texts: transaction.object_store(TEXTS)?, database, transaction })
    }
}

pub async fn keys() -> Result<Vec<String>, Refused> {
    let keys = with(TransactionMode::ReadOnly, async |texts| texts.get_all_keys(None, None)?.await).await?;
    Ok(keys.iter().filter_map(JsValue::as_string).collect())
}

pub async fn get(key: &str) -> Result<Option<String>, Refused> {
    let text = with(TransactionMode::ReadOnly, async |texts| texts.get(JsValue::from(key))?.await).await?;
    Ok(text.map(|text| text.as_string().unwrap_or_default()))
}

/// All of it, or none.
pub async fn change(added: Vec<(String, String)>, removed: Vec<String>) -> Result<(), Refused> {
    with(TransactionMode::ReadWrite, async |texts| {
        added.into_iter().try_for_each(|(key, text)| texts.put(&text.into(), Some(&key.into())).map(drop))?;
        removed.into_iter().try_for_each(|key| texts.delete(JsValue::from(key)).map(drop))
    })
    .await
}

pub async fn clear() -> Result<(), Refused> {
    with(TransactionMode::ReadWrite, async |texts| texts.clear()?.await).await
}

/// Does `work` in one transaction, and waits until that is committed.
async fn with<T>(
    mode: TransactionMode,
    work: impl AsyncFnOnce(&ObjectStore) -> Result<T, idb::Error>,
) -> Result<T, Refused> {
    let Open { database, transaction, texts } = Open::to(mode).await.map_err(|_| Refused)?;
    let done = work(&texts).await;
    // It closes once the transaction has ended.
    database.close();
    match done {
        Ok(done) => {
            transaction.await.is_ok_and(|result| result.is_committed()).then_some(done).ok_or(Refused)
        }
        Err(_) => {
            // This fails only if the transaction has already ended.
            let _ = transaction.abort();
            Err(Refused)
        }
    }
}
