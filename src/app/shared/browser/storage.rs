//! Short texts that outlive a reload. Each holds its own format's version.

use web_sys::Storage;

use super::window;

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&format!("unmuddle.{key}")).ok().flatten()
}

pub fn write(key: &str, text: &str) -> Result<(), String> {
    storage()
        .and_then(|storage| storage.set_item(&format!("unmuddle.{key}"), text).ok())
        .ok_or_else(|| {
            "Your settings cannot be saved: this browser's storage is full or off.".into()
        })
}
